"""Draw an outlined arrow that runs level and upright, and turns at right angles."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import pairwise
from math import dist

from bot.render.canvas import Canvas, Point, Size, Sprite
from bot.render.palette import BLACK, WHITE, Colour, ink_on, mix
from bot.render.shapes import SmoothMask, paint, rounded

EDGE = 2


def draw_arrow(canvas: Canvas, corners: Sequence[Point], width: int, colour: Colour) -> None:
    """Draw a line through the corners, with a head on the last. No two neighbours may be equal."""
    (x, y), tip = corners[-2:]
    length = dist((x, y), tip)
    way = ((tip[0] - x) / length, (tip[1] - y) / length)
    for edge, shade in ((EDGE, edge_of(colour)), (0, colour)):
        thickness = width + 2 * edge
        for (x, y), (next_x, next_y) in pairwise(corners):
            size = (round(abs(next_x - x)) + thickness, round(abs(next_y - y)) + thickness)
            canvas.stamp(_stroke(size, shade), ((x + next_x) / 2, (y + next_y) / 2))
        canvas.stamp(_head(way, width, edge, shade), tip)


def edge_of(colour: Colour) -> Colour:
    """Return the outline that sets a colour off from the wood: white, or its own dark shade."""
    return WHITE if ink_on(colour) == WHITE else mix(colour, BLACK, 0.6)


@lru_cache(maxsize=512)
def _stroke(size: Size, colour: Colour) -> Sprite:
    return Sprite(paint(rounded(size, min(size) / 2), colour))


@cache
def _head(way: Point, width: int, edge: int, colour: Colour) -> Sprite:
    reach, (x, y) = 7 + width * 2 // 3, way
    middle = 2 * reach
    corners = [
        (middle + reach * (ahead * x - aside * y), middle + reach * (ahead * y + aside * x))
        for ahead, aside in ((1.1, 0.0), (-0.6, 0.9), (-0.6, -0.9))
    ]
    shape = SmoothMask((2 * middle, 2 * middle)).polygon(corners)
    return Sprite(paint(shape.line([*corners, corners[0]], 1 + 2 * edge).mask(), colour))
