"""Keep within Discord's limit on new threads, so that no table waits for it."""

import math
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

from bot.clock import Clock
from cogs.ui.transport.failures import REQUEST_SECONDS, DeliveryError

WINDOW_SECONDS = 300
MOST_THREADS = 49
"""Discord allows 50, but discord.py may sleep until the window ends after taking the last."""
MOST_FOR_ONE_HOST = 10
"""This leaves room for a whole round of a tournament, whose tables have no host."""
LONGEST_WAIT = 10
"""The seconds that a request for a thread may take."""


class ThreadAllowance:
    """Count the threads that the whole bot makes, which discord.py does only for each channel."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._asked_at: deque[tuple[float, int | None]] = deque(maxlen=MOST_THREADS)
        self._rests_until = -math.inf

    def is_used_up(self, host_id: int | None) -> bool:
        now = self._clock.steady()
        hosts = [host for at, host in self._asked_at if now - at < WINDOW_SECONDS]
        has_had_share = host_id is not None and hosts.count(host_id) >= MOST_FOR_ONE_HOST
        return has_had_share or len(hosts) >= MOST_THREADS or now < self._rests_until

    @contextmanager
    def counting(self, host_id: int | None) -> Iterator[None]:
        """Count the block's request, and rest if it meets the limit, as it can after a restart."""
        self._asked_at.append((began := self._clock.steady(), host_id))
        try:
            yield
        except DeliveryError as error:
            now = self._clock.steady()
            # discord.py sleeps through a short 429, which then shows only as a time-out.
            rest = REQUEST_SECONDS if now - began >= LONGEST_WAIT else 0
            self._rests_until = max(self._rests_until, now + (error.retry_after or rest))
            raise
