"""Draw the pawns and the squares that have a seat's colour, and name the seats."""

from functools import cache
from string import ascii_uppercase

from PIL import Image

from bot.engine.tokken.board import Pawn, colour_of, label
from bot.i18n import Text
from bot.render import palette
from bot.render.canvas import Size, Sprite
from bot.render.gloss import piece
from bot.render.lettering import squeezed
from bot.render.names import drawable
from bot.render.shapes import disc, paint, pile, rounded, star, stepped
from bot.render.wood import hole, shade

SEAT_COLOURS = (
    palette.RED,
    palette.BLUE,
    palette.YELLOW,
    palette.GREEN,
    palette.PURPLE,
    palette.WHITE,
)
PAWN = 54
SQUARE = 44


@cache
def pawn_sprite(pawn: Pawn) -> Sprite:
    return Sprite(piece(PAWN, SEAT_COLOURS[colour_of(pawn)], label(pawn)))


def lane(size: Size, seat: int, radius: float | None = None) -> Image.Image:
    """Return the ground of a home. It is pale, so that the pawns in it stand out."""
    colour, radius = SEAT_COLOURS[seat], radius or min(size) / 2
    return pile(
        paint(rounded(size, radius), palette.mix(colour, palette.WHITE, 0.64)),
        paint(rounded(size, radius, 4), colour),
        paint(rounded(size, radius, 1), palette.mix(colour, palette.BLACK, 0.45)),
    )


@cache
def home_hole(seat: int, diameter: int = 28) -> Sprite:
    floor = palette.mix(SEAT_COLOURS[seat], palette.BLACK, 0.2)
    return Sprite(paint(stepped(disc(diameter), 2), floor))


def gate_square(seat: int, diameter: int) -> Image.Image:
    """Return a gate, which is square and pale so that nobody takes it for a pawn."""
    return lane((diameter, diameter), seat, diameter / 6)


def numbered_square(count: int) -> Image.Image:
    """Return a track square with its number. It is flat, which keeps the PNG small."""
    floor = paint(stepped(disc(SQUARE), 1), shade(0.66))
    return pile(floor, _number(count, shade(0.12)))


def numbered_gate(gate: Image.Image, count: int) -> Image.Image:
    return pile(gate, _number(count, palette.INK))


def starting_gate(gate: Image.Image, seat: int, diameter: int) -> Image.Image:
    """Return a gate that is the start square too, and so has the start's star in its frame."""
    colour, inner = SEAT_COLOURS[seat], diameter * 41 // 100 * 2
    sign = paint(star(diameter * 3 // 10 * 2, 5, 0.45), palette.ink_on(colour))
    return pile(gate, _painted_disc(seat, inner), sign)


def _number(count: int, colour: palette.Colour) -> Image.Image:
    room = SQUARE - 8 if count < 100 else SQUARE
    return paint(stepped(squeezed(str(count), 27, room), 2), colour)


def start_square(seat: int, diameter: int) -> Image.Image:
    colour = SEAT_COLOURS[seat]
    return pile(
        _painted_disc(seat, diameter),
        hole(diameter * 18 // 50 * 2, palette.mix(colour, palette.BLACK, 0.12)),
        paint(star(diameter * 3 // 10 * 2, 5, 0.45), palette.ink_on(colour)),
    )


def _painted_disc(seat: int, diameter: int) -> Image.Image:
    colour = SEAT_COLOURS[seat]
    edge = palette.mix(colour, palette.BLACK, 0.45)
    return pile(paint(disc(diameter), colour), paint(disc(diameter, 1.5), edge))


def player(names: tuple[str, ...], seat: int, text: Text) -> str:
    """Return the seat's name as it can be drawn."""
    return drawable(names[seat], text(f"seat-{seat}"))


def team_name(team: int, text: Text) -> str:
    return text("team", letter=ascii_uppercase[team])
