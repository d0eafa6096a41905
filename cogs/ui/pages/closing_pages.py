"""The table and the result of a match that is over."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from discord import ButtonStyle

from bot.i18n import Text
from bot.store.rating_changes import RatingChange
from bot.store.records import Ending, Player
from bot.store.scores import Outcome
from bot.tables.outcomes import outcome_of
from bot.tables.seat_context import SeatContext
from bot.tables.table import Table
from cogs.ui.pages import words
from cogs.ui.pages.page import Block, Button, Page, dotted, lines, press_id, rows, signed, small
from cogs.ui.pages.presenter import AnyPresenter


class Reckoning(NamedTuple):
    """What the match did to its players' records, once it is over."""

    changes: Mapping[int, RatingChange]
    was_late: bool = False


def closed_page(
    table: Table, presenter: AnyPresenter, context: SeatContext[Any], reckoning: Reckoning
) -> Page:
    """Without a result, those who left have still lost."""
    text = context.text
    if table.match.ending is Ending.PLAYED:
        said = lines(presenter.last_move(context), f"### {presenter.verdict(context)}")
    else:
        said = lines(words.ending(table, text), _records(table, reckoning, text))
    buttons = [words.rules_button(table, text), *presenter.buttons(context)]
    return Page(
        [words.heading(table, presenter, text), presenter.board(context), said, *rows(buttons)]
    )


def result_page(
    table: Table, presenter: AnyPresenter, context: SeatContext[Any], reckoning: Reckoning
) -> Page:
    text = context.text
    replay = Button(text("button-replay"), press_id("replay", table.id))
    blocks: list[Block] = [
        lines(
            f"### {presenter.verdict(context)}",
            small(dotted(words.title(table, text), words.particulars(table, presenter, text))),
        ),
        *([presenter.board(context)] if table.match.setup.private else []),
        presenter.result_picture(context),
        _records(table, reckoning, text),
        *rows([*_next_buttons(table, reckoning, text), *presenter.buttons(context), replay]),
    ]
    return Page(blocks)


def _next_buttons(table: Table, reckoning: Reckoning, text: Text) -> list[Button]:
    if table.match.setup.event:
        share = Button(text("button-share"), press_id("share", table.id), ButtonStyle.primary)
        return [] if reckoning.was_late else [share]
    label = text("button-rematch" if table.format.seats > 1 else "button-play-again")
    return [Button(label, press_id("rematch", table.id), ButtonStyle.primary)]


def _records(table: Table, reckoning: Reckoning, text: Text) -> str:
    if reckoning.was_late:
        return text("record-late")
    changes = reckoning.changes
    return lines(
        *(_record(table, each, changes.get(each.user_id), text) for each in table.match.players)
    )


def _record(table: Table, player: Player, change: RatingChange | None, text: Text) -> str | None:
    name = words.bold(player.name, text)
    if outcome_of(table, player) is Outcome.CARRIED:
        return text("record-carried", name=name)
    if player.substitute and table.result:
        return text("record-substitute", name=name)
    if change is None:
        return None
    step = signed(change.after - change.before)
    return text("record-rating", name=name, rating=str(change.after), change=step)
