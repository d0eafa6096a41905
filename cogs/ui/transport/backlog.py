"""Do only a few things at a time, so that an overload makes a queue and wastes no work."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from cogs.ui.transport.limiter import Priority, PriorityLimiter

SHORTEST_STAY, LONGEST_STAY = 1.0, 10.0
SLOW_REQUESTS_PER_STAY = 3
TIMED_REQUESTS = 20
PLACES_WHILE_YIELDING = 2
HEAD_START_SECONDS = 10
"""Work goes before less urgent work that has waited up to this long, so a table never freezes."""


class RequestTimes:
    """Follow how long Discord takes over a request."""

    def __init__(self) -> None:
        self._quickest: float | None = None
        self._recent: deque[float] = deque([0.0] * TIMED_REQUESTS, maxlen=TIMED_REQUESTS)

    @property
    def distance(self) -> float:
        """The seconds of the quickest request so far, which stood in no queue."""
        return self._quickest or 0.0

    @property
    def slow(self) -> float:
        """The seconds that a quarter of the recent requests took, or more."""
        return sorted(self._recent)[-TIMED_REQUESTS // 4]

    def note(self, seconds: float) -> None:
        self._quickest = min(seconds, self._quickest or seconds)
        self._recent.append(seconds)


class Backlog:
    """Let some work run, and have the rest wait by priority before it begins.

    Work that waits here has built no page and holds no lock. The event loop's rounds and the
    uplink's queue stay short, and a message shows only the newest version when its turn comes.

    There are `places`, and as many more as it takes to do `per_second` at Discord's distance.
    While work waits in the backlog that this one `yields_to`, there are only a couple.
    """

    def __init__(
        self, times: RequestTimes, places: int, per_second: int, yields_to: "Backlog | None" = None
    ) -> None:
        self._yields_to = yields_to
        self._times = times
        self._fewest_places = places
        self._per_second = per_second
        self._limiter = PriorityLimiter(places, head_start=HEAD_START_SECONDS)

    @property
    def is_waiting(self) -> bool:
        return self._limiter.is_waiting

    @asynccontextmanager
    async def turn(self, priority: Priority) -> AsyncIterator[None]:
        """Wait for a place, and hold it for the block.

        Work that takes far longer than requests do now is waiting for one channel's rate limit,
        or hangs. It goes on, but gives up its place.
        """
        self._count_places()
        leave = await self._limiter.take_place(priority)
        stay = min(max(SHORTEST_STAY, SLOW_REQUESTS_PER_STAY * self._times.slow), LONGEST_STAY)
        timer = asyncio.get_running_loop().call_later(stay, leave)
        try:
            yield
        finally:
            timer.cancel()
            self._count_places()
            leave()

    def _count_places(self) -> None:
        usual = self._fewest_places + int(self._per_second * self._times.distance)
        is_yielding = self._yields_to is not None and self._yields_to.is_waiting
        self._limiter.places = PLACES_WHILE_YIELDING if is_yielding else usual
