"""The one queue in which all messages wait to be written, the most urgent first."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

from cogs.ui.transport.limiter import Priority, PriorityLimiter
from cogs.ui.transport.request_times import RequestTimes

AT_ONCE = 8
"""A move at a table of six needs seven turns."""
FEWEST_AT_ONCE = 3
"""However many answers are under way, so that a flood of taps starves no panel."""
TURNS_PER_SECOND = 100
"""So many more run at once as this rate needs to make up for the network's delay."""
SHORTEST_HOLD, LONGEST_HOLD = 1.0, 10.0
"""The bounds on the seconds for which work may keep others waiting."""
SLOW_REQUESTS_PER_HOLD = 3
BUSY_FROM_ANSWERS = 3


class WorkQueue:
    """Let a few writes run, and have the rest wait by priority before they begin.

    Work that waits here has built no page and holds no lock, so an overload wastes none: a message
    shows only the newest version when its turn comes. An answer never waits, and others make room.
    """

    def __init__(self, times: RequestTimes) -> None:
        self._times = times
        self._limiter = PriorityLimiter(AT_ONCE)
        self._answers = 0

    @property
    def is_busy(self) -> bool:
        return self._limiter.is_waiting or self._answers >= BUSY_FROM_ANSWERS

    @contextmanager
    def answering(self) -> Iterator[None]:
        """Count the block as an answer that is under way."""
        self._answers += 1
        try:
            yield
        finally:
            self._answers -= 1

    @asynccontextmanager
    async def turn(self, priority: Priority) -> AsyncIterator[None]:
        """Wait for a turn, and hold it for the block.

        Work that takes far longer than requests do now is waiting for one channel's rate limit,
        or hangs. It goes on, but no longer counts.
        """
        self._make_room()
        async with self._limiter.turn(priority) as leave:
            hold = min(max(SHORTEST_HOLD, SLOW_REQUESTS_PER_HOLD * self._times.slow), LONGEST_HOLD)
            timer = asyncio.get_running_loop().call_later(hold, leave)
            try:
                yield
            finally:
                timer.cancel()
                self._make_room()

    def _make_room(self) -> None:
        usual = AT_ONCE + int(TURNS_PER_SECOND * self._times.latency)
        self._limiter.at_once = max(FEWEST_AT_ONCE, usual - self._answers)
