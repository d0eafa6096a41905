"""Draw the trails that the last round of moves left, and mark its captures."""

from collections.abc import Iterator, Sequence
from functools import cache
from math import dist
from typing import assert_never

from bot.engine.tokken.board import NEST, Pawn, Place, Position, colour_of
from bot.engine.tokken.effects import Backward, Enter, Forward, Split, Swap
from bot.engine.tokken.events import Played
from bot.engine.tokken.moves import Leg
from bot.engine.tokken.view import View
from bot.render.canvas import Canvas, Point, Sprite
from bot.render.palette import INK, RED, WHITE, Colour
from bot.render.shapes import SmoothMask, disc, paint, pile, star
from bot.render.tokken.arrows import draw_arrow, edge_of
from bot.render.tokken.geometry import shifted
from bot.render.tokken.lanes import assign_lanes, route
from bot.render.tokken.layout import Layout
from bot.render.tokken.pawns import shield_ring
from bot.render.tokken.pieces import PAWN, SEAT_COLOURS, SQUARE

NEWEST_WIDTH, OLDER_WIDTH, OLDEST_WIDTH = 12, 6, 4
DOT_PITCH = 20
NEST_DOT = 20


def last_round(view: View) -> list[Played]:
    """Return each seat's latest move and all since the viewer's own, the newest first."""
    moves: list[Played] = []
    seats: set[int] = set()
    for event in reversed(view.events):
        if isinstance(event, Played):
            is_since_own = view.seat is not None and view.seat not in seats
            if is_since_own or event.seat not in seats:
                moves.append(event)
            seats.add(event.seat)
    return moves


def draw_trails(canvas: Canvas, layout: Layout, moves: Sequence[Played]) -> None:
    """Draw the moves, of which the first is the boldest and on top. Call it before the pawns."""
    legs = [(leg, _width(moves, age)) for age, move in enumerate(moves) for leg in move.legs]
    lanes = assign_lanes(layout.board, [leg for leg, _ in legs if _is_walk(leg)])
    for leg, width in reversed(legs):
        if _is_walk(leg):
            _draw_walk(canvas, layout, leg, lanes.pop(), width)
        else:
            _draw_hop(canvas, layout, leg, width)


def draw_halos(canvas: Canvas, layout: Layout, move: Played, safe: set[Pawn]) -> None:
    """Ring the pawns that a move has moved. Call it before the pawns."""
    for leg in move.legs:
        canvas.stamp(shield_ring(WHITE) if leg.pawn in safe else _halo(), layout.square(leg.target))


def draw_bursts(canvas: Canvas, layout: Layout, moves: Sequence[Played]) -> None:
    """Draw a burst around each square where a move captured. Call it before the pawns."""
    for place, _ in _captures(moves):
        canvas.stamp(_burst(), layout.square(place))


def draw_crosses(
    canvas: Canvas, layout: Layout, position: Position, moves: Sequence[Played]
) -> None:
    """Put a cross by each capture's square, and on its pawn while that stays in the nest."""
    for place, pawn in _captures(moves):
        canvas.stamp(cross(INK), layout.outer_corner(place, 1))
        if position[pawn] == NEST:
            canvas.stamp(cross(INK), shifted(layout.nest(pawn), (10, 25)))


def _captures(moves: Sequence[Played]) -> list[tuple[Place, Pawn]]:
    legs = (leg for move in moves for leg in move.legs)
    return [(square, pawn) for leg in legs for pawn, square in leg.captures]


def _width(moves: Sequence[Played], age: int) -> int:
    """Return the width of a move's trail, which is least once its seat has moved again."""
    if not age:
        return NEWEST_WIDTH
    has_moved_again = any(later.seat == moves[age].seat for later in moves[:age])
    return OLDEST_WIDTH if has_moved_again else OLDER_WIDTH


def _is_walk(leg: Leg) -> bool:
    match leg.effect:
        case Enter() | Swap():
            return False
        case Forward() | Backward() | Split():
            return True
        case _:
            assert_never(leg.effect)


def _draw_walk(canvas: Canvas, layout: Layout, leg: Leg, lane: int, width: int) -> None:
    colour, origin = SEAT_COLOURS[colour_of(leg.pawn)], layout.square(leg.origin)
    draw_arrow(canvas, route(layout, leg, lane), width, colour)
    canvas.stamp(_footprint(colour, width), origin)


def _draw_hop(canvas: Canvas, layout: Layout, leg: Leg, width: int) -> None:
    """Draw a dotted arc, which keeps off the plates and the squares."""
    colour = SEAT_COLOURS[colour_of(leg.pawn)]
    origin, target = layout.spot(leg.pawn, leg.origin), layout.square(leg.target)
    for at in layout.bare(list(_arc(origin, target))):
        canvas.stamp(_dot(colour, width // 4 * 2 + 6), at)
    if leg.origin == NEST:
        canvas.stamp(_dot(colour, NEST_DOT), origin)


def _arc(origin: Point, target: Point) -> Iterator[Point]:
    """Yield the dots of an arc. The two arcs of a swap bow to opposite sides."""
    across, down = target[0] - origin[0], target[1] - origin[1]
    count = max(2, round(dist(origin, target) / DOT_PITCH))
    for step in range(1, count):
        share = step / count
        bow = 0.3 * share * (1 - share)
        yield shifted(shifted(origin, (across, down), share), (-down, across), bow)


@cache
def _dot(colour: Colour, diameter: int) -> Sprite:
    return Sprite(pile(paint(disc(diameter + 4), edge_of(colour)), paint(disc(diameter), colour)))


@cache
def _footprint(colour: Colour, width: int) -> Sprite:
    """Return the ring on the square that a pawn left, through which its number shows."""
    band = 2 + width // 3
    diameter = SQUARE - 4 + 2 * band
    edge = paint(disc(diameter + 4, band + 3), edge_of(colour))
    return Sprite(pile(edge, paint(disc(diameter, band), colour)))


@cache
def _halo() -> Sprite:
    return Sprite(pile(paint(disc(PAWN + 14), INK), paint(disc(PAWN + 10), WHITE)))


@cache
def _burst() -> Sprite:
    """Return a burst with an open middle, as the capturing pawn may have moved on."""
    burst = pile(paint(star(84, 12, 0.76), WHITE), paint(star(76, 12, 0.76), RED))
    burst.paste((0, 0, 0, 0), ((burst.width - SQUARE) // 2,) * 2, disc(SQUARE))
    return Sprite(burst)


@cache
def cross(ground: Colour) -> Sprite:
    """Return the sign of a capture."""
    strokes = SmoothMask((28, 28)).line([(9, 9), (19, 19)], 4).line([(9, 19), (19, 9)], 4)
    return Sprite(
        pile(paint(disc(30), WHITE), paint(disc(26), ground), paint(strokes.mask(), WHITE))
    )
