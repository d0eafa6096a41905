"""Decide which messages one player should have: their panel, calls and notices.

As in `plan`, every function is pure.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.clock import HOUR
from bot.i18n import Text
from bot.store.messages import MessageKind, Posted, Slot
from bot.store.play.match import Ending, Notice, Player, PlayerStatus
from bot.store.play.venue import VenueKind
from bot.tables import timing
from bot.tables.seat_context import context_of
from bot.tables.table import Table
from cogs.ui.pages import alerts, words
from cogs.ui.pages.builder import Panel
from cogs.ui.pages.page import Page
from cogs.ui.pages.presenter import AnyPresenter
from cogs.ui.sync.plan import NOTHING, is_live
from cogs.ui.sync.slots import IN_DM, Goal, Settled, Unwanted, Wanted

IDLE_WARNING, IDLE_CLOSED = 1, 2
"""The editions of an idle notice."""
TAP_SECONDS = 3
"""A look this shortly before a turn began still counts as having seen that turn."""
WATCHED_SECONDS = 120
"""For so long after its player's last tap, a panel follows the moves of others."""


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
            yield Wanted(slot, IN_DM, panel.page, in_dm.edition, panel.gist, is_live=is_live(table))
    elif has_no_panel and player.moves and _has_just_run_out(table) and in_dm.gist != panel.gist:
        said = to.text.labelled(words.title(table, to.text), words.ending(table, to.text))
        yield replace(note(player.user_id, Page([said], is_plain=True)), is_silent=True)
        offered = panel.gist
    yield Settled(slot, calls, offered)
    mention = Slot(MessageKind.MENTION, player.user_id)
    yield Unwanted(mention, calls if _is_awaited(table, player) else None, gets_one_try=True)
    yield from _idle_notice(table, to, posted)


def note(user_id: int, page: Page, channel_id: int = IN_DM) -> Wanted:
    """Plan a few words to a player, which are sent each time that they are wanted."""
    slot = Slot(MessageKind.NOTE, user_id)
    return Wanted(slot, channel_id, page, edition=1, is_silent=channel_id != IN_DM)


def is_worth_an_edit(panel: Panel, shown: Posted, follows_moves: bool) -> bool:
    """Send what a player must not miss always, and others' moves only to a panel that follows."""
    if not shown.digest or shown.gist != panel.gist:
        return True
    return follows_moves and shown.digest != panel.page.digest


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
