"""Draw the empty board: interlocking pieces, numbered and painted.

The track is numbered from the start square of the seat at the bottom, as the alt text counts it.
"""

from functools import cache, lru_cache
from math import atan2, degrees

from PIL import Image, ImageChops, ImageFilter

from bot.engine.tokken.board import PAWNS, pawns_of
from bot.render.canvas import Canvas, Point, Sprite
from bot.render.shapes import SmoothMask, disc, paint, pile, rounded, with_shadow
from bot.render.tokken.geometry import PITCH, Geometry, shifted
from bot.render.tokken.layout import Layout
from bot.render.tokken.pieces import (
    SEAT_COLOURS,
    gate_square,
    home_hole,
    lane,
    numbered_gate,
    numbered_square,
    start_square,
    starting_gate,
)
from bot.render.tokken.seams import borders
from bot.render.wood import MAPLE, WALNUT, plank, shade, slab

RIM = 36
KERF = 1.6
HOLE = 36
KEPT_BOARDS = 10
"""Each takes a megabyte. Painting one again is quick, as its wood and its parts are all kept."""


@lru_cache(maxsize=KEPT_BOARDS)
def painted(layout: Layout) -> Canvas:
    """Return the empty board in the seats' colours. It is cached, so draw on a copy."""
    board = layout.board
    canvas = _wood(layout.geometry, board.pieces).copy()
    for count in range(board.track):
        canvas.stamp(_square(count), layout.square(board.square(layout.bottom, count)))
    for seat in range(layout.seats):
        _paint_home(canvas, layout, seat)
        for pawn in pawns_of(seat):
            canvas.stamp(_socket(seat), layout.nest(pawn))
    return canvas


def _paint_home(canvas: Canvas, layout: Layout, seat: int) -> None:
    """Paint a seat's home, gate and start square."""
    board, inward = layout.board, layout.inward(seat)
    gate = layout.square(board.gate(seat))
    canvas.stamp(_neck(seat, inward), shifted(gate, inward, PITCH / 2))
    canvas.stamp(_lane(seat, inward), shifted(gate, inward, (PAWNS + 1) * PITCH / 2))
    for place in board.home(seat):
        canvas.stamp(home_hole(seat), layout.square(place))
    if board.gate_is_start:
        canvas.stamp(_gate(seat, None, inward), gate)
    else:
        canvas.stamp(_gate(seat, board.own_count(layout.bottom, board.gate(seat)), inward), gate)
        canvas.stamp(_start(seat), layout.square(board.start(seat)))


@cache
def _square(count: int) -> Sprite:
    return Sprite(numbered_square(count))


@cache
def _start(seat: int) -> Sprite:
    return Sprite(start_square(seat, PITCH))


@cache
def _gate(seat: int, count: int | None, inward: Point) -> Sprite:
    """Return a gate with its number, or with none if it is the start square too."""
    frame = _along(gate_square(seat, PITCH if count is None else 50), inward)
    return Sprite(
        starting_gate(frame, seat, PITCH) if count is None else numbered_gate(frame, count)
    )


@cache
def _socket(seat: int) -> Sprite:
    return Sprite(pile(paint(disc(46), SEAT_COLOURS[seat]), paint(disc(HOLE), shade(0.1))))


@cache
def _neck(seat: int, inward: Point) -> Sprite:
    return Sprite(_along(paint(rounded((PITCH, 14), 0), SEAT_COLOURS[seat]), inward))


@cache
def _lane(seat: int, inward: Point) -> Sprite:
    return Sprite(_along(lane((PAWNS * PITCH, 54), seat), inward))


def _along(level: Image.Image, way: Point) -> Image.Image:
    """Return a level image, turned to lie along a direction."""
    return level.rotate(-degrees(atan2(way[1], way[0])), Image.Resampling.BICUBIC, expand=True)


@cache
def _wood(geometry: Geometry, pieces: int) -> Canvas:
    size, squares = geometry.size, geometry.track
    canvas, centre = Canvas.cloth(size), (size[0] / 2, size[1] / 2)
    outline = _outline(geometry)
    canvas.stamp(with_shadow(paint(outline, shade(0.1)), 6, 0.7), centre)
    for index, cells in enumerate(borders(pieces)):
        border = [*map(geometry.pixel, cells)]
        sawn = SmoothMask(size, 3).polygon(border).line([*border, border[0]], KERF, erase=True)
        shape = ImageChops.darker(sawn.mask(), outline)
        left, top, right, bottom = box = shape.getbbox() or (0, 0, *size)
        wood = slab(shape.crop(box), _tone(index, pieces), 60 + index, bevel=1)
        canvas.stamp(wood, ((left + right) / 2, (top + bottom) / 2))
    groove = SmoothMask(size, 1).line([*squares, squares[0]], 12).mask()
    canvas.stamp(paint(groove, shade(0.66)), centre)
    for slot, at in enumerate(geometry.plates):
        canvas.stamp(plank(geometry.plate_size, WALNUT, 70 + slot), at)
    return canvas


def _tone(piece: int, pieces: int) -> float:
    """Return light and dark in turn, and a third tone for the last of an odd number."""
    if pieces % 2 and piece == pieces - 1:
        return MAPLE + 0.04
    return MAPLE - 0.06 * (piece % 2)


def _outline(geometry: Geometry) -> Image.Image:
    squares = geometry.track
    sharp = SmoothMask(geometry.size, 2).polygon(squares).line([*squares, squares[0]], 2 * RIM)
    # Blurring and hardening again rounds the inner corners, as a saw would.
    soft = sharp.mask().filter(ImageFilter.GaussianBlur(7))
    return soft.point(lambda cover: min(255, max(0, (cover - 120) * 16)))
