"""Word what every game's messages say in the same way."""

from typing import Any

from bot.i18n import Text
from bot.names import name_of
from bot.store.occasion import OccasionKind
from bot.store.records import Ending, Pace, PlayerStatus
from bot.tables import timing
from bot.tables.seat_context import SeatContext
from bot.tables.table import Table
from cogs.ui.pages.escaping import escaped
from cogs.ui.pages.page import Button, button_id, countdown, dotted, lines, sentences, small
from cogs.ui.pages.presenter import AnyPresenter


def bold(stored_name: str, text: Text) -> str:
    return f"**{escaped(name_of(stored_name, text))}**"


def seat_name(context: SeatContext[Any], seat: int) -> str:
    """Return the name of a seat in bold, escaped for message text."""
    return f"**{escaped(context.names[seat])}**"


def time_left(context: SeatContext[Any], *seats: int) -> str | None:
    """Return a countdown to the first of these seats' deadlines, if any of them has one."""
    deadlines = [context.deadlines[seat] for seat in seats if seat in context.deadlines]
    return small(context.text("time-ends", when=countdown(min(deadlines)))) if deadlines else None


def title(table: Table, text: Text) -> str:
    return text("title", game=text(f"game-{table.game.name}"), occasion=table.occasion.kind.value)


def heading(table: Table, presenter: AnyPresenter, text: Text) -> str:
    return lines(f"## {title(table, text)}", small(details(table, presenter, text)))


def details(table: Table, presenter: AnyPresenter, text: Text) -> str:
    """Return the line under the title: rules, pace, level and the table's number."""
    setup = table.match.setup
    has_pace = table.format.seats > 1 and (not table.has_started or len(table.seated_players) > 1)
    has_computer = table.has_started and table.free_seats != table.given_up_seats
    return dotted(
        presenter.summary(table.rules, text),
        text(f"pace-{setup.pace}") if has_pace else None,
        text("computers-level", level=text(f"level-{setup.level}")) if has_computer else None,
        text("practice") if _is_practice(table) else None,
        text("table-number", number=str(table.id)),
    )


def rules_in_force(table: Table, presenter: AnyPresenter, text: Text) -> str:
    setup = table.match.setup
    pace = computers = None
    if table.format.seats > 1:
        minutes = timing.turn_length(table) // 60
        pace = text("explain-live" if setup.pace is Pace.LIVE else "explain-relaxed", count=minutes)
        if table.free_seats:
            computers = text("explain-level", level=text(f"level-{setup.level}"))
    practice = text("explain-practice") if _is_practice(table) else None
    return lines(presenter.explanation(table.rules, text), sentences(pace, computers, practice))


def ending(table: Table, text: Text) -> str:
    """Say why a table closed with no result."""
    match = table.match
    assert match.ending is not None
    key = "lobby-expired" if match.ending is Ending.EXPIRED and not table.has_started else None
    name = bold(match.ended_by.name if match.ended_by else "", text)
    return text(key or f"ended-{match.ending}", name=name)


def notices(table: Table, text: Text) -> str:
    """Say who is missing, and why nothing moves."""
    said = [text("notice-paused")] if table.match.paused else []
    for player in table.seated_players:
        if player.status is PlayerStatus.AWAY:
            said.append(text("notice-away", name=bold(player.name, text)))
        elif player.misses:
            cost = "seat" if table.computer_stands_in else "match"
            said.append(text(f"notice-missed-{cost}", name=bold(player.name, text)))
    for seat in table.given_up_seats:
        leavers = [bold(each.name, text) for each in table.match.players if each.seat == seat]
        said.append(text("notice-left", names=text.listing(leavers[:2]), count=len(leavers[:2])))
    if asking := [bold(each.name, text) for each in table.seated_players if each.wants_end]:
        said.append(text("notice-wants-end", names=text.listing(asking), count=len(asking)))
    return lines(*said)


def rules_button(table: Table, text: Text) -> Button:
    return Button(text("button-rules"), button_id("rules", table.id))


def _is_practice(table: Table) -> bool:
    return table.occasion.kind is OccasionKind.PRACTICE
