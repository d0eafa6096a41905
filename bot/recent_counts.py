"""Count how often each member does something, for the limits on that."""

from collections.abc import Hashable

from cachetools import TTLCache

from bot.clock import Clock

TRACKED_USERS = 100_000


class RecentCounts:
    """Count for each user or pair, in memory, for so many seconds from the first time, then afresh.

    >>> counts = RecentCounts(60, Clock())
    >>> counts.add(7), counts.add(7), counts[7], counts[8]
    (1, 2, 2, 0)
    """

    def __init__(self, seconds: float, clock: Clock) -> None:
        # Each count is in a list, as storing a new value would start its time again.
        self._counts: TTLCache[Hashable, list[int]] = TTLCache(TRACKED_USERS, seconds, clock.steady)

    def __getitem__(self, who: Hashable) -> int:
        return self._counts.get(who, [0])[0]

    def add(self, who: Hashable) -> int:
        """Count one more time, and return the count."""
        count = self._counts.setdefault(who, [0])
        count[0] += 1
        return count[0]
