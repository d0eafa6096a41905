"""Draw the pegs and pins, and name those who play them."""

from functools import cache, lru_cache

from bot.engine.codebreaker.code import Pins
from bot.engine.codebreaker.rules import EMPTY
from bot.i18n import Text
from bot.render import palette
from bot.render.canvas import Canvas, Point, Sprite
from bot.render.gloss import piece
from bot.render.lettering import letters, words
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
PIN_GAP = 4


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


def stamp_pins(canvas: Canvas, pins: Pins, centre: Point, diameter: int) -> None:
    """Draw the pins in a line, black first, or a dash if there are none.

    They are centred and have no holes, so that no pin seems to stand for one peg.
    """
    count = sum(pins)
    if not count:
        canvas.stamp(words("–", diameter, palette.BURNT, diameter), centre)
    for index in range(count):
        x = centre[0] + (index - (count - 1) / 2) * (diameter + PIN_GAP)
        canvas.stamp(pin(index < pins.black, diameter), (x, centre[1]))


def player(name: str, seat: int, text: Text) -> str:
    """Return the seat's name as it can be drawn."""
    return drawable(name, text("picture-player", number=seat + 1))
