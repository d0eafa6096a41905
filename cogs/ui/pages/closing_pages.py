"""Build the table and the result of a match that is over."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from discord import ButtonStyle

from bot.community.records import counting
from bot.community.records.counting import Unrated
from bot.i18n import Text
from bot.store.play.match import Ending, Player, PlayerStatus
from bot.store.play.occasion import OccasionKind
from bot.store.records.rating_changes import RatingChange
from bot.store.records.scores import Outcome
from bot.store.tournaments.tournament import Tournament
from bot.tables import swap
from bot.tables.outcomes import outcome_of
from bot.tables.seat_context import SeatContext
from bot.tables.table import Table
from cogs.ui.pages import deal_words, swap_words, tournament_words, words
from cogs.ui.pages.deal_words import DealResult
from cogs.ui.pages.page import Block, Button, Page, button_id, dotted, lines, rows, signed, small
from cogs.ui.pages.presenter import AnyPresenter


class RecordChanges(NamedTuple):
    changes: Mapping[int, RatingChange]
    was_late: bool = False
    is_void: bool = False
    tournament: Tournament | None = None
    was_cut_off: bool = False
    deal: DealResult | None = None


def closed_page(
    table: Table, presenter: AnyPresenter, context: SeatContext[Any], records: RecordChanges
) -> Page:
    """Return the table of a match that is over. A result is posted apart from it."""
    text = context.text
    if table.match.ending is Ending.UNSHOWN:
        # It may be the picture that Discord refuses.
        return Page([words.heading(table, presenter, text), words.ending(table, text)])
    buttons = [words.rules_button(table, text), *presenter.buttons(context)]
    if table.match.ending is Ending.PLAYED:
        said = lines(presenter.last_move(context), small(text("table-finished")))
    else:
        said = lines(words.ending(table, text), _record_lines(table, records, text))
        said = lines(words.date_line(table, text), said)
        buttons = [*tournament_words.standings_buttons(table, text), *buttons]
    return Page(
        [words.heading(table, presenter, text), presenter.board(context), said, *rows(buttons)]
    )


def result_page(
    table: Table, presenter: AnyPresenter, context: SeatContext[Any], records: RecordChanges
) -> Page:
    text = context.text
    replay = Button(text("button-replay"), button_id("replay", table.id))
    buttons = [*_next_buttons(table, records, text), *presenter.buttons(context)]
    ending: list[Block] = [presenter.last_moves(context), presenter.board(context)]
    # A solo is short, so its table with the final board is still in sight.
    # A race's own result shows all that its board does.
    needs_no_board = table.format.is_race or (table.venue.is_shared and table.format.seats == 1)
    # A game draws its own result, and by its own rules a conceded match or a deal has none.
    is_drawn = table.match.conceded_by is None and records.deal is None
    blocks: list[Block] = [
        lines(
            f"### {words.verdict(table, presenter, context)}",
            small(dotted(words.title(table, text), words.details(table, presenter, text))),
            words.series_score(table, text),
            words.date_line(table, text),
            words.round_line(table, text),
        ),
        *([] if needs_no_board else ending),
        *([presenter.result_picture(context)] if is_drawn else []),
        swap_words.comparison(table, presenter, text),
        _record_lines(table, records, text),
        *rows([*buttons, replay, *words.next_table_buttons(table, text)]),
    ]
    return Page(blocks)


def _next_buttons(table: Table, records: RecordChanges, text: Text) -> list[Button]:
    if table.occasion.kind is OccasionKind.DAILY:
        share = Button(text("button-share"), button_id("share", table.id), ButtonStyle.primary)
        return [] if records.was_late or records.is_void else [share]
    if not table.policy.allows_rematch:
        return tournament_words.standings_buttons(table, text)
    label = text("button-rematch" if table.format.seats > 1 else "button-play-again")
    buttons = [Button(label, button_id("rematch", table.id), ButtonStyle.primary)]
    if swap.is_offered(table):
        buttons.append(Button(text("button-swap-cards"), button_id("swap-cards", table.id)))
    return buttons


def _record_lines(table: Table, records: RecordChanges, text: Text) -> str:
    if records.was_late or records.is_void:
        return text("record-late" if records.was_late else "record-void")
    if records.deal:
        return deal_words.own_lines(records.deal, text)
    if records.was_cut_off:
        return text("record-cut-off")
    # Someone who has deleted their data has no name, and gets no line.
    people = [each for each in table.match.players if each.name]
    changes = [(each, change) for each in people if (change := records.changes.get(each.user_id))]
    unrated = [each for each in people if table.result and each.user_id not in records.changes]
    return lines(
        *(_rating_line(table, player, change, text) for player, change in changes),
        *_unrated_lines(table, unrated, text),
        tournament_words.points_lines(table, records.tournament, text),
    )


def _rating_line(table: Table, player: Player, change: RatingChange, text: Text) -> str:
    name, step = words.who(table, player.user_id, text), change.after - change.before
    said = text("record-rating", name=name, rating=str(change.after), change=signed(step))
    if change.held_by:
        why = text(f"record-held-by-{change.held_by}", most=counting.MOST_FROM_ONE)
        return lines(said, small(why))
    is_in_vain = step == 0 and outcome_of(table, player) is Outcome.WON
    return lines(said, small(text("record-expected")) if is_in_vain else None)


def _unrated_lines(table: Table, unrated: Sequence[Player], text: Text) -> Iterator[str]:
    """Yield one line for each reason why the match has left someone's rating alone."""
    stayed = [p for p in unrated if p.status is not PlayerStatus.WITHDREW or p.substitute]
    idlers = words.who_all(table, counting.hardly_played(table), text) if stayed else ""
    for reason in Unrated:
        people = [each for each in stayed if counting.why_unrated(table, each) is reason]
        if people and reason is not Unrated.SOLO:
            names = words.who_all(table, people, text)
            yield text(f"record-{reason}", names=names, count=len(people), idlers=idlers)
