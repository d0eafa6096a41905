"""Outline the interlocking pieces that each board is sawn into."""

from math import cos, radians, sin

from bot.render.canvas import Point
from bot.render.shapes import bezier
from bot.render.tokken.geometry import shifted, turned

UP, RIGHT = (0, -1), (1, 0)
HEAD = 1.16
"""From a seam to the middle of its knob, in radii of the knob."""


def borders(pieces: int) -> list[list[Point]]:
    """Return the cells that outline each piece, clockwise. Beyond the board it is only rough."""
    if pieces == 3:
        return _arms(3, [(0, 0), (0, 1.65), *_knob((1, 1.65), UP, 0.36), (2.8, 1.65), (20, 11.6)])
    if pieces == 4:
        knob = _knob((2.5, 0.85), RIGHT, 0.42)
        return _arms(4, [(0, 0), (2.5, 0), *knob, (2.5, 2.4), (3, 3), (12, 12)])
    return _rows(has_bay=pieces == 5)


def _arms(count: int, seam: list[Point]) -> list[list[Point]]:
    """Return the outlines of arms that each take an equal share of the middle."""
    bottom = [*seam, *reversed(turned(seam, 1 / count))]
    return [turned(bottom, index / count) for index in range(count)]


def _rows(has_bay: bool) -> list[list[Point]]:
    """Return the outlines of two rows. A knob carries the square that joins two arms."""
    right = [(2.42, 0), *_knob((2.42, 1), RIGHT, 0.5), (3, 2.3), (3, 9)]
    left = [(-3.58, 0), *_knob((-3.58, 1), RIGHT, 0.5), (-3, 2.3), (-3, 9)]
    side = [
        *reversed(_knob((-5.6, 0), UP, 0.44)),
        *bezier((-6.4, 0), (-7.1, 0), (-7, 0.5), (-7.7, 0.5)),
        (-9, 0.5),
    ]
    half = [
        [*right, *reversed(left)],
        [*left, (-9, 9), *reversed(side)],
        [*side, (-9, -9), *reversed(turned(right, 1 / 2))],
    ]
    six = [*half, *(turned(border, 1 / 2) for border in half)]
    if not has_bay:
        return six
    spine = [(0.5, -9), *_knob((0.5, -2.95), RIGHT, 0.36), (0.5, 0)]
    return [*six[:2], [*side, (-9, -9), *spine], [*turned(side, 1 / 2), (9, -9), *spine], six[5]]


def _knob(foot: Point, outward: Point, radius: float) -> list[Point]:
    """Return a round head on a neck, traced clockwise."""
    head = [(-sin(radians(angle)), HEAD + cos(radians(angle))) for angle in range(130, -1, -10)]
    half = [*bezier((-1.1, 0), (-0.55, 0), (-0.45, 0.25), head[0]), *head]
    along = (-outward[1], outward[0])
    return [
        shifted(shifted(foot, along, x * radius), outward, y * radius)
        for x, y in (*half, *((-x, y) for x, y in reversed(half)))
    ]
