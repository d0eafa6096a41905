"""Build the table of a match that has not started."""

from discord import ButtonStyle

from bot.i18n import Text
from bot.store.records import PlayerStatus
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
from cogs.ui.pages.presenter import AnyPresenter


def lobby_page(table: Table, presenter: AnyPresenter, text: Text) -> Page:
    heading = words.heading(table, presenter, text)
    if table.is_over:
        return Page([heading, words.ending(table, text)])
    has_room = table.free_seats or table.invited_players
    next_step = sentences(
        _call_to_join(table, text),
        text("lobby-next", host=words.who(table, lobby.host_of(table).user_id, text)),
        text("lobby-computers") if has_room else None,
    )
    closes = text("lobby-closes", when=countdown(timing.closing_time(table)))
    blocks: list[Block] = [
        heading,
        lines(*(_seat_line(table, presenter, seat, text) for seat in range(table.format.seats))),
        Divider(),
        small(words.rules_in_force(table, presenter, text)),
        Divider(),
        lines(next_step, small(closes)),
        *_colour_menu(table, presenter, text),
        *rows(_buttons(table, text)),
    ]
    return Page(blocks)


def _call_to_join(table: Table, text: Text) -> str:
    if table.free_seats:
        return text("lobby-open")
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
    return [Menu(text("choose-colour"), button_id("seat", table.id), options)] if options else []


def _buttons(table: Table, text: Text) -> list[Button]:
    has_invited = bool(table.invited_players)
    is_full = not table.free_seats and not has_invited
    leave = text("button-decline-or-leave" if has_invited else "button-leave")
    return [
        Button(
            text("button-join"), button_id("join", table.id), ButtonStyle.primary, None, is_full
        ),
        Button(text("button-start"), button_id("start", table.id), ButtonStyle.success),
        words.rules_button(table, text),
        Button(leave, button_id("step-out", table.id)),
        Button(text("button-cancel"), button_id("cancel", table.id), ButtonStyle.danger),
    ]
