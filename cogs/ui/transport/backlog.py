"""Do only a few things at a time, so that an overload makes a queue and wastes no work."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from cogs.ui.transport.limiter import Priority, PriorityLimiter

LONGEST_STAY = 1.0
"""Work that takes longer is waiting for a rate limit or an outage, and gives up its place."""
TIMED_REQUESTS = 100


class Backlog:
    """Let some work run, and have the rest wait by priority before it begins.

    Work that waits here has built no page and holds no lock. The event loop's rounds stay short,
    and a message shows only the newest version of its match when its turn comes.

    There are `places`, and as many more as it takes to do `per_second` at Discord's distance.
    """

    def __init__(self, places: int, per_second: int) -> None:
        self._fewest_places = places
        self._per_second = per_second
        self._limiter = PriorityLimiter(places)
        self._request_seconds: deque[float] = deque(maxlen=TIMED_REQUESTS)

    @property
    def is_waiting(self) -> bool:
        return self._limiter.is_waiting

    def note_request(self, seconds: float) -> None:
        """Note how long a request took. The quickest tells the distance, without any queue."""
        self._request_seconds.append(seconds)
        on_their_way = int(self._per_second * min(self._request_seconds))
        self._limiter.places = self._fewest_places + on_their_way

    @asynccontextmanager
    async def turn(self, priority: Priority) -> AsyncIterator[None]:
        """Wait for a place, and hold it for the block or for `LONGEST_STAY`."""
        leave = await self._limiter.take_place(priority)
        timer = asyncio.get_running_loop().call_later(LONGEST_STAY, leave)
        try:
            yield
        finally:
            timer.cancel()
            leave()
