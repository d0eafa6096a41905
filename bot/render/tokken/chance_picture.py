"""Draw a team's chance to win through a match, with its turning points."""

from collections.abc import Sequence

from PIL import Image, ImageChops

from bot.i18n import Text
from bot.render.canvas import LEFT, RIGHT, Canvas, Point
from bot.render.charts import FOOT_Y, SIZE, START, headed
from bot.render.gloss import piece
from bot.render.lettering import letters, words
from bot.render.palette import BURNT, GREEN, INK, RED, WHITE, WOOD, Colour, mix
from bot.render.shapes import SmoothMask, disc, paint, pile, rounded, with_shadow
from bot.render.wood import shade

PLOT_LEFT, PLOT_RIGHT, PLOT_TOP, PLOT_BOTTOM = 180, 876, 226, 506
BADGE, BADGE_Y = 56, 180
LABEL_GAP = 72
"""The least distance between the numbers of two hands."""
AHEAD, BEHIND = (mix(colour, WOOD[40], 0.3) for colour in (GREEN, RED))


def chance_chart(
    title: str,
    figure: str,
    chances: tuple[float, ...],
    hands: tuple[int, ...],
    turns: tuple[tuple[int, int], ...],
    text: Text,
) -> bytes:
    """Draw two or more chances, of which the first is the even one with which a match begins.

    `hands` gives the hand of each chance. `turns` has the first and the last index of each turning
    point, and they are numbered from 1.
    """
    canvas = headed(title, figure)
    pitch = (PLOT_RIGHT - PLOT_LEFT) / (len(chances) - 1)
    points = [(PLOT_LEFT + at * pitch, _height(chance)) for at, chance in enumerate(chances)]
    _draw_hands(canvas, points, hands, text)
    _draw_ground(canvas, points)
    for level in (0, chances[0], 1):
        rule = paint(rounded((PLOT_RIGHT - PLOT_LEFT + 24, 2), 1), shade(0.45))
        canvas.stamp(rule, ((PLOT_LEFT + PLOT_RIGHT) / 2, _height(level)))
        said = text("percent", number=round(100 * level))
        canvas.stamp(words(said, 32, BURNT, 112), (PLOT_LEFT - 20, _height(level)), RIGHT)
    _fill(canvas, SmoothMask(SIZE, 2).line(points, 4).mask(), BURNT)
    _draw_turns(canvas, points, turns)
    return canvas.png()


def _height(chance: float) -> float:
    return PLOT_BOTTOM - chance * (PLOT_BOTTOM - PLOT_TOP)


def _fill(canvas: Canvas, mask: Image.Image, colour: Colour) -> None:
    """Paint through a mask of the whole picture. Its empty edges are left out, for speed."""
    if box := mask.getbbox():
        left, top, right, bottom = box
        canvas.stamp(paint(mask.crop(box), colour), ((left + right) / 2, (top + bottom) / 2))


def _draw_hands(canvas: Canvas, points: Sequence[Point], hands: Sequence[int], text: Text) -> None:
    """Write the hands that have room along the foot, each with a line where it begins."""
    starts = {hand: points[max(hands.index(hand) - 1, 0)][0] for hand in dict.fromkeys(hands)}
    line = paint(rounded((2, PLOT_BOTTOM - PLOT_TOP + 28), 1), shade(0.76))
    free_from = 0.0
    for hand, x in starts.items():
        if x >= free_from:
            canvas.stamp(line, (x, (PLOT_TOP + PLOT_BOTTOM) / 2 + 14))
            canvas.stamp(words(str(hand), 32, BURNT, LABEL_GAP), (x, FOOT_Y))
            free_from = x + LABEL_GAP
    canvas.stamp(words(text("picture-hand"), 32, BURNT, 100, False), (START - 8, FOOT_Y), LEFT)


def _draw_ground(canvas: Canvas, points: Sequence[Point]) -> None:
    """Fill the space between the curve and the even chance, in one colour above and one below."""
    even = points[0][1]
    between = SmoothMask(SIZE, 1).polygon([*points, (PLOT_RIGHT, even)]).mask()
    upper = Image.new("L", SIZE)
    upper.paste(255, (0, 0, SIZE[0], round(even)))
    _fill(canvas, ImageChops.multiply(between, upper), AHEAD)
    _fill(canvas, ImageChops.subtract(between, upper), BEHIND)


def _draw_turns(canvas: Canvas, points: Sequence[Point], turns: Sequence[tuple[int, int]]) -> None:
    """Thicken the curve at each turning point, and tie it to a numbered badge above the plot."""
    dots = [points[last] for _, last in turns]
    badges = [(x, BADGE_Y) for x, _ in dots]
    lines = SmoothMask(SIZE, 2)
    for (first, last), badge in zip(turns, badges, strict=True):
        lines.line(points[first : last + 1], 10).line([points[last], badge], 2)
    _fill(canvas, lines.mask(), INK)
    for at in dots:
        canvas.stamp(piece(22, WHITE), at)
    for number, at in enumerate(badges, 1):
        face = paint(disc(BADGE), WHITE), paint(disc(BADGE - 6), INK)
        canvas.stamp(with_shadow(pile(*face, paint(letters(str(number), 36), WHITE)), 3), at)
