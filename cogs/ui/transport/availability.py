"""Follow whether Discord takes requests at all, which the gateway doesn't tell."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from bot.clock import Clock
from bot.tables.outages import NOTICEABLE_OUTAGE
from cogs.ui.transport.failures import DeliveryError

RECENT_SECONDS = 10


@dataclass(slots=True)
class FailureStreak:
    """Time the requests that have failed since Discord last answered one."""

    first: float
    last: float
    channel_ids: set[int] = field(default_factory=set)

    @property
    def seconds(self) -> float:
        return self.last - self.first


class Availability:
    """Watch how requests end, and report a streak of failures once it is over.

    `report_outage` is called with the seconds from the streak's first failure to its last.
    Failures in one channel alone say nothing of the others, so are not reported. An outage that
    begins and ends between two requests can't be noticed.
    """

    def __init__(self, clock: Clock, report_outage: Callable[[float], None]) -> None:
        self._clock = clock
        self._report_outage = report_outage
        self._answered_at = -math.inf
        self._streak: FailureStreak | None = None

    @property
    def is_known_to_be_up(self) -> bool:
        """Whether Discord has dealt with the latest request, and that was only just now."""
        return self._streak is None and self._clock.steady() - self._answered_at < RECENT_SECONDS

    @contextmanager
    def watching(self, channel_id: int) -> Iterator[None]:
        """Note how the request in the block ends. A refusal shows that Discord is up."""
        try:
            yield
        except DeliveryError as error:
            if error.is_transient and not error.retry_after:
                now = self._clock.steady()
                self._streak = self._streak or FailureStreak(now, now)
                self._streak.last = now
                self._streak.channel_ids.add(channel_id)
            else:
                self._note_answer()
            raise
        self._note_answer()

    def _note_answer(self) -> None:
        streak, self._streak, self._answered_at = self._streak, None, self._clock.steady()
        if streak and len(streak.channel_ids) > 1 and streak.seconds >= NOTICEABLE_OUTAGE:
            self._report_outage(streak.seconds)
