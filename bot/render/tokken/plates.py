"""Draw each seat's plate: who sits there, their team and cards, and whether they are to act."""

from functools import cache, lru_cache

from bot.engine.tokken.view import View
from bot.i18n import Text
from bot.render.canvas import LEFT, RIGHT, Canvas, Size, Sprite
from bot.render.lettering import fitted, words
from bot.render.palette import BURNT, CREAM, INK, PALE
from bot.render.shapes import paint, pile, rounded, with_shadow
from bot.render.tokken.cards import held
from bot.render.tokken.layout import MIDDLE, PITCH, Layout, shifted
from bot.render.tokken.pieces import player, team_name
from bot.render.wood import shade

SIGNS = {"to-play": "▶", "choosing": "⇄", "winner": "★"}
"""A narrow plate has room for these alone."""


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
        canvas.stamp(_highlight(layout.plate_size, 92), at)
        canvas.stamp(words(name, 36, INK, 276), shifted(at, (0, -86)))
        canvas.stamp(
            words(f"{SIGNS[status]} {text(f'picture-{status}')}", 29, BURNT, 276),
            shifted(at, (0, -47)),
        )
    else:
        canvas.stamp(words(name, 36, CREAM, 276), shifted(at, (0, -68)))
    team = team_name(view.variant.team_of(seat), text)
    canvas.stamp(words(team, 31, PALE, 180, False), shifted(at, (-130, 77)), LEFT)
    canvas.stamp(held(view.hand_sizes[seat]), shifted(at, (134, 77)), RIGHT)
    if seat == view.dealer:
        toward_middle = 134 if at[1] < MIDDLE[1] else -134
        canvas.stamp(_token(text("picture-dealer")), shifted(at, (0, toward_middle)))


def _draw_narrow(
    canvas: Canvas, layout: Layout, view: View, seat: int, name: str, text: Text
) -> None:
    at, status = layout.plate(seat), _status(view, seat)
    start = -143
    if status:
        canvas.stamp(_highlight(layout.plate_size, 46), at)
        canvas.stamp(words(SIGNS[status], 28, INK, 30), shifted(at, (start + 10, -30)))
        start += 26
    team = words(
        team_name(view.variant.team_of(seat), text), 22, INK if status else PALE, 88, False
    )
    canvas.stamp(team, shifted(at, (144, -30)), RIGHT)
    room = 136 - start - team.width
    canvas.stamp(words(name, 28, INK if status else CREAM, room), shifted(at, (start, -30)), LEFT)
    canvas.stamp(held(view.hand_sizes[seat]), shifted(at, (110, 21)))
    if seat == view.dealer:
        x, y = layout.inward(seat)
        beside_home = shifted(layout.square(layout.board.home(seat)[-1]), (-y, x), PITCH)
        canvas.stamp(_token(text("picture-dealer-letter")), beside_home)


def _status(view: View, seat: int) -> str | None:
    if seat in view.choosing:
        return "choosing"
    if view.variant.team_of(seat) == view.winning_team:
        return "winner"
    return "to-play" if seat == view.turn else None


@cache
def _highlight(size: Size, head: int) -> Sprite:
    """Return a bright rim, and a bright ground for the name."""
    lit = rounded(size, 18, 5)
    lit.paste(rounded(size, 18).crop((0, 0, size[0], head)))
    return Sprite(paint(lit, shade(0.97)))


@lru_cache(maxsize=8)
def _token(word: str) -> Sprite:
    """Return the dealer's button."""
    label = fitted(word, 26, 200)
    width = max(42, label.width // 2 * 2 + 30 * (len(word) > 1))
    token = pile(
        paint(rounded((width, 42), 21), BURNT),
        paint(rounded((width - 4, 38), 19), CREAM),
        paint(label, BURNT),
    )
    return Sprite(with_shadow(token, 2))
