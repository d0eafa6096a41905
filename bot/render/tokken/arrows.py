"""Draw lines from square to square, and the heads that make arrows of them."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from bot.render.canvas import Canvas, Point, Sprite
from bot.render.palette import BLACK, Colour, mix
from bot.render.shapes import SmoothMask, stepped
from bot.render.tokken.geometry import heading, shifted

EDGE = 2


def draw_line(canvas: Canvas, points: Sequence[Point], width: int, colour: Colour) -> None:
    """Draw a line through the points. Each step is one cached sprite, so keep the steps short."""
    for (x, y), end in pairwise(points):
        span = round(end[0] - x), round(end[1] - y)
        canvas.stamp(_step(span, width, colour), shifted((x, y), span, 0.5))


def draw_head(canvas: Canvas, tail: Point, tip: Point, size: int, colour: Colour) -> None:
    """Draw an outlined arrowhead that points from the tail to the tip, and ends there."""
    x, y = heading(tail, tip)
    for edge, shade in ((EDGE, edge_of(colour)), (0, colour)):
        canvas.stamp(_head((round(x, 2), round(y, 2)), size, edge, shade), tip)


def edge_of(colour: Colour) -> Colour:
    """Return the outline that sets a colour off from the wood."""
    return mix(colour, BLACK, 0.6)


@lru_cache(maxsize=512)
def _step(span: tuple[int, int], width: int, colour: Colour) -> Sprite:
    size = abs(span[0]) + width + 2, abs(span[1]) + width + 2
    ends = [shifted((size[0] / 2, size[1] / 2), span, share) for share in (-0.5, 0.5)]
    return Sprite.of_mask(stepped(SmoothMask(size).line(ends, width).mask(), 2), colour)


@lru_cache(maxsize=512)
def _head(way: Point, size: int, edge: int, colour: Colour) -> Sprite:
    middle, (x, y) = size * 3 // 2, way
    corners = [
        (middle + size * (ahead * x - aside * y), middle + size * (ahead * y + aside * x))
        for ahead, aside in ((0.0, 0.0), (-1, 0.75), (-1, -0.75))
    ]
    shape = SmoothMask((2 * middle, 2 * middle)).polygon(corners)
    return Sprite.of_mask(shape.line([*corners, corners[0]], 1 + 2 * edge).mask(), colour)
