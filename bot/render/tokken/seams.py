"""Outline the interlocking pieces that each board is sawn into."""

from math import cos, radians, sin

from bot.render.canvas import Point
from bot.render.shapes import bezier
from bot.render.tokken.layout import pixel, shifted

UP, RIGHT = (0, -1), (1, 0)
HEAD = 1.16
"""From a seam to the middle of its knob, in radii of the knob."""


def borders(seats: int) -> list[list[Point]]:
    """Return the outline of each slot's piece, in pixels. Beyond the board it is only rough."""
    half = _cross() if seats == 4 else _rows()
    cells = [*half, *(_turned(border, 2) for border in half)]
    return [[*map(pixel, border)] for border in cells]


def _cross() -> list[list[Point]]:
    """Return half the four-seat outlines. Each arm takes a quarter of the middle."""
    seam = [(0, 0), (2.5, 0), *_knob((2.5, 0.85), RIGHT, 0.42), (2.5, 2.4), (3, 3), (9, 9)]
    bottom = [*seam, *reversed(_turned(seam, 1))]
    return [bottom, _turned(bottom, 1)]


def _rows() -> list[list[Point]]:
    """Return half the six-seat outlines. A knob carries the square that joins two arms."""
    right = [(2.42, 0), *_knob((2.42, 1), RIGHT, 0.5), (3, 2.3), (3, 9)]
    left = [(-3.58, 0), *_knob((-3.58, 1), RIGHT, 0.5), (-3, 2.3), (-3, 9)]
    side = [
        *reversed(_knob((-5.6, 0), UP, 0.44)),
        *bezier((-6.4, 0), (-7.1, 0), (-7, 0.5), (-7.7, 0.5)),
        (-9, 0.5),
    ]
    return [
        [*right, *reversed(left)],
        [*left, (-9, 9), *reversed(side)],
        [*side, (-9, -9), *reversed(_turned(right, 2))],
    ]


def _knob(foot: Point, outward: Point, radius: float) -> list[Point]:
    """Return a round head on a neck, traced clockwise."""
    head = [(-sin(radians(angle)), HEAD + cos(radians(angle))) for angle in range(130, -1, -10)]
    half = [*bezier((-1.1, 0), (-0.55, 0), (-0.45, 0.25), head[0]), *head]
    along = (-outward[1], outward[0])
    return [
        shifted(shifted(foot, along, x * radius), outward, y * radius)
        for x, y in (*half, *((-x, y) for x, y in reversed(half)))
    ]


def _turned(cells: list[Point], quarters: int) -> list[Point]:
    for _ in range(quarters):
        cells = [(-y, x) for x, y in cells]
    return cells
