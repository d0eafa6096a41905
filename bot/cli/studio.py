"""A process for drawing, to which the event loop talks directly.

Drawing threads would fight the event loop for the interpreter's lock, and so do the threads
that a process pool puts in between.
"""

import asyncio
import logging
import multiprocessing
import pickle
import socket
from collections import deque
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from typing import Any, Self, TypeVar

from bot.cli.workers import settle_in
from bot.render.jobs import get_ready
from bot.tasks import cancel_and_wait

T = TypeVar("T")

LENGTH_BYTES = 4
BUFFER_BYTES = 2**20

log = logging.getLogger(__name__)


class Studio:
    """Runs jobs in order. If the process dies, a new one gets one more try at them."""

    async def __aenter__(self) -> Self:
        self._line = _Line()
        return self

    async def __aexit__(self, *_: object) -> None:
        await cancel_and_wait([self._line.listening])

    async def __call__(self, function: Callable[..., T], *arguments: Any) -> T:
        job = pickle.dumps(partial(function, *arguments))
        try:
            answer = await self._living().ask(job)
        except ChildProcessError:
            answer = await self._living().ask(job)
        result: T | Exception = pickle.loads(answer)
        if isinstance(result, Exception):
            raise result
        return result

    def _living(self) -> "_Line":
        if self._line.listening.done():
            log.warning("The process that draws has died; starting another.")
            self._line = _Line()
        return self._line


class _Line:
    """One process, for as long as it lives."""

    def __init__(self) -> None:
        self._socket, theirs = socket.socketpair()
        # A fork would inherit the database's lock, and keep it after the bot is killed.
        self._process = multiprocessing.get_context("spawn").Process(target=_serve, args=(theirs,))
        with theirs:
            self._process.start()
        self._waiting: deque[asyncio.Future[bytes]] = deque()
        self._unsent = bytearray()
        self._writer: asyncio.StreamWriter | None = None
        self.listening = asyncio.create_task(self._listen())
        self.listening.add_done_callback(self._end)

    def ask(self, job: bytes) -> asyncio.Future[bytes]:
        if self._writer is None or self._writer.is_closing():
            self._unsent += job
        else:
            self._writer.write(job)
        self._waiting.append(asyncio.get_running_loop().create_future())
        return self._waiting[-1]

    async def _listen(self) -> None:
        reader, writer = await asyncio.open_connection(sock=self._socket, limit=BUFFER_BYTES)
        writer.write(self._unsent)
        self._writer = writer
        with suppress(EOFError, ConnectionError), closing(writer):
            while True:
                length = int.from_bytes(await reader.readexactly(LENGTH_BYTES))
                answer = await reader.readexactly(length)
                if not (asked := self._waiting.popleft()).cancelled():
                    asked.set_result(answer)

    def _end(self, _: object) -> None:
        self._process.kill()
        self._process.join()
        if self._writer is None:
            self._socket.close()
        for asked in self._waiting:
            if not asked.cancelled():
                asked.set_exception(ChildProcessError("the process that draws has died"))


def _serve(line: socket.socket) -> None:
    settle_in(niceness=0)
    get_ready()
    with suppress(EOFError, ConnectionError), line, line.makefile("rb") as jobs:
        while True:
            job = pickle.load(jobs)
            try:
                answer = pickle.dumps(job())
            except Exception as error:
                answer = pickle.dumps(error)
            line.sendall(len(answer).to_bytes(LENGTH_BYTES) + answer)
