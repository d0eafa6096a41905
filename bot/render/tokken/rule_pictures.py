"""Illustrate a table's game: its cards, and the two moves that surprise a newcomer."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from bot.engine.tokken.board import PAWNS, Pawn, label
from bot.engine.tokken.cards import Card, Rank
from bot.engine.tokken.rules import Rules
from bot.engine.tokken.variant import Variant
from bot.i18n import Text
from bot.render.canvas import LEFT, RIGHT, Canvas, Point, Sprite
from bot.render.gloss import piece
from bot.render.lettering import letters, paragraph, words
from bot.render.palette import BURNT, CREAM, GREEN, RED, WHITE, Colour
from bot.render.shapes import SmoothMask, arrowhead, disc, paint, pile, rounded, with_shadow
from bot.render.tokken.captions import FOUR, card_rows
from bot.render.tokken.cards import face
from bot.render.tokken.geometry import shifted
from bot.render.tokken.pieces import (
    SEAT_COLOURS,
    gate_square,
    home_hole,
    lane,
    start_square,
)
from bot.render.wood import WALNUT, hole, maple_board, shade, tray

SHEET_RULES = Rules()
WIDTH = 960
SEAT = 0
SQUARE = 84
PITCH = 100
CARD = (86, 116)
ROW_PITCH = 140

ARM = ((2, -2), (2, -1), (2, 0), (1, 0), (0, 0), (-1, 0), *((-2, -up) for up in range(5)))
"""The track around a gate, in squares from it, clockwise."""
GATE = ARM.index((0, 0))


@lru_cache(maxsize=16)
def card_table(text: Text, rules: Rules = SHEET_RULES) -> bytes:
    """Draw each kind of card in the deck beside what it does."""
    rows = card_rows(rules.variant, text)
    canvas = _board(len(rows) * ROW_PITCH + 64)
    for row, (card, name, does) in enumerate(rows):
        y = 30 + ROW_PITCH * (row + 0.5)
        canvas.stamp(tray((888, ROW_PITCH - 8), WALNUT, 110 + row), (WIDTH / 2, y))
        canvas.stamp(with_shadow(face(card, CARD, text), 2), (100, y))
        canvas.stamp(paint(paragraph(name, 36, 160, bold=True), CREAM), (162, y), LEFT)
        canvas.stamp(paint(paragraph(does, 35, 570, 3), CREAM), (340, y), LEFT)
    return canvas.png()


@lru_cache(maxsize=16)
def four_from_start(text: Text, rules: Rules = SHEET_RULES) -> bytes:
    """Draw the tip of an arm, where a 4 takes a pawn from its start square back toward its home."""
    canvas, variant = _board(720), rules.variant
    start = GATE + variant.board.design.gate_before_start
    landing = start - 4
    gate = (400 if landing == GATE else 300, 560)
    squares = [shifted(gate, cell, PITCH) for cell in ARM]
    _draw_track(canvas, squares[max(landing - 1, 0) : start + 3])
    home = _draw_home(canvas, gate, (0, -1))
    _draw_steps(canvas, squares[landing : start + 1][::-1])
    canvas.stamp(start_square(SEAT, SQUARE), squares[start])
    canvas.stamp(_pawn(0), squares[landing])
    canvas.stamp(paint(arrowhead(44, (0, -1)), WHITE), home[0])
    _name_start_and_gate(canvas, squares[start], gate, text)
    canvas.stamp(words(text("picture-home-lane"), 32, BURNT, 260), shifted(home[-1], (0, -80)))
    canvas.stamp(tray((364, 648), WALNUT, 120), (742, 358))
    canvas.stamp(with_shadow(face(FOUR, (150, 208), text), 3), (742, 176))
    canvas.stamp(paint(paragraph(four_caption(variant, text), 37, 324, 8), CREAM), (580, 480), LEFT)
    return canvas.png()


def four_caption(variant: Variant, text: Text) -> str:
    """Return the sentence that says where a 4 backward from the start square leaves a pawn."""
    board = variant.board
    steps = board.to_gate(0, board.path_back(board.entry(0), 4)[-1]) + 1
    if steps > 1:
        return text("picture-four-near-home", steps=steps)
    goes_both_ways = len(variant.effects[Rank.FOUR]) > 1
    return text("picture-four-back-from-start" if goes_both_ways else "picture-four-from-start")


def _name_start_and_gate(canvas: Canvas, start: Point, gate: Point, text: Text) -> None:
    below = shifted(gate, (0, 78))
    if start == gate:
        canvas.stamp(words(text("picture-start-and-gate"), 32, BURNT, 400), below)
        return
    word = words(text("picture-start"), 32, BURNT, 124)
    # The names of two neighbouring squares lean away from each other.
    lean = 18 if gate[0] - start[0] == PITCH else 0
    canvas.stamp(words(text("picture-gate"), 32, BURNT, 300), shifted(below, (lean, 0)))
    if start[1] < gate[1]:
        canvas.stamp(word, shifted(start, (-48, 0)), RIGHT)
    else:
        canvas.stamp(word, (start[0] - 1.5 * lean, below[1]))


@lru_cache(maxsize=16)
def home_queue(text: Text, rules: Rules = SHEET_RULES) -> bytes:
    """Draw one position twice: with a card that fits at home, and with one that doesn't."""
    canvas, board = _board(732), rules.variant.board
    example = home_example(rules.variant)
    for y, (card, caption), is_legal in ((140, example.fits, True), (476, example.fails, False)):
        gate = (450, y)
        squares = [shifted(gate, (step, 0), PITCH) for step in (-2, -1, 0)]
        _draw_track(canvas, squares)
        home = _draw_home(canvas, gate, (1, 0))
        way = [*squares[2 - example.before_gate :], *home][: int(card.rank) + 1]
        _draw_steps(canvas, way)
        canvas.stamp(_pawn(0), home[example.depth - 1])
        canvas.stamp(_pawn(1), way[0])
        gate_name = text("picture-start-and-gate" if board.gate_is_start else "picture-gate")
        canvas.stamp(words(gate_name, 28, BURNT, 260), shifted(gate, (0, -72)))
        canvas.stamp(words(text("picture-home-lane"), 28, BURNT, 200), shifted(gate, (250, -72)))
        canvas.stamp(_verdict(is_legal), way[-1])
        canvas.stamp(with_shadow(face(card, (112, 152), text), 3), (108, y))
        canvas.stamp(tray((888, 124), WALNUT, 121 + is_legal), (WIDTH / 2, y + 154))
        canvas.stamp(_verdict(is_legal), (96, y + 154))
        canvas.stamp(paint(paragraph(text(caption), 37, 750), CREAM), (154, y + 154), LEFT)
    return canvas.png()


class HomeExample(NamedTuple):
    """R1 is home already, and R2 is on its way there."""

    depth: int
    """Of R1's home square."""
    before_gate: int
    """R2's steps to its gate."""
    fits: tuple[Card, str]
    """A card that takes R2 home, and the key of the sentence that says so."""
    fails: tuple[Card, str]


def home_example(variant: Variant) -> HomeExample:
    """Return the example that is true of a variant."""
    three, five = Card(Rank.THREE, "♣"), Card(Rank.FIVE, "♦")
    laps = "-laps" if variant.laps else ""
    if variant.fill_home:
        return HomeExample(4, 2, (five, "picture-queue-filled"), (three, f"picture-no-gap{laps}"))
    return HomeExample(3, 1, (three, "picture-queue"), (five, f"picture-no-jumping{laps}"))


def _board(height: int) -> Canvas:
    return maple_board((WIDTH, height), 109)


def _draw_track(canvas: Canvas, squares: Sequence[Point]) -> None:
    _draw_line(canvas, squares, 8, shade(0.56))
    drilled = Sprite(hole(SQUARE * 2 // 3, shade(0.44)))
    for at in squares:
        canvas.stamp(drilled, at)


def _draw_home(canvas: Canvas, gate: Point, inward: Point) -> list[Point]:
    """Draw a home with its gate, and return its squares."""
    squares = [shifted(gate, inward, PITCH * depth) for depth in range(1, PAWNS + 1)]
    size = (PAWNS * PITCH, 96) if inward[0] else (96, PAWNS * PITCH)
    _draw_line(canvas, [gate, squares[0]], 22, SEAT_COLOURS[SEAT])
    canvas.stamp(lane(size, SEAT), shifted(gate, inward, PITCH * (PAWNS + 1) / 2))
    canvas.stamp(gate_square(SEAT, SQUARE), gate)
    for at in squares:
        canvas.stamp(home_hole(SEAT, 56), at)
    return squares


def _draw_steps(canvas: Canvas, way: Sequence[Point]) -> None:
    """Draw a count on the squares that a pawn passes."""
    _draw_line(canvas, way, 12, BURNT)
    for step, at in enumerate(way[1:-1], 1):
        count = paint(letters(str(step), 40), CREAM)
        canvas.stamp(pile(paint(disc(60), BURNT), count), at)


def _draw_line(canvas: Canvas, points: Sequence[Point], width: int, colour: Colour) -> None:
    line = SmoothMask(canvas.size, 1).line(points, width).mask()
    canvas.stamp(paint(line, colour), (0, line.height / 2), LEFT)


def _pawn(pawn: Pawn) -> Sprite:
    return Sprite(piece(SQUARE, SEAT_COLOURS[SEAT], label(pawn)))


def _verdict(is_legal: bool) -> Sprite:
    sign, colour = ("✔", GREEN) if is_legal else ("✘", RED)
    shape = (72, 72)
    ground = paint(rounded(shape, 14), WHITE)
    return Sprite(
        pile(ground, paint(rounded(shape, 14, 4), colour), paint(letters(sign, 58), colour))
    )
