"""Number the squares and pawns of the board, and say where steps lead.

A place is one number for the whole board: `NEST`, a track square in seat 0's count, or, from
the track's length upward, the home squares of seat 0, then of seat 1, and so on. A pawn is a
number too: seat 0 has pawns 0 to 3, seat 1 has 4 to 7. A position gives each pawn's place.
"""

from functools import cache
from typing import TypeAlias

Place: TypeAlias = int
Pawn: TypeAlias = int
Position: TypeAlias = tuple[Place, ...]
Path: TypeAlias = tuple[Place, ...]
"""The squares that a pawn steps on, in order, without the one that it leaves."""

NEST: Place = -1
PAWNS = 4
PAWN_LETTERS = "RBYGPW"


def colour_of(pawn: Pawn) -> int:
    return pawn // PAWNS


@cache
def pawns_of(colour: int) -> range:
    return range(colour * PAWNS, (colour + 1) * PAWNS)


def label(pawn: Pawn) -> str:
    """Return the pawn's name, which is the same in every language.

    >>> label(5)
    'B2'
    """
    return f"{PAWN_LETTERS[colour_of(pawn)]}{pawn % PAWNS + 1}"


class Board:
    """A board is a round track of one piece for each seat, with a home behind each gate.

    It knows nothing of the pawns that stand in the way.

    >>> board = board_for(4)
    >>> board.gate(0), board.path_ahead(0, 58, 3), board.path_back(1, 3)
    (60, (59, 60, 64), (0, 63, 62))
    """

    def __init__(self, seats: int, piece_squares: int, gate_before_start: int) -> None:
        self.seats = seats
        self.piece_squares = piece_squares
        self.track = seats * piece_squares
        """The number of squares on the track."""
        self._gate_before_start = gate_before_start
        self._paths_home = [self._paths_home_of(colour) for colour in range(seats)]

    def start(self, colour: int) -> Place:
        return colour * self.piece_squares

    def gate(self, colour: int) -> Place:
        """Return the last track square before the colour's home."""
        return (self.start(colour) - self._gate_before_start) % self.track

    def home(self, colour: int) -> range:
        """Return the colour's home squares, h1 to h4."""
        first = self.track + colour * PAWNS
        return range(first, first + PAWNS)

    def places(self, colour: int) -> tuple[Place, ...]:
        """Return every square that a pawn of the colour can stand on."""
        return (*range(self.track), *self.home(colour))

    def is_on_track(self, place: Place) -> bool:
        return 0 <= place < self.track

    def is_home(self, place: Place) -> bool:
        return place >= self.track

    def is_all_home(self, position: Position, colour: int) -> bool:
        first = colour * PAWNS
        return position[first] >= self.track and min(position[first : first + PAWNS]) >= self.track

    def home_number(self, place: Place) -> int:
        """Return how deep a home square lies, from 1 for h1."""
        return (place - self.track) % PAWNS + 1

    def own_count(self, colour: int, square: Place) -> int:
        """Return a track square's number, counted from the colour's start square."""
        return (square - self.start(colour)) % self.track

    def square(self, colour: int, own_count: int) -> Place:
        """Return the track square that has this number in the colour's own count."""
        return (self.start(colour) + own_count) % self.track

    def to_gate(self, pawn: Pawn, square: Place) -> int:
        """Return the number of steps forward from a track square to the pawn's gate."""
        return (self.gate(colour_of(pawn)) - square) % self.track

    def past_gate(self, pawn: Pawn, square: Place) -> int:
        """Return the number of steps backward from a track square to the pawn's gate."""
        return -self.to_gate(pawn, square) % self.track

    def path_ahead(self, pawn: Pawn, place: Place, steps: int) -> Path:
        """Return the pawn's path forward. It stops short at h4, and is empty from the nest."""
        return self._paths_home[colour_of(pawn)].get(place, ())[:steps]

    def path_back(self, place: Place, steps: int) -> Path:
        """Return the path backward, which is empty from a place off the track."""
        if not self.is_on_track(place):
            return ()
        return tuple((place - step) % self.track for step in range(1, steps + 1))

    def _paths_home_of(self, colour: int) -> dict[Place, Path]:
        """Return the colour's whole path to h4, from each square."""
        lap = ((self.gate(colour) + step) % self.track for step in range(1, self.track + 1))
        route = (*lap, *self.home(colour))
        return {place: route[index + 1 :] for index, place in enumerate(route)}


@cache
def board_for(seats: int) -> Board:
    """Return the rule sheet's board for this many seats."""
    return Board(seats, piece_squares=16, gate_before_start=4)
