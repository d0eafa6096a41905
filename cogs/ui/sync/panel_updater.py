"""Keep one player's panel current, and tell them when it is their turn."""

from typing import NamedTuple

from bot.clock import HOUR
from bot.engine.errors import IllegalError
from bot.i18n import Text
from bot.store.messages import UNKNOWN, MessageKind, Slot
from bot.store.play.match import Ending, Notice, Player, PlayerStatus
from bot.store.play.venue import VenueKind
from bot.store.preferences import UserPreferences
from bot.tables.table import Table
from bot.tables.timing import NUDGE_AFTER, is_reminded
from cogs.ui.interactions.reply import Reply
from cogs.ui.pages import words
from cogs.ui.pages.builder import Panel
from cogs.ui.pages.page import Page
from cogs.ui.sync.dm_panel import DmPanel
from cogs.ui.sync.ephemeral_panel import EphemeralPanel
from cogs.ui.sync.idle_notice import IdleNotice
from cogs.ui.sync.posted import PostedMessages
from cogs.ui.sync.table_updater import Obstacle
from cogs.ui.sync.tools import SyncTools
from cogs.ui.sync.writer import MessageWriter
from cogs.ui.transport.failures import DeliveryError, unless_refused
from cogs.ui.transport.tokens import Tokens, TokenUse

TAP_SECONDS = 3
"""A look this shortly before a turn began still counts as having seen that turn."""


class LastLook(NamedTuple):
    """This is when a player last tapped something of the match, and what they had to decide."""

    decision: int | None = None
    at: float = 0.0


class Selection(NamedTuple):
    """A selection is the taps that have been made so far toward one decision's move."""

    decision: int | None = None
    taps: str = ""


class PanelUpdater:
    """Write the messages that are meant for one player: their panel, and calls to their turn.

    The panel is in their DM or, ephemeral, in the channel: whichever they used last. A call is
    a nudge or a reminder, sent as a new DM or else as a mention in the channel.

    Each async method is called under the lock of the player's `UpdateLoop`, and can raise
    `DeliveryError`.
    """

    def __init__(self, user_id: int, posted: PostedMessages, tools: SyncTools) -> None:
        self._user_id = user_id
        self._posted = posted
        self._tools = tools
        self._pages = tools.pages
        self._tokens = Tokens(tools.app.clock)
        self._writer = MessageWriter(posted, self._tokens, tools)
        self._dm = DmPanel(user_id, self._tokens, self._writer, tools)
        self._ephemeral = EphemeralPanel(self._tokens, tools.sender)
        self._idle_notice = IdleNotice(self._dm, posted, self._writer, tools)
        self._mention = Slot(MessageKind.MENTION, user_id)
        self._last_look = LastLook()
        self._selection = Selection()
        self._answered: tuple[Table, UserPreferences, Panel] | None = None
        """The last answer's panel and what it was built from, which the next update can reuse."""
        self._told_obstacle: Obstacle | None = None

    def note_watching(self, decision: int | None) -> None:
        """Note that the player has just seen this decision of theirs, so needs no nudge."""
        self._last_look = LastLook(decision, self._tools.app.clock.now())

    def keep_channel_token(self, reply: Reply) -> None:
        """Keep the token of an answer in the table's channel, to reach the player there."""
        self._tokens.keep_from(TokenUse.CHANNEL, reply.interaction)
        self._dm.note_shared_server()

    async def update(self, table: Table, player: Player) -> None:
        """Bring the panel up to date, and deliver a call that the seat is owed."""
        user = await self._tools.app.preferences.user(self._user_id)
        panel = self._take_answered(table, user) or await self._panel(table, player, user.text)
        if table.match.paused:
            self._last_look = LastLook()  # Nobody is expected to go on watching a paused match.
        try:
            await self._ephemeral.update(table, panel, user.text)
        except DeliveryError:
            # The loop tries the edit again, and the call must not wait for that.
            await self._update_lasting(table, player, panel)
            raise
        await self._update_lasting(table, player, panel)

    async def tell_of(self, table: Table, player: Player, obstacle: Obstacle) -> None:
        """Tell the player once why the table can't be shown: by a token, or else by DM."""
        if table.result is not None:
            self._ephemeral.keep_result()
            await self.update(table, player)
        if obstacle is self._told_obstacle:
            return
        said = obstacle.words(table, (await self._tools.app.preferences.user(self._user_id)).text)
        if token := self._tokens.any():
            with unless_refused():
                await self._tools.sender.send_ephemeral(token, Page([said]))
                self._told_obstacle = obstacle
        has_joined = player.holds_seat and player.status is not PlayerStatus.INVITED
        # After a result there is nothing to do about it, and each start would tell it again.
        is_worth_a_dm = obstacle.is_news and has_joined and table.result is None
        if obstacle is not self._told_obstacle and is_worth_a_dm:
            await self._dm.tell(table, said)
        self._told_obstacle = obstacle

    async def present(self, table: Table, reply: Reply) -> None:
        """Answer with a new panel. It is ephemeral, unless it is all there is of a game by DM."""
        panel = await self._panel(table, table.seated(self._user_id), reply.text)
        if table.venue.is_shared or not reply.is_in_dm:
            await self._ephemeral.present(reply, panel)
            return
        sent = await reply.public(panel.page)
        self._ephemeral.abandon()
        await self._writer.adopt(self._dm.slot, reply.channel_id, sent.message_id, panel.shown)
        self._tokens.keep_from(TokenUse.MESSAGE, reply.interaction, *sent)

    async def answer(self, table: Table, reply: Reply, selection: Selection | None) -> None:
        """Answer a tap on a panel by rewriting it. A new `selection` replaces the one before."""
        if (player := table.player(self._user_id)) is None:
            raise IllegalError("not-seated")
        self._selection = self._selection if selection is None else selection
        user = await self._tools.app.preferences.user(self._user_id)
        panel = await self._panel(table, player, reply.text)
        self._answered = (table, user, panel) if user.text == reply.text else None
        if reply.is_on_ephemeral_message:
            await self._ephemeral.answer(table, reply, panel)
        else:
            self._ephemeral.abandon()
            await self._writer.answer(self._dm.slot, reply, panel.page, panel.shown)

    def _take_answered(self, table: Table, user: UserPreferences) -> Panel | None:
        answered, self._answered = self._answered, None
        return answered[2] if answered and answered[0] is table and answered[1] == user else None

    async def _panel(self, table: Table, player: Player, text: Text) -> Panel:
        """Build the panel, with a half-made move for as long as its decision is open."""
        is_open = table.to_move.get(player.seat) == self._selection.decision
        taps = self._selection.taps if is_open and not table.match.paused else ""
        return await self._pages.panel(table, player, text, taps)

    async def _update_lasting(self, table: Table, player: Player, panel: Panel) -> None:
        """Write what outlasts a token: the panel in the DM, a call, and a notice of idleness."""
        slot, calls = self._dm.slot, table.match.seats[player.seat].calls
        call_is_due = calls > self._posted[slot].calls and self._needs_call(table, player)
        in_dm, is_in_channel = self._posted[slot], self._ephemeral.is_in_use
        has_new_secrets = panel.has_secrets and not in_dm.shown.startswith(panel.urgent_digest)
        is_done = table.is_over or not player.holds_seat
        is_misleading = in_dm.shown == UNKNOWN or panel.corrects(in_dm.shown)
        is_kept_in_dm = is_done or not is_in_channel or is_misleading
        if in_dm.message_id and is_kept_in_dm and not call_is_due:
            await self._dm.update(table, panel, in_dm.shown)
        has_no_panel = not self._posted[slot].message_id and not is_in_channel
        # A kill or an outage can lose the answer that should have brought a game by DM.
        was_never_shown = table.venue.kind is VenueKind.DM and not is_done and not in_dm.shown
        if call_is_due or (has_no_panel and (has_new_secrets or was_never_shown)):
            await self._reach(table, player, panel, call_is_due)
        has_run_out = _has_just_run_out(table) and player.moves
        if has_run_out and has_no_panel and in_dm.shown != panel.urgent_digest:
            await self._tell_of_closing(table, panel)
        if calls != self._posted[slot].calls:
            self._posted[slot] = self._posted[slot]._replace(calls=calls)
        await self._withdraw_old_mention(table, player)
        await self._idle_notice.update(table, player)

    async def _tell_of_closing(self, table: Table, panel: Panel) -> None:
        """Say by a silent DM that time is up, to a player whose panel is out of reach."""
        text = (await self._tools.app.preferences.user(self._user_id)).text
        said = text.labelled(words.title(table, text), words.ending(table, text))
        await self._dm.tell(table, said, silent=True)
        self._posted[self._dm.slot] = self._posted[self._dm.slot]._replace(
            shown=panel.urgent_digest
        )

    def _needs_call(self, table: Table, player: Player) -> bool:
        """Return whether to deliver the seat's call. Someone who is watching is never pinged."""
        if not _is_awaited(table, player):
            return False
        seat, look = table.match.seats[player.seat], self._last_look
        if look.decision != seat.decision or look.at + TAP_SECONDS < seat.since:
            return True
        has_looked_away = self._tools.app.clock.now() - look.at >= NUDGE_AFTER
        return is_reminded(table, player.seat) and has_looked_away

    async def _reach(self, table: Table, player: Player, panel: Panel, call_is_due: bool) -> None:
        """Get the player's attention: by a new DM, or else in the channel."""
        if await self._dm.send(table, player, panel):
            return
        if not (call_is_due and await self._mention_in_channel(table, player)):
            with unless_refused():
                await self._ephemeral.send_unasked(panel)
        # So that these secrets count as offered, though no DM shows them.
        if not (in_dm := self._posted[self._dm.slot]).message_id:
            self._posted[self._dm.slot] = in_dm._replace(shown=panel.urgent_digest)

    async def _mention_in_channel(self, table: Table, player: Player) -> bool:
        page = await self._pages.mention(table, player)
        shown = str(table.match.seats[player.seat].calls)
        with unless_refused():
            await self._writer.post(table, self._mention, table.venue.channel_id, page, shown)
            return True
        return False

    async def _withdraw_old_mention(self, table: Table, player: Player) -> None:
        mention, calls = self._posted[self._mention], table.match.seats[player.seat].calls
        if mention.message_id and not (_is_awaited(table, player) and mention.shown == str(calls)):
            await self._writer.remove(self._mention)


def _has_just_run_out(table: Table) -> bool:
    """Return whether a match has closed at its set time, and not long after for an outage."""
    closes_at, ended_at = table.match.setup.closes_at or 0, table.match.ended_at or 0
    return table.match.ending is Ending.TIME_UP and abs(ended_at - closes_at) < HOUR


def _is_awaited(table: Table, player: Player) -> bool:
    """Return whether the player has been called to a decision, and can make it now."""
    seat = table.match.seats[player.seat]
    has_been_called = seat.decision is not None and seat.notice is not Notice.NONE
    return has_been_called and player.status is PlayerStatus.PLAYING and not table.match.paused
