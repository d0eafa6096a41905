"""Spread numbered trials over processes."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Generator
from concurrent.futures import ProcessPoolExecutor
from typing import TypeVar

T = TypeVar("T")

CHUNK = 4


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def run_trials(trial: Callable[[int], T], count: int, jobs: int) -> Generator[T, None, None]:
    """Yield the results of trials 0 to `count - 1`, in order."""
    if jobs == 1:
        yield from map(trial, range(count))
        return
    context = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(jobs, context, initializer=_leave_ctrl_c_to_the_parent) as pool:
        try:
            yield from pool.map(trial, range(count), chunksize=CHUNK)
        finally:
            pool.shutdown(cancel_futures=True)


def _leave_ctrl_c_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
