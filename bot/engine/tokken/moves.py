"""A move, and what its parts do to a position."""

from typing import NamedTuple

from bot.engine.tokken.board import NEST, Pawn, Place, Position
from bot.engine.tokken.cards import Rank

SEVEN = 7


class Part(NamedTuple):
    """One pawn's share of a move."""

    pawn: Pawn
    target: Place


class Move(NamedTuple):
    rank: Rank
    """For a joker, the card that it stands for."""
    parts: tuple[Part, ...]
    position: Position
    """Afterwards."""


def land(position: Position, pawn: Pawn, target: Place) -> Position:
    """A pawn that lands on another, whoever's it is, sends it to its nest."""
    places = list(position)
    if target in position:
        places[position.index(target)] = NEST
    places[pawn] = target
    return tuple(places)


def swap(position: Position, first: Pawn, second: Pawn) -> Position:
    places = list(position)
    places[first], places[second] = places[second], places[first]
    return tuple(places)
