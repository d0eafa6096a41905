"""The seats' colours, pawns and names."""

from functools import cache
from string import ascii_uppercase

from bot.engine.tokken.board import Pawn, colour_of, label
from bot.i18n import Text
from bot.render import palette
from bot.render.canvas import Sprite
from bot.render.gloss import piece
from bot.render.names import drawable

SEAT_COLOURS = (
    palette.RED,
    palette.BLUE,
    palette.YELLOW,
    palette.GREEN,
    palette.PURPLE,
    palette.WHITE,
)
PAWN = 54


@cache
def pawn_sprite(pawn: Pawn, diameter: int = PAWN) -> Sprite:
    return Sprite(piece(diameter, SEAT_COLOURS[colour_of(pawn)], label(pawn)))


def player(names: tuple[str, ...], seat: int, text: Text) -> str:
    return drawable(names[seat], text(f"seat-{seat}"))


def team_name(team: int, text: Text) -> str:
    return text("team", letter=ascii_uppercase[team])
