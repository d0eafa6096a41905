"""Build the table and the panel of a running match."""

from collections.abc import Sequence
from typing import Any

from discord import ButtonStyle

from bot.i18n import Text
from bot.store.play.match import Player, PlayerStatus
from bot.tables import concession, timing
from bot.tables.clocks import has_pauses_left
from bot.tables.seat_context import SeatContext
from bot.tables.table import Table
from cogs.ui.pages import words
from cogs.ui.pages.page import Button, Divider, Page, button_id, dotted, lines, rows, small
from cogs.ui.pages.presenter import AnyPresenter
from cogs.ui.pages.reactions import NO_COMPANY, Company


def table_page(
    table: Table, presenter: AnyPresenter, context: SeatContext[Any], company: Company = NO_COMPANY
) -> Page:
    text = context.text
    heading = words.heading(table, presenter, text)
    on_offer = [] if table.match.setup.invited_only else table.given_up_seats
    buttons = [
        *filter(None, [presenter.panel_button(context)]),
        *_presence_buttons(table, table.seated_players, text),
        *(_substitute_button(table, presenter, seat, text) for seat in on_offer),
        *company.buttons(table, text),
        *presenter.buttons(context),
        words.rules_button(table, text),
        *_leave_buttons(table, text),
    ]
    notices = words.notices(table, text)
    blocks = company.told_in([heading, *presenter.table(context)], table, text)
    return Page([*blocks, notices, Divider(), *rows(buttons)])


def panel_page(
    table: Table,
    presenter: AnyPresenter,
    context: SeatContext[Any],
    player: Player,
    selection: str = "",
    company: Company = NO_COMPANY,
) -> Page:
    text = context.text
    if not player.holds_seat:
        said = text("panel-conceded" if player.concedes else "panel-left")
        return Page([words.heading(table, presenter, text), said])
    is_partway = bool(selection) or context.is_planning
    heading = lines(
        _headline(table, context, player),
        small(_details(table, presenter, player, text)),
        None if table.venue.is_shared else words.series_score(table, text),
        words.date_line(table, text),
        words.round_line(table, text),
        words.wish_to_end(table, text) if is_partway else None,
        words.wish_to_concede(table, player, text) if is_partway else None,
    )
    blocks = [heading, *presenter.panel(context, selection)]
    if not is_partway:
        blocks = company.told_in(blocks, table, text)
        buttons = [
            *(words.next_table_buttons(table, text) if context.decision is None else []),
            *_presence_buttons(table, [player], text),
            *_concession_buttons(table, player, text),
            *(company.buttons(table, text) if context.decision is None else []),
            *presenter.buttons(context),
            words.rules_button(table, text),
            *([] if table.venue.is_shared else _leave_buttons(table, text)),
        ]
        if context.decision is None:
            # Others' moves reach a panel only while that costs no request.
            buttons.append(Button(text("button-refresh"), button_id("refresh", table.id)))
        notices = words.notices(table, text, in_panel=True)
        notices = lines(notices, words.wish_to_concede(table, player, text))
        blocks += [notices, Divider(), *rows(buttons)]
    return Page(blocks)


def _headline(table: Table, context: SeatContext[Any], player: Player) -> str:
    """Return a panel's first line, which says whether it is the player's turn."""
    text = context.text
    game = words.title(table, text)
    if context.decision is None or _is_away(player) or table.format.seats == 1:
        return f"### {game}"
    return "### 👉 " + text(
        "panel-hurry" if timing.is_nearly_out_of_time(table, player.seat) else "panel-turn",
        game=game,
    )


def _details(table: Table, presenter: AnyPresenter, player: Player, text: Text) -> str:
    channel = f"<#{table.venue.channel_id}>" if table.venue.is_shared else None
    number = text("table-number", number=str(table.id))
    own = words.who(table, player.user_id, text)
    you = text("you-are", name=own) if own != words.bold(player.name, text) else None
    summary = presenter.summary(table.rules, text)
    return dotted(summary, words.practice_mark(table, text), number, channel, you)


def _presence_buttons(table: Table, readers: Sequence[Player], text: Text) -> list[Button]:
    """Return the buttons that are of use to at least one of the players who read a message."""
    buttons = []
    if any(_is_away(each) or each.away_until for each in readers):
        buttons.append(
            Button(text("button-back-in"), button_id("back", table.id), ButtonStyle.success)
        )
    if table.match.paused:
        resume = button_id("resume", table.id)
        buttons.append(Button(text("button-resume"), resume, ButtonStyle.success))
    elif timing.has_clock(table) and table.allows_pause and any(map(has_pauses_left, readers)):
        buttons.append(Button(text("button-pause"), button_id("pause", table.id)))
    if words.wish_to_end(table, text):
        if not all(player.wants_end for player in readers):
            agree = button_id("agree", table.id)
            buttons.append(Button(text("button-agree-end"), agree, ButtonStyle.danger))
        buttons.append(Button(text("button-play-on"), button_id("play-on", table.id)))
    return buttons


def _concession_buttons(table: Table, player: Player, text: Text) -> list[Button]:
    """Return the answers to a wish to concede in the player's team, if there is one."""
    if not concession.proposers(table, player):
        return []
    agree = Button(
        text("button-concede-too"), button_id("concede-too", table.id), ButtonStyle.danger
    )
    refuse = Button(text("button-dont-concede"), button_id("dont-concede", table.id))
    return [refuse] if player.concedes else [agree, refuse]


def _substitute_button(table: Table, presenter: AnyPresenter, seat: int, text: Text) -> Button:
    label = presenter.seat_label(table.rules, seat, text)
    return Button(
        text("button-take-seat", seat=label.name if label else str(seat + 1)),
        button_id("substitute", table.id, seat),
        ButtonStyle.success,
        label.emoji if label else None,
    )


def _leave_buttons(table: Table, text: Text) -> list[Button]:
    if table.format.seats == 1 or not table.policy.allows_leaving:
        return []
    label = text("button-leave" if table.computer_stands_in else "button-resign")
    leave = Button(label, button_id("ask-leave", table.id), ButtonStyle.danger)
    concede = Button(text("button-concede"), button_id("ask-concede", table.id), ButtonStyle.danger)
    return [leave, concede] if concession.is_allowed(table) else [leave]


def _is_away(player: Player) -> bool:
    return player.status is PlayerStatus.AWAY
