"""Keep current what is meant for one player of a match."""

from collections.abc import Callable
from typing import NamedTuple

from bot.engine.errors import IllegalError
from bot.i18n import Text
from bot.store.messages import MessageKind, Slot
from bot.store.play.match import Player, PlayerStatus
from bot.store.preferences import UserPreferences
from bot.tables import plans, quiet_hours, timing
from bot.tables.delivery import Delivery
from bot.tables.seat_context import Draft
from bot.tables.table import Table
from cogs.ui.interactions.reply import Reply
from cogs.ui.pages import words
from cogs.ui.pages.builder import Panel
from cogs.ui.pages.page import Page
from cogs.ui.sync import plan, player_plan
from cogs.ui.sync.direct_messages import DirectMessages
from cogs.ui.sync.ephemeral_panel import EphemeralPanel
from cogs.ui.sync.posted import PostedMessages
from cogs.ui.sync.reconciler import Reconciler
from cogs.ui.sync.slots import IN_DM, Wanted
from cogs.ui.sync.table_messages import Obstacle
from cogs.ui.sync.tools import SyncTools
from cogs.ui.transport.failures import DeliveryError, unless_refused
from cogs.ui.transport.limiter import Priority
from cogs.ui.transport.tokens import TokenUse


class HalfMove(NamedTuple):
    """The taps that have been made so far toward one decision's move."""

    decision: int | None = None
    taps: str = ""
    draft: Draft | None = None
    """The taps toward a plan for it, which never become those of a move."""


class PlayerMessages:
    """Have a player's lasting messages planned and reconciled, and keep their ephemeral panel.

    Their panel is in their DM or, ephemeral, in the channel: whichever they used last.
    """

    def __init__(
        self,
        user_id: int,
        posted: PostedMessages,
        delivery: Delivery,
        tools: SyncTools,
        priority: Callable[[], Priority],
    ) -> None:
        self._dms = DirectMessages(user_id, tools, self._explain_closed_dms)
        self.reconciler = Reconciler(posted, tools, priority, self._dms)
        self.slot = Slot(MessageKind.PANEL, user_id)
        self._user_id = user_id
        self._posted = posted
        self._delivery = delivery
        self._tools = tools
        self._tokens = self.reconciler.tokens
        self._ephemeral = EphemeralPanel(self._tokens, tools)
        self._last_look = player_plan.LastLook()
        self._half_move = HalfMove()
        self._answered: tuple[Table, object, Panel] | None = None
        """The last answer's panel and what it was built from, which the next update can reuse."""
        self._told_obstacle: Obstacle | None = None

    def note_watching(self, decision: int | None) -> None:
        """Note that the player has just seen this decision of theirs, so needs no nudge."""
        self._last_look = player_plan.LastLook(decision, self._tools.app.clock.now())

    def keep_channel_token(self, reply: Reply) -> None:
        """Keep the token of an answer in the table's channel, to reach the player there."""
        self._tokens.keep_from(TokenUse.CHANNEL, reply.interaction)
        self._dms.note_shared_server()

    def has_forgotten(self, reply: Reply) -> bool:
        """Return whether a tap is on an ephemeral panel that was lost, as by a restart."""
        return reply.is_on_ephemeral_message and not self._tokens.get(TokenUse.EPHEMERAL_PANEL)

    async def update(self, table: Table, player: Player) -> None:
        notice = self._posted[Slot(MessageKind.IDLE_NOTICE, self._user_id)]
        if (
            timing.is_warned(table)
            and player.holds_seat
            and notice.edition != player_plan.IDLE_WARNING
        ):
            table = await self._delivery.warning_goes_out()
        user, answered, self._answered = await self._user(), self._answered, None
        if answered and answered[0] is table and answered[1] == await self._beside(table, player):
            panel = answered[2]
        else:
            panel = await self._panel(table, player, user.text)
        if table.match.paused:
            # Nobody is expected to watch a paused match.
            self._last_look = self._last_look._replace(decision=None)
        try:
            await self._ephemeral.update(table, panel, user.text, self._follows_moves(table))
        except DeliveryError:
            # The loop tries the edit again, and a call must not wait for that.
            await self._reconcile(table, player, panel, user)
            raise
        await self._reconcile(table, player, panel, user)

    async def tell_of(self, table: Table, player: Player, obstacle: Obstacle) -> None:
        """Tell the player once why the table can't be shown: by a token, or else by DM."""
        if table.result is not None:
            self._ephemeral.keep_result()
            await self.update(table, player)
        if obstacle is self._told_obstacle:
            return
        said = obstacle.words(table, (await self._user()).text)
        if token := self._tokens.any():
            with unless_refused():
                await self._tools.sender.send_ephemeral(token, Page([said]))
                self._told_obstacle = obstacle
        has_joined = player.holds_seat and player.status is not PlayerStatus.INVITED
        # After a result there is nothing to do about it, and each start would tell it again.
        is_worth_a_dm = obstacle.is_news and has_joined and table.result is None
        if obstacle is not self._told_obstacle and is_worth_a_dm:
            page = Page([said], is_plain=True).sparing(self._if_asleep(table))
            await self.reconciler.reconcile([player_plan.note(self._user_id, page)])
        self._told_obstacle = obstacle

    async def present(self, table: Table, reply: Reply) -> None:
        """Answer with a new panel. It is ephemeral, unless it is all there is of a game by DM."""
        panel = await self._panel(table, table.seated(self._user_id), reply.text)
        if table.venue.is_shared or not reply.is_in_dm:
            await self._ephemeral.present(reply, panel)
        else:
            await self.reconciler.present(self._in_dm(panel), reply)
            self._ephemeral.abandon()

    async def answer(self, table: Table, reply: Reply, half_move: HalfMove | None) -> None:
        """Answer a tap on a panel by rewriting it. A new `half_move` replaces the one before."""
        if (player := table.player(self._user_id)) is None:
            raise IllegalError("not-seated")
        self._half_move = self._half_move if half_move is None else half_move
        user, beside = await self._user(), await self._beside(table, player)
        panel = await self._panel(table, player, reply.text)
        self._answered = (table, beside, panel) if user.text == reply.text else None
        if reply.is_on_ephemeral_message:
            await self._ephemeral.answer(table, reply, panel)
        else:
            self._ephemeral.abandon()
            await self.reconciler.answer(self._in_dm(panel), reply)

    async def _reconcile(
        self, table: Table, player: Player, panel: Panel, user: UserPreferences
    ) -> None:
        tools, has_token = self._tools, self._tokens.get(TokenUse.MESSAGE) is not None
        recipient = player_plan.Recipient(
            player,
            panel,
            user.text,
            await tools.pages.public_text(table),
            tools.access.names(table.match.setup.guild_id, table.venue),
            self._last_look,
            uses_channel=self._ephemeral.is_in_use,
            can_edit_dm=has_token or not user.dm_closed,
            follows_moves=has_token and self._follows_moves(table),
        )
        presenter, now = tools.presenters.of(table), tools.app.clock.now()
        goals = player_plan.for_player(table, recipient, presenter, self._posted, now)
        # A reminder is due in quiet hours only if its player would otherwise time out unwarned.
        is_called = table.match.seats[player.seat].calls > self._posted[self.slot].edition
        if not (is_called and timing.is_reminded(table, player.seat)):
            goals = plan.sparing(goals, self._if_asleep(table))
        for wanted, _ in await self.reconciler.reconcile(goals, table.match.opened_at):
            is_missed = wanted.alert or (panel.has_secrets and not recipient.uses_channel)
            if wanted.slot.kind is MessageKind.MENTION or (wanted.slot == self.slot and is_missed):
                self._ephemeral.offer()
        await self._ephemeral.send_if_offered(panel)

    async def _explain_closed_dms(self) -> None:
        said = (await self._user()).text("dms-closed")
        if token := self._tokens.get(TokenUse.CHANNEL):
            await self._tools.sender.send_ephemeral(token, Page([said]))
            return
        table = await self._tools.app.tables.get(self._posted.subject.id)
        text = await self._tools.pages.public_text(table)
        page = Page([text.labelled(words.who(table, self._user_id, text), text("dms-closed"))])
        await self.reconciler.reconcile(
            [player_plan.note(self._user_id, page, table.venue.channel_id)]
        )

    async def _panel(self, table: Table, player: Player, text: Text) -> Panel:
        """Build the panel, with a half-made move for as long as its decision is open."""
        decision = table.to_move.get(player.seat, plans.plannable(table, player))
        is_open = decision == self._half_move.decision and not table.match.paused
        _, taps, draft = self._half_move if is_open else HalfMove()
        return await self._tools.pages.panel(table, player, text, taps, draft)

    async def _beside(self, table: Table, player: Player) -> object:
        """Return what a panel is built from that can change while its table doesn't."""
        return await self._user(), await self._tools.app.reactions.on_show(table, player)

    def _follows_moves(self, table: Table) -> bool:
        app = self._tools.app
        if (
            app.clock.now() - self._last_look.at >= player_plan.WATCHED_SECONDS
            or self._tools.is_busy
        ):
            return False
        # Computers pass their cards at the same moment, and only the last would be seen.
        return not plan.is_computer_due(app.tables.next_due(table), app.clock.now())

    def _if_asleep(self, table: Table) -> set[int]:
        now = self._tools.app.clock.now()
        return quiet_hours.sleepers(table.quiet_hours, now) & {self._user_id}

    def _in_dm(self, panel: Panel) -> Wanted:
        return Wanted(self.slot, IN_DM, panel.page, self._posted[self.slot].edition, panel.gist)

    async def _user(self) -> UserPreferences:
        return await self._tools.app.preferences.user(self._user_id)
