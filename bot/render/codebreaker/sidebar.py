"""Draw the mode, the score and the legend beside the rows."""

from functools import cache

from bot.engine.codebreaker.rules import Rules
from bot.engine.codebreaker.view import View
from bot.i18n import Text
from bot.render.canvas import LEFT, RIGHT, Canvas, Sprite
from bot.render.codebreaker.pieces import peg, pin, player
from bot.render.lettering import paragraph, words
from bot.render.palette import BURNT, CREAM, PALE, YELLOW
from bot.render.shapes import arrowhead, lay, paint, rounded
from bot.render.wood import BEECH, MAPLE, WALNUT, plank, shade

WIDTH = 332
MIDDLE = 780
START, END = 634, 926
ROOM = END - START
SEAT_YS = (292, 396)


def draw_planks(canvas: Canvas) -> None:
    canvas.stamp(plank((WIDTH, 150), MAPLE, 4), (MIDDLE, 87))
    canvas.stamp(plank((WIDTH, 318), WALNUT, 5), (MIDDLE, 335))
    canvas.stamp(plank((WIDTH, 436), BEECH + 0.06, 6), (MIDDLE, 726))


def draw_legend(canvas: Canvas, rules: Rules, text: Text) -> None:
    canvas.stamp(words(text(f"mode-{rules.mode}"), 42, BURNT, ROOM), (START, 52), LEFT)
    holds = paragraph(text(f"mode-{rules.mode}-holds"), 27, ROOM)
    canvas.stamp(paint(holds, BURNT), (START, 116), LEFT)
    for is_black, key, y in ((True, "picture-black-pin", 556), (False, "picture-white-pin", 632)):
        canvas.stamp(pin(is_black, 40), (START + 19, y))
        canvas.stamp(paint(paragraph(text(key), 27, ROOM - 44), BURNT), (START + 50, y), LEFT)
    canvas.stamp(paint(rounded((ROOM, 2), 1), BURNT, 0.4), (MIDDLE, 682))
    lines = (len(rules.pegs) + 1) // 2
    pitch = 240 // lines
    for index, number in enumerate(sorted(rules.pegs, key=lambda number: not number)):
        x, y = START + index // lines * 154, 692 + pitch // 2 + index % lines * pitch
        canvas.stamp(peg(number, 44), (x + 18, y))
        canvas.stamp(words(text(f"colour-{number}"), 27, BURNT, 96, False), (x + 46, y), LEFT)


def draw_score(canvas: Canvas, view: View, names: tuple[str, ...], text: Text) -> None:
    heading = text("picture-round", round=len(view.rounds), rounds=view.rules.round_count)
    if view.round.maker is None:
        _draw_progress(
            canvas, view, heading if view.rules.is_race else player(names[0], 0, text), text
        )
        return
    canvas.stamp(words(heading, 30, PALE, ROOM), (MIDDLE, 210))
    for seat, y in enumerate(SEAT_YS):
        is_to_move = seat == view.turn
        ink = BURNT if is_to_move else CREAM
        canvas.stamp(_seat_plate(is_to_move), (MIDDLE, y))
        name = words(player(names[seat], seat, text), 31, ink, 214)
        canvas.stamp(name, (START + 2, y - 20), LEFT)
        role = words(text(_role(view, seat)), 26, ink, 190, False)
        canvas.stamp(role, (START + (30 if is_to_move else 2), y + 21), LEFT)
        canvas.stamp(words(str(view.points[seat]), 50, ink, 82), (END, y), RIGHT)
    canvas.stamp(words(text("picture-fewest-wins"), 25, PALE, ROOM, False), (MIDDLE, 468))


def _role(view: View, seat: int) -> str:
    if seat == view.resigned:
        return "picture-resigned"
    return "picture-breaker" if seat == view.round.breaker else "picture-maker"


def _draw_progress(canvas: Canvas, view: View, heading: str, text: Text) -> None:
    current = view.round
    if view.rules.is_race:
        unbroken = view.rules.unbroken_points
        count = sum(unbroken if p.is_over and not p.is_broken else len(p.rows) for p in view.rounds)
        key = "picture-rows-in-all"
    elif current.is_over:
        count = len(current.rows)
        key = "picture-rows-to-break" if current.is_broken else "picture-rows-unbroken"
    else:
        count, key = view.rules.rows - len(current.rows), "picture-rows-left"
    canvas.stamp(words(heading, 36, CREAM, ROOM), (MIDDLE, 224))
    canvas.stamp(words(str(count), 124, YELLOW, ROOM), (MIDDLE, 334))
    canvas.stamp(words(text(key, count=count), 30, PALE, ROOM, False), (MIDDLE, 436))


@cache
def _seat_plate(is_to_move: bool) -> Sprite:
    shape = rounded((WIDTH - 20, 96), 12)
    if not is_to_move:
        return Sprite(paint(shape, shade(0.12)))
    plate = paint(shape, CREAM)
    plate.alpha_composite(paint(rounded(shape.size, 12, 4), YELLOW))
    lay(plate, paint(arrowhead(22, (1, 0)), BURNT), (24, 70))
    return Sprite(plate)
