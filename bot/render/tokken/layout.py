"""Work out where everything lies on the picture of a board, as one seat sees it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import compress
from math import copysign

import numpy as np
from numpy.typing import NDArray

from bot.engine.tokken.board import NEST, PAWNS, Board, Pawn, Place, colour_of
from bot.render.canvas import Point
from bot.render.tokken.geometry import (
    PITCH,
    ROOMY_PLATE,
    Geometry,
    geometry_for,
    heading,
    shifted,
)


@dataclass(frozen=True, slots=True)
class Layout:
    """Gives the pixels of a board that is turned to put one seat at the bottom."""

    board: Board
    bottom: int

    @property
    def seats(self) -> int:
        return self.board.seats

    @property
    def geometry(self) -> Geometry:
        return geometry_for(self.board.seats, self.board.design.piece_squares)

    @property
    def is_roomy(self) -> bool:
        """Return whether the board leaves whole corners for the seats' plates."""
        return self.geometry.plate_size == ROOMY_PLATE

    @property
    def card(self) -> Point:
        """Return the middle of the last card played."""
        return shifted(self.geometry.middle, self.geometry.card_offset)

    def plate(self, seat: int) -> Point:
        """Return the middle of the plate that holds the seat's name and nest."""
        return self.geometry.plates[(seat - self.bottom) % self.seats]

    def bare(self, points: Sequence[Point]) -> list[Point]:
        """Return those of the points that are clear of every plate and every square."""
        spots, (width, height) = _as_complex(points)[:, None], self.geometry.plate_size
        off = spots - _as_complex(self.geometry.plates)
        on_plate = ((abs(off.real) <= width / 2) & (abs(off.imag) <= height / 2)).any(axis=1)
        is_clear = abs(spots - _squares(self)).min(axis=1) > PITCH / 2
        return list(compress(points, is_clear & ~on_plate))

    def onward(self, place: Place) -> Point:
        """Return the direction from a place on the track to the next square."""
        square = self.board.square_of(place)
        return heading(self.square(square), self.square((square + 1) % self.board.track))

    def inward(self, seat: int) -> Point:
        """Return the direction from the seat's gate into its home."""
        x, y = self.onward(self.board.gate(seat))
        return -y, x

    def square(self, place: Place) -> Point:
        """Return the middle of the square under a place on the track or in a home."""
        return _middle(self, place)

    def outer_corner(self, place: Place, ahead: int) -> Point:
        """Return a corner of a track square, on its outer side: 1 is ahead, and -1 behind."""
        x, y = self.onward(place)
        # On a slanted arm too it is an upright corner, where a sign hides none of a pawn's name.
        diagonal = (copysign(1, ahead * x + y), copysign(1, ahead * y - x))
        return shifted(self.square(place), diagonal, 24)

    def aside(self, place: Place) -> Point:
        """Return the direction from a square to bare wood, where a sign hides no pawn."""
        board = self.board
        if board.is_home(place):
            x, y = self.inward((place - board.track) // PAWNS)
            return y, -x
        square = board.square_of(place)
        x, y = heading(*(self.square((square + step) % board.track) for step in (-1, 1)))
        is_gate = square in map(board.gate, range(board.seats))
        return heading((0, 0), (x - y, x + y)) if is_gate else (-y, x)

    def nest(self, pawn: Pawn) -> Point:
        first, pitch, y = (-102, 68, 12) if self.is_roomy else (-120, PITCH, 21)
        return shifted(self.plate(colour_of(pawn)), (first + pawn % PAWNS * pitch, y))

    def spot(self, pawn: Pawn, place: Place) -> Point:
        """Return where a pawn on this place stands, which may be in its nest."""
        return self.nest(pawn) if place == NEST else self.square(place)


@lru_cache(maxsize=2048)
def _middle(layout: Layout, place: Place) -> Point:
    board = layout.board
    if board.is_on_track(place):
        from_gate = board.square_of(place) - board.gate(layout.bottom)
        return layout.geometry.track[from_gate % board.track]
    seat = (place - board.track) // PAWNS
    gate = layout.square(board.gate(seat))
    return shifted(gate, layout.inward(seat), PITCH * board.home_number(place))


@lru_cache(maxsize=128)
def _squares(layout: Layout) -> NDArray[np.complex128]:
    places = range(layout.board.track + layout.seats * PAWNS)
    return _as_complex([layout.square(place) for place in places])


def _as_complex(points: Sequence[Point]) -> NDArray[np.complex128]:
    return np.array([complex(*point) for point in points])
