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
    invited = any(each.status is PlayerStatus.INVITED for each in table.seated_players)
    next_step = sentences(
        text("lobby-next", host=words.bold(lobby.host_of(table).name, text)),
        text("lobby-computers") if table.free_seats or invited else None,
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
        *rows(_buttons(table, invited, text)),
    ]
    return Page(blocks)


def _seat_line(table: Table, presenter: AnyPresenter, seat: int, text: Text) -> str:
    holder = table.holder(seat)
    if holder is None:
        who = text("seat-free")
    elif holder.status is PlayerStatus.INVITED:
        who = text("seat-held", mention=f"<@{holder.user_id}>")
    elif holder.user_id == table.match.host_id:
        who = text("seat-host", name=words.bold(holder.name, text))
    else:
        who = words.bold(holder.name, text)
    label = presenter.seat_label(table.rules, seat, text)
    return f"- {who}" if label is None else dotted(f"{label.emoji} {label.name}", label.team, who)


def _colour_menu(table: Table, presenter: AnyPresenter, text: Text) -> list[Menu]:
    options = tuple(
        Option(label.name, str(seat), label.emoji, label.team)
        for seat in table.free_seats
        if (label := presenter.seat_label(table.rules, seat, text))
    )
    return [Menu(text("choose-colour"), button_id("seat", table.id), options)] if options else []


def _buttons(table: Table, has_invited: bool, text: Text) -> list[Button]:
    is_full = not table.free_seats and not has_invited
    leave = text("button-decline-or-leave" if has_invited else "button-leave")
    return [
        Button(
            text("button-join"), button_id("join", table.id), ButtonStyle.primary, None, is_full
        ),
        Button(text("button-start"), button_id("start", table.id), ButtonStyle.success),
        words.rules_button(table, text),
        Button(leave, button_id("step-out", table.id), ButtonStyle.danger),
        Button(text("button-cancel"), button_id("cancel", table.id), ButtonStyle.danger),
    ]
