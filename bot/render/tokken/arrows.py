"""Draw an outlined arrow along straight lines."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import dist

from bot.render.canvas import Canvas, Point, Size, Sprite
from bot.render.palette import BLACK, WHITE, Colour, ink_on, mix
from bot.render.shapes import SmoothMask, rounded
from bot.render.tokken.geometry import heading, shifted

EDGE = 2
DASH = 30
"""A slanted line is drawn in dashes of this length, as one sprite for it all would be huge."""


def draw_arrow(canvas: Canvas, corners: Sequence[Point], width: int, colour: Colour) -> None:
    """Draw a line through the corners, with a head on the last. No two neighbours may be equal."""
    way = heading(*corners[-2:])
    for edge, shade in ((EDGE, edge_of(colour)), (0, colour)):
        for start, end in pairwise(corners):
            _draw_line(canvas, start, end, width + 2 * edge, shade)
        canvas.stamp(_head((round(way[0], 2), round(way[1], 2)), width, edge, shade), corners[-1])


def _draw_line(canvas: Canvas, start: Point, end: Point, thickness: int, colour: Colour) -> None:
    way, length = heading(start, end), dist(start, end)
    across, down = round(abs(end[0] - start[0])), round(abs(end[1] - start[1]))
    if not (across and down):
        middle = ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2)
        canvas.stamp(_stroke((across + thickness, down + thickness), colour), middle)
        return
    dash = min(DASH, length)
    sprite = _dash((round(way[0] * dash), round(way[1] * dash)), thickness, colour)
    for along in (*range(0, int(length - dash), DASH), length - dash):
        canvas.stamp(sprite, shifted(start, way, along + dash / 2))


def edge_of(colour: Colour) -> Colour:
    """Return the outline that sets a colour off from the wood: white, or its own dark shade."""
    return WHITE if ink_on(colour) == WHITE else mix(colour, BLACK, 0.6)


@lru_cache(maxsize=512)
def _stroke(size: Size, colour: Colour) -> Sprite:
    shortest = min(size) + 2
    return _short_stroke((min(size[0], shortest), min(size[1], shortest)), colour).stretched(size)


@lru_cache(maxsize=256)
def _short_stroke(size: Size, colour: Colour) -> Sprite:
    return Sprite.of_mask(rounded(size, min(size) / 2), colour)


@lru_cache(maxsize=512)
def _dash(span: Point, thickness: int, colour: Colour) -> Sprite:
    side = DASH + thickness + 2
    ends = [shifted((side / 2, side / 2), span, share) for share in (-0.5, 0.5)]
    return Sprite.of_mask(SmoothMask((side, side)).line(ends, thickness).mask(), colour)


@lru_cache(maxsize=512)
def _head(way: Point, width: int, edge: int, colour: Colour) -> Sprite:
    reach, (x, y) = 7 + width * 2 // 3, way
    middle = 2 * reach
    corners = [
        (middle + reach * (ahead * x - aside * y), middle + reach * (ahead * y + aside * x))
        for ahead, aside in ((1.1, 0.0), (-0.6, 0.9), (-0.6, -0.9))
    ]
    shape = SmoothMask((2 * middle, 2 * middle)).polygon(corners)
    return Sprite.of_mask(shape.line([*corners, corners[0]], 1 + 2 * edge).mask(), colour)
