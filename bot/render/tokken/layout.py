"""Work out where everything lies on the picture of a board.

Both boards sit on one grid, so that six seats get squares as large as four do: four pieces
make a cross, and six make two rows of three. A slot is a piece's place on the table, counted
clockwise from the bottom.
"""

from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from math import dist
from typing import NamedTuple

from bot.engine.tokken.board import NEST, PAWNS, Board, Pawn, Place, colour_of
from bot.render.canvas import Point, Size

SIDE = 960
MIDDLE = (SIDE / 2, SIDE / 2)
PITCH = 54


class Geometry(NamedTuple):
    """A geometry is half a board, in squares from its middle. The other half is turned round."""

    corners: tuple[tuple[int, int], ...]
    """Of the track, from the bottom piece's gate to the top piece's."""
    inward: tuple[tuple[int, int], ...]
    """For each slot, the way from its gate into its home."""
    plates: tuple[Point, ...]
    """For each slot, in pixels from the middle."""
    plate_size: Size
    card_size: Size
    """Of the last card played, which lies in the middle."""


GEOMETRIES = {
    4: Geometry(
        corners=((0, 8), (-2, 8), (-2, 2), (-8, 2), (-8, -2), (-2, -2), (-2, -8), (0, -8)),
        inward=((0, -1), (1, 0)),
        plates=((-313, 330), (-313, -330)),
        plate_size=(306, 232),
        card_size=(104, 144),
    ),
    6: Geometry(
        corners=(
            *((0, 6), (-2, 6), (-2, 1), (-4, 1), (-4, 6), (-8, 6)),
            *((-8, -6), (-4, -6), (-4, -1), (-2, -1), (-2, -6), (0, -6)),
        ),
        inward=((0, -1), (0, -1), (0, 1)),
        plates=((0, 420), (-316, 420), (-316, -420)),
        plate_size=(308, 108),
        card_size=(80, 104),
    ),
}


def pixel(cell: Point) -> Point:
    """Return the pixel of a point that is given in squares from the board's middle."""
    return MIDDLE[0] + cell[0] * PITCH, MIDDLE[1] + cell[1] * PITCH


def shifted(point: Point, by: Point, times: float = 1) -> Point:
    return point[0] + by[0] * times, point[1] + by[1] * times


def heading(origin: Point, target: Point) -> Point:
    """Return the direction from one square to the next, in squares."""
    return (target[0] - origin[0]) / PITCH, (target[1] - origin[1]) / PITCH


def _and_opposite(half: tuple[Point, ...]) -> tuple[Point, ...]:
    return (*half, *((-x, -y) for x, y in half))


@cache
def track(seats: int) -> tuple[Point, ...]:
    """Return each square's middle, clockwise from the bottom piece's gate."""
    half: list[Point] = []
    for (x, y), (next_x, next_y) in pairwise(GEOMETRIES[seats].corners):
        length = abs(next_x - x) + abs(next_y - y)
        way = ((next_x - x) / length, (next_y - y) / length)
        half += (shifted((x, y), way, step) for step in range(length))
    return tuple(map(pixel, _and_opposite(tuple(half))))


@cache
def plates(seats: int) -> tuple[Point, ...]:
    return tuple(shifted(MIDDLE, offset) for offset in _and_opposite(GEOMETRIES[seats].plates))


@dataclass(frozen=True, slots=True)
class Layout:
    """A layout gives the pixels of a board that is turned to put one seat at the bottom."""

    board: Board
    bottom: int

    @property
    def seats(self) -> int:
        return self.board.seats

    @property
    def plate_size(self) -> Size:
        return GEOMETRIES[self.seats].plate_size

    @property
    def card_size(self) -> Size:
        return GEOMETRIES[self.seats].card_size

    @property
    def is_roomy(self) -> bool:
        """Return whether the board leaves whole corners for the seats' plates."""
        return self.seats == 4

    def plate(self, seat: int) -> Point:
        """Return the middle of the plate that holds the seat's name and nest."""
        return plates(self.seats)[self._slot(seat)]

    def is_bare(self, point: Point) -> bool:
        """Return whether a point is clear of every plate and every square."""
        (x, y), (width, height) = point, self.plate_size
        nearest = pixel((round((x - MIDDLE[0]) / PITCH), round((y - MIDDLE[1]) / PITCH)))
        if dist(point, nearest) <= PITCH / 2 and nearest in _squares(self):
            return False
        return all(abs(x - a) > width / 2 or abs(y - b) > height / 2 for a, b in plates(self.seats))

    def inward(self, seat: int) -> Point:
        """Return the direction from the seat's gate into its home."""
        return _and_opposite(GEOMETRIES[self.seats].inward)[self._slot(seat)]

    def square(self, place: Place) -> Point:
        """Return the middle of a square on the track or in a home."""
        board = self.board
        if board.is_on_track(place):
            return track(self.seats)[(place - board.gate(self.bottom)) % board.track]
        seat = (place - board.track) // PAWNS
        gate = self.square(board.gate(seat))
        return shifted(gate, self.inward(seat), PITCH * board.home_number(place))

    def nest(self, pawn: Pawn) -> Point:
        first, pitch, y = (-102, 68, 12) if self.is_roomy else (-120, PITCH, 21)
        return shifted(self.plate(colour_of(pawn)), (first + pawn % PAWNS * pitch, y))

    def spot(self, pawn: Pawn, place: Place) -> Point:
        """Return where a pawn on this place stands, which may be in its nest."""
        return self.nest(pawn) if place == NEST else self.square(place)

    def _slot(self, seat: int) -> int:
        return (seat - self.bottom) % self.seats


@cache
def _squares(layout: Layout) -> frozenset[Point]:
    return frozenset(map(layout.square, range(layout.board.track + layout.seats * PAWNS)))
