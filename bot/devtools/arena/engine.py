"""Run another program that speaks the engine protocol, and put requests to it."""

import json
import os
import signal
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from queue import Empty, SimpleQueue
from subprocess import PIPE, Popen, TimeoutExpired
from threading import Lock, Thread
from typing import Any, TypeVar

from bot.engine.errors import RefusalError, excerpt
from bot.engine.game import Json
from bot.i18n import Text

T = TypeVar("T")

LONGEST_ANSWER = 65_536
LONGEST_QUOTE = 300
SECONDS_TO_EXIT = 1


class EngineError(Exception):
    """The program failed to play. `evidence` quotes the request and the answer at fault."""

    def __init__(self, fault: str, evidence: Sequence[str] = ()) -> None:
        super().__init__(fault, evidence)
        self.fault, self.evidence = fault, evidence

    def at(self, place: str) -> "EngineError":
        """Return the same error, with the game or the code in which it happened."""
        return EngineError(f"{self.fault} {place}", self.evidence)

    def __str__(self) -> str:
        return "\n  ".join([f"The engine {self.fault}.", *self.evidence])


class Engine:
    """Someone else's program, started at the first request and kept running until `close`.

    A copy that is sent to another process starts a program of its own.
    """

    def __init__(self, command: Sequence[str], timeout: float) -> None:
        self._command, self._timeout = command, timeout
        self._requests: SimpleQueue[bytes | None] = SimpleQueue()
        self._answers: SimpleQueue[bytes] = SimpleQueue()
        self._process: Popen[bytes] | None = None
        self._is_closed = False
        # Another thread may close it while it starts.
        self._lock = Lock()

    def __reduce__(self) -> tuple[Any, ...]:
        return Engine, (self._command, self._timeout)

    def ask(self, request: Json, read: Callable[[dict[str, Json]], T]) -> T:
        """Return what `read` makes of the answer to a request, or raise `EngineError`.

        `read` raises `EngineError` or one of the game's refusals for an answer that won't do.
        """
        written = json.dumps(request)
        evidence = [f"request: {written}"]
        try:
            line = self._exchange(written.encode("ascii") + b"\n")
            evidence.append(f"answer: {_quote(line)}")
            return read(_parse(line))
        except RefusalError as error:
            reason = Text()(error.message_key, **error.details)
            raise EngineError("played an illegal move", [*evidence, reason]) from None
        except EngineError as error:
            raise EngineError(error.fault, [*evidence, *error.evidence]) from None

    def close(self) -> None:
        """End the program's input, and soon after kill it with all that it has started."""
        with self._lock:
            self._is_closed = True
        if self._process is None:
            return
        self._requests.put(None)
        try:
            _exit_status(self._process)
        finally:
            _kill(self._process)

    def _exchange(self, request: bytes) -> bytes:
        process = self._running()
        self._requests.put(request)
        try:
            line = self._answers.get(timeout=self._timeout)
        except Empty:
            raise EngineError(f"hung, with no answer for {self._timeout:g} s,") from None
        if line:
            return line
        status = _exit_status(process)
        if status is None:
            raise EngineError("closed its input or output without answering")
        cause = f"signal {-status}" if status < 0 else f"exit status {status}"
        raise EngineError(f"{'crashed' if status else 'quit'} with {cause}")

    def _running(self) -> "Popen[bytes]":
        if self._process is not None and not self._is_closed:
            return self._process
        # A signal interrupts the main thread, which could lose a program that has just started.
        with ThreadPoolExecutor(1) as starter:
            return starter.submit(self._start).result()

    def _start(self) -> "Popen[bytes]":
        with self._lock:
            if self._is_closed:
                raise EngineError("was stopped")
            try:
                # In a group of its own, a script can be killed along with what it runs.
                self._process = Popen(
                    self._command, stdin=PIPE, stdout=PIPE, start_new_session=True
                )
            except OSError as error:
                raise EngineError("could not be started", [str(error)]) from None
            Thread(target=self._relay, args=[self._process], daemon=True).start()
            return self._process

    def _relay(self, process: "Popen[bytes]") -> None:
        """Write each request and read its answer, on a thread because a pipe has no time-out."""
        assert process.stdin is not None
        assert process.stdout is not None
        with suppress(OSError), process.stdout, process.stdin:
            for request in iter(self._requests.get, None):
                answer = b""
                with suppress(OSError):
                    process.stdin.write(request)
                    process.stdin.flush()
                    answer = process.stdout.readline(LONGEST_ANSWER)
                self._answers.put(answer)
        self._answers.put(b"")


def _parse(line: bytes) -> dict[str, Json]:
    try:
        answer = json.loads(line)
    except (ValueError, RecursionError):
        answer = None
    if not isinstance(answer, dict):
        raise EngineError("answered nonsense", ["An answer is one JSON object on one line."])
    if answer.get("error") is not None:
        raise EngineError("refused a request")
    return answer


def _quote(line: bytes) -> str:
    """Return the start of an answer, without any character that would steer the terminal."""
    text = excerpt(line.decode(errors="replace").strip(), LONGEST_QUOTE)
    return "".join(each if each.isprintable() else "?" for each in text)


def _exit_status(process: "Popen[bytes]") -> int | None:
    """Wait a moment for the program to end, and return its status if it has."""
    with suppress(TimeoutExpired):
        process.wait(SECONDS_TO_EXIT)
    return process.returncode


def _kill(process: "Popen[bytes]") -> None:
    if sys.platform == "win32":
        process.kill()
    else:
        # The group may be empty by now, which macOS reports as a lack of permission.
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    _exit_status(process)
