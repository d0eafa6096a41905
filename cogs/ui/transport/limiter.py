"""Let a limited number of tasks through at a time, the most urgent first."""

import asyncio
import heapq
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from enum import IntEnum
from itertools import count

from bot.clock import DAY


class Priority(IntEnum):
    """A priority says how urgent a piece of work is. The lowest number goes first."""

    ANSWER = 0
    PANEL = 1
    TABLE = 2
    TIDYING = 3


class PriorityLimiter:
    """Share out a number of places by priority. Each stays taken for `cooldown` seconds after use.

    With 50 places and 1 s, no second at the far end ever sees more than 50 requests, however
    long each one took to get there. Each step of priority is worth `head_start` seconds of waiting.
    """

    def __init__(self, places: int, cooldown: float = 0.0, head_start: float = DAY) -> None:
        self.places = places
        self._cooldown = cooldown
        self._head_start = head_start
        self._inside = 0
        self._cooling: deque[float] = deque()
        self._waiting: list[tuple[float, int, asyncio.Future[None]]] = []
        self._arrivals = count()
        self._timer: asyncio.TimerHandle | None = None

    @property
    def is_waiting(self) -> bool:
        """Whether any task is waiting for a place."""
        return bool(self._waiting)

    @asynccontextmanager
    async def enter(self, priority: Priority) -> AsyncIterator[None]:
        leave = await self.take_place(priority)
        try:
            yield
        finally:
            leave()

    async def take_place(self, priority: Priority) -> Callable[[], None]:
        """Wait for a place, and return a function that gives it up. A second call does nothing."""
        loop, has_left = asyncio.get_running_loop(), False

        def leave() -> None:
            nonlocal has_left
            if not has_left:
                has_left = True
                self._inside -= 1
                self._cooling.append(loop.time() + self._cooldown)
                self._admit()

        admitted = loop.create_future()
        due = loop.time() + priority * self._head_start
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
        while self._waiting and self._inside + len(self._cooling) < self.places:
            _, _, admitted = heapq.heappop(self._waiting)
            if not admitted.cancelled():
                self._inside += 1
                admitted.set_result(None)
        if self._timer is not None:
            self._timer.cancel()
        must_wait = self._waiting and self._cooling
        self._timer = loop.call_at(self._cooling[0], self._admit) if must_wait else None
