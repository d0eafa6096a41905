"""Decide which lasting messages there should be, and what each of them shows.

Every function is pure. It is told how things stand and what has been posted, and yields its goals
in the order in which `Reconciler` is to meet them. The pages are worded in `cogs/ui/pages`.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from datetime import date
from typing import NamedTuple

from bot.clock import HOUR
from bot.i18n import Text
from bot.store.messages import MessageKind, Posted, Slot
from bot.store.play.match import Ending, Notice, Player, PlayerStatus
from bot.store.play.venue import VenueKind
from bot.store.tournaments.tournament import PairingKey, Stage, Tournament
from bot.tables import timing
from bot.tables.seat_context import context_of
from bot.tables.table import Table
from cogs.ui.pages import alerts, thread_pages, words
from cogs.ui.pages.builder import Panel
from cogs.ui.pages.page import Page, Row
from cogs.ui.pages.presenter import AnyPresenter
from cogs.ui.sync.slots import IN_DM, Goal, Handover, Settled, Unwanted, Wanted

TABLE, RESULT = Slot(MessageKind.TABLE), Slot(MessageKind.RESULT)
SIGNPOST, RESULT_LINE = Slot(MessageKind.SIGNPOST), Slot(MessageKind.RESULT_LINE)
STANDINGS, PODIUM = Slot(MessageKind.STANDINGS), Slot(MessageKind.PODIUM)
ROUND_NOTICE, DAILY_POST = Slot(MessageKind.ROUND_NOTICE), Slot(MessageKind.DAILY_POST)
OFFERS_RETURN = "offers-return"
"""The gist of a round's notice with a button to come back. It goes once that round is past."""
IDLE_WARNING, IDLE_CLOSED = 1, 2
"""The editions of an idle notice."""
TAP_SECONDS = 3
"""A look this shortly before a turn began still counts as having seen that turn."""
WATCHED_SECONDS = 120
"""For so long after its player's last tap, a panel follows the moves of others."""
SOON_SECONDS = 2
"""A table can wait for a computer's move that is due within this time."""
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


class LastLook(NamedTuple):
    """When a player last tapped something of the match, and what they then had to decide."""

    decision: int | None = None
    at: float = 0.0


@dataclass(frozen=True, slots=True)
class Recipient:
    """One player, with their panel and how they can be reached."""

    player: Player
    panel: Panel
    text: Text
    public_text: Text
    names: tuple[str, str] | None = None
    """Those of the table's channel and server."""
    last_look: LastLook = LastLook()  # noqa: RUF009
    uses_channel: bool = False
    """Whether they play on the ephemeral panel."""
    can_edit_dm: bool = True
    follows_moves: bool = False
    """Whether they are watching, a token can edit their DM, and the bot has time to spare."""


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
    is_soon = due and due.duty is timing.Duty.COMPUTER_MOVE and due.at <= now + SOON_SECONDS
    is_there = shown.digest and shown.channel_id == table.venue.channel_id
    return bool(is_soon and is_there) and not table.awaits_thread and waits < table.format.seats - 1


def for_tap_on_table(table: Table, page: Page, text: Text, channel_id: int) -> Wanted:
    """Plan an answer in a channel, which gets only a signpost if the table is in a thread."""
    if table.awaits_thread or not table.venue.is_in(channel_id):
        return Wanted(TABLE, channel_id, thread_pages.signpost(table, text), gist="signpost")
    return Wanted(TABLE, channel_id, page, gist=gist_of(table))


def for_player(
    table: Table, to: Recipient, presenter: AnyPresenter, posted: Mapping[Slot, Posted], now: float
) -> Iterator[Goal]:
    """Plan what is meant for one player: their panel by DM, calls to their turn, and notices."""
    player, panel = to.player, to.panel
    slot = Slot(MessageKind.PANEL, player.user_id)
    in_dm, calls = posted.get(slot, NOTHING), table.match.seats[player.seat].calls
    is_done = table.is_over or not player.holds_seat
    is_called = calls > in_dm.edition and _needs_call(table, to, now)
    has_no_panel = not in_dm.message_id and not to.uses_channel
    has_new_secrets = panel.has_secrets and in_dm.gist != panel.gist
    # A kill or an outage can lose the answer that should have brought a game by DM.
    was_never_shown = table.venue.kind is VenueKind.DM and not is_done and not in_dm.gist
    is_followed = is_done or not to.uses_channel or not in_dm.digest or panel.corrects(in_dm.gist)
    offered = None
    if is_called or (has_no_panel and (has_new_secrets or was_never_shown)):
        yield _new_panel(table, to, presenter, is_called)
        offered = panel.gist
    elif in_dm.message_id and is_followed and to.can_edit_dm:
        if is_worth_an_edit(panel, in_dm, to.follows_moves):
            is_live = _is_live(table)
            yield Wanted(slot, IN_DM, panel.page, in_dm.edition, panel.gist, is_live=is_live)
    elif has_no_panel and player.moves and _has_just_run_out(table) and in_dm.gist != panel.gist:
        said = to.text.labelled(words.title(table, to.text), words.ending(table, to.text))
        yield replace(note(player.user_id, Page([said], is_plain=True)), is_silent=True)
        offered = panel.gist
    yield Settled(slot, calls, offered)
    mention = Slot(MessageKind.MENTION, player.user_id)
    yield Unwanted(mention, calls if _is_awaited(table, player) else None, gets_one_try=True)
    yield from _idle_notice(table, to, posted)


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
    is_live = tournament.terms.pace.is_live and not tournament.is_over and not is_far_off
    yield Wanted(STANDINGS, channel_id, pages.standings, is_live=is_live)
    yield from _start_notices(tournament, pages.start_notices, posted)
    was_posted = posted.get(PODIUM, NOTHING).channel_id
    if pages.podium and (was_posted or pages.podium_alert):
        alert = None if was_posted else pages.podium_alert
        yield Wanted(PODIUM, channel_id, pages.podium, alert=alert, is_silent=not alert)


def for_daily_post(channel_id: int, day: date, page: Page, forgotten_since: float | None) -> Wanted:
    return Wanted(DAILY_POST, channel_id, page, day.toordinal(), maybe_sent_since=forgotten_since)


def note(user_id: int, page: Page, channel_id: int = IN_DM) -> Wanted:
    """Plan a few words to a player, which are sent each time that they are wanted."""
    slot = Slot(MessageKind.NOTE, user_id)
    return Wanted(slot, channel_id, page, edition=1, is_silent=channel_id != IN_DM)


def sparing(goals: Iterable[Goal], sleepers: Set[int]) -> Iterator[Goal]:
    """Keep a plan's new messages from waking those whose quiet hours it is."""
    for goal in goals:
        yield _spared(goal, sleepers) if sleepers and isinstance(goal, Wanted) else goal


def gist_of(table: Table) -> str:
    return "match" if table.has_started else "lobby"


def is_worth_an_edit(panel: Panel, shown: Posted, follows_moves: bool) -> bool:
    """Send what a player must not miss always, and others' moves only to a panel that follows."""
    if not shown.digest or shown.gist != panel.gist:
        return True
    return follows_moves and shown.digest != panel.page.digest


def _spared(wanted: Wanted, sleepers: Set[int]) -> Wanted:
    wanted = replace(wanted, otherwise=wanted.otherwise and _spared(wanted.otherwise, sleepers))
    if wanted.alert:
        return replace(wanted, alert=wanted.alert.sparing(sleepers))
    return replace(wanted, page=wanted.page.sparing(sleepers))


def _table_message(table: Table, pages: TablePages, text: Text, posted: Posted) -> Wanted:
    channel_id = table.venue.channel_id
    wanted = Wanted(TABLE, channel_id, pages.table, gist=gist_of(table), is_live=_is_live(table))
    if pages.invitation and not posted.channel_id:
        return replace(wanted, alert=pages.invitation)
    is_in_thread = table.venue.kind is VenueKind.OWN_THREAD and table.is_running
    if is_in_thread and not table.is_broken and posted.channel_id != channel_id:
        return replace(wanted, alert=thread_pages.roll_call(table, text), is_silent=True)
    return wanted


def _new_panel(table: Table, to: Recipient, presenter: AnyPresenter, is_called: bool) -> Wanted:
    """Get a player's attention by a new DM. A call to a turn is otherwise made in the channel."""
    player, mention = to.player, None
    calls = table.match.seats[player.seat].calls
    if is_called:
        page = alerts.mention(table, presenter, context_of(table, to.public_text), player)
        slot = Slot(MessageKind.MENTION, player.user_id)
        mention = Wanted(slot, table.venue.channel_id, page, calls)
    return Wanted(
        Slot(MessageKind.PANEL, player.user_id),
        IN_DM,
        to.panel.page,
        calls,
        to.panel.gist,
        alert=alerts.dm_alert(table, presenter, context_of(table, to.text), player, to.names),
        otherwise=mention,
    )


def _idle_notice(table: Table, to: Recipient, posted: Mapping[Slot, Posted]) -> Iterator[Goal]:
    """Warn that the match will close as idle, say when it has, and withdraw a void warning."""
    player, slot = to.player, Slot(MessageKind.IDLE_NOTICE, to.player.user_id)
    told, edition = posted.get(slot, NOTHING).edition, 0
    # Someone who played alone has lost their seat by the closing.
    if timing.has_closed_as_idle(table) and (player.holds_seat or told):
        edition = IDLE_CLOSED
    elif table.is_running and timing.is_warned(table) and player.holds_seat:
        edition = IDLE_WARNING
    if edition == told:
        return
    if edition:
        by_dm, in_channel = (
            alerts.idle_notice(table, player, to.text, to.names, mentions)
            for mentions in (False, True)
        )
        mention = Wanted(slot, table.venue.channel_id, in_channel, edition)
        yield Wanted(slot, IN_DM, by_dm, edition, otherwise=mention)
    yield Unwanted(slot, unless_edition=edition or None)
    # Also if it was refused everywhere, since Discord bans a bot for too many refusals.
    yield Settled(slot, edition)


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


def _needs_call(table: Table, to: Recipient, now: float) -> bool:
    """Return whether to deliver the seat's call. Someone who is watching is never pinged."""
    if not _is_awaited(table, to.player):
        return False
    seat, look = table.match.seats[to.player.seat], to.last_look
    if look.decision != seat.decision or look.at + TAP_SECONDS < seat.since:
        return True
    return timing.is_reminded(table, to.player.seat) and now - look.at >= timing.NUDGE_AFTER


def _is_awaited(table: Table, player: Player) -> bool:
    """Return whether the player has been called to a decision, and can make it now."""
    seat = table.match.seats[player.seat]
    has_been_called = seat.decision is not None and seat.notice is not Notice.NONE
    is_there = player.status is PlayerStatus.PLAYING and not timing.is_waited_for(table, player)
    return has_been_called and is_there and not table.match.paused


def _has_just_run_out(table: Table) -> bool:
    """Return whether a match has closed at its set time, and not long after for an outage."""
    closes_at, ended_at = table.match.setup.closes_at or 0, table.match.ended_at or 0
    return table.match.ending is Ending.TIME_UP and abs(ended_at - closes_at) < HOUR


def _is_live(table: Table) -> bool:
    return table.match.setup.pace.is_live and not table.is_over
