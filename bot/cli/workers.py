"""A process for the computers' thinking, so that it never delays a click."""

import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

NICENESS = 10
THREAD_COUNTS = (
    "OMP_NUM_THREADS",
    "OPENBLAS_NUM_THREADS",
    "MKL_NUM_THREADS",
    "VECLIB_MAXIMUM_THREADS",
)

log = logging.getLogger(__name__)


class Worker(Executor):
    """Runs jobs in order. If the process dies, a new one gets one more try at the job."""

    def __init__(self) -> None:
        self._queue = ThreadPoolExecutor(1, thread_name_prefix="worker")
        self._pool = _new_pool()

    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        return self._queue.submit(self._run, partial(fn, *args, **kwargs))

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        self._queue.shutdown(wait, cancel_futures=cancel_futures)
        self._pool.shutdown(wait)

    def _run(self, job: Callable[[], T]) -> T:
        try:
            return self._run_once(job)
        except BrokenProcessPool:
            return self._run_once(job)

    def _run_once(self, job: Callable[[], T]) -> T:
        try:
            return self._pool.submit(job).result()
        except BrokenProcessPool:
            log.warning("The process in which computers think has died; starting another.")
            self._pool.shutdown()
            self._pool = _new_pool()
            raise


def _new_pool() -> ProcessPoolExecutor:
    # A fork would inherit the database's lock, and keep it after the bot is killed.
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), initializer=settle_in)


def settle_in(niceness: int = NICENESS) -> None:
    # Ctrl+C reaches both processes, and it is the bot's job to stop this one.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # numpy reads these when the first job imports it.
    os.environ.update(dict.fromkeys(THREAD_COUNTS, "1"))
    if sys.platform != "win32":
        os.nice(niceness)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
