"""Describe a match as one seat, or a spectator, may know it."""

from typing import NamedTuple

from bot.engine.tokken.board import Position
from bot.engine.tokken.cards import Card
from bot.engine.tokken.events import Dealt, Discarded, Event
from bot.engine.tokken.referee import Referee
from bot.engine.tokken.rules import Rules
from bot.engine.tokken.variant import Variant


class View(NamedTuple):
    """A view is all that one seat may know, and all that messages and computers are given."""

    rules: Rules
    position: Position
    hand_sizes: tuple[int, ...]
    seat: int | None = None
    deals: int = 1
    """How many hands have been dealt, this one included."""
    dealer: int = 0
    turn: int | None = None
    """`None` during the exchange, and at the end."""
    choosing: tuple[int, ...] = ()
    """The seats that have yet to pass a card."""
    played: tuple[Card, ...] = ()
    """Face up since the shuffle."""
    events: tuple[Event, ...] = ()
    """The latest ones, oldest first."""
    captures: tuple[int, ...] = ()
    """How many rival pawns each seat has captured."""
    winning_team: int | None = None

    hand: tuple[Card, ...] = ()
    gave: Card | None = None
    """It stays in `hand` until everyone has chosen."""
    got: Card | None = None
    discarded: tuple[Card, ...] = ()
    """This seat's hand, if it had to be thrown in."""
    discarded_before: tuple[Card, ...] = ()
    """The same for the previous hand."""

    @property
    def variant(self) -> Variant:
        return self.rules.variant

    @property
    def referee(self) -> Referee:
        return Referee(self.variant)

    @property
    def ages(self) -> list[int]:
        """Return, for each event, how many entries the move log has gained since."""
        ages, later = [], 0
        exchange = self.rules.seats if self.variant.has_exchange else 0
        passed = exchange - len(self.choosing)
        for event in reversed(self.events):
            if isinstance(event, Dealt):
                later, passed = later + passed, exchange
            ages.append(later)
            # A discard is no entry of its own, but follows from the one before it.
            later += not isinstance(event, Discarded)
        return ages[::-1]
