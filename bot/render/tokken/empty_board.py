"""Draw the empty board: interlocking pieces, numbered and painted.

The track is numbered from the start square of the seat at the bottom, as the alt text counts it.
"""

from functools import cache

from PIL import Image, ImageChops, ImageFilter

from bot.engine.tokken.board import PAWNS, Board, pawns_of
from bot.render.canvas import Canvas, Point, Sprite
from bot.render.shapes import (
    SmoothMask,
    disc,
    paint,
    pile,
    rounded,
    with_shadow,
)
from bot.render.tokken.layout import (
    GEOMETRIES,
    MIDDLE,
    PITCH,
    SIDE,
    Layout,
    plates,
    shifted,
    track,
)
from bot.render.tokken.pieces import (
    SEAT_COLOURS,
    home_hole,
    lane,
    numbered_gate,
    numbered_square,
    start_square,
)
from bot.render.tokken.seams import borders
from bot.render.wood import MAPLE, WALNUT, plank, shade, slab

SIZE = (SIDE, SIDE)
RIM = 36
KERF = 1.6
HOLE = 36


@cache
def painted(layout: Layout) -> Canvas:
    """Return the empty board in the seats' colours. It is cached, so draw on a copy."""
    canvas = _unpainted(layout.board).copy()
    for seat in range(layout.seats):
        _paint_home(canvas, layout, seat)
        canvas.stamp(start_square(seat, PITCH), layout.square(layout.board.start(seat)))
        colour = SEAT_COLOURS[seat]
        socket = Sprite(pile(paint(disc(46), colour), paint(disc(HOLE), shade(0.1))))
        for pawn in pawns_of(seat):
            canvas.stamp(socket, layout.nest(pawn))
    return canvas


def _paint_home(canvas: Canvas, layout: Layout, seat: int) -> None:
    colour, inward = SEAT_COLOURS[seat], layout.inward(seat)
    gate = layout.square(layout.board.gate(seat))
    length = PAWNS * PITCH
    neck = rounded((PITCH, 14) if inward[0] else (14, PITCH), 0)
    canvas.stamp(paint(neck, colour), shifted(gate, inward, PITCH / 2))
    size = (length, 54) if inward[0] else (54, length)
    canvas.stamp(lane(size, seat), shifted(gate, inward, (length + PITCH) / 2))
    count = layout.board.own_count(layout.bottom, layout.board.gate(seat))
    canvas.stamp(numbered_gate(seat, count), gate)
    for place in layout.board.home(seat):
        canvas.stamp(home_hole(seat), layout.square(place))


@cache
def _unpainted(board: Board) -> Canvas:
    canvas, seats = Canvas.cloth(SIZE), board.seats
    squares = track(seats)
    outline = _outline(squares)
    canvas.stamp(with_shadow(paint(outline, shade(0.1)), 6, 0.7), MIDDLE)
    for slot, border in enumerate(borders(seats)):
        sawn = SmoothMask(SIZE, 3).polygon(border).line([*border, border[0]], KERF, erase=True)
        shape = ImageChops.darker(sawn.mask(), outline)
        left, top, right, bottom = box = shape.getbbox() or (0, 0, *SIZE)
        wood = slab(shape.crop(box), MAPLE - 0.06 * (slot % 2), 60 + slot, bevel=1)
        canvas.stamp(wood, ((left + right) / 2, (top + bottom) / 2))
    groove = SmoothMask(SIZE, 1).line([*squares, squares[0]], 12).mask()
    canvas.stamp(paint(groove, shade(0.66)), MIDDLE)
    for count in range(board.track):
        canvas.stamp(numbered_square(count), Layout(board, 0).square(count))
    for slot, at in enumerate(plates(seats)):
        canvas.stamp(plank(GEOMETRIES[seats].plate_size, WALNUT, 70 + slot), at)
    return canvas


def _outline(squares: tuple[Point, ...]) -> Image.Image:
    sharp = SmoothMask(SIZE, 2).polygon(squares).line([*squares, squares[0]], 2 * RIM).mask()
    # Blurring and hardening again rounds the inner corners, as a saw would.
    soft = sharp.filter(ImageFilter.GaussianBlur(7))
    return soft.point(lambda cover: min(255, max(0, (cover - 120) * 16)))
