"""Draw the pegs and pins, and name those who play them."""

from functools import cache, lru_cache

from bot.engine.codebreaker.code import Pins
from bot.engine.codebreaker.rules import EMPTY
from bot.i18n import Text
from bot.render import palette
from bot.render.canvas import Canvas, Point, Sprite
from bot.render.gloss import piece
from bot.render.lettering import letters
from bot.render.names import drawable
from bot.render.shapes import disc, paint, pile
from bot.render.wood import hole, shade

PEG_COLOURS = {
    1: palette.RED,
    2: palette.BLUE,
    3: palette.YELLOW,
    4: palette.GREEN,
    5: palette.PURPLE,
    6: palette.ORANGE,
    7: palette.BROWN,
    8: palette.PINK,
}


@lru_cache(maxsize=128)
def peg(number: int, diameter: int) -> Sprite:
    if number != EMPTY:
        return Sprite(piece(diameter, PEG_COLOURS[number], str(number)))
    return Sprite(
        pile(
            hole(diameter - 6, shade(0.16)),
            paint(disc(diameter - 4, 2.5), palette.CREAM),
            paint(letters(str(number), round(diameter * 0.56)), palette.CREAM),
        )
    )


@cache
def pin(is_black: bool, diameter: int) -> Sprite:
    return Sprite(piece(diameter, palette.INK if is_black else palette.WHITE))


def cluster(centre: Point, diameter: int) -> list[Point]:
    """Return the places of four pins. They form a square, so that none lines up with a peg."""
    reach = diameter / 2 + 1
    return [(centre[0] + x, centre[1] + y) for y in (-reach, reach) for x in (-reach, reach)]


def stamp_pins(canvas: Canvas, pins: Pins, centre: Point, diameter: int) -> None:
    for index, at in zip(range(sum(pins)), cluster(centre, diameter), strict=False):
        canvas.stamp(pin(index < pins.black, diameter), at)


def player(names: tuple[str, ...], seat: int, text: Text) -> str:
    """Return the seat's name as it can be drawn."""
    return drawable(names[seat], text("picture-player", number=seat + 1))
