"""Draw the picture that closes a match."""

from functools import cache

from bot.engine.tokken.board import PAWNS, Pawn, pawns_of
from bot.engine.tokken.view import View
from bot.i18n import Text
from bot.render import banner
from bot.render.canvas import LEFT, Canvas
from bot.render.lettering import words
from bot.render.palette import BURNT, CREAM, PALE
from bot.render.tokken.content import team_name
from bot.render.tokken.pieces import home_hole, lane, pawn_sprite, player
from bot.render.wood import WALNUT, tray

PITCH = 88
HOME_X, CAPTURES_X = 640, 848
HEADINGS_Y = banner.HEIGHT + 18


def result(view: View, names: tuple[str, ...], text: Text, holders: tuple[str, ...] = ()) -> bytes:
    """Draw the result. `holders` name all who played each seat, if any has changed hands."""
    variant, winner = view.variant, view.winning_team
    board = variant.board
    canvas = _frame(variant.seats).copy()
    _announce(canvas, view, names, text)
    canvas.stamp(words(text("picture-home"), 27, BURNT, 240), (HOME_X, HEADINGS_Y))
    canvas.stamp(words(text("picture-captures"), 27, BURNT, 156), (CAPTURES_X, HEADINGS_Y))
    at_home = [
        [pawn for pawn in pawns_of(seat) if board.is_home(view.position[pawn])]
        for seat in range(variant.seats)
    ]
    teams = sorted(
        range(variant.team_count),
        key=lambda team: -sum(len(at_home[seat]) for seat in variant.members(team)),
    )
    for row, seat in enumerate(seat for team in teams for seat in variant.members(team)):
        y, team = _row_y(row), variant.team_of(seat)
        name = words(player(holders or names, seat, text), 34, CREAM, 370)
        if variant.is_alone:
            canvas.stamp(name, (124, y), LEFT)
        else:
            canvas.stamp(name, (124, y - 15), LEFT)
            canvas.stamp(words(team_name(team, text), 25, PALE, 370, False), (124, y + 19), LEFT)
        if team == winner:
            canvas.stamp(banner.medal(64), (80, y))
        _draw_home(canvas, seat, at_home[seat], y)
        canvas.stamp(words(str(view.captures[seat]), 42, CREAM, 120), (CAPTURES_X, y))
    return canvas.png()


def _announce(canvas: Canvas, view: View, names: tuple[str, ...], text: Text) -> None:
    team = view.winning_team
    if team is None:
        game = text(f"preset-{view.rules.preset}")
        banner.announce(canvas, game, text("picture-unfinished"), is_won=False)
        return
    seats = view.variant.members(team)
    if view.variant.is_alone:
        headline = text("picture-wins", name=banner.mention(player(names, seats[0], text)))
        banner.announce(canvas, headline, text("picture-first-home"), is_won=True)
        return
    members = text.listing(banner.mention(player(names, seat, text), len(seats)) for seat in seats)
    banner.announce(canvas, text("picture-wins", name=team_name(team, text)), members, is_won=True)


def _draw_home(canvas: Canvas, seat: int, pawns: list[Pawn], y: int) -> None:
    canvas.stamp(lane((256, 68), seat), (HOME_X, y))
    for index in range(PAWNS):
        art = pawn_sprite(pawns[index]) if index < len(pawns) else home_hole(seat)
        canvas.stamp(art, (HOME_X - 93 + 62 * index, y))


def _row_y(row: int) -> int:
    return banner.HEIGHT + 86 + row * PITCH


@cache
def _frame(seats: int) -> Canvas:
    canvas = banner.frame(_row_y(seats) - 8)
    for row in range(seats):
        canvas.stamp(tray((888, 80), WALNUT + 0.06, 90 + row), (banner.WIDTH / 2, _row_y(row)))
    return canvas
