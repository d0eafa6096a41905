"""Draw the decoding board, which fills from the bottom."""

from functools import cache, lru_cache

from bot.engine.codebreaker.rules import Rules
from bot.engine.codebreaker.view import RoundView, View
from bot.i18n import Text
from bot.render.canvas import LEFT, Canvas, Sprite
from bot.render.codebreaker import sidebar
from bot.render.codebreaker.pieces import peg, stamp_pins
from bot.render.lettering import letters, words
from bot.render.palette import BURNT, PALE, YELLOW
from bot.render.shapes import disc, lay, paint, pile, rounded, with_shadow
from bot.render.wood import BEECH, MAPLE, OAK, WALNUT, hole, plank, shade, slab, tray

SIZE = (960, 960)
MIDDLE = 306
NUMBER_X = 56
PEG_XS = (124, 198, 272, 346)
PEGS_MIDDLE = 235
PINS_X = 488
PIN = 42
CODE_Y = 84
CODE_PEG = 68
ROWS_TOP, ROWS_BOTTOM = 150, 928


class RowLayout:
    def __init__(self, count: int) -> None:
        self.pitch = (ROWS_BOTTOM - ROWS_TOP) // count
        self.height = self.pitch // 2 * 2 - 6
        self.peg = min(self.height - 4, 70)
        self.ys = [ROWS_BOTTOM - self.pitch // 2 - row * self.pitch for row in range(count)]


def board(view: View, names: tuple[str, ...], text: Text) -> bytes:
    """Draw the current round as the view knows it, with the score beside it."""
    rules, current = view.rules, view.round
    rows = RowLayout(rules.rows)
    canvas = _board_with_legend(rules, text).copy()
    draw_round(canvas, current, rows)
    if current.is_set and not current.is_over:
        y = rows.ys[len(current.rows)]
        canvas.stamp(_next_row(rows.height), (MIDDLE, y))
        canvas.stamp(words(str(len(current.rows) + 1), 32, BURNT, 48), (NUMBER_X - 2, y))
    sidebar.draw_score(canvas, view, names, text)
    return canvas.png()


def draw_round(canvas: Canvas, played: RoundView, rows: RowLayout) -> None:
    """Draw the code, or its cover, and the rows."""
    if played.code is not None:
        for number, x in zip(played.code, PEG_XS, strict=True):
            canvas.stamp(peg(number, CODE_PEG), (x, CODE_Y))
    elif played.is_set:
        canvas.stamp(_cover(), (PEGS_MIDDLE, CODE_Y - 2))
    for row, y in zip(played.rows, rows.ys, strict=False):
        for number, x in zip(row.guess, PEG_XS, strict=True):
            canvas.stamp(peg(number, rows.peg), (x, y))
        stamp_pins(canvas, row.pins, (PINS_X, y), PIN)


@lru_cache(maxsize=8)
def _board_with_legend(rules: Rules, text: Text) -> Canvas:
    canvas = empty_board(rules.rows, text)
    sidebar.draw_planks(canvas)
    sidebar.draw_legend(canvas, rules, text)
    return canvas


def empty_board(count: int, text: Text) -> Canvas:
    """Return a new board of that many rows, with bare cloth beside it."""
    canvas = _wood(count).copy()
    canvas.stamp(words(f"◀ {text('picture-code')}", 30, BURNT, 160), (412, CODE_Y), LEFT)
    return canvas


@cache
def _wood(count: int) -> Canvas:
    rows = RowLayout(count)
    canvas = Canvas.cloth(SIZE)
    canvas.stamp(plank((584, 932), BEECH, 1, 30), (MIDDLE, 478))
    canvas.stamp(tray((312, 96), WALNUT + 0.08, 2), (PEGS_MIDDLE, CODE_Y))
    for x in PEG_XS:
        canvas.stamp(hole(30, shade(0.1)), (x, CODE_Y))
    peg_hole = Sprite(hole(26, shade(0.34)))
    for row, y in enumerate(rows.ys):
        canvas.stamp(tray((302, rows.height), MAPLE + 0.03, 10 + row), (PEGS_MIDDLE, y))
        canvas.stamp(tray((192, rows.height), OAK + 0.06, 30 + row), (PINS_X, y))
        canvas.stamp(words(str(row + 1), 32, BURNT, 56), (NUMBER_X - 2, y))
        for x in PEG_XS:
            canvas.stamp(peg_hole, (x, y))
    return canvas


@cache
def _cover() -> Sprite:
    lid = slab(rounded((324, 104), 16), WALNUT, 3, bevel=4)
    lay(lid, paint(rounded((304, 84), 10, 1.5), shade(0.62)), (162, 52))
    question = pile(paint(disc(62, 2), PALE, 0.5), paint(letters("?", 44), PALE))
    for x in PEG_XS:
        lay(lid, question, (162 + x - PEGS_MIDDLE, 52))
    return Sprite(with_shadow(lid, 5))


@cache
def _next_row(height: int) -> Sprite:
    frame = pile(
        paint(rounded((572, height + 10), 19, 8), BURNT),
        paint(rounded((568, height + 6), 17, 4), YELLOW),
    )
    lay(frame, paint(rounded((62, height + 6), 17), YELLOW), (33, frame.height / 2))
    return Sprite(frame)
