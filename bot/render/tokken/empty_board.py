"""Draw the empty board: interlocking pieces, drilled and painted."""

from functools import cache

from PIL import Image, ImageChops, ImageFilter

from bot.engine.tokken.board import PAWNS, Board, pawns_of
from bot.render.canvas import Canvas, Point, Sprite
from bot.render.palette import BURNT, CREAM, mix
from bot.render.shapes import (
    SmoothMask,
    arrowhead,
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
    heading,
    plates,
    shifted,
    track,
)
from bot.render.tokken.pieces import SEAT_COLOURS, gate_square, home_hole, lane, start_square
from bot.render.tokken.seams import borders
from bot.render.wood import MAPLE, WALNUT, hole, plank, shade, slab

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
        socket = Sprite(pile(paint(disc(46), colour), hole(HOLE, shade(0.12))))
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
    canvas.stamp(gate_square(seat, 48), gate)
    canvas.stamp(paint(arrowhead(22, inward), CREAM), gate)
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
        wood = slab(shape.crop(box), MAPLE - 0.06 * (slot % 2), 60 + slot, bevel=2)
        canvas.stamp(wood, ((left + right) / 2, (top + bottom) / 2))
    groove = SmoothMask(SIZE, 1).line([*squares, squares[0]], 5).mask()
    canvas.stamp(paint(groove, shade(0.5), 0.8), MIDDLE)
    drilled = Sprite(hole(HOLE, shade(0.44)))
    for at in squares:
        canvas.stamp(drilled, at)
    for gate in range(0, len(squares), board.piece_squares):
        for index in (gate + 4, gate - 4):
            _burn_arrow(canvas, squares[index], heading(squares[index], squares[index + 1]))
    for slot, at in enumerate(plates(seats)):
        canvas.stamp(plank(GEOMETRIES[seats].plate_size, WALNUT, 70 + slot), at)
    return canvas


def _burn_arrow(canvas: Canvas, square: Point, way: Point) -> None:
    """Draw the direction of play on the inner side of a square."""
    beside = shifted(square, (-way[1], way[0]), PITCH - 2)
    shaft = rounded((48, 5) if way[0] else (5, 48), 2.5)
    colour = mix(BURNT, shade(MAPLE), 0.3)
    canvas.stamp(paint(shaft, colour), shifted(beside, way, -8))
    canvas.stamp(paint(arrowhead(26, way), colour), shifted(beside, way, 20))


def _outline(squares: tuple[Point, ...]) -> Image.Image:
    sharp = SmoothMask(SIZE, 2).polygon(squares).line([*squares, squares[0]], 2 * RIM).mask()
    # Blurring and hardening again rounds the inner corners, as a saw would.
    soft = sharp.filter(ImageFilter.GaussianBlur(7))
    return soft.point(lambda cover: min(255, max(0, (cover - 120) * 16)))
