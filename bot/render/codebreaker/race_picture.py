"""Draw a race: a lane for each racer, with their rows in each round and their latest pins."""

from functools import lru_cache

from bot.engine.codebreaker.rules import Rules
from bot.i18n import Text
from bot.render import banner
from bot.render.canvas import LEFT, RIGHT, Canvas, Sprite
from bot.render.codebreaker.content import Lane
from bot.render.codebreaker.pieces import player, stamp_pins
from bot.render.lettering import squeezed, words
from bot.render.palette import BURNT, CREAM, PALE, YELLOW, Colour
from bot.render.shapes import paint, rounded
from bot.render.wood import OAK, WALNUT, maple_board, tray

PITCH, HEADINGS, FOOT = 72, 84, 40
SIZE = 38
START, ROUNDS_END, PINS_X, END = 52, 650, 744, 908
PINS_WIDTH, PIN = 164, 34
WIDEST_CELL, ALL_CELLS = 68, 380


def race(lanes: tuple[Lane, ...], rules: Rules, text: Text) -> bytes:
    canvas = _frame(len(lanes), 0).copy()
    _draw_lanes(canvas, lanes, rules, text, 0)
    return canvas.png()


def race_result(lanes: tuple[Lane, ...], rules: Rules, text: Text) -> bytes:
    top = banner.HEIGHT - 36
    canvas, is_won = _frame(len(lanes), top).copy(), lanes[1].place > 1
    winner = text("picture-wins", name=banner.mention(player(lanes[0].name, lanes[0].seat, text)))
    detail = text("picture-race-detail", mode=text(f"mode-{rules.mode}"))
    banner.announce(canvas, winner if is_won else text("picture-draw"), detail, is_won)
    _draw_lanes(canvas, lanes, rules, text, top)
    return canvas.png()


def _draw_lanes(
    canvas: Canvas, lanes: tuple[Lane, ...], rules: Rules, text: Text, top: int
) -> None:
    cell = min(WIDEST_CELL, ALL_CELLS // rules.rounds)
    left = ROUNDS_END - rules.rounds * cell
    xs = range(left + cell // 2, ROUNDS_END, cell)
    y = top + HEADINGS - 24
    canvas.stamp(words(text("picture-race-round"), 30, BURNT, 200), (left - 4, y), RIGHT)
    canvas.stamp(words(text("picture-race-rows"), 30, BURNT, 160), (END + 8, y), RIGHT)
    for number, x in enumerate(xs, 1):
        canvas.stamp(words(str(number), 30, BURNT, cell), (x, y))
    for index, lane in enumerate(lanes):
        name, racer, place = player(lane.name, lane.seat, text), lane.racer, lane.place
        y, name_x = _lane_y(index, top), START + 62 * bool(place)
        if place:
            mark = banner.medal(54) if place == 1 else words(str(place), SIZE - 4, PALE, 52)
            canvas.stamp(mark, (START + 22, y))
        ink = PALE if racer.has_left else CREAM
        drawn = words(banner.LEFT_TO_RIGHT + name, SIZE, ink, left - name_x - 8, not racer.has_left)
        canvas.stamp(drawn, (name_x, y), LEFT)
        for cost, x in zip(racer.costs, xs, strict=False):
            rows = str(cost) if cost <= rules.rows else "✕"
            canvas.stamp(_in_cell(rows, ink, cell, False), (x, y))
        if racer.is_racing:
            at = xs[len(racer.costs)], y
            canvas.stamp(_present_round(cell), at)
            canvas.stamp(_in_cell(str(len(racer.pins)), BURNT, cell, True), at)
        if racer.pins:
            canvas.stamp(_tray(PINS_WIDTH, PITCH - 20, OAK + 0.06), (PINS_X, y))
            stamp_pins(canvas, racer.pins[-1], (PINS_X, y), PIN)
        elif lane.note:
            canvas.stamp(words(lane.note, SIZE - 4, ink, PINS_WIDTH, False), (PINS_X, y))
        if not racer.has_left:
            canvas.stamp(words(str(racer.rows), SIZE + 4, YELLOW, 76), (END, y), RIGHT)


def _lane_y(index: int, top: int) -> int:
    return top + HEADINGS + index * PITCH + PITCH // 2


@lru_cache(maxsize=4)
def _frame(lanes: int, top: int) -> Canvas:
    height = top + HEADINGS + lanes * PITCH + FOOT
    canvas = banner.frame(height) if top else maple_board((banner.WIDTH, height), 31)
    for index in range(lanes):
        canvas.stamp(_tray(888, PITCH - 6, WALNUT + 0.06), (banner.WIDTH / 2, _lane_y(index, top)))
    return canvas


@lru_cache(maxsize=2)
def _tray(width: int, height: int, tone: float) -> Sprite:
    return Sprite(tray((width, height), tone, 90, radius=10))


@lru_cache(maxsize=128)
def _in_cell(figure: str, ink: Colour, cell: int, is_bold: bool) -> Sprite:
    return Sprite.of_mask(squeezed(figure, SIZE, cell - 10, is_bold), ink)


@lru_cache(maxsize=4)
def _present_round(cell: int) -> Sprite:
    return Sprite(paint(rounded((cell - 4, PITCH - 20), 10), YELLOW))
