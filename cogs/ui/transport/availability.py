"""Follow whether Discord takes requests at all, which the gateway doesn't tell."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from bot.clock import Clock
from bot.tables.outages import NOTICEABLE_OUTAGE
from cogs.ui.transport.failures import DeliveryError

RECENT_SECONDS = 10


class Availability:
    """Watch how requests end, and report a spell in which all of them failed once it is over.

    `report_outage` is called with the seconds from the spell's first failure to its last.
    """

    def __init__(self, clock: Clock, report_outage: Callable[[float], None]) -> None:
        self._clock = clock
        self._report_outage = report_outage
        self._answered_at = -math.inf
        self._spell: tuple[float, float] | None = None

    @property
    def is_known_to_be_up(self) -> bool:
        """Whether Discord has dealt with the latest request, and that was only just now."""
        return self._spell is None and self._clock.steady() - self._answered_at < RECENT_SECONDS

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Note how the request in the block ends. A refusal shows that Discord is up."""
        try:
            yield
        except DeliveryError as error:
            if error.is_transient and not error.retry_after:
                now = self._clock.steady()
                self._spell = (self._spell[0] if self._spell else now), now
            else:
                self._note_answer()
            raise
        self._note_answer()

    def _note_answer(self) -> None:
        first, last = self._spell or (0, 0)
        self._spell, self._answered_at = None, self._clock.steady()
        if last - first >= NOTICEABLE_OUTAGE:
            self._report_outage(last - first)
