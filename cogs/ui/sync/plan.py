"""Decide which shared messages there should be, and what each of them shows.

Every function is pure. It is told how things stand and what has been posted, and yields its goals
in the order in which `Reconciler` is to meet them. The pages are worded in `cogs/ui/pages`.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from bot.i18n import Text
from bot.store.messages import MessageKind, Posted, Slot
from bot.store.play.match import Ending
from bot.store.play.venue import VenueKind
from bot.store.tournaments.tournament import PairingKey, Stage, Tournament
from bot.tables import timing
from bot.tables.table import Table
from cogs.ui.pages import thread_pages
from cogs.ui.pages.page import Page, Row
from cogs.ui.pages.presenter import AnyPresenter
from cogs.ui.sync.slots import Goal, Handover, Settled, Unwanted, Wanted

TABLE, RESULT = Slot(MessageKind.TABLE), Slot(MessageKind.RESULT)
SIGNPOST, RESULT_LINE = Slot(MessageKind.SIGNPOST), Slot(MessageKind.RESULT_LINE)
STANDINGS, PODIUM = Slot(MessageKind.STANDINGS), Slot(MessageKind.PODIUM)
ROUND_NOTICE, DAILY_POST = Slot(MessageKind.ROUND_NOTICE), Slot(MessageKind.DAILY_POST)
OFFERS_RETURN = "offers-return"
"""The gist of a round's notice with a button to come back. It goes once that round is past."""
SOON_SECONDS = 2
"""A table can wait for a computer's move that is due within this time."""
MOST_SKIPPED = 3
NOTHING = Posted()


class TablePages(NamedTuple):
    table: Page
    invitation: Page | None
    result: Page | None


class TournamentPages(NamedTuple):
    standings: Page
    round_notice: Page | None
    podium: Page | None
    podium_alert: Page | None
    start_notices: Sequence[Page] = ()
    """Several, if one message can't mention all the entrants."""


def for_table(
    table: Table,
    pages: TablePages,
    presenter: AnyPresenter,
    text: Text,
    posted: Mapping[Slot, Posted],
) -> Iterator[Goal]:
    """Plan what everyone sees of a match: its table, its result, and two lines for its thread."""
    venue, ending, now = table.venue, table.match.ending, posted.get(TABLE, NOTHING)
    if table.is_over and not table.has_started:
        yield Unwanted(TABLE)
        return
    has_thread = venue.kind is VenueKind.OWN_THREAD
    signpost = posted.get(SIGNPOST, NOTHING)
    if has_thread and now.channel_id == venue.parent_id:
        yield Handover(TABLE, SIGNPOST)
        signpost, now = now, NOTHING
    if ending is not Ending.CHANNEL_GONE and (ending is not Ending.UNSHOWN or now.message_id):
        yield _table_message(table, pages, text, now)
    if pages.result:
        yield Wanted(RESULT, venue.channel_id, pages.result, edition=1)
    if not has_thread or not venue.parent_id or table.is_broken:
        return
    # It is written once, to spare the channel's limit.
    if signpost.message_id and not signpost.edition:
        yield Wanted(SIGNPOST, venue.parent_id, thread_pages.signpost(table, text))
        yield Settled(SIGNPOST, 1)
    # A tournament's standings tell the channel of all its results in one message.
    if table.is_over and not PairingKey.of(table.occasion):
        line = thread_pages.result_line(table, presenter, text)
        yield Wanted(RESULT_LINE, venue.parent_id, line, edition=1)


def is_mere_move(before: Table, table: Table, presenter: AnyPresenter) -> bool:
    """Return whether the game has moved on within a round or a deal, and nothing else happened."""
    old, new = before.match, table.match
    moved = {name: getattr(new, name) for name in ("version", "state", "log_length", "seats")}
    if new.log_length == old.log_length or replace(old, **moved) != new:
        return False
    return presenter.chapter(before.view(None)) == presenter.chapter(table.view(None))


def can_wait(table: Table, due: timing.Due | None, shown: Posted, waits: int, now: float) -> bool:
    """Return whether the table may skip this position, after it has skipped `waits` in a row.

    It waits only for a computer that is about to move, and for less than a round of moves.
    """
    is_soon = is_computer_due(due, now + SOON_SECONDS)
    is_there = shown.digest and shown.channel_id == table.venue.channel_id
    most = min(table.format.seats - 1, MOST_SKIPPED)
    return bool(is_soon and is_there) and not table.awaits_thread and waits < most


def is_live(table: Table) -> bool:
    return table.match.setup.pace.is_live and not table.is_over


def is_computer_due(due: timing.Due | None, by: float) -> bool:
    return due is not None and due.duty is timing.Duty.COMPUTER_MOVE and due.at <= by


def for_tap_on_table(table: Table, page: Page, text: Text, channel_id: int) -> Wanted:
    """Plan an answer in a channel, which gets only a signpost if the table is in a thread."""
    if table.awaits_thread or not table.venue.is_in(channel_id):
        return Wanted(TABLE, channel_id, thread_pages.signpost(table, text), gist="signpost")
    return Wanted(TABLE, channel_id, page, gist=gist_of(table))


def for_tournament(
    tournament: Tournament, pages: TournamentPages, posted: Mapping[Slot, Posted]
) -> Iterator[Goal]:
    """Plan a tournament's notices, its standings, and its podium."""
    channel_id = tournament.terms.venue.channel_id
    if posted.get(ROUND_NOTICE, NOTHING).gist == OFFERS_RETURN:
        yield Unwanted(ROUND_NOTICE, None if tournament.is_over else tournament.round)
    if tournament.stage is Stage.ROUND and (notice := pages.round_notice):
        gist = OFFERS_RETURN if any(isinstance(each, Row) for each in notice.blocks) else ""
        yield Wanted(ROUND_NOTICE, channel_id, notice, tournament.round, gist)
    elif tournament.stage is Stage.ROUND:
        yield Settled(ROUND_NOTICE, tournament.round)
    is_far_off = tournament.awaits_its_date and not tournament.is_reminded
    is_watched = tournament.terms.pace.is_live and not tournament.is_over and not is_far_off
    yield Wanted(STANDINGS, channel_id, pages.standings, is_live=is_watched)
    yield from _start_notices(tournament, pages.start_notices, posted)
    was_posted = posted.get(PODIUM, NOTHING).channel_id
    if pages.podium and (was_posted or pages.podium_alert):
        alert = None if was_posted else pages.podium_alert
        yield Wanted(PODIUM, channel_id, pages.podium, alert=alert, is_silent=not alert)


def for_daily_post(channel_id: int, day: date, page: Page, forgotten_since: float | None) -> Wanted:
    return Wanted(DAILY_POST, channel_id, page, day.toordinal(), maybe_sent_since=forgotten_since)


def sparing(goals: Iterable[Goal], sleepers: Set[int]) -> Iterator[Goal]:
    """Keep a plan's new messages from waking those whose quiet hours it is."""
    for goal in goals:
        yield _spared(goal, sleepers) if sleepers and isinstance(goal, Wanted) else goal


def gist_of(table: Table) -> str:
    return "match" if table.has_started else "lobby"


def _spared(wanted: Wanted, sleepers: Set[int]) -> Wanted:
    wanted = replace(wanted, otherwise=wanted.otherwise and _spared(wanted.otherwise, sleepers))
    if wanted.alert:
        return replace(wanted, alert=wanted.alert.sparing(sleepers))
    return replace(wanted, page=wanted.page.sparing(sleepers))


def _table_message(table: Table, pages: TablePages, text: Text, posted: Posted) -> Wanted:
    channel_id = table.venue.channel_id
    wanted = Wanted(TABLE, channel_id, pages.table, gist=gist_of(table), is_live=is_live(table))
    if pages.invitation and not posted.channel_id:
        return replace(wanted, alert=pages.invitation)
    is_in_thread = table.venue.kind is VenueKind.OWN_THREAD and table.is_running
    if is_in_thread and not table.is_broken and posted.channel_id != channel_id:
        return replace(wanted, alert=thread_pages.roll_call(table, text), is_silent=True)
    return wanted


def _start_notices(
    tournament: Tournament, pages: Sequence[Page], posted: Mapping[Slot, Posted]
) -> Iterator[Goal]:
    """Tell of each planned start once, and take that back when it is no longer true.

    The slots are numbered in place of a user. A start on another day wakes nobody.
    """
    kind, channel_id = MessageKind.START_NOTICE, tournament.terms.venue.channel_id
    edition = 2 * int(tournament.due_at) + tournament.is_reminded
    for slot in (each for each in posted if each.kind is kind):
        yield Unwanted(slot, edition if pages else None)
    for number, page in enumerate(pages):
        is_silent = not tournament.is_reminded
        yield Wanted(Slot(kind, number), channel_id, page, edition, is_silent=is_silent)
