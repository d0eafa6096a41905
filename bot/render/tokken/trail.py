"""Draw the trail that the last move left."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from math import dist
from typing import assert_never

from bot.engine.tokken.board import colour_of
from bot.engine.tokken.effects import Backward, Enter, Forward, Split, Swap
from bot.engine.tokken.events import Played
from bot.render.canvas import Canvas, Point, Sprite
from bot.render.palette import INK, RED, WHITE, Colour, ink_on
from bot.render.shapes import arrowhead, disc, paint, pile, rounded, star
from bot.render.tokken.layout import PITCH, Layout, heading, shifted
from bot.render.tokken.pieces import PAWN, SEAT_COLOURS

DOT_PITCH = 20


def draw_trail(canvas: Canvas, layout: Layout, played: Played) -> None:
    """Draw each leg's path and capture, keeping off the plates. Call it before the pawns."""
    for leg in played.legs:
        colour = SEAT_COLOURS[colour_of(leg.pawn)]
        origin, target = layout.spot(leg.pawn, leg.origin), layout.square(leg.target)
        match leg.effect:
            case Enter() | Swap():
                for at in _hop(origin, target):
                    if not any(layout.is_on_plate(at, seat) for seat in range(layout.seats)):
                        canvas.stamp(_dot(colour), at)
            case Forward() | Backward() | Split():
                _draw_walk(canvas, [origin, *map(layout.square, leg.path)], colour)
            case _:
                assert_never(leg.effect)
        canvas.stamp(_footprint(colour), origin)
    for leg in played.legs:
        canvas.stamp(_halo(), layout.square(leg.target))
        if leg.captured is not None:
            canvas.stamp(_burst(), layout.square(leg.target))
            canvas.stamp(_burst(), layout.nest(leg.captured))


def _draw_walk(canvas: Canvas, path: list[Point], colour: Colour) -> None:
    steps = [(at, heading(at, following)) for at, following in pairwise(path)]
    for width, shade in ((16, INK if colour == WHITE else WHITE), (10, colour)):
        for at, way in steps:
            canvas.stamp(_stroke(bool(way[0]), width, shade), shifted(at, way, PITCH / 2))
    for at, way in steps[1:]:
        canvas.stamp(_step(colour, way), at)


def _hop(origin: Point, target: Point) -> Iterator[Point]:
    """Yield the dots of an arc. The two arcs of a swap bow to opposite sides."""
    across, down = target[0] - origin[0], target[1] - origin[1]
    count = max(2, round(dist(origin, target) / DOT_PITCH))
    for step in range(1, count):
        share = step / count
        bow = 0.3 * share * (1 - share)
        yield shifted(shifted(origin, (across, down), share), (-down, across), bow)


@cache
def _stroke(is_level: bool, width: int, colour: Colour) -> Sprite:
    size = (PITCH + width, width) if is_level else (width, PITCH + width)
    return Sprite(paint(rounded(size, width / 2), colour))


@cache
def _step(colour: Colour, way: Point) -> Sprite:
    ink = ink_on(colour)
    return Sprite(
        pile(paint(disc(32), ink), paint(disc(28), colour), paint(arrowhead(18, way), ink))
    )


@cache
def _dot(colour: Colour) -> Sprite:
    return Sprite(pile(paint(disc(14), ink_on(colour)), paint(disc(10), colour)))


@cache
def _footprint(colour: Colour) -> Sprite:
    return Sprite(pile(paint(disc(42), ink_on(colour)), paint(disc(38, 8), colour)))


@cache
def _halo() -> Sprite:
    return Sprite(pile(paint(disc(PAWN + 14), INK), paint(disc(PAWN + 10), WHITE)))


@cache
def _burst() -> Sprite:
    return Sprite(pile(paint(star(88, 12, 0.74), WHITE), paint(star(80, 12, 0.74), RED)))
