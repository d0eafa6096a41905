"""Draw a worked example of feedback, which shows the pin that each peg earns."""

from functools import cache

from bot.engine.codebreaker.code import Code, score
from bot.i18n import Text
from bot.render.canvas import LEFT, Canvas
from bot.render.codebreaker.content import pairings
from bot.render.codebreaker.pieces import peg, pin, stamp_pins
from bot.render.lettering import words
from bot.render.palette import BURNT, INK, WHITE
from bot.render.shapes import SmoothMask, bezier, paint
from bot.render.wood import BEECH, MAPLE, OAK, WALNUT, plank, tray

SIZE = (960, 700)
PEG_XS = (272, 388, 504, 620)
CODE_Y, GUESS_Y, EARNED_Y = 104, 344, 462
PINS_AT = (806, GUESS_Y)
PEG, PIN = 96, 44


def example(secret: Code, guess: Code, text: Text) -> bytes:
    canvas = _empty().copy()
    pairs = pairings(secret, guess)
    for guessed, hidden in sorted(pairs.items(), key=lambda pair: pair[0] == pair[1]):
        _draw_link(canvas, guessed, hidden)
    for place, x in enumerate(PEG_XS):
        canvas.stamp(peg(secret[place], PEG), (x, CODE_Y))
        canvas.stamp(peg(guess[place], PEG), (x, GUESS_Y))
        earned = pin(pairs[place] == place, PIN) if place in pairs else words("–", 44, BURNT, PIN)
        canvas.stamp(earned, (x, EARNED_Y))
    stamp_pins(canvas, score(secret, guess), PINS_AT, PIN)
    for key, y in (("code", CODE_Y), ("guess", GUESS_Y), ("earns", EARNED_Y)):
        canvas.stamp(words(text(f"picture-{key}"), 36, BURNT, 152), (44, y), LEFT)
    for is_black, key, y in ((True, "picture-black-pin", 560), (False, "picture-white-pin", 620)):
        canvas.stamp(pin(is_black, PIN), (82, y))
        canvas.stamp(words(text(key), 34, BURNT, 780, False), (124, y), LEFT)
    return canvas.png()


def _draw_link(canvas: Canvas, guessed: int, hidden: int) -> None:
    height = GUESS_Y - CODE_Y
    top, bottom = PEG_XS[hidden], PEG_XS[guessed]
    path = [*bezier((top, 30), (top, 150), (bottom, height - 150), (bottom, height - 30), 40)]
    for width, colour in ((14, BURNT), (9, INK if guessed == hidden else WHITE)):
        cord = SmoothMask((SIZE[0], height)).line(path, width).mask()
        canvas.stamp(paint(cord, colour), (SIZE[0] / 2, CODE_Y + height / 2))


@cache
def _empty() -> Canvas:
    canvas = Canvas.cloth(SIZE)
    middle = sum(PEG_XS) / len(PEG_XS)
    canvas.stamp(plank((932, 672), BEECH + 0.04, 50, 28), (480, 348))
    canvas.stamp(tray((476, 128), WALNUT + 0.08, 51, 22), (middle, CODE_Y))
    canvas.stamp(tray((476, 128), MAPLE + 0.03, 52, 22), (middle, GUESS_Y))
    canvas.stamp(tray((220, 128), OAK + 0.06, 53, 22), PINS_AT)
    canvas.stamp(tray((880, 136), MAPLE, 54), (480, 590))
    return canvas
