"""Shape the board for each number of seats and each length of piece.

Every piece is an arm, with its gate in the middle of its tip. Three arms make a Y, and four a
cross, which two seats share. Six make two rows of three, and five leave a bay in the top row.
Squares have one size, so a board of longer pieces makes a larger picture.

A cell is a point in squares from the board's middle. A slot is a seat's place on the table,
counted clockwise from the bottom.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import pairwise
from math import cos, dist, sin, sqrt, tau

from bot.render.canvas import Point, Size

SIDE = 960
"""The width and the height of a picture of the usual pieces."""
PITCH = 54
USUAL_SQUARES = 16
ROOMY_PLATE, NARROW_PLATE = (306, 232), (308, 108)


@dataclass(frozen=True, eq=False)
class Geometry:
    """The shape of a board, whoever looks at it. Get one from `geometry_for`."""

    size: Size
    middle: Point
    """The pixel of the board's middle."""
    corners: Sequence[Point]
    """The cells where the track turns, clockwise, after that of the bottom gate."""
    plate_offsets: Sequence[Point]
    """For each slot, in pixels from the middle."""
    plate_size: Size
    card_offset: Point = (0, 0)
    """Of the last card played."""

    def pixel(self, cell: Point) -> Point:
        return shifted(self.middle, cell, PITCH)

    @cached_property
    def track(self) -> tuple[Point, ...]:
        """Return each square's middle, clockwise from the bottom gate."""
        cells: list[Point] = []
        for corner, following in pairwise([*self.corners, self.corners[0]]):
            way = heading(corner, following)
            cells += (shifted(corner, way, step) for step in range(round(dist(corner, following))))
        return tuple(map(self.pixel, cells))

    @cached_property
    def plates(self) -> tuple[Point, ...]:
        return tuple(shifted(self.middle, offset) for offset in self.plate_offsets)


@cache
def geometry_for(seats: int, piece_squares: int) -> Geometry:
    """Return the shape of a board. Its pieces have an even number of squares."""
    longer = (piece_squares - USUAL_SQUARES) // 2
    if seats == 3:
        return _three_arms(longer)
    return _cross(seats, longer) if seats in (2, 4) else _rows(seats, longer)


def shifted(point: Point, by: Point, times: float = 1) -> Point:
    return point[0] + by[0] * times, point[1] + by[1] * times


def heading(origin: Point, target: Point) -> Point:
    """Return the direction from one point to another, rounded so that equal ones compare equal."""
    length = dist(origin, target)
    return round((target[0] - origin[0]) / length, 4), round((target[1] - origin[1]) / length, 4)


def turned(cells: Iterable[Point], turns: float) -> list[Point]:
    """Return the cells turned clockwise about the middle, by a share of a whole turn."""
    along, across = round(cos(turns * tau), 12), round(sin(turns * tau), 12)
    return [(x * along - y * across, x * across + y * along) for x, y in cells]


def _arms(count: int, root: float, tip: float) -> list[Point]:
    """Return the corners of arms that stand evenly around the middle."""
    arm = [(0, tip), (-2, tip), (-2, root), *turned([(2, tip)], 1 / count)]
    return [cell for index in range(count) for cell in turned(arm, index / count)]


def _three_arms(longer: int) -> Geometry:
    root, growth = 2 / sqrt(3), longer * PITCH
    return Geometry(
        size=(SIDE, SIDE + growth),
        middle=(SIDE / 2, 522),
        corners=_arms(3, root, root + 6 + longer),
        plate_offsets=((-313, 300 + growth), (0, -392), (313, 300 + growth)),
        plate_size=ROOMY_PLATE,
    )


def _cross(seats: int, longer: int) -> Geometry:
    side = SIDE + 2 * longer * PITCH
    x, y = 313 + longer * PITCH // 2, 330 + longer * PITCH // 2
    return Geometry(
        size=(side, side),
        middle=(side / 2, side / 2),
        corners=_arms(4, 2, 8 + longer),
        plate_offsets=((-x, y), (-x, -y), (x, -y), (x, y))[:: 4 // seats],
        plate_size=ROOMY_PLATE,
    )


def _rows(seats: int, longer: int) -> Geometry:
    tip, height, y = 6 + longer, SIDE + 2 * longer * PITCH, 420 + longer * PITCH
    has_bay = seats == 5
    bottom: list[Point] = [(-2, tip), (-2, 1), (-4, 1), (-4, tip), (-8, tip)]
    top: list[Point] = [(-8, -tip), (-4, -tip)]
    top += [(-4, -4)] if has_bay else [(-4, -1), (-2, -1), (-2, -tip)]
    left = [*bottom, *top]
    top_plates = (-316, 316) if has_bay else (-316, 0, 316)
    return Geometry(
        size=(SIDE, height),
        middle=(SIDE / 2, height / 2),
        corners=[(0, tip), *left, *((-x, y) for x, y in reversed(left))],
        plate_offsets=((0, y), (-316, y), *((x, -y) for x in top_plates), (316, y)),
        plate_size=NARROW_PLATE,
        card_offset=(0, -48) if has_bay else (0, 0),
    )
