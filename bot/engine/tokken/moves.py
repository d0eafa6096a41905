"""Describe a move: which pawns go where, by which effect and along which path."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.engine.tokken.board import NEST, Board, Path, Pawn, Place, Position
from bot.engine.tokken.cards import Rank
from bot.engine.tokken.effects import Effect, Forward, Split


class Part(NamedTuple):
    """What a player asks of one pawn. The referee works out the `Leg`."""

    pawn: Pawn
    target: Place


class Capture(NamedTuple):
    """A pawn that is sent to its nest, and the square where it stood."""

    pawn: Pawn
    square: Place


class Leg(NamedTuple):
    """One pawn's share of a move, with all that is needed to tell or draw it."""

    effect: Effect
    pawn: Pawn
    origin: Place
    path: Path = ()
    """A pawn that enters or swaps jumps, so its path is its target alone."""
    captures: tuple[Capture, ...] = ()
    """In the order of the path. Only a sweep has more than one."""

    @property
    def target(self) -> Place:
        """Return where the pawn ends. With no path, a leg only points the pawn out."""
        return self.path[-1] if self.path else self.origin

    @property
    def part(self) -> Part:
        return Part(self.pawn, self.target)


class Move(NamedTuple):
    """One legal use of a card, and the position that it leads to."""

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


def captured_by(legs: Iterable[Leg]) -> list[Pawn]:
    return [capture.pawn for leg in legs for capture in leg.captures]


def passes_gate(board: Board, leg: Leg) -> bool:
    """Return whether a leg takes its pawn forward past its own gate, and so round again."""
    if not isinstance(leg.effect, Forward | Split):
        return False
    return leg.path != board.path_ahead(leg.pawn, leg.origin, len(leg.path))


def position_after(position: Position, legs: Iterable[Leg]) -> Position:
    """Return the position with the legs' pawns moved, and what they capture in its nest."""
    places = list(position)
    for leg in legs:
        for capture in leg.captures:
            places[capture.pawn] = NEST
        places[leg.pawn] = leg.path[-1]
    return tuple(places)
