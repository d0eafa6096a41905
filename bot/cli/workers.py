"""Processes for the computers' thinking and for drawing, so that neither delays a click."""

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
    """Runs jobs in order. If the process dies, a new one gets one more try at the job.

    It is handed `at_once` jobs ahead, so that it needn't wait for the next.
    """

    def __init__(self, *, niceness: int = NICENESS, at_once: int = 1) -> None:
        self._niceness = niceness
        self._queue = ThreadPoolExecutor(at_once, thread_name_prefix="worker")
        self._pool = self._new_pool()
        self._replacing = threading.Lock()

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
        pool = self._pool
        try:
            return pool.submit(job).result()
        except BrokenProcessPool:
            with self._replacing:
                if self._pool is pool:
                    log.warning("A process that thinks or draws has died; starting another.")
                    self._pool = self._new_pool()
                    pool.shutdown()
            raise

    def _new_pool(self) -> ProcessPoolExecutor:
        # A fork would inherit the database's lock, and keep it after the bot is killed.
        spawn = multiprocessing.get_context("spawn")
        return ProcessPoolExecutor(1, spawn, _settle_in, (self._niceness,))


def _settle_in(niceness: int) -> None:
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
