"""Do only a few things at a time, so that an overload makes a queue and wastes no work."""

import asyncio
import time
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from cogs.ui.transport.limiter import Priority, PriorityLimiter

SHORTEST_HOLD, LONGEST_HOLD = 1.0, 10.0
"""The bounds on the seconds for which work may hold its place."""
SLOW_REQUESTS_PER_HOLD = 3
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
    def latency(self) -> float:
        """The seconds of the quickest request so far, which is taken for the network's delay."""
        return self._quickest or 0.0

    @property
    def slow(self) -> float:
        """The seconds that the slowest quarter of the recent requests took at least."""
        return sorted(self._recent)[-TIMED_REQUESTS // 4]

    def note(self, seconds: float) -> None:
        self._quickest = min(seconds, self._quickest or seconds)
        self._recent.append(seconds)


class Backlog:
    """Let some work run, and have the rest wait by priority before it begins.

    Work that waits here has built no page and holds no lock. The event loop's rounds and the
    uplink's queue stay short, and a message shows only the newest version when its turn comes.

    There are `places`, and as many more as `per_second` needs to make up for the network's delay.
    While work waits in the backlog that this one `yields_to`, there are only a couple. `on_wait` is
    told how many seconds each piece of work has waited.
    """

    def __init__(
        self,
        times: RequestTimes,
        places: int,
        per_second: int,
        yields_to: "Backlog | None" = None,
        on_wait: Callable[[float], None] = lambda seconds: None,
    ) -> None:
        self._on_wait = on_wait
        self._yields_to = yields_to
        self._times = times
        self._fewest_places = places
        self._per_second = per_second
        self._limiter = PriorityLimiter(places, head_start=HEAD_START_SECONDS)

    @property
    def is_waiting(self) -> bool:
        return self._limiter.is_waiting

    @asynccontextmanager
    async def turn(self, priority: Priority) -> AsyncIterator[Callable[[], None]]:
        """Wait for a place, and hold it for the block, which gets a function to give it up sooner.

        Work that takes far longer than requests do now is waiting for one channel's rate limit,
        or hangs. It goes on, but loses its place.
        """
        self._count_places()
        asked_at = time.monotonic()
        leave = await self._limiter.take_place(priority)
        self._on_wait(time.monotonic() - asked_at)

        def give_up_place() -> None:
            self._count_places()
            leave()

        hold = min(max(SHORTEST_HOLD, SLOW_REQUESTS_PER_HOLD * self._times.slow), LONGEST_HOLD)
        timer = asyncio.get_running_loop().call_later(hold, give_up_place)
        try:
            yield give_up_place
        finally:
            timer.cancel()
            give_up_place()

    def _count_places(self) -> None:
        usual = self._fewest_places + int(self._per_second * self._times.latency)
        is_yielding = self._yields_to is not None and self._yields_to.is_waiting
        self._limiter.places = PLACES_WHILE_YIELDING if is_yielding else usual
