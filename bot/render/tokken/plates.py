"""Each seat's plate: who sits there, their team and cards, and whether they are to act."""

from functools import cache, lru_cache

from PIL import Image

from bot.engine.tokken.view import View
from bot.i18n import Text
from bot.render.canvas import LEFT, RIGHT, Canvas, Size, Sprite
from bot.render.lettering import fitted, letters, words
from bot.render.palette import BURNT, CREAM, INK, YELLOW
from bot.render.shapes import lay, paint, pile, rounded, with_shadow
from bot.render.tokken.cards import held
from bot.render.tokken.layout import PITCH, Layout, shifted
from bot.render.tokken.pieces import player, team_name
from bot.render.wood import shade

SOFT = shade(0.86)


def draw_plates(
    canvas: Canvas, layout: Layout, view: View, names: tuple[str, ...], text: Text
) -> None:
    draw = _draw_roomy if layout.is_roomy else _draw_narrow
    for seat in range(layout.seats):
        draw(canvas, layout, view, seat, player(names, seat, text), text)


def _draw_roomy(
    canvas: Canvas, layout: Layout, view: View, seat: int, name: str, text: Text
) -> None:
    at, status = layout.plate(seat), _status(view, seat)
    if status:
        canvas.stamp(_lamp(layout.plate_size, 92), at)
    team = team_name(view.rules.team_of(seat), text)
    canvas.stamp(words(name, 36, INK if status else CREAM, 276), shifted(at, (0, -86)))
    canvas.stamp(words(team, 27, INK if status else SOFT, 276, False), shifted(at, (0, -47)))
    canvas.stamp(held(view.hand_sizes[seat]), shifted(at, (140, 77)), RIGHT)
    if status:
        canvas.stamp(
            words(text(f"picture-{status}"), 29, YELLOW, 196), shifted(at, (-134, 77)), LEFT
        )
    if seat == view.dealer:
        canvas.stamp(
            _dealer_tag(text("picture-dealer")), shifted(at, (0, 132 if at[1] < 480 else -132))
        )


def _draw_narrow(
    canvas: Canvas, layout: Layout, view: View, seat: int, name: str, text: Text
) -> None:
    at, status = layout.plate(seat), _status(view, seat)
    if status:
        canvas.stamp(_lamp(layout.plate_size, 46), at)
    team = words(team_name(view.rules.team_of(seat), text), 23, INK if status else SOFT, 96, False)
    canvas.stamp(team, shifted(at, (144, -30)), RIGHT)
    room = 280 - team.width
    canvas.stamp(words(name, 29, INK if status else CREAM, room), shifted(at, (-143, -30)), LEFT)
    canvas.stamp(held(view.hand_sizes[seat]), shifted(at, (110, 21)))
    gate, inward = layout.square(layout.board.gate(seat)), layout.inward(seat)
    if seat == view.dealer:
        chip = shifted(shifted(gate, inward, 4 * PITCH), (-inward[1], inward[0]), PITCH + 2)
        canvas.stamp(_dealer_chip(text("picture-dealer")[0]), chip)


def _status(view: View, seat: int) -> str | None:
    if seat in view.choosing:
        return "choosing"
    if view.rules.team_of(seat) == view.winning_team:
        return "winner"
    return "to-play" if seat == view.turn else None


@cache
def _lamp(size: Size, head: int) -> Sprite:
    """A bright rim, and a bright ground for the name."""
    lit = rounded(size, 18, 5)
    lit.paste(rounded(size, 18).crop((0, 0, size[0], head)))
    return Sprite(paint(lit, shade(0.97)))


@lru_cache(maxsize=8)
def _dealer_tag(word: str) -> Sprite:
    label = fitted(word, 24, 200)
    size = (label.width + 32, 38)
    tag: Image.Image = pile(paint(rounded(size, 19), shade(0.8)), paint(label, BURNT))
    return Sprite(with_shadow(tag, 2))


@lru_cache(maxsize=8)
def _dealer_chip(letter: str) -> Sprite:
    chip = pile(paint(rounded((42, 42), 8), INK), paint(rounded((36, 36), 6, 1.5), CREAM))
    lay(chip, paint(letters(letter, 26), CREAM), (21, 21))
    return Sprite(with_shadow(chip, 2))
