"""Draw the last round of moves: the newest as a broad arrow, and the others as thin ones."""

from collections.abc import Collection, Container, Sequence
from functools import cache
from math import dist

from bot.engine.tokken.board import Pawn, Place, colour_of
from bot.engine.tokken.effects import Enter, Swap
from bot.engine.tokken.moves import Leg
from bot.render.canvas import Canvas, Point, Sprite
from bot.render.palette import BLACK, INK, WHITE, Colour, mix
from bot.render.shapes import SmoothMask, disc, paint, pile, stepped
from bot.render.tokken.arrows import EDGE, draw_head, draw_line, edge_of
from bot.render.tokken.empty_board import SQUARE, draw_squares
from bot.render.tokken.geometry import heading, shifted
from bot.render.tokken.layout import Layout
from bot.render.tokken.pawns import HALO
from bot.render.tokken.pieces import SEAT_COLOURS, SMALL_PAWN

NEWEST_WIDTH, OLDER_WIDTH = 10, 4
NEWEST_HEAD, OLDER_HEAD = 22, 13
DOT_PITCH = 26
STUB = 34
"""The length of the arrow that points at a pawn which came without walking."""


def draw_trails(
    canvas: Canvas,
    layout: Layout,
    moves: Sequence[Sequence[Leg]],
    own: Container[Pawn] = (),
    numbered: Collection[Place] = (),
) -> None:
    """Draw the legs of each move, the first move boldest and on top. Call it before the pawns.

    Arrows stop short of the rings of the `own` pawns. The `numbered` squares get their numbers.
    """
    legs = [(leg, not age) for age, move in enumerate(moves) for leg in move][::-1]
    ways = [_way(layout, leg, HALO if leg.pawn in own else SMALL_PAWN) for leg, _ in legs]
    for (leg, is_newest), way in zip(legs, ways, strict=True):
        _draw_shaft(canvas, layout, leg, way, is_newest)
    walks = [(leg.origin, *leg.path) for leg, _ in legs if is_walk(leg)]
    draw_squares(canvas, layout, {place for walk in walks for place in walk})
    left = {leg.origin: _colour(leg) for leg, is_newest in legs if is_newest and is_walk(leg)}
    draw_squares(canvas, layout, (*numbered, *left), all_numbered=True)
    for place, colour in left.items():
        canvas.stamp(_footprint(colour), layout.square(place))
    for (leg, is_newest), (*_, tail, tip) in zip(legs, ways, strict=True):
        draw_head(canvas, tail, tip, NEWEST_HEAD if is_newest else OLDER_HEAD, _colour(leg))


def is_walk(leg: Leg) -> bool:
    return bool(leg.path) and not isinstance(leg.effect, Enter | Swap)


def draw_captures(canvas: Canvas, layout: Layout, moves: Sequence[Sequence[Leg]]) -> None:
    """Put a cross by each square where a move captured. Call it after the pawns."""
    for leg in (leg for move in moves for leg in move):
        for capture in leg.captures:
            canvas.stamp(_cross(), layout.outer_corner(capture.square, 1))


def _colour(leg: Leg) -> Colour:
    return SEAT_COLOURS[colour_of(leg.pawn)]


def _way(layout: Layout, leg: Leg, pawn_width: int) -> list[Point]:
    """Return the points of an arrow to a pawn: along the track for a walk, or else from aside."""
    target = layout.square(leg.target)
    if is_walk(leg):
        points = [*map(layout.square, (leg.origin, *leg.path[:-1]))]
    else:
        points = [shifted(target, layout.aside(leg.target), pawn_width / 2 + STUB)]
    return [*points, shifted(target, heading(target, points[-1]), pawn_width / 2 - 1)]


def _draw_shaft(
    canvas: Canvas, layout: Layout, leg: Leg, way: Sequence[Point], is_newest: bool
) -> None:
    colour = _colour(leg)
    shaft = [*way[:-1], shifted(way[-1], heading(way[-1], way[-2]), OLDER_HEAD)]
    if not is_newest:
        draw_line(canvas, shaft, OLDER_WIDTH, mix(colour, BLACK, 0.25))
        return
    if isinstance(leg.effect, Swap):
        _draw_dots(canvas, layout, layout.square(leg.origin), layout.square(leg.target), colour)
    draw_line(canvas, shaft, NEWEST_WIDTH + 2 * EDGE, edge_of(colour))
    draw_line(canvas, shaft, NEWEST_WIDTH, colour)


def _draw_dots(canvas: Canvas, layout: Layout, start: Point, end: Point, colour: Colour) -> None:
    """Dot one pawn's half of a swap, off the plates and the squares."""
    way, half = heading(end, start), int(dist(start, end) / 2)
    for at in layout.bare([shifted(end, way, along) for along in range(half, 0, -DOT_PITCH)]):
        canvas.stamp(_dot(colour), at)


@cache
def _dot(colour: Colour) -> Sprite:
    return Sprite(pile(paint(stepped(disc(14), 1), edge_of(colour)), paint(disc(10), colour)))


@cache
def _footprint(colour: Colour) -> Sprite:
    """Return the ring on the square that a pawn left, through which its number shows."""
    edge, band = stepped(disc(SQUARE + 10, 7), 1), stepped(disc(SQUARE + 8, 5), 1)
    return Sprite(pile(paint(edge, edge_of(colour)), paint(band, colour)))


@cache
def _cross() -> Sprite:
    strokes = SmoothMask((28, 28)).line([(9, 9), (19, 19)], 4).line([(9, 19), (19, 9)], 4)
    return Sprite(pile(paint(disc(28), INK), paint(strokes.mask(), WHITE)))
