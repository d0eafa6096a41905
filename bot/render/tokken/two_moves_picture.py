"""Draw a position with two moves from it: the one that was chosen, and a better one."""

from functools import cache, partial
from math import dist

from bot.engine.tokken.effects import Swap
from bot.engine.tokken.moves import Leg
from bot.engine.tokken.view import View
from bot.i18n import Text
from bot.render.canvas import Canvas, Point, Sprite
from bot.render.lettering import letters
from bot.render.palette import GREEN, INK, RED, WHITE, Colour
from bot.render.shapes import paint, pile, rounded
from bot.render.tokken import empty_board
from bot.render.tokken.arrows import EDGE, draw_head, draw_line
from bot.render.tokken.geometry import PITCH, heading, shifted
from bot.render.tokken.layout import Layout
from bot.render.tokken.pawns import draw_halos, draw_pawns
from bot.render.tokken.plates import draw_plates
from bot.render.tokken.trail import is_walk

# The better move's line is the broader, so both show where they take the same way.
LINES = {True: (26, WHITE, INK), False: (12, INK, WHITE)}
HEAD = 32
SIGN = 52


def two_moves(
    view: View, names: tuple[str, ...], text: Text, chosen: tuple[Leg, ...], better: tuple[Leg, ...]
) -> bytes:
    """Draw an arrow for each leg, with a tick or a cross. A passed card has no legs."""
    layout = Layout(view.variant.board, view.seat or 0)
    canvas = empty_board.painted(layout).copy()
    draw_plates(canvas, layout, view, names, text)
    legs = [*((leg, True) for leg in better), *((leg, False) for leg in chosen)]
    for leg, is_better in legs:
        _draw_arrow(canvas, _way(layout, leg), *LINES[is_better])
    draw_halos(canvas, layout, view)
    draw_pawns(canvas, layout, view)
    taken = [layout.spot(pawn, place) for pawn, place in enumerate(view.position)]
    for move, is_better in ((better, True), (chosen, False)):
        is_swap = any(isinstance(leg.effect, Swap) for leg in move)
        for leg in move[:1] if is_swap else move:
            taken.append(max(_spots(layout, leg), key=partial(_room, taken)))
            canvas.stamp(sign(is_better), taken[-1])
    return canvas.png()


@cache
def sign(is_better: bool, size: int = SIGN) -> Sprite:
    """Return a tick or a cross. It is square, and so like no pawn."""
    mark, ink, ground = ("✓", WHITE, GREEN) if is_better else ("✗", RED, WHITE)
    edge, face = rounded((size, size), 8), rounded((size - 6, size - 6), 6)
    return Sprite(pile(paint(edge, INK), paint(face, ground), paint(letters(mark, size - 4), ink)))


def _spots(layout: Layout, leg: Leg) -> list[Point]:
    """Return where a leg's sign may go, the best first: along a swap, or else at the target."""
    start, end = layout.spot(leg.pawn, leg.origin), layout.square(leg.target)
    if isinstance(leg.effect, Swap):
        way, length = heading(start, end), dist(start, end)
        spots = [shifted(start, way, share * length) for share in (0.5, 0.4, 0.6, 0.3, 0.7)]
    else:
        spots = [end]
    return [*spots, *(shifted(end, layout.aside(leg.target), far * PITCH) for far in (1, 2))]


def _room(taken: list[Point], spot: Point) -> float:
    return min(0.9 * PITCH, *(dist(spot, other) for other in taken))


def _way(layout: Layout, leg: Leg) -> list[Point]:
    """Return an arrow's points: along the track for a walk, and else straight across the board."""
    start, end = layout.spot(leg.pawn, leg.origin), layout.square(leg.target)
    if is_walk(leg):
        points = [start, *map(layout.square, leg.path[:-1])]
    else:
        # A swap has two legs, and each draws the half that leads to its target.
        length = int(dist(start, end))
        first = length // 2 if layout.board.is_on_track(leg.origin) else 0
        steps = range(first, max(length - PITCH, first + 1), HEAD)
        points = [shifted(start, heading(start, end), along) for along in steps]
    return [*points, shifted(end, heading(end, points[-1]), SIGN / 2)]


def _draw_arrow(canvas: Canvas, way: list[Point], width: int, colour: Colour, edge: Colour) -> None:
    *points, tip = way
    shaft = [*points, shifted(tip, heading(tip, points[-1]), HEAD - 4)]
    draw_line(canvas, shaft, width + 2 * EDGE, edge)
    draw_line(canvas, shaft, width, colour)
    draw_head(canvas, points[-1], tip, HEAD, colour)
