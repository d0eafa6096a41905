"""Draw the guide's first picture: a board on which one seat's places are named."""

from functools import lru_cache

from bot.engine.tokken.board import NEST, PAWNS, Board, Position
from bot.engine.tokken.effects import Forward
from bot.engine.tokken.moves import Leg, position_after
from bot.engine.tokken.rules import Rules
from bot.engine.tokken.view import View
from bot.i18n import Text
from bot.render.canvas import LEFT, Canvas, Point
from bot.render.lettering import fitted
from bot.render.palette import CREAM, INK
from bot.render.shapes import SmoothMask, paint, pile, rounded
from bot.render.tokken import empty_board
from bot.render.tokken.geometry import shifted
from bot.render.tokken.layout import Layout
from bot.render.tokken.pawns import draw_halos, draw_pawns, own_pawns
from bot.render.tokken.plates import draw_plates
from bot.render.tokken.rule_pictures import SHEET_RULES
from bot.render.tokken.trail import draw_trails

SEAT = 0
STRIP = 80
BESIDE_ARM = 158
"""From the middle to where a pointer can run up between the bottom plates, or beside the arm."""


@lru_cache(maxsize=16)
def overview(text: Text, rules: Rules = SHEET_RULES) -> bytes:
    """Draw a board in mid-match, with arrows out of one start square and into one home."""
    board = rules.variant.board
    view = View(rules, sample_position(board), hand_sizes=(4,) * rules.seats, seat=SEAT, dealer=1)
    layout = Layout(board, SEAT)
    canvas = empty_board.painted(layout).extended(STRIP)
    names = tuple(text(f"seat-{seat}") for seat in range(rules.seats))
    draw_plates(canvas, layout, view, names, text)
    out = board.own_count(SEAT, view.position[2])
    legs = [
        Leg(Forward(steps), pawn, origin, board.path_ahead(pawn, origin, steps))
        for pawn, origin, steps in ((2, board.entry(SEAT), out), (3, view.position[3], 7))
    ]
    view = view._replace(position=position_after(view.position, legs))
    draw_trails(canvas, layout, [legs], own_pawns(view), [board.gate(SEAT)])
    draw_halos(canvas, layout, view)
    draw_pawns(canvas, layout, view)
    _name_places(canvas, layout, text)
    return canvas.png()


def sample_position(board: Board) -> Position:
    """Return a position that leaves the seat's start square, gate and home in plain sight."""
    others = (
        (NEST, NEST, NEST, board.square(1, 9)),
        (NEST, NEST, board.square(2, 5), board.home(2)[-1]),
        *((NEST, NEST, NEST, board.square(seat, 3)) for seat in range(3, board.seats)),
    )
    past_gate = 7 if board.pieces == 4 else 6
    own = (NEST, NEST, *(board.square(SEAT, board.gate_number + by) for by in (past_gate, -5)))
    return (*own, *(place for seat in others[: board.seats - 1] for place in seat))


def _name_places(canvas: Canvas, layout: Layout, text: Text) -> None:
    board = layout.board
    start, gate = layout.square(board.start(SEAT)), layout.square(board.gate(SEAT))
    middle, y = gate[0], canvas.size[1] - STRIP / 2
    nest = shifted(layout.nest(2), (0, 24))
    nest_x = min(nest[0], middle - 316) if layout.is_roomy else middle - 6
    _label(canvas, text("picture-nest"), (nest_x, y), [(nest[0], y), nest])
    home = shifted(layout.square(board.home(SEAT)[PAWNS - 1]), (0, -26))
    above = shifted(home, (0, -82 if board.pieces == 4 else -50))
    _label(canvas, text("picture-home-lane"), above, [above, home])
    if start != gate:
        _label(
            canvas, text("picture-start"), (middle - BESIDE_ARM, y), _way_up(layout, start, -1, y)
        )
    word = text("picture-start-and-gate" if start == gate else "picture-gate")
    if layout.is_roomy:
        _label(canvas, word, (middle + 30, y), [(middle, y), shifted(gate, (0, 26))])
    else:
        _label(canvas, word, (middle + 244, y), [(middle + 244, y), *_way_up(layout, gate, 1, y)])


def _way_up(layout: Layout, square: Point, side: int, foot: float) -> list[Point]:
    """Return a pointer that runs up beside the bottom arm, to a square on its side or its tip."""
    middle, tip = layout.geometry.track[0]
    x = middle + side * (152 if layout.is_roomy else BESIDE_ARM)
    if square[1] < tip:
        return [(x, foot), (x, square[1] + 32), shifted(square, (side * 24, 14))]
    below = tip + 40
    return [(x, foot), (x, below), (square[0] + side * 26, below), shifted(square, (side * 12, 24))]


def _label(canvas: Canvas, word: str, at: Point, pointer: list[Point]) -> None:
    """Draw a word on a tag, with a line from it to what it names."""
    for width, colour in ((10, INK), (6, CREAM)):
        line = SmoothMask(canvas.size, 2).line(pointer, width).mask()
        canvas.stamp(paint(line, colour), (0, line.height / 2), LEFT)
    letters = fitted(word, 38, 300 if " " in word else 156)
    width = max(120, letters.width // 2 * 2 + 20)
    tag = paint(rounded((width, 56), 12), INK), paint(rounded((width - 4, 52), 10), CREAM)
    canvas.stamp(pile(*tag, paint(letters, INK)), at)
