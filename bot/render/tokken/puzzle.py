"""The empty board: interlocking pieces, drilled and painted."""

from functools import cache
from math import hypot

from PIL import Image, ImageChops, ImageFilter

from bot.engine.tokken.board import PIECE_SQUARES, pawns_of
from bot.render.canvas import Canvas, Point, Sprite
from bot.render.lettering import words
from bot.render.palette import BLACK, BURNT, CREAM, ink_on, mix
from bot.render.shapes import (
    Stencil,
    arrowhead,
    bezier,
    disc,
    paint,
    pile,
    rounded,
    star,
    with_shadow,
)
from bot.render.tokken.layout import (
    MIDDLE,
    PITCH,
    PLANS,
    SIDE,
    Layout,
    heading,
    pixel,
    plates,
    shifted,
    track,
)
from bot.render.tokken.pieces import SEAT_COLOURS
from bot.render.wood import MAPLE, WALNUT, hole, plank, shade, slab

SIZE = (SIDE, SIDE)
RIM = 36
HOLE = 36
NUMBERED = (4, 8, 12)


@cache
def painted(layout: Layout) -> Canvas:
    canvas = _unpainted(layout.seats).copy()
    for seat in range(layout.seats):
        _paint_home(canvas, layout, seat)
        _paint_start(canvas, layout, seat)
        colour = SEAT_COLOURS[seat]
        socket = Sprite(pile(paint(disc(46), colour), hole(HOLE, shade(0.12))))
        for pawn in pawns_of(seat):
            canvas.stamp(socket, layout.nest(pawn))
        for count in NUMBERED:
            at = layout.square(layout.board.square(seat, count))
            canvas.stamp(words(str(count), 21, CREAM, HOLE), at)
    return canvas


def _paint_home(canvas: Canvas, layout: Layout, seat: int) -> None:
    colour, inward = SEAT_COLOURS[seat], layout.inward(seat)
    gate = layout.square(layout.board.gate(seat))
    length = 4 * PITCH - 2
    size = (length, 50) if inward[0] else (50, length)
    edge = mix(colour, BLACK, 0.45)
    neck = rounded((PITCH, 16) if inward[0] else (16, PITCH), 2)
    canvas.stamp(
        pile(paint(neck, colour), paint(rounded(neck.size, 2, 1.5), edge)),
        shifted(gate, inward, PITCH / 2),
    )
    lane = pile(paint(rounded(size, 25), colour), paint(rounded(size, 25, 1.5), edge))
    canvas.stamp(lane, shifted(gate, inward, 2.5 * PITCH))
    ring = pile(paint(disc(46), colour), paint(disc(46, 1.5), edge), hole(HOLE, shade(0.44)))
    canvas.stamp(ring, gate)
    socket = Sprite(hole(HOLE - 2, mix(colour, BLACK, 0.3)))
    for place in layout.board.home(seat):
        canvas.stamp(socket, layout.square(place))


def _paint_start(canvas: Canvas, layout: Layout, seat: int) -> None:
    colour = SEAT_COLOURS[seat]
    spot = pile(
        paint(disc(54), colour),
        paint(disc(54, 1.5), mix(colour, BLACK, 0.45)),
        hole(HOLE + 2, mix(colour, BLACK, 0.12)),
        paint(star(32, 5, 0.45), ink_on(colour)),
    )
    canvas.stamp(spot, layout.square(layout.board.start(seat)))


@cache
def _unpainted(seats: int) -> Canvas:
    canvas = Canvas.cloth(SIZE)
    squares = track(seats)
    outline = _outline(squares)
    canvas.stamp(with_shadow(paint(outline, shade(0.1)), 6, 0.7), MIDDLE)
    for slot, shape in enumerate(_piece_shapes(seats, outline)):
        left, top, right, bottom = box = shape.getbbox() or (0, 0, *SIZE)
        wood = slab(shape.crop(box), MAPLE - 0.045 * (slot % 2), 60 + slot, bevel=2.5)
        canvas.stamp(wood, ((left + right) / 2, (top + bottom) / 2))
    groove = Stencil(SIZE, 1).line([*squares, squares[0]], 5).mask()
    canvas.stamp(paint(groove, shade(0.5), 0.8), MIDDLE)
    drilled = Sprite(hole(HOLE, shade(0.44)))
    for at in squares:
        canvas.stamp(drilled, at)
    for gate in range(0, len(squares), PIECE_SQUARES):
        for index in (gate + 4, gate - 4):
            _burn_arrow(canvas, squares[index], heading(squares[index], squares[index + 1]))
    for slot, at in enumerate(plates(seats)):
        canvas.stamp(plank(PLANS[seats].plate_size, WALNUT, 70 + slot), at)
    return canvas


def _burn_arrow(canvas: Canvas, square: Point, way: Point) -> None:
    """The direction of play, on the inner side of a square."""
    beside = shifted(square, (-way[1], way[0]), PITCH - 2)
    shaft = rounded((48, 5) if way[0] else (5, 48), 2.5)
    colour = mix(BURNT, shade(MAPLE), 0.3)
    canvas.stamp(paint(shaft, colour), shifted(beside, way, -8))
    canvas.stamp(paint(arrowhead(26, way), colour), shifted(beside, way, 20))


def _outline(squares: tuple[Point, ...]) -> Image.Image:
    sharp = Stencil(SIZE, 2).polygon(squares).line([*squares, squares[0]], 2 * RIM).mask()
    # Blurring and hardening again rounds the inner corners, as a saw would.
    soft = sharp.filter(ImageFilter.GaussianBlur(7))
    return soft.point(lambda cover: min(255, max(0, (cover - 120) * 16)))


def _piece_shapes(seats: int, outline: Image.Image) -> list[Image.Image]:
    shapes = []
    for border in _cross_borders() if seats == 4 else _row_borders():
        shape = Stencil(SIZE, 2).polygon(border).line([*border, border[0]], 1.5, erase=True).mask()
        shapes += [ImageChops.darker(shape, outline)]
    return [*shapes, *(shape.transpose(Image.Transpose.ROTATE_180) for shape in shapes)]


def _cross_borders() -> list[list[Point]]:
    """The bottom and left pieces. Each seam's knob carries a corner of the track."""
    seams = [
        _seam((0, 0), (2 * x, 2 * y), (9 * x, 9 * y), size=0.62)
        for x, y in ((1, 1), (-1, 1), (-1, -1))
    ]
    return [[*seams[0], *reversed(seams[1])], [*seams[1], *reversed(seams[2])]]


def _row_borders() -> list[list[Point]]:
    """The bottom, lower left and upper left pieces."""
    right = _seam((3, 0), (3, 1), (3, 9), size=0.6)
    left = _seam((-3, 0), (-3, 1), (-3, 9), size=0.6)
    upper = _seam((-3, 0), (-3, -1), (-3, -9), size=0.6)
    side = [
        *_seam((-3, 0), (-5, 0), (-6, 0), size=0.5, on_seam=False),
        *_seam((-6, 0), (-8, 0), (-9, 0), size=0.6),
    ]
    return [
        [*right, *reversed(left)],
        [*left, pixel((-9, 9)), *reversed(side)],
        [*side, pixel((-9, -9)), *reversed(upper)],
    ]


def _seam(start: Point, knob: Point, end: Point, size: float, on_seam: bool = True) -> list[Point]:
    """A cut between two cells, which loops round a knob on its way."""
    length = hypot(end[0] - start[0], end[1] - start[1])
    along = ((end[0] - start[0]) / length, (end[1] - start[1]) / length)
    aside = (-along[1], along[0])
    half = [
        *bezier((-1.65, 0), (-1.3, 0), (-1.2, -0.5), (-1.0, -0.5)),
        *bezier((-1.0, -0.5), (-0.8, -0.5), (-0.9, -0.2), (-0.9, 0.1)),
        *bezier((-0.9, 0.1), (-0.9, 0.6), (-0.5, 0.95), (0, 0.95)),
    ]
    curve = [*half, *((-x, y) for x, y in reversed(half))]
    cells = [shifted(shifted(knob, along, x * size), aside, y * size) for x, y in curve]
    return [pixel(cell) for cell in (start, *cells, end)]
