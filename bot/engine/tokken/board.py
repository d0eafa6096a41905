"""The squares of the board, and where steps lead from each.

A place is one number for the whole board: `NEST`, a track square in seat 0's count, or, from
the track's length upward, the home squares of seat 0, then of seat 1, and so on. A pawn is a
number too: seat 0 has pawns 0 to 3, seat 1 has 4 to 7. A position gives each pawn's place.
"""

from functools import cache
from typing import TypeAlias

Place: TypeAlias = int
Pawn: TypeAlias = int
Position: TypeAlias = tuple[Place, ...]

NEST: Place = -1
PAWNS = 4
PIECE_SQUARES = 16
GATE_BEFORE_START = 4
LONGEST_MOVE = 13
PAWN_LETTERS = "RBYGPW"


def colour_of(pawn: Pawn) -> int:
    return pawn // PAWNS


def pawns_of(colour: int) -> range:
    return range(colour * PAWNS, (colour + 1) * PAWNS)


def label(pawn: Pawn) -> str:
    """The same in every language, so that a mixed table can talk about it.

    >>> label(5)
    'B2'
    """
    return f"{PAWN_LETTERS[colour_of(pawn)]}{pawn % PAWNS + 1}"


class Board:
    def __init__(self, seats: int) -> None:
        self.seats = seats
        self.track = seats * PIECE_SQUARES
        self.pawns = tuple(tuple(pawns_of(colour)) for colour in range(seats))
        self.homes = tuple(tuple(self.home(colour)) for colour in range(seats))
        self.clockwise = tuple(
            tuple((seat + step) % seats for step in range(1, seats + 1)) for seat in range(seats)
        )
        """`clockwise[seat]`: every seat, from the next one round to this one."""
        self.ways = tuple(
            {place: self._way(colour, place) for place in (*range(self.track), *self.home(colour))}
            for colour in range(seats)
        )
        """`ways[colour][place]`: the squares ahead, nearest first, as far as a card can reach."""

    def start(self, colour: int) -> Place:
        return colour * PIECE_SQUARES

    def gate(self, colour: int) -> Place:
        return (self.start(colour) - GATE_BEFORE_START) % self.track

    def home(self, colour: int) -> range:
        """h1 to h4."""
        first = self.track + colour * PAWNS
        return range(first, first + PAWNS)

    def is_on_track(self, place: Place) -> bool:
        return 0 <= place < self.track

    def is_home(self, place: Place) -> bool:
        return place >= self.track

    def home_number(self, place: Place) -> int:
        """1 for h1."""
        return (place - self.track) % PAWNS + 1

    def own_count(self, colour: int, square: Place) -> int:
        """A track square, counted from the colour's start square."""
        return (square - self.start(colour)) % self.track

    def square(self, colour: int, own_count: int) -> Place:
        return (self.start(colour) + own_count) % self.track

    def steps(self, pawn: Pawn, origin: Place, target: Place) -> int:
        """Of a forward move."""
        return self.ways[colour_of(pawn)][origin].index(target) + 1

    def to_gate(self, pawn: Pawn, square: Place) -> int:
        return (self.gate(colour_of(pawn)) - square) % self.track

    def way_back(self, square: Place, steps: int) -> tuple[Place, ...]:
        return tuple((square - step) % self.track for step in range(1, steps + 1))

    def _way(self, colour: int, place: Place) -> tuple[Place, ...]:
        home = self.home(colour)
        if place in home:
            return tuple(range(place + 1, home.stop))
        to_gate = (self.gate(colour) - place) % self.track
        along_track = ((place + step) % self.track for step in range(1, to_gate + 1))
        return (*along_track, *home)[:LONGEST_MOVE]


@cache
def board_for(seats: int) -> Board:
    return Board(seats)
