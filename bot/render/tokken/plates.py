"""Draw each seat's plate: who sits there, their team and cards, and whether they deal or act."""

from functools import cache
from string import ascii_uppercase

from bot.engine.tokken.view import View
from bot.i18n import Text
from bot.render.canvas import LEFT, RIGHT, Canvas, Size, Sprite
from bot.render.lettering import letters, words
from bot.render.palette import BURNT, INK, PALE
from bot.render.shapes import paint, pile, rounded
from bot.render.tokken.content import team_name
from bot.render.tokken.geometry import shifted
from bot.render.tokken.layout import Layout
from bot.render.tokken.pieces import player
from bot.render.wood import shade

SIGNS = {"to-play": "▶", "choosing": "⇄", "winner": "★"}
"""A narrow plate has room for these alone."""
QUIET = shade(0.7)
NAME_AND_TEAM = 276
"""The width that they share on a narrow plate. Beside a longer name, the team is its letter."""


def draw_plates(
    canvas: Canvas, layout: Layout, view: View, names: tuple[str, ...], text: Text
) -> None:
    draw = _draw_roomy if layout.is_roomy else _draw_narrow
    for seat in range(layout.seats):
        draw(canvas, layout, view, seat, player(names, seat, text), text)
        cards = shifted(layout.plate(seat), (114, 77) if layout.is_roomy else (130, 21))
        canvas.stamp(_held(view.hand_sizes[seat]), cards)
        if seat == view.dealer:
            canvas.stamp(
                words(text("picture-dealer-letter"), 28, PALE, 30), shifted(cards, (-36, 0))
            )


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
        canvas.stamp(words(name, 36, PALE, 276), shifted(at, (0, -68)))
    if not view.variant.is_alone:
        team = team_name(view.variant.team_of(seat), text)
        canvas.stamp(words(team, 29, QUIET, 170, False), shifted(at, (-130, 77)), LEFT)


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
        ink = BURNT if status else QUIET
        tag = words(team_name(team, text), 26, ink, 120, False)
        if words(name, 28, PALE, 400).width + tag.width > NAME_AND_TEAM:
            tag = words(ascii_uppercase[team], 26, ink, 120, False)
        canvas.stamp(tag, shifted(at, (143, -30)), RIGHT)
        room -= tag.width + 8
    canvas.stamp(words(name, 28, INK if status else PALE, room), shifted(at, (start, -30)), LEFT)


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


@cache
def _held(count: int) -> Sprite:
    """Return the outline of a card, with how many the seat holds."""
    return Sprite(pile(paint(rounded((34, 46), 5, 2), QUIET), paint(letters(str(count), 28), PALE)))
