"""Run jobs in a child process, and replace that process when it dies or hangs."""

import asyncio
import logging
import os
import sys
import time
from asyncio.subprocess import PIPE, Process
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, Self, TypeVar

from bot.faults import log_fault
from bot.numpy_threads import ONE_THREAD
from bot.tasks import cancel_and_wait
from bot.workers.wire import LENGTH_BYTES, frame, result_of

T = TypeVar("T")

HANG_SECONDS = 15
"""The limit for one job: six times the slowest, a review of Codebreaker with 8 colours."""
IDLE_SHARE = 1 / 5
"""An idle process is checked after this share of the limit, so it is replaced within 18 seconds."""
EXIT_SECONDS = 2
RESTART_SECONDS = 1
TRIES = 2
FAILURES, WITHIN_SECONDS = 3, 600
"""A worker that is replaced this often keeps failing."""
BUFFER_BYTES = 2**20
SMALL_HEAP = {"MALLOC_MMAP_THRESHOLD_": "1500000", "MALLOC_TRIM_THRESHOLD_": "4000000"}
"""Has glibc give back the memory of arrays larger than a picture, which it would otherwise keep."""
# Ctrl+C reaches both processes, and it is the bot's job to stop the child, also while it imports.
CHILD_PROGRAM = (
    "import signal; signal.signal(signal.SIGINT, signal.SIG_IGN); "
    "from bot.workers.child import serve; serve()"
)

log = logging.getLogger(__name__)


@dataclass(slots=True)
class _PendingCall:
    """A pickled call that has not been answered yet."""

    request: bytes
    answer: asyncio.Future[bytes | None]
    """The pickled answer, or None if the job was given up."""
    tries_left: int = TRIES

    def finish(self, answer: bytes | None) -> None:
        if not self.answer.cancelled():
            self.answer.set_result(answer)


class WorkerProcess:
    """Run jobs one after another in a child process, within `async with`.

    A process that dies, or spends `hang_seconds` on one job, is replaced. The job that it was
    running gets one more try, after the others, and then raises `ChildProcessError`. Jobs and
    results must pickle. Each new process lowers its priority by `niceness` and calls `warm_up`.

    >>> async def example():
    ...     async with WorkerProcess("thinking") as think:
    ...         return await think(pow, 2, 10)
    >>> asyncio.run(example())
    1024
    """

    def __init__(
        self,
        name: str,
        *,
        niceness: int = 0,
        warm_up: Callable[[], object] | None = None,
        hang_seconds: float = HANG_SECONDS,
    ) -> None:
        self._name = name
        self._setup = frame((niceness, warm_up))
        self._hang_seconds = hang_seconds
        # Jobs are sent at once and answered in order, so the first is the one that is running.
        self._jobs: deque[_PendingCall] = deque()
        self._job_arrived = asyncio.Event()
        self._pipe: asyncio.StreamWriter | None = None
        self._supervisor: asyncio.Task[None] | None = None
        self._failed_at: deque[float] = deque(maxlen=FAILURES)

    @property
    def keeps_failing(self) -> bool:
        return sum(time.monotonic() - at < WITHIN_SECONDS for at in self._failed_at) == FAILURES

    async def __aenter__(self) -> Self:
        self._supervisor = asyncio.create_task(self._supervise())
        return self

    async def __aexit__(self, *_: object) -> None:
        supervisor, self._supervisor = self._supervisor, None
        while self._jobs:
            self._jobs.popleft().finish(None)
        await cancel_and_wait([supervisor])

    async def __call__(self, function: Callable[..., T], *arguments: Any) -> T:
        """Return `function(*arguments)` from the child process, or raise its error."""
        if self._supervisor is None:
            raise ChildProcessError(f"the {self._name} process is not running")
        answer = await self._submit(partial(function, *arguments))
        if answer is None:
            raise ChildProcessError(f"the {self._name} process ended before the job did")
        result: T = result_of(answer)
        return result

    def _submit(self, call: Callable[[], object]) -> asyncio.Future[bytes | None]:
        job = _PendingCall(frame(call), asyncio.get_running_loop().create_future())
        self._jobs.append(job)
        self._send(job.request)
        self._job_arrived.set()
        return job.answer

    def _send(self, request: bytes) -> None:
        # Never drained: a stopped process must not block the caller. Its successor gets a copy.
        if self._pipe is not None and not self._pipe.is_closing():
            self._pipe.write(request)

    async def _supervise(self) -> None:
        """Keep one process running, until cancelled."""
        while True:
            try:
                async with _child_process() as process:
                    await self._collect_answers(process)
            except TimeoutError:
                problem = f"has not answered for {self._hang_seconds:g} seconds"
            except (EOFError, ConnectionError):
                problem = "has died"
            except Exception as error:
                log_fault(error, f"starting the {self._name} process")
                problem = "could not start"
                await asyncio.sleep(RESTART_SECONDS)
            log.warning("The %s process %s; starting another.", self._name, problem)
            self._failed_at.append(time.monotonic())
            self._blame_running_job()

    async def _collect_answers(self, process: Process) -> None:
        """Send a new process the waiting jobs, and pass on its answers until it fails."""
        assert process.stdout is not None
        self._pipe = process.stdin
        self._send(b"".join([self._setup, *(job.request for job in self._jobs)]))
        while True:
            if not self._jobs:
                await self._wait_for_job()
            async with asyncio.timeout(self._hang_seconds):
                length = int.from_bytes(await process.stdout.readexactly(LENGTH_BYTES))
                answer = await process.stdout.readexactly(length)
            self._jobs.popleft().finish(answer)

    async def _wait_for_job(self) -> None:
        """Wait for a job, or submit an empty one, so that an idle process is checked too."""
        self._job_arrived.clear()
        try:
            async with asyncio.timeout(self._hang_seconds * IDLE_SHARE):
                await self._job_arrived.wait()
        except TimeoutError:
            self._submit(int)

    def _blame_running_job(self) -> None:
        if not self._jobs:
            return
        job = self._jobs.popleft()
        job.tries_left -= 1
        if job.tries_left and not job.answer.cancelled():
            self._jobs.append(job)
        else:
            job.finish(None)


@asynccontextmanager
async def _child_process() -> AsyncIterator[Process]:
    """Start a process that imports from where this one does, and kill it afterwards."""
    environment = os.environ | ONE_THREAD | SMALL_HEAP | {"PYTHONPATH": os.pathsep.join(sys.path)}
    command = sys.executable, "-P", "-c", CHILD_PROGRAM
    process = await asyncio.create_subprocess_exec(
        *command, stdin=PIPE, stdout=PIPE, env=environment, limit=BUFFER_BYTES
    )
    try:
        yield process
    finally:
        # Only SIGKILL ends a stopped process, and a worker has nothing to save.
        with suppress(ProcessLookupError):
            process.kill()
        with suppress(TimeoutError):
            async with asyncio.timeout(EXIT_SECONDS):
                await process.wait()
