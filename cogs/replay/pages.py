"""Build the list of finished matches, and one position of a match."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, tzinfo

from discord import ButtonStyle

from bot.community.daily.attempts import is_deal
from bot.i18n import Text
from bot.store.play.match import LoggedMove
from bot.tables.recap import LogEntry, Recap
from bot.tables.seat_context import context_of
from bot.tables.table import Table
from cogs.replay.steps import ReplayStep
from cogs.ui.pages import words
from cogs.ui.pages.page import (
    Block,
    Button,
    Menu,
    Option,
    Page,
    button_id,
    dotted,
    lines,
    rows,
    small,
)
from cogs.ui.pages.presenter import AnyPresenter, HasReview, Presenters


@dataclass(frozen=True, slots=True)
class Frame:
    """One step of a replay, with what its page needs to lead to the others."""

    table: Table
    """As it stood at this step."""
    presenter: AnyPresenter
    steps: Sequence[ReplayStep]
    at: int
    """An index of `steps`."""
    log: Sequence[LoggedMove]
    finished: Table
    """The table as it ended."""
    is_void: bool = False

    @property
    def last(self) -> int:
        return len(self.steps) - 1


def list_page(tables: Sequence[Table], presenters: Presenters, zone: tzinfo, text: Text) -> Page:
    if not tables:
        return Page([text("replay-none")])
    options = tuple(_option(table, presenters.of(table), zone, text) for table in tables)
    menu = Menu(text("replay-placeholder"), button_id("replay-pick"), options)
    return Page([text("replay-choose"), menu])


def replay_page(frame: Frame, text: Text, in_server: bool) -> Page:
    share = Button(text("button-share"), button_id("replay-share", frame.table.id, frame.at))
    may_share = in_server and not is_deal(frame.table)
    listing = Button(text("replay-button-list"), button_id("replay-list"))
    return Page(
        [
            *_position(frame, text),
            *rows(_step_buttons(frame, text)),
            *rows(_chapter_buttons(frame, text)),
            *rows(filter(None, [_review(frame, text), share if may_share else None, listing])),
        ]
    )


def shared_page(frame: Frame, text: Text, sharer: str, is_open_to_all: bool) -> Page:
    credit = small(text("replay-shared-by", name=words.bold(sharer, text)))
    replay = Button(text("button-replay"), button_id("replay", frame.table.id, frame.at))
    return Page([*_position(frame, text), credit, *rows([replay] if is_open_to_all else ())])


def _review(frame: Frame, text: Text) -> Button | None:
    if not isinstance(frame.presenter, HasReview):
        return None
    return frame.presenter.review_button(context_of(frame.finished, text))


def _option(table: Table, presenter: AnyPresenter, zone: tzinfo, text: Text) -> Option:
    assert table.match.ended_at is not None
    names = words.unmarked_names(table, table.match.players, text)
    day = datetime.fromtimestamp(table.match.ended_at, zone).date()
    return Option(
        label=dotted(f"#{table.id}", words.title(table, text), names),
        value=str(table.id),
        description=dotted(
            text.day(day), words.practice_mark(table, text), presenter.summary(table.rules, text)
        ),
    )


def _position(frame: Frame, text: Text) -> list[Block]:
    table, presenter = frame.table, frame.presenter
    entries = tuple(map(LogEntry.of, frame.log[: table.match.log_length]))
    context = replace(context_of(table, text), recap=Recap(entries=entries))
    if table.computer_stands_in:
        holders = (context.name_then(seat, 0) for seat in range(len(context.names)))
        context = replace(context, names=tuple(holders))
    place = dotted(
        _chapter_name(frame, frame.at, text) if len(_chapter_starts(frame)) > 1 else None,
        text("replay-step", number=frame.at + 1, count=len(frame.steps)),
        words.practice_mark(table, text),
        text("void-mark") if frame.is_void else None,
        text("table-number", number=str(table.id)),
    )
    title = "### " + text("replay-title", game=words.title(table, text))
    heading = lines(title, small(place), words.round_line(table, text))
    closing = None
    if frame.at == frame.last:
        verdict = context.result and words.verdict(table, presenter, context)
        closing = f"### {verdict}" if verdict else words.ending(table, text)
    opening = text("replay-start") if frame.at == 0 and not is_deal(table) else None
    mover = frame.log[table.match.log_length - 1].seat
    if table.format.moves_at_once and mover is not None:
        # A race's table shows no guesses, so a move is seen from the seat that made it.
        own = replace(context, seat=mover, view=table.view(mover))
        shown: list[Block] = [
            words.seat_name(own, mover),
            presenter.board(own),
            presenter.last_move(own),
        ]
        return (
            [heading, *shown, presenter.board(context), closing] if closing else [heading, *shown]
        )
    told = presenter.last_move(context) if frame.steps[frame.at].has_news else None
    return [heading, presenter.board(context), lines(opening, told, closing)]


def _step_buttons(frame: Frame, text: Text) -> list[Button]:
    targets = {
        "first": 0,
        "back": max(frame.at - 1, 0),
        "next": min(frame.at + 1, frame.last),
        "last": frame.last,
    }
    return [_jump(frame, text(f"replay-button-{name}"), name, to) for name, to in targets.items()]


def _chapter_buttons(frame: Frame, text: Text) -> list[Button]:
    """Return buttons to the nearest start of a round or a hand, either way."""
    starts = _chapter_starts(frame)
    if len(starts) == 1:
        return []
    earlier = max((start for start in starts if start < frame.at), default=frame.at)
    later = min((start for start in starts if start > frame.at), default=frame.at)
    buttons = [
        _jump(frame, f"« {_chapter_name(frame, earlier, text)}", "earlier", earlier),
        _jump(frame, f"{_chapter_name(frame, later, text)} »", "later", later),
    ]
    return [button for button in buttons if not button.disabled]


def _jump(frame: Frame, label: str, name: str, to: int) -> Button:
    """Return a button to a step. `name` keeps apart the ids of two that lead to the same."""
    style = ButtonStyle.primary if name == "next" else ButtonStyle.secondary
    jump = button_id("replay-step", frame.table.id, to, name)
    return Button(label, jump, style, disabled=to == frame.at)


def _chapter_starts(frame: Frame) -> list[int]:
    steps = frame.steps
    return [at for at, step in enumerate(steps) if at == 0 or step.chapter != steps[at - 1].chapter]


def _chapter_name(frame: Frame, at: int, text: Text) -> str:
    game = frame.table.match.setup.game
    return text("replay-chapter", game=game, number=frame.steps[at].chapter)
