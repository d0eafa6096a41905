"""Draw the pawns and the squares that have a seat's colour, and name the seats."""

from functools import cache

from PIL import Image

from bot.engine.tokken.board import Pawn, colour_of, label
from bot.i18n import Text
from bot.render import palette
from bot.render.canvas import Size, Sprite
from bot.render.gloss import piece
from bot.render.names import drawable
from bot.render.shapes import disc, paint, pile, rounded, star, stepped

SEAT_COLOURS = (
    palette.RED,
    palette.BLUE,
    palette.YELLOW,
    palette.GREEN,
    palette.PURPLE,
    palette.WHITE,
)
HOME_COLOURS = (*(palette.mix(c, palette.WHITE, 0.64) for c in SEAT_COLOURS[:-1]), (204, 204, 204))
"""White's is grey, as a white lane would look like the path of a move on offer."""
PAWN, SMALL_PAWN = 54, 46


@cache
def pawn_sprite(pawn: Pawn) -> Sprite:
    return Sprite(piece(PAWN, SEAT_COLOURS[colour_of(pawn)], label(pawn)))


def lane(size: Size, seat: int, radius: float | None = None) -> Image.Image:
    """Return the ground of a home. It is pale, so that the pawns in it stand out."""
    return paint(rounded(size, radius or min(size) / 2), HOME_COLOURS[seat])


@cache
def home_hole(seat: int, diameter: int = 28) -> Sprite:
    floor = palette.mix(SEAT_COLOURS[seat], palette.BLACK, 0.35)
    return Sprite(paint(stepped(disc(diameter), 1), floor))


def gate_square(seat: int, diameter: int) -> Image.Image:
    """Return a gate, which is square and pale so that nobody takes it for a pawn."""
    size, edge = (diameter, diameter), palette.mix(SEAT_COLOURS[seat], palette.BLACK, 0.25)
    return pile(lane(size, seat, diameter / 4), paint(rounded(size, diameter / 4, 2), edge))


def start_square(seat: int, diameter: int) -> Image.Image:
    """Return a bare star, as a disc under it would look like a pawn."""
    colour = SEAT_COLOURS[seat]
    edge = paint(stepped(star(diameter, 5, 0.5), 2), palette.mix(colour, palette.BLACK, 0.5))
    return pile(edge, paint(stepped(star(diameter - 10, 5, 0.5), 2), colour))


def player(names: tuple[str, ...], seat: int, text: Text) -> str:
    """Return the seat's name as it can be drawn."""
    return drawable(names[seat], text(f"seat-{seat}"))
