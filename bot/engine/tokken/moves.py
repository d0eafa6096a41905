"""Describe a move: which pawns go where, by which effect and along which path."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.engine.tokken.board import NEST, Path, Pawn, Place, Position
from bot.engine.tokken.cards import Rank
from bot.engine.tokken.effects import Effect


class Part(NamedTuple):
    """A part is what a player asks of one pawn. The referee works out the `Leg`."""

    pawn: Pawn
    target: Place


class Leg(NamedTuple):
    """A leg is one pawn's share of a move, with all that is needed to tell or draw it."""

    effect: Effect
    pawn: Pawn
    origin: Place
    path: Path = ()
    """A pawn that enters or swaps jumps, so its path is its target alone."""
    captured: Pawn | None = None

    @property
    def target(self) -> Place:
        """Return where the pawn ends. With no path, a leg only points the pawn out."""
        return self.path[-1] if self.path else self.origin

    @property
    def part(self) -> Part:
        return Part(self.pawn, self.target)


class Move(NamedTuple):
    """A move is one legal use of a card, with the position that it leads to."""

    rank: Rank
    """For a joker, the card that it stands for."""
    legs: tuple[Leg, ...]
    position: Position

    @property
    def effect(self) -> Effect:
        return self.legs[0].effect

    @property
    def parts(self) -> tuple[Part, ...]:
        return tuple(leg.part for leg in self.legs)


def steps_taken(legs: Iterable[Leg]) -> int:
    return sum(len(leg.path) for leg in legs)


def position_after(position: Position, legs: Iterable[Leg]) -> Position:
    """Return the position with the legs' pawns moved, and what they capture in its nest."""
    places = list(position)
    for leg in legs:
        if leg.captured is not None:
            places[leg.captured] = NEST
        places[leg.pawn] = leg.path[-1]
    return tuple(places)
