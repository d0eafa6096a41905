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
class Spell:
    """A spell is a run of failed requests, with no answer from Discord in between."""

    first: float
    last: float
    channel_ids: set[int] = field(default_factory=set)


class Availability:
    """Watch how requests end, and report a spell in which all of them failed once it is over.

    `report_outage` is called with the seconds from the spell's first failure to its last.
    Failures in one channel alone say nothing of the others, so are not reported.
    """

    def __init__(self, clock: Clock, report_outage: Callable[[float], None]) -> None:
        self._clock = clock
        self._report_outage = report_outage
        self._answered_at = -math.inf
        self._spell: Spell | None = None

    @property
    def is_known_to_be_up(self) -> bool:
        """Whether Discord has dealt with the latest request, and that was only just now."""
        return self._spell is None and self._clock.steady() - self._answered_at < RECENT_SECONDS

    @contextmanager
    def watching(self, channel_id: int) -> Iterator[None]:
        """Note how the request in the block ends. A refusal shows that Discord is up."""
        try:
            yield
        except DeliveryError as error:
            if error.is_transient and not error.retry_after:
                now = self._clock.steady()
                self._spell = self._spell or Spell(now, now)
                self._spell.last = now
                self._spell.channel_ids.add(channel_id)
            else:
                self._note_answer()
            raise
        self._note_answer()

    def _note_answer(self) -> None:
        spell, self._spell, self._answered_at = self._spell, None, self._clock.steady()
        if spell and len(spell.channel_ids) > 1 and spell.last - spell.first >= NOTICEABLE_OUTAGE:
            self._report_outage(spell.last - spell.first)
