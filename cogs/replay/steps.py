"""Find the entries of a move log that are worth a look. It is slow, as it replays the log."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from bot.engine.game import HasRaces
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


def in_order(table: Table, log: Sequence[LoggedMove], presenter: AnyPresenter) -> list[LoggedMove]:
    """Return the log as it is replayed. A race goes round by round, and one board at a time."""
    if not (table.format.moves_at_once and isinstance(table.game, HasRaces)):
        return list(log)
    chapters, places = {}, []
    for move, after in zip(log, table.history(log), strict=True):
        if (seat := move.seat) is None:
            seat = table.game.drawn_for(table.game.load_action(move.action))
            chapters[seat] = presenter.chapter(after.view(seat))
        places.append((chapters[seat], seat))
    # The move that ended the race has to stay last.
    return [*(log[at] for at in sorted(range(len(log) - 1), key=places.__getitem__)), log[-1]]


def steps_of(
    table: Table, log: Sequence[LoggedMove], presenter: AnyPresenter
) -> tuple[ReplayStep, ...]:
    """Return the steps that a spectator can tell from the one before, in any language."""
    if table.format.moves_at_once:
        return _steps_of_race(table, log, presenter)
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


def _steps_of_race(
    table: Table, log: Sequence[LoggedMove], presenter: AnyPresenter
) -> tuple[ReplayStep, ...]:
    steps = [ReplayStep(1, 1)]
    for entries, (before, move) in enumerate(zip(table.history(log), log[1:], strict=False), 2):
        if move.seat is not None:
            chapter = presenter.chapter(before.view(move.seat))
            steps.append(ReplayStep(entries, max(chapter, steps[-1].chapter)))
    return tuple(steps)


def _differ(presenter: AnyPresenter, before: SeatContext[Any], after: SeatContext[Any]) -> bool:
    return (
        before.result != after.result
        or presenter.last_move(before) != presenter.last_move(after)
        or presenter.board(before).alt != presenter.board(after).alt
    )
