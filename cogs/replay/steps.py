"""Find the entries of a move log that are worth a look. It is slow, as it replays the log."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from bot.i18n import Text
from bot.store.play.match import LoggedMove
from bot.tables.seat_context import SeatContext, context_of
from bot.tables.table import Table
from cogs.ui.pages.presenter import AnyPresenter


class ReplayStep(NamedTuple):
    entries: int
    """How much of the log has been played."""
    chapter: int
    has_news: bool = True
    """False if it opens a chapter, and the last move to tell is still that of the one before."""


def steps_of(
    table: Table, log: Sequence[LoggedMove], presenter: AnyPresenter
) -> tuple[ReplayStep, ...]:
    """Return the steps that a spectator can tell from the one before, in any language."""
    steps: list[ReplayStep] = []
    before: SeatContext[Any] | None = None
    for entries, (move, after) in enumerate(zip(log, table.history(log), strict=True), 1):
        context = context_of(after, Text())
        # A move that closes a chapter belongs to it, and what chance does opens the next.
        chapter = presenter.chapter(
            (context if before is None or move.seat is None else before).view
        )
        if before is None:
            steps.append(ReplayStep(entries, chapter))
        elif chapter != steps[-1].chapter:
            has_news = presenter.last_move(before) != presenter.last_move(context)
            steps.append(ReplayStep(entries, chapter, has_news))
        elif _differ(presenter, before, context):
            steps.append(ReplayStep(entries, chapter))
        before = context
    return tuple(steps)


def table_at(table: Table, log: Sequence[LoggedMove], step: ReplayStep) -> Table:
    *_, last = table.history(log[: step.entries])
    return last


def _differ(presenter: AnyPresenter, before: SeatContext[Any], after: SeatContext[Any]) -> bool:
    return (
        before.result != after.result
        or presenter.last_move(before) != presenter.last_move(after)
        or presenter.board(before).alt != presenter.board(after).alt
    )
