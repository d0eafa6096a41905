"""Build the table of a match that has not started."""

from collections.abc import Mapping

from discord import ButtonStyle

from bot.engine.game import Json
from bot.i18n import Text
from bot.store.play.match import PlayerStatus
from bot.tables import lobby, timing
from bot.tables.table import Table
from cogs.ui.pages import words
from cogs.ui.pages.page import (
    Block,
    Button,
    Divider,
    Menu,
    Option,
    Page,
    button_id,
    countdown,
    dotted,
    lines,
    rows,
    sentences,
    small,
)
from cogs.ui.pages.presenter import AnyPresenter, FitsCompany


def lobby_page(table: Table, presenter: AnyPresenter, text: Text) -> Page:
    heading = words.heading(table, presenter, text)
    if table.is_over:
        return Page([heading, words.ending(table, text)])
    closes = text("lobby-closes", when=countdown(timing.closing_time(table)))
    cancel = Button(text("button-cancel"), button_id("cancel", table.id), ButtonStyle.danger)
    has_offer = company_offer(table, presenter) is not None
    blocks: list[Block] = [
        heading,
        lines(*(_seat_line(table, presenter, seat, text) for seat in range(table.format.seats))),
        Divider(),
        small(words.rules_in_force(table, presenter, text)),
        Divider(),
        lines(_changes(table, text), _next_step(table, has_offer, text)),
        small(closes),
        *_colour_menu(table, presenter, text),
        *rows(_buttons(table, text)),
        *rows([_company_button(table, text)] if has_offer else []),
        *rows([*host_buttons(table, text), cancel]),
    ]
    return Page(blocks)


def host_buttons(table: Table, text: Text) -> list[Button]:
    """Return the buttons that open the host's pages."""
    rules = Button(text("button-change-rules"), button_id("host-rules", table.id))
    people = Button(text("button-players"), button_id("host-players", table.id))
    return [rules, people] if table.venue.is_shared else [rules]


def company_offer(table: Table, presenter: AnyPresenter) -> Mapping[str, Json] | None:
    """Return the options for a match of just those who have joined, if the lobby offers one."""
    if not isinstance(presenter, FitsCompany) or table.invited_players or not table.free_seats:
        return None
    return presenter.options_for_company(len(table.seated_players))


def _company_button(table: Table, text: Text) -> Button:
    people = len(table.seated_players)
    start = button_id("start-as", table.id, people)
    return Button(text("button-start-as", number=people), start, ButtonStyle.success)


def _changes(table: Table, text: Text) -> str | None:
    if waiting := [each for each in table.invited_players if each.must_rejoin]:
        return text("lobby-rejoin", names=words.who_all(table, waiting, text), count=len(waiting))
    return text("lobby-changed") if table.match.rule_changes and table.invited_players else None


def _next_step(table: Table, has_offer: bool, text: Text) -> str:
    host = words.who(table, lobby.host_of(table).user_id, text)
    if has_offer:
        offer = text("lobby-company", host=host, number=len(table.seated_players))
        return sentences(_call_to_join(table, text), offer)
    if table.match.starts_itself:
        start, has_room = text("lobby-starts-itself"), bool(table.free_seats)
    else:
        start = text("lobby-next", host=host)
        has_room = bool(table.free_seats or table.invited_players)
    return sentences(
        _call_to_join(table, text), start, text("lobby-computers") if has_room else None
    )


def _call_to_join(table: Table, text: Text) -> str:
    if table.free_seats:
        return text("lobby-invited-only" if table.match.setup.invited_only else "lobby-open")
    return text("lobby-invited" if table.invited_players else "lobby-full")


def _seat_line(table: Table, presenter: AnyPresenter, seat: int, text: Text) -> str:
    holder = table.holder(seat)
    if holder is None:
        who = text("seat-free")
    elif holder.status is PlayerStatus.INVITED:
        who = text("seat-held", mention=f"<@{holder.user_id}>")
    else:
        who = words.who(table, holder.user_id, text)
        if who != words.bold(holder.name, text):
            who = f"{who} <@{holder.user_id}>"  # So that everyone can look up who has which tag.
        if holder.user_id == table.match.host_id:
            who = text("seat-host", name=who)
    label = presenter.seat_label(table.rules, seat, text)
    return f"- {who}" if label is None else dotted(f"{label.emoji} {label.name}", label.team, who)


def _colour_menu(table: Table, presenter: AnyPresenter, text: Text) -> list[Menu]:
    options = tuple(
        Option(label.name, str(seat), label.emoji, label.team)
        for seat in table.free_seats
        if (label := presenter.seat_label(table.rules, seat, text))
    )
    menu_id = button_id("seat", table.id, table.match.rule_changes)
    return [Menu(text("choose-colour"), menu_id, options)] if options else []


def _buttons(table: Table, text: Text) -> list[Button]:
    has_invited = bool(table.invited_players)
    is_full = not table.free_seats and not has_invited
    leave = text("button-decline-or-leave" if has_invited else "button-leave")
    join = button_id("join", table.id, table.match.rule_changes)
    return [
        Button(text("button-join"), join, ButtonStyle.primary, None, is_full),
        Button(text("button-start"), button_id("start", table.id), ButtonStyle.success),
        words.rules_button(table, text),
        Button(leave, button_id("step-out", table.id)),
    ]
