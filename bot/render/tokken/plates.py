"""Draw each seat's plate: who sits there, their team and cards, and whether they are to act."""

from functools import cache, lru_cache
from string import ascii_uppercase

from bot.engine.tokken.view import View
from bot.i18n import Text
from bot.render.canvas import LEFT, RIGHT, Canvas, Size, Sprite
from bot.render.lettering import fitted, squeezed, words
from bot.render.palette import BURNT, CREAM, INK, PALE
from bot.render.shapes import paint, pile, rounded, with_shadow
from bot.render.tokken.cards import held
from bot.render.tokken.geometry import shifted
from bot.render.tokken.layout import Layout
from bot.render.tokken.pieces import player, team_name
from bot.render.wood import shade

SIGNS = {"to-play": "▶", "choosing": "⇄", "winner": "★"}
"""A narrow plate has room for these alone."""
NAME_AND_TEAM = 290
"""The width that they share on a narrow plate. Beside a longer name, the team is its letter."""


def draw_plates(
    canvas: Canvas, layout: Layout, view: View, names: tuple[str, ...], text: Text
) -> None:
    draw = _draw_roomy if layout.is_roomy else _draw_narrow
    for seat in range(layout.seats):
        draw(canvas, layout, view, seat, player(names, seat, text), text)


def draw_dealer(canvas: Canvas, layout: Layout, dealer: int, text: Text) -> None:
    """Draw the dealer's button: beside a roomy plate, or on the cards of a narrow one."""
    at = layout.plate(dealer)
    if layout.is_roomy:
        toward_middle = 134 if at[1] < layout.geometry.middle[1] else -134
        canvas.stamp(_dealer_button(text("picture-dealer")), shifted(at, (0, toward_middle)))
    else:
        canvas.stamp(_dealer_button(text("picture-dealer-letter")), shifted(at, (90, 22)))


def _draw_roomy(
    canvas: Canvas, layout: Layout, view: View, seat: int, name: str, text: Text
) -> None:
    at, status = layout.plate(seat), _status(view, seat)
    if status:
        canvas.stamp(_highlight(layout.geometry.plate_size, 92), at)
        canvas.stamp(words(name, 36, INK, 276), shifted(at, (0, -86)))
        canvas.stamp(
            words(f"{SIGNS[status]} {text(f'picture-{status}')}", 29, BURNT, 276),
            shifted(at, (0, -47)),
        )
    else:
        canvas.stamp(words(name, 36, CREAM, 276), shifted(at, (0, -68)))
    cards = held(view.hand_sizes[seat])
    if view.variant.is_alone:
        canvas.stamp(cards, shifted(at, (0, 77)))
        return
    team = team_name(view.variant.team_of(seat), text)
    canvas.stamp(words(team, 31, PALE, 180, False), shifted(at, (-130, 77)), LEFT)
    canvas.stamp(cards, shifted(at, (134, 77)), RIGHT)


def _draw_narrow(
    canvas: Canvas, layout: Layout, view: View, seat: int, name: str, text: Text
) -> None:
    at, status = layout.plate(seat), _status(view, seat)
    start = -143
    if status:
        canvas.stamp(_highlight(layout.geometry.plate_size, 46), at)
        canvas.stamp(words(SIGNS[status], 28, INK, 30), shifted(at, (start + 10, -30)))
        start += 26
    room = 142 - start
    if not view.variant.is_alone:
        team = view.variant.team_of(seat)
        tag = _team_tag(team_name(team, text), bool(status))
        if words(name, 28, CREAM, 400).width + tag.width > NAME_AND_TEAM:
            tag = _team_tag(ascii_uppercase[team], bool(status))
        canvas.stamp(tag, shifted(at, (147, -30)), RIGHT)
        room -= tag.width
    canvas.stamp(words(name, 28, INK if status else CREAM, room), shifted(at, (start, -30)), LEFT)
    canvas.stamp(held(view.hand_sizes[seat]), shifted(at, (154, 21)), RIGHT)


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


@lru_cache(maxsize=32)
def _team_tag(word: str, is_on_light: bool) -> Sprite:
    ground, ink = (BURNT, CREAM) if is_on_light else (PALE, INK)
    label = squeezed(word, 27, 108)
    width = max(36, label.width // 2 * 2 + 12)
    return Sprite(pile(paint(rounded((width, 34), 9), ground), paint(label, ink)))


@lru_cache(maxsize=8)
def _dealer_button(word: str) -> Sprite:
    label = fitted(word, 26, 200)
    width = max(42, label.width // 2 * 2 + 30 * (len(word) > 1))
    token = pile(
        paint(rounded((width, 42), 21), BURNT),
        paint(rounded((width - 4, 38), 19), CREAM),
        paint(label, BURNT),
    )
    return Sprite(with_shadow(token, 2))
