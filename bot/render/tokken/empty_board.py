"""Draw the empty board, quietly enough for the pawns to stand out.

Every fifth square has its number, counted from the start square of the seat at the bottom, as the
alt text counts it.
"""

from collections.abc import Iterable
from functools import cache, lru_cache
from math import atan2, degrees

from PIL import Image, ImageFilter

from bot.engine.tokken.board import PAWNS, Place, pawns_of
from bot.render.canvas import Canvas, Point, Sprite
from bot.render.lettering import squeezed
from bot.render.shapes import SmoothMask, disc, paint, pile, rounded, stepped
from bot.render.tokken.geometry import PITCH, Geometry, shifted
from bot.render.tokken.layout import Layout
from bot.render.tokken.pieces import SEAT_COLOURS, gate_square, home_hole, lane, start_square
from bot.render.wood import MAPLE, WALNUT, shade, slab

RIM = 36
HOLE, SQUARE = 20, 44
NUMBER_EVERY = 5
KEPT_BOARDS = 10
"""Each takes a megabyte. Painting one again is quick, as its wood and its parts are all kept."""


@lru_cache(maxsize=KEPT_BOARDS)
def painted(layout: Layout) -> Canvas:
    """Return the empty board in the seats' colours. It is cached, so draw on a copy."""
    board, canvas = layout.board, _wood(layout.geometry).copy()
    for seat in range(layout.seats):
        gate, inward = layout.square(board.gate(seat)), layout.inward(seat)
        canvas.stamp(_lane(seat, inward), shifted(gate, inward, PAWNS * PITCH / 2))
        for pawn in pawns_of(seat):
            canvas.stamp(_socket(seat), layout.nest(pawn))
    draw_squares(canvas, layout, range(board.track + layout.seats * PAWNS))
    return canvas


def draw_squares(
    canvas: Canvas, layout: Layout, places: Iterable[Place], all_numbered: bool = False
) -> None:
    """Draw these squares. Drawn again over a line, they can still be counted."""
    board = layout.board
    starts = {board.start(seat): seat for seat in range(layout.seats)}
    for place in places:
        if board.is_home(place):
            sprite = home_hole((place - board.track) // PAWNS, HOLE)
        elif (square := board.square_of(place)) in starts:
            sprite = _start(starts[square])
        else:
            count = board.own_count(layout.bottom, square)
            sprite = number(count) if all_numbered or count % NUMBER_EVERY == 0 else _hole()
        canvas.stamp(sprite, layout.square(place))


@cache
def number(count: int) -> Sprite:
    """Return a numbered square. It is flat, which keeps the PNG small."""
    size, tone = (27, 0.24) if count % NUMBER_EVERY else (31, 0.2)
    figures = stepped(squeezed(str(count), size, SQUARE - 8 * (count < 100)), 2)
    floor = paint(stepped(disc(SQUARE), 1), shade(MAPLE - 0.06))
    return Sprite(pile(floor, paint(figures, shade(tone))))


@cache
def _hole() -> Sprite:
    return Sprite(paint(stepped(disc(HOLE), 1), shade(0.5)))


@cache
def _start(seat: int) -> Sprite:
    return Sprite(start_square(seat, SQUARE))


@cache
def _socket(seat: int) -> Sprite:
    return Sprite(paint(stepped(disc(28, 4), 2), SEAT_COLOURS[seat]))


@cache
def _lane(seat: int, inward: Point) -> Sprite:
    """Return a home with its gate, turned to lie along a direction."""
    level = lane(((PAWNS + 1) * PITCH - 4, 38), seat)
    whole = pile(Image.new("RGBA", (level.width, PITCH - 4)), level)
    whole.alpha_composite(gate_square(seat, PITCH - 4))
    angle = -degrees(atan2(inward[1], inward[0]))
    return Sprite(whole.rotate(angle, Image.Resampling.BICUBIC, expand=True))


@cache
def _wood(geometry: Geometry) -> Canvas:
    size, ring = geometry.size, [*geometry.track, geometry.track[0]]
    canvas, centre = Canvas.cloth(size), (size[0] / 2, size[1] / 2)
    canvas.stamp(slab(_outline(geometry), MAPLE, 60, bevel=1), centre)
    canvas.stamp(paint(SmoothMask(size, 1).line(ring, 4).mask(), shade(0.66)), centre)
    for at in geometry.plates:
        canvas.stamp(paint(rounded(geometry.plate_size, 18), shade(WALNUT - 0.08)), at)
    return canvas


def _outline(geometry: Geometry) -> Image.Image:
    squares = geometry.track
    sharp = SmoothMask(geometry.size, 2).polygon(squares).line([*squares, squares[0]], 2 * RIM)
    # Blurring and hardening again rounds the inner corners, as a saw would.
    soft = sharp.mask().filter(ImageFilter.GaussianBlur(7))
    return soft.point(lambda cover: min(255, max(0, (cover - 120) * 16)))
