"""Spread numbered trials over processes."""

import atexit
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Generator
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection
from threading import Thread
from typing import Any, TypeVar

T = TypeVar("T")

CHUNK = 4

_trial: Callable[[int], Any]
"""A job's own copy of the trial, which lasts from one number to the next."""


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def run_trials(
    trial: Callable[[int], T], count: int, jobs: int, tidy: Callable[[], None] | None = None
) -> Generator[T, None, None]:
    """Yield the results of trials 0 to `count - 1`, in order.

    Each process that is started gets a copy of `trial` and `tidy`, and calls `tidy` however the
    run ends, even in the middle of a trial. With one job none is started.
    """
    if jobs == 1:
        yield from map(trial, range(count))
        return
    context = multiprocessing.get_context("spawn")
    end_of_run, running = context.Pipe(duplex=False)
    with end_of_run, ProcessPoolExecutor(jobs, context, _set_up, (trial, tidy, end_of_run)) as pool:
        try:
            yield from pool.map(_run, range(count), chunksize=CHUNK)
        finally:
            running.close()
            pool.shutdown(cancel_futures=True)


def _set_up(
    trial: Callable[[int], Any], tidy: Callable[[], None] | None, end_of_run: Connection
) -> None:
    global _trial
    _trial = trial
    # Ctrl+C is left to the parent, which then ends the run.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if tidy is None:
        return

    def leave() -> None:
        tidy()
        os._exit(1)

    def watch() -> None:
        with suppress(EOFError):
            end_of_run.recv()
        tidy()
        # A parent that was killed can't dismiss its jobs.
        if parent := multiprocessing.parent_process():
            parent.join()
            leave()

    atexit.register(tidy)
    # On a thread, as `tidy` may need a lock that the interrupted code holds.
    signal.signal(signal.SIGTERM, lambda *_: Thread(target=leave).start())
    if sys.platform != "win32":
        signal.signal(signal.SIGHUP, signal.SIG_IGN)
    Thread(target=watch, daemon=True).start()


def _run(number: int) -> Any:
    return _trial(number)
