"""Draw a player's record as charts on a wooden board."""

from collections.abc import Sequence
from functools import cache
from itertools import count
from math import ceil, floor

from bot.i18n import Text
from bot.render.canvas import LEFT, RIGHT, Canvas, Point
from bot.render.gloss import piece
from bot.render.lettering import words
from bot.render.palette import BLUE, BURNT, CREAM, GREEN, PALE, RED, YELLOW, Colour
from bot.render.shapes import SmoothMask, paint, rounded, with_shadow
from bot.render.wood import MAPLE, WALNUT, plank, shade, slab, tray

SIZE = (960, 620)
MIDDLE = (SIZE[0] / 2, SIZE[1] / 2)
START, END = 64, 896
HEAD_Y, FOOT_Y = 78, 566

PLOT_LEFT, PLOT_RIGHT, PLOT_TOP, PLOT_BOTTOM = 176, 876, 176, 490
MOST_GAPS = 4
MOST_DOTTED = 24

BAR_FOOT, TALLEST_BAR = 478, 280
FEWEST_BARS = 6


def rating_chart(ratings: tuple[int, ...], text: Text) -> bytes:
    """Draw a line through a player's ratings, which are given oldest first."""
    if not ratings:
        raise ValueError("a rating chart needs at least one rating")
    canvas = headed(text("picture-rating"), text("picture-rating-now", rating=str(ratings[-1])))
    levels = scale(min(ratings), max(ratings))

    def height(rating: int) -> float:
        share = (rating - levels[0]) / (levels[-1] - levels[0])
        return PLOT_BOTTOM - share * (PLOT_BOTTOM - PLOT_TOP)

    pitch = (PLOT_RIGHT - PLOT_LEFT) / max(1, len(ratings) - 1)
    ages = reversed(range(len(ratings)))
    points = [(PLOT_RIGHT - age * pitch, height(at)) for age, at in zip(ages, ratings, strict=True)]
    ground = [(points[0][0], PLOT_BOTTOM), *points, (points[-1][0], PLOT_BOTTOM)]
    canvas.stamp(paint(SmoothMask(SIZE, 1).polygon(ground).mask(), shade(0.86)), MIDDLE)
    rule = paint(rounded((PLOT_RIGHT - PLOT_LEFT + 36, 2), 1), shade(0.6))
    for level in levels:
        canvas.stamp(rule, ((PLOT_LEFT + PLOT_RIGHT) / 2, height(level)))
        canvas.stamp(words(str(level), 30, BURNT, 96), (PLOT_LEFT - 28, height(level)), RIGHT)
    _draw_curve(canvas, points)
    canvas.stamp(words(text("picture-earlier"), 30, BURNT, 340, False), (PLOT_LEFT, FOOT_Y), LEFT)
    canvas.stamp(words(text("picture-latest"), 30, BURNT, 340, False), (END, FOOT_Y), RIGHT)
    return canvas.png()


def scale(lowest: int, highest: int) -> range:
    """Return a few round numbers that take in both ends, with room around a flat line.

    >>> list(scale(990, 1030))
    [990, 1000, 1010, 1020, 1030]
    """
    if lowest == highest:
        lowest, highest = lowest - 1, highest + 1
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if ceil(highest / step) - floor(lowest / step) <= MOST_GAPS)
    return range(floor(lowest / step) * step, ceil(highest / step) * step + 1, step)


def _draw_curve(canvas: Canvas, points: Sequence[Point]) -> None:
    canvas.stamp(paint(SmoothMask(SIZE, 3).line(points, 7).mask(), BLUE), MIDDLE)
    if len(points) <= MOST_DOTTED:
        dot = piece(20, BLUE)
        for at in points[:-1]:
            canvas.stamp(dot, at)
    canvas.stamp(piece(34, YELLOW), points[-1])


def rows_chart(broken_in: tuple[int, ...], unbroken: int, text: Text) -> bytes:
    """Draw a bar for each number of rows. `broken_in[0]` codes were broken in one row."""
    total = text("picture-codes", count=sum(broken_in) + unbroken)
    canvas = headed(text("picture-rows-title"), total)
    used = max((rows for rows, codes in enumerate(broken_in, 1) if codes), default=0)
    counts = (*broken_in, *[0] * FEWEST_BARS)[: max(used, FEWEST_BARS)]
    bars = [
        (str(rows), codes, GREEN if codes == max(counts) else BLUE)
        for rows, codes in enumerate(counts, 1)
    ]
    bars.append(("✗", unbroken, RED))
    pitch, most = (END - START) // len(bars), max(*counts, unbroken, 1)
    canvas.stamp(tray((888, 54), WALNUT, 103), (MIDDLE[0], BAR_FOOT + 27))
    for index, (name, codes, colour) in enumerate(bars):
        x = MIDDLE[0] + (index - (len(bars) - 1) / 2) * pitch
        height = max(6, round(TALLEST_BAR * codes / most)) if codes else 0
        if height:
            _draw_bar(canvas, x, (min(pitch - 14, 84), height), colour)
        tally = words(str(codes), 30, BURNT, pitch, bool(codes))
        canvas.stamp(tally, (x, BAR_FOOT - height - 24))
        canvas.stamp(words(name, 32, CREAM, pitch), (x, BAR_FOOT + 26))
    canvas.stamp(words(text("picture-rows-used"), 30, BURNT, 400, False), (START, FOOT_Y), LEFT)
    key = words(f"✗ {text('picture-unbroken')}", 30, BURNT, 400, False)
    canvas.stamp(key, (END, FOOT_Y), RIGHT)
    return canvas.png()


def _draw_bar(canvas: Canvas, x: float, size: tuple[int, int], colour: Colour) -> None:
    width, height = size
    round_topped = rounded((width, height + 16), 8).crop((0, 0, width, height))
    canvas.stamp(paint(round_topped, colour), (x, BAR_FOOT - height / 2))


def headed(title: str, figure: str) -> Canvas:
    """Return an empty chart, with a title at its top left and a figure at its top right."""
    canvas = _board().copy()
    canvas.stamp(words(title, 42, CREAM, 540), (START, HEAD_Y), LEFT)
    canvas.stamp(words(figure, 38, PALE, 276), (END, HEAD_Y), RIGHT)
    return canvas


@cache
def _board() -> Canvas:
    canvas = Canvas.cloth(SIZE)
    canvas.stamp(plank((932, 592), MAPLE - 0.08, 100, 28), (MIDDLE[0], 308))
    canvas.stamp(with_shadow(slab(rounded((888, 88), 18), WALNUT, 101), 3), (MIDDLE[0], HEAD_Y))
    canvas.stamp(tray((888, 392), MAPLE + 0.1, 102), (MIDDLE[0], 336))
    return canvas
