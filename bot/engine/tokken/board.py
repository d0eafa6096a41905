"""Number the squares and pawns of the board, and say where steps lead.

A place is one number for the whole board: `NEST`, a track square in seat 0's count, or, from
the track's length upward, the home squares of seat 0, then of seat 1, and so on. A pawn is a
number too: seat 0 has pawns 0 to 3, seat 1 has 4 to 7. A position gives each pawn's place.

Some boards tell a *fresh* pawn, which has come out and not moved since, from one that has come
back to its start square. A fresh pawn has a place of its own there, below `NEST`.
"""

from functools import cache
from typing import NamedTuple, TypeAlias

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


class Design(NamedTuple):
    """The measures of one kind of board, which hold at any number of seats."""

    piece_squares: int
    gate_before_start: int
    tells_fresh: bool = False
    """Whether a pawn that comes back to its start square differs from one that has come out."""


DESIGNS = {
    "tokken": Design(piece_squares=16, gate_before_start=4),
    "keezen": Design(piece_squares=16, gate_before_start=1),
    "tock": Design(piece_squares=18, gate_before_start=2, tells_fresh=True),
    "dog": Design(piece_squares=16, gate_before_start=0, tells_fresh=True),
}


class Board:
    """The round track, with a home behind each seat's gate.

    It knows nothing of the pawns that stand in the way. Get one from `board_for`.

    >>> board = board_for(4)
    >>> board.gate(0), board.path_ahead(0, 58, 3), board.path_round(58, 3), board.path_back(1, 3)
    (60, (59, 60, 64), (59, 60, 61), (0, 63, 62))
    """

    def __init__(self, seats: int, design: Design) -> None:
        self.seats = seats
        self.design = design
        self.pieces = 4 if seats == 2 else seats
        """Two players have a double piece each."""
        self.track = self.pieces * design.piece_squares
        """The number of squares on the track."""
        self.spacing = self.track // seats
        """The number of steps from one start square to the next."""
        self.gate_number = self.track - design.gate_before_start
        """The gate's number in a colour's own count. It is `track` if the gate is the start."""
        self.gate_is_start = design.gate_before_start == 0
        self._paths_home = [self._paths_home_of(colour) for colour in range(seats)]
        self._two_laps = (*range(self.track),) * 2
        self._fresh_on = {
            self.start(colour): self.entry(colour) for colour in range(seats) if design.tells_fresh
        }

    def start(self, colour: int) -> Place:
        return colour * self.spacing

    def entry(self, colour: int) -> Place:
        """Return the place of a pawn that has just come out, which is on its start square."""
        return NEST - 1 - colour if self.design.tells_fresh else self.start(colour)

    def gate(self, colour: int) -> Place:
        """Return the last track square before the colour's home."""
        return self.square(colour, self.gate_number)

    def home(self, colour: int) -> range:
        """Return the colour's home squares, h1 to h4."""
        first = self.track + colour * PAWNS
        return range(first, first + PAWNS)

    def places(self, colour: int) -> tuple[Place, ...]:
        """Return every place outside the nest that a pawn of the colour can have."""
        return tuple(self._paths_home[colour])

    def square_of(self, place: Place) -> Place:
        """Return the square under a place. The two differ only for a fresh pawn."""
        return self.start(NEST - 1 - place) if place < NEST else place

    def pawn_on(self, position: Position, square: Place) -> Pawn | None:
        """Return the pawn that stands on a square, fresh or not."""
        if square in position:
            return position.index(square)
        if square in self._fresh_on and (fresh := self._fresh_on[square]) in position:
            return position.index(fresh)
        return None

    def is_on_track(self, place: Place) -> bool:
        return place != NEST and place < self.track

    def is_home(self, place: Place) -> bool:
        return place >= self.track

    def is_all_home(self, position: Position, colour: int) -> bool:
        first = colour * PAWNS
        return position[first] >= self.track and min(position[first : first + PAWNS]) >= self.track

    def home_number(self, place: Place) -> int:
        """Return how deep a home square lies, from 1 for h1."""
        return (place - self.track) % PAWNS + 1

    def own_count(self, colour: int, place: Place) -> int:
        """Return the number of a place's track square, counted from the colour's start square."""
        return (self.square_of(place) - self.start(colour)) % self.track

    def number(self, colour: int, place: Place) -> int:
        """Return the own count of a colour's pawn, which is `track` if it has come back there.

        >>> board = board_for(4, "dog")
        >>> board.number(0, board.entry(0)), board.number(0, board.start(0))
        (0, 64)
        """
        has_come_back = self.design.tells_fresh and place == self.start(colour)
        return self.track if has_come_back else self.own_count(colour, place)

    def square(self, colour: int, own_count: int) -> Place:
        """Return the track square that has this number in the colour's own count."""
        return (self.start(colour) + own_count) % self.track

    def to_gate(self, pawn: Pawn, place: Place) -> int:
        """Return the number of steps forward from a place on the track to the pawn's gate."""
        colour = colour_of(pawn)
        paths = self._paths_home[colour]
        return len(paths[place if place in paths else self.square_of(place)]) - PAWNS

    def path_ahead(self, pawn: Pawn, place: Place, steps: int) -> Path:
        """Return the pawn's path toward home. It stops short at h4, and is empty from the nest."""
        return self._paths_home[colour_of(pawn)].get(place, ())[:steps]

    def path_round(self, place: Place, steps: int) -> Path:
        """Return the path forward that passes every gate. It is empty from off the track."""
        if not self.is_on_track(place):
            return ()
        first = self.square_of(place) + 1
        return self._two_laps[first : first + steps]

    def path_back(self, place: Place, steps: int) -> Path:
        """Return the path backward, which is empty from a place off the track."""
        if not self.is_on_track(place):
            return ()
        square = self.square_of(place)
        return tuple((square - step) % self.track for step in range(1, steps + 1))

    def _paths_home_of(self, colour: int) -> dict[Place, Path]:
        """Return the colour's whole path to h4, from each place."""
        lap = ((self.gate(colour) + step) % self.track for step in range(1, self.track + 1))
        route = (*lap, *self.home(colour))
        paths = {place: route[index + 1 :] for index, place in enumerate(route)}
        return paths | {self.entry(colour): route[self.design.gate_before_start :]}


def board_for(seats: int, name: str = "tokken") -> Board:
    """Return the board of this name in `DESIGNS`. Equal arguments give the very same object."""
    return _board(seats, DESIGNS[name])


_board = cache(Board)
