"""What everyone at the table saw happen."""

from typing import NamedTuple, TypeAlias

from bot.engine.tokken.board import Pawn, Place, Position
from bot.engine.tokken.cards import Card, Rank
from bot.engine.tokken.moves import Part, land


class Leg(NamedTuple):
    """A part of a move with its consequences."""

    pawn: Pawn
    origin: Place
    target: Place
    captured: Pawn | None = None


class Dealt(NamedTuple):
    seat: int
    """The dealer."""
    size: int


class Played(NamedTuple):
    seat: int
    card: Card
    rank: Rank
    legs: tuple[Leg, ...]


class Discarded(NamedTuple):
    """The seat had no legal move."""

    seat: int


Event: TypeAlias = Dealt | Played | Discarded


def legs_of(position: Position, rank: Rank, parts: tuple[Part, ...]) -> tuple[Leg, ...]:
    if rank is Rank.JACK:
        return tuple(Leg(pawn, position[pawn], target) for pawn, target in parts)
    legs = []
    for pawn, target in parts:
        captured = position.index(target) if target in position else None
        legs.append(Leg(pawn, position[pawn], target, captured))
        position = land(position, pawn, target)
    return tuple(legs)
