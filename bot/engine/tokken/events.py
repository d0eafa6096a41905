"""Record what everyone at the table saw happen."""

from typing import NamedTuple, TypeAlias

from bot.engine.tokken.cards import Card, Rank
from bot.engine.tokken.moves import Leg


class Dealt(NamedTuple):
    seat: int
    """The dealer."""
    size: int


class Played(NamedTuple):
    seat: int
    card: Card
    rank: Rank
    """For a joker, the card that it stood for."""
    legs: tuple[Leg, ...]


class Discarded(NamedTuple):
    """The seat had no legal move, and threw in its hand."""

    seat: int
    cards: tuple[Card, ...] = ()
    """Empty unless hands are thrown in face up."""


Event: TypeAlias = Dealt | Played | Discarded
