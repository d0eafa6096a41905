"""Draw the podium that closes a tournament."""

from bot.i18n import Text
from bot.render import banner
from bot.render.canvas import Canvas
from bot.render.gloss import dome
from bot.render.lettering import letters, words
from bot.render.names import drawable
from bot.render.palette import BURNT, CREAM, INK, MIST, ORANGE, YELLOW, mix
from bot.render.shapes import paint, pile, rounded, with_shadow
from bot.render.tournament.rows import StandingsRow
from bot.render.tournament.sides import drawn_names
from bot.render.wood import WALNUT, slab

HEIGHT, FLOOR = 700, 650
MOST_STEPS = 5
STEP_HEIGHTS = {1: 300, 2: 235, 3: 180}
METALS = {1: YELLOW, 2: MIST, 3: mix(ORANGE, BURNT, 0.25)}
NAME_SIZE, NAME_PITCH = 40, 50


def podium(rows: tuple[StandingsRow, ...], name: str, detail: str, text: Text) -> bytes:
    """Draw the winners, the best in the middle. Those who share a place stand equally high."""
    canvas = banner.frame(HEIGHT)
    banner.announce(canvas, drawable(name, text("tournament-word")), detail, is_won=True)
    shown = rows[:MOST_STEPS]
    in_order = [*shown[1::2][::-1], *shown[::2]]
    width = (banner.WIDTH - 96) // max(3, len(shown))
    for index, row in enumerate(in_order):
        x = banner.WIDTH / 2 + (index - (len(shown) - 1) / 2) * width
        _draw_step(canvas, row, x, width - 8, text)
    return canvas.png()


def _draw_step(canvas: Canvas, row: StandingsRow, x: float, width: int, text: Text) -> None:
    height = STEP_HEIGHTS[row.place]
    top = FLOOR - height
    block = slab(rounded((width, height), 14), WALNUT + 0.06, 40 + row.place)
    canvas.stamp(with_shadow(block, 4), (x, top + height / 2))
    medal = pile(dome(92, METALS[row.place]), paint(letters(str(row.place), 56), INK))
    canvas.stamp(with_shadow(medal, 3), (x, top + 66))
    points = text("tournament-points", count=row.points)
    canvas.stamp(words(points, 32, CREAM, width - 20), (x, top + 144))
    for line, name in enumerate(reversed(drawn_names(row.side))):
        canvas.stamp(words(name, NAME_SIZE, BURNT, width - 8), (x, top - 36 - line * NAME_PITCH))
