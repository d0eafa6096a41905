"""Illustrate the rule sheet's game: its cards, and the two moves that surprise a newcomer."""

from collections.abc import Sequence
from functools import lru_cache

from bot.engine.tokken.board import PAWNS, Pawn, label
from bot.engine.tokken.cards import Card, Rank
from bot.engine.tokken.rules import Rules
from bot.i18n import Text
from bot.render.canvas import LEFT, RIGHT, Canvas, Point, Sprite
from bot.render.gloss import piece
from bot.render.lettering import letters, paragraph, words
from bot.render.palette import BURNT, CREAM, GREEN, RED, WHITE, Colour
from bot.render.shapes import SmoothMask, arrowhead, disc, paint, pile, rounded, with_shadow
from bot.render.tokken.cards import face
from bot.render.tokken.geometry import shifted
from bot.render.tokken.pieces import SEAT_COLOURS, gate_square, home_hole, lane, start_square
from bot.render.wood import MAPLE, WALNUT, hole, plank, shade, tray

SHEET_RULES = Rules()
WIDTH = 960
SEAT = 0
SQUARE = 84
PITCH = 100
CARD = (86, 116)
ROW_PITCH = 140

SAMPLE_CARDS = {
    "ace": Card(Rank.ACE, "♠"),
    "king": Card(Rank.KING, "♥"),
    "queen": Card(Rank.QUEEN, "♣"),
    "jack": Card(Rank.JACK, "♦"),
    "four": Card(Rank.FOUR, "♠"),
    "seven": Card(Rank.SEVEN, "♥"),
    "number": Card(Rank.NINE, "♣"),
    "joker": Card(Rank.JOKER),
}


@lru_cache(maxsize=16)
def card_table(text: Text, rules: Rules = SHEET_RULES) -> bytes:
    """Draw each kind of card beside what it does."""
    canvas = _board(len(SAMPLE_CARDS) * ROW_PITCH + 64)
    for row, (key, card) in enumerate(SAMPLE_CARDS.items()):
        y = 30 + ROW_PITCH * (row + 0.5)
        canvas.stamp(tray((888, ROW_PITCH - 8), WALNUT, 110 + row), (WIDTH / 2, y))
        canvas.stamp(with_shadow(face(card, CARD, text), 2), (100, y))
        name = (
            text("picture-other-numbers")
            if key == "number"
            else text("card-name", rank=card.rank.value)
        )
        canvas.stamp(paint(paragraph(name, 36, 160, bold=True), CREAM), (162, y), LEFT)
        does = paragraph(text(f"picture-effect-{key}"), 35, 570, 3)
        canvas.stamp(paint(does, CREAM), (340, y), LEFT)
    return canvas.png()


@lru_cache(maxsize=16)
def four_from_start(text: Text, rules: Rules = SHEET_RULES) -> bytes:
    """Draw the corner of the board where a 4 takes a pawn from its start square to its gate."""
    canvas = _board(720)
    gate = (400, 560)
    cells = ((1, 0), (0, 0), (-1, 0), (-2, 0), (-2, -1), (-2, -2), (-2, -3), (-2, -4))
    squares = [shifted(gate, cell, PITCH) for cell in cells]
    _draw_track(canvas, squares)
    home = _draw_home(canvas, gate, (0, -1))
    start, *between, _ = squares[5:0:-1]
    _draw_steps(canvas, [start, *between, gate])
    canvas.stamp(start_square(SEAT, SQUARE), start)
    canvas.stamp(_pawn(0), gate)
    canvas.stamp(paint(arrowhead(44, (0, -1)), WHITE), home[0])
    canvas.stamp(words(text("picture-start"), 32, BURNT, 124), shifted(start, (-48, 0)), RIGHT)
    canvas.stamp(words(text("picture-gate"), 32, BURNT, 300), shifted(gate, (0, 78)))
    canvas.stamp(words(text("picture-home-lane"), 32, BURNT, 260), shifted(home[-1], (0, -80)))
    canvas.stamp(tray((364, 648), WALNUT, 120), (742, 358))
    canvas.stamp(with_shadow(face(SAMPLE_CARDS["four"], (150, 208), text), 3), (742, 176))
    lesson = paragraph(text("picture-four-from-start"), 37, 324, 8)
    canvas.stamp(paint(lesson, CREAM), (580, 480), LEFT)
    return canvas.png()


@lru_cache(maxsize=16)
def home_queue(text: Text, rules: Rules = SHEET_RULES) -> bytes:
    """Draw one position twice: with a card that fits at home, and with one that would jump."""
    canvas = _board(732)
    for y, card, steps, is_legal in (
        (140, Card(Rank.THREE, "♣"), 3, True),
        (476, Card(Rank.FIVE, "♦"), 5, False),
    ):
        gate = (450, y)
        squares = [shifted(gate, (step, 0), PITCH) for step in (-2, -1, 0)]
        _draw_track(canvas, squares)
        way = [*squares[1:], *_draw_home(canvas, gate, (1, 0))][: steps + 1]
        _draw_steps(canvas, way)
        canvas.stamp(_pawn(0), shifted(gate, (3, 0), PITCH))
        canvas.stamp(_pawn(1), way[0])
        for key, at in (("gate", gate), ("home-lane", shifted(gate, (2.5, 0), PITCH))):
            canvas.stamp(words(text(f"picture-{key}"), 28, BURNT, 200), shifted(at, (0, -72)))
        canvas.stamp(_verdict(is_legal), way[-1])
        canvas.stamp(with_shadow(face(card, (112, 152), text), 3), (108, y))
        canvas.stamp(tray((888, 124), WALNUT, 121 + is_legal), (WIDTH / 2, y + 154))
        canvas.stamp(_verdict(is_legal), (96, y + 154))
        lesson = paragraph(text("picture-queue" if is_legal else "picture-no-jumping"), 37, 750)
        canvas.stamp(paint(lesson, CREAM), (154, y + 154), LEFT)
    return canvas.png()


def _board(height: int) -> Canvas:
    canvas = Canvas.cloth((WIDTH, height))
    canvas.stamp(plank((WIDTH - 28, height - 32), MAPLE, 109, 28), (WIDTH / 2, height / 2 - 2))
    return canvas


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
