"""Let a limited number of tasks through at a time, the most urgent first."""

import asyncio
import heapq
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from enum import IntEnum
from itertools import count


class Priority(IntEnum):
    """The seconds by which work is put back in line. So a table never freezes behind panels."""

    ANSWER = 0
    PANEL = 10
    """For someone who is to move."""
    TABLE = 20
    REDRAW = 600
    """Where nobody has played since the last outage, and no live clock is running."""
    BACKGROUND = 3600
    """For what no match may have to wait for, even if it hangs."""


class PriorityLimiter:
    """Give out a number of turns at once, by priority. Each counts for `cooldown` seconds after.

    With 50 at once and 1 s, no second at the far end ever sees more than 50 requests, however
    long each one took to get there.
    """

    def __init__(self, at_once: int, cooldown: float = 0.0) -> None:
        self.at_once = at_once
        self._cooldown = cooldown
        self._inside = 0
        self._cooling: deque[float] = deque()
        self._waiting: list[tuple[float, int, asyncio.Future[None]]] = []
        self._arrivals = count()
        self._timer: asyncio.TimerHandle | None = None

    @property
    def is_waiting(self) -> bool:
        """Whether any task is waiting for a turn."""
        return bool(self._waiting)

    @asynccontextmanager
    async def turn(self, priority: Priority) -> AsyncIterator[Callable[[], None]]:
        leave = await self.take_turn(priority)
        try:
            yield leave
        finally:
            leave()

    async def take_turn(self, priority: Priority) -> Callable[[], None]:
        """Wait for a turn, and return a function that gives it up. A second call does nothing."""
        loop, has_left = asyncio.get_running_loop(), False

        def leave() -> None:
            nonlocal has_left
            if not has_left:
                has_left = True
                self._inside -= 1
                self._cooling.append(loop.time() + self._cooldown)
                self._admit()

        admitted, due = loop.create_future(), loop.time() + priority
        heapq.heappush(self._waiting, (due, next(self._arrivals), admitted))
        self._admit()
        try:
            await admitted
        except asyncio.CancelledError:
            if not admitted.cancelled():
                leave()
            raise
        return leave

    def _admit(self) -> None:
        loop = asyncio.get_running_loop()
        while self._cooling and self._cooling[0] <= loop.time():
            self._cooling.popleft()
        while self._waiting and self._inside + len(self._cooling) < self.at_once:
            _, _, admitted = heapq.heappop(self._waiting)
            if not admitted.cancelled():
                self._inside += 1
                admitted.set_result(None)
        if self._timer is not None:
            self._timer.cancel()
        must_wait = self._waiting and self._cooling
        self._timer = loop.call_at(self._cooling[0], self._admit) if must_wait else None
