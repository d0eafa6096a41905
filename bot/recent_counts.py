"""Count how often each member does something, for the limits on that."""

from cachetools import TTLCache

from bot.clock import Clock

TRACKED_USERS = 100_000


class RecentCounts:
    """Count for each user, in memory, for so many seconds from their first time, and then afresh.

    >>> counts = RecentCounts(60, Clock())
    >>> counts.add(7), counts.add(7), counts[7], counts[8]
    (1, 2, 2, 0)
    """

    def __init__(self, seconds: float, clock: Clock) -> None:
        # Each count is in a list, as storing a new value would start its time again.
        self._counts: TTLCache[int, list[int]] = TTLCache(TRACKED_USERS, seconds, clock.steady)

    def __getitem__(self, user_id: int) -> int:
        return self._counts.get(user_id, [0])[0]

    def add(self, user_id: int) -> int:
        """Count one more time, and return the user's count."""
        count = self._counts.setdefault(user_id, [0])
        count[0] += 1
        return count[0]
