"""Draw the guide's first picture: a board on which one seat's places are named."""

from functools import lru_cache

from bot.engine.tokken.board import PAWNS
from bot.engine.tokken.effects import Forward
from bot.engine.tokken.moves import Leg
from bot.engine.tokken.notation import read_position
from bot.engine.tokken.rules import Rules
from bot.engine.tokken.view import View
from bot.i18n import Text
from bot.render.canvas import LEFT, Canvas, Point
from bot.render.lettering import fitted
from bot.render.palette import CREAM, INK
from bot.render.shapes import SmoothMask, paint, pile, rounded
from bot.render.tokken.arrows import draw_arrow
from bot.render.tokken.board_picture import board_canvas
from bot.render.tokken.lanes import route
from bot.render.tokken.layout import Layout, shifted
from bot.render.tokken.pieces import SEAT_COLOURS
from bot.render.tokken.rule_pictures import SHEET_RULES
from bot.render.tokken.trail import NEWEST_WIDTH

SEAT = 0
POSITION = "n,n,3,55/n,n,n,9/n,n,5,h4/n,n,n,3"
"""It leaves the seat's start square, gate and home in plain sight."""
STRIP = 80
LABELS_Y = 1000


@lru_cache(maxsize=16)
def overview(text: Text, rules: Rules = SHEET_RULES) -> bytes:
    """Draw a board in mid-match, with arrows out of one start square and into one home."""
    rules = Rules()
    board = rules.variant.board
    view = View(rules, read_position(POSITION), hand_sizes=(4,) * rules.seats, dealer=1)
    names = tuple(text(f"seat-{seat}") for seat in range(rules.seats))
    canvas, layout = board_canvas(view, names, text).extended(STRIP), Layout(board, SEAT)
    for pawn, origin, steps in ((2, board.start(SEAT), 3), (3, view.position[3], 7)):
        leg = Leg(Forward(steps), pawn, origin, board.path_ahead(pawn, origin, steps))
        draw_arrow(canvas, route(layout, leg, 0), NEWEST_WIDTH, SEAT_COLOURS[SEAT])
    nest = shifted(layout.nest(2), (0, 24))
    start = shifted(layout.square(board.start(SEAT)), (-24, 14))
    gate = shifted(layout.square(board.gate(SEAT)), (0, 26))
    home = shifted(layout.square(board.home(SEAT)[PAWNS - 1]), (0, -26))
    _label(canvas, text("picture-nest"), (164, LABELS_Y), [(nest[0], LABELS_Y), nest])
    _label(canvas, text("picture-start"), (322, LABELS_Y), [(328, LABELS_Y), (328, 836), start])
    _label(canvas, text("picture-gate"), (510, LABELS_Y), [(gate[0], LABELS_Y), gate])
    _label(canvas, text("picture-home-lane"), (home[0], 588), [(home[0], 588), home])
    return canvas.png()


def _label(canvas: Canvas, word: str, at: Point, pointer: list[Point]) -> None:
    """Draw a word on a tag, with a line from it to what it names."""
    for width, colour in ((10, INK), (6, CREAM)):
        line = SmoothMask(canvas.size, 2).line(pointer, width).mask()
        canvas.stamp(paint(line, colour), (0, line.height / 2), LEFT)
    letters = fitted(word, 38, 156)
    width = max(120, letters.width // 2 * 2 + 20)
    tag = paint(rounded((width, 56), 12), INK), paint(rounded((width - 4, 52), 10), CREAM)
    canvas.stamp(pile(*tag, paint(letters, INK)), at)
