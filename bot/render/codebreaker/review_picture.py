"""Draw a finished board, with the coach's mark beside each row."""

from functools import cache
from typing import TYPE_CHECKING

from bot.engine.codebreaker.view import RoundView
from bot.i18n import Text
from bot.render.canvas import LEFT, RIGHT, Sprite
from bot.render.codebreaker import board_picture, sidebar
from bot.render.codebreaker.board_picture import RowLayout, draw_round, empty_board
from bot.render.codebreaker.content import labels, mark_of
from bot.render.codebreaker.result_picture import outcome
from bot.render.lettering import letters, words
from bot.render.palette import BURNT, GREEN, RED, YELLOW, ink_on
from bot.render.shapes import disc, paint, pile, rounded
from bot.render.wood import MAPLE, plank

if TYPE_CHECKING:  # Or the drawing process would load the coach before any review needs it.
    from bot.engine.codebreaker.coach import Review

MARKS = {"good": ("✓", GREEN), "poor": ("✗", RED), "broken": ("★", YELLOW)}
MARK = 52


def review(played: RoundView, reviewed: "Review", row_count: int, text: Text) -> bytes:
    rows, canvas = RowLayout(row_count), empty_board(row_count, text)
    draw_round(canvas, played, rows)
    canvas.stamp(_plank(), (sidebar.MIDDLE, 478))
    canvas.stamp(words(outcome(played, text), 34, BURNT, sidebar.ROOM), (sidebar.MIDDLE, 58))
    # The heading sits on the column, which grows from the bottom.
    top = rows.ys[len(played.rows) - 1] - rows.pitch // 2 - 24
    heading = words(text("review-codes-left"), 28, BURNT, sidebar.ROOM, False)
    canvas.stamp(heading, (sidebar.END, top), RIGHT)
    for row, y in zip(reviewed.rows, rows.ys, strict=False):
        mark, label = mark_of(row, played), labels(row, played, text)[-1]
        canvas.stamp(_mark(mark), (sidebar.START + 20, y))
        canvas.stamp(words(label, 31, BURNT, 156, row.is_poor), (sidebar.START + 56, y), LEFT)
        if mark != "broken":
            canvas.stamp(words(str(row.fitting_after), 31, BURNT, 76), (sidebar.END, y), RIGHT)
        if row.is_poor:
            canvas.stamp(_frame(rows.height), (board_picture.MIDDLE, y))
    return canvas.png()


@cache
def _plank() -> Sprite:
    return Sprite(plank((sidebar.WIDTH, 932), MAPLE, 4))


@cache
def _mark(mark: str) -> Sprite:
    sign, colour = MARKS[mark]
    return Sprite(pile(paint(disc(MARK), colour), paint(letters(sign, 42), ink_on(colour))))


@cache
def _frame(height: int) -> Sprite:
    return Sprite(paint(rounded((572, height + 6), 17, 5), RED))
