"""Brings one player's panel up to date, and tells them when it is their turn."""

from contextlib import suppress

from bot.store.messages import UNKNOWN, Kind, Place
from bot.store.preferences import Preferences, UserPreferences
from bot.store.records import Notice, Player, PlayerStatus
from bot.tables.ports import Clock
from bot.tables.table import Table
from bot.tables.timing import NUDGE_AFTER
from cogs.ui.interactions.reply import Reply
from cogs.ui.pages import words
from cogs.ui.pages.builder import PageBuilder, Panel
from cogs.ui.pages.page import Page, digest
from cogs.ui.sync.match_messages import Lane, MatchMessages
from cogs.ui.sync.writer import MessageWriter
from cogs.ui.transport.failures import DeliveryError, Failure, unless_refused
from cogs.ui.transport.limiter import Priority
from cogs.ui.transport.sender import DiscordSender

TAP_SECONDS = 3
"""A tap that itself starts the clock is noted this much earlier, at most."""


class PanelUpdater:
    """Each method is called with the lane's lock held, and raises `DeliveryError`."""

    def __init__(
        self,
        pages: PageBuilder,
        poster: MessageWriter,
        sender: DiscordSender,
        preferences: Preferences,
        clock: Clock,
    ) -> None:
        self._pages = pages
        self._poster = poster
        self._sender = sender
        self._preferences = preferences
        self._clock = clock

    async def sync(self, mirror: MatchMessages, table: Table, player: Player) -> None:
        lane, place = mirror.lanes[player.user_id], Place(Kind.PANEL, player.user_id)
        user = await self._preferences.user(player.user_id)
        panel = await self._pages.panel(table, player, user.text)
        seat = table.match.seats[player.seat]
        is_called = seat.calls > mirror[place].calls and self._needs_call(table, player, lane)
        is_in_channel = await self._update_in_channel(lane, panel)
        is_new = not mirror[place].shown.startswith(panel.urgent_digest)
        is_first = panel.has_secrets and is_new and not mirror[place].message_id
        is_done = table.is_over or not player.holds_seat
        if is_called or (is_first and not is_in_channel):
            await self._reach(mirror, table, player, panel, is_called)
        elif mirror[place].message_id and (not is_in_channel or is_done):
            await self._update_dm(mirror, table, user, panel)
        if seat.calls != mirror[place].calls:
            mirror[place] = mirror[place]._replace(calls=seat.calls)
        await self._withdraw_mention(mirror, table, player)

    async def present(self, mirror: MatchMessages, table: Table, reply: Reply) -> None:
        """The answer becomes the panel in the channel."""
        player = table.seated(reply.person.id)
        panel = await self._pages.panel(table, player, reply.text)
        sent = await reply.private(panel.page)
        lane = mirror.lanes[player.user_id]
        old, lane.in_channel = lane.in_channel, self._sender.token_of(reply.interaction, *sent)
        lane.shown_in_channel = panel.shown
        if token := self._sender.live(old):
            await self._sender.delete_by_token(token)

    async def answer(
        self, mirror: MatchMessages, table: Table, reply: Reply, selection: str
    ) -> None:
        """A selection is remembered as the plain panel, so it stays until the game moves on."""
        assert reply.clicked is not None
        player = table.player(reply.person.id) or table.seated(reply.person.id)
        panel = await self._pages.panel(table, player, reply.text)
        page = self._pages.selection(table, player, reply.text, selection) if selection else None
        lane = mirror.lanes[player.user_id]
        if reply.clicked.flags.ephemeral:
            lane.shown_in_channel = UNKNOWN
            await reply.update(page or panel.page)
            lane.in_channel = self._sender.token_of(reply.interaction, reply.clicked.id)
            lane.shown_in_channel = panel.shown
        else:
            lane.in_channel = None
            place = Place(Kind.PANEL, player.user_id)
            await self._poster.answer(mirror, place, reply, page or panel.page, panel.shown)

    def _needs_call(self, table: Table, player: Player, lane: Lane) -> bool:
        """Someone who is watching is never pinged."""
        seat = table.match.seats[player.seat]
        if seat.notice is Notice.NONE or player.status is not PlayerStatus.PLAYING:
            return False
        if seat.decision is None or table.match.paused:
            return False
        if lane.touched_decision != seat.decision or lane.touched_at + TAP_SECONDS < seat.since:
            return True
        return seat.notice is Notice.REMINDED and self._clock.now() - lane.touched_at >= NUDGE_AFTER

    def _urgency(self, shown: str, panel: Panel, is_free: bool) -> Priority | None:
        """Others' moves are shown only where that costs no request, and only with time to spare."""
        if not shown.startswith(panel.urgent_digest):
            return Priority.PANEL
        if is_free and not self._sender.is_behind and shown != panel.shown:
            return Priority.TIDYING
        return None

    async def _update_in_channel(self, lane: Lane, panel: Panel) -> bool:
        """Returns whether the player has a live panel there."""
        token = self._sender.live(lane.in_channel)
        if token and (priority := self._urgency(lane.shown_in_channel, panel, is_free=True)):
            lane.shown_in_channel = UNKNOWN
            with unless_refused():
                await self._sender.edit_by_token(token, panel.page, priority)
                lane.shown_in_channel = panel.shown
        return self._sender.live(token) is not None

    async def _update_dm(
        self, mirror: MatchMessages, table: Table, user: UserPreferences, panel: Panel
    ) -> None:
        place = Place(Kind.PANEL, user.id)
        is_free = self._sender.live(mirror.lanes[user.id].token) is not None
        priority = self._urgency(mirror[place].shown, panel, is_free)
        if priority and (is_free or not user.dm_closed):
            try:
                await self._poster.update(mirror, table, place, panel.page, panel.shown, priority)
            except DeliveryError as error:
                await self._note_refused_dm(mirror, table, user, error)

    async def _reach(
        self, mirror: MatchMessages, table: Table, player: Player, panel: Panel, is_called: bool
    ) -> None:
        """With a fresh DM, or else in the channel."""
        user = await self._preferences.user(player.user_id)
        lane, place = mirror.lanes[user.id], Place(Kind.PANEL, user.id)
        if user.takes_dms:
            try:
                channel_id = user.dm_channel_id or await self._open_dm(user)
                await self._poster.post(mirror, place, channel_id, panel.page, panel.shown, False)
            except DeliveryError as error:
                await self._note_refused_dm(mirror, table, user, error)
            else:
                return
        with unless_refused():
            if is_called:
                await self._mention(mirror, table, player)
            elif voice := self._sender.live(lane.voice):
                lane.in_channel = await self._sender.send_ephemeral(voice, panel.page)
                lane.shown_in_channel = panel.shown
        if not mirror[place].message_id:
            mirror[place] = mirror[place]._replace(shown=panel.urgent_digest)

    async def _open_dm(self, user: UserPreferences) -> int:
        channel_id = await self._sender.open_dm(user.id)
        await self._preferences.change_user(user.id, dm_channel_id=channel_id)
        return channel_id

    async def _note_refused_dm(
        self, mirror: MatchMessages, table: Table, user: UserPreferences, error: DeliveryError
    ) -> None:
        if error.failure is Failure.TRANSIENT:
            raise error
        if error.failure is Failure.CHANNEL_GONE:
            await self._preferences.change_user(user.id, dm_channel_id=None)
        elif error.failure is not Failure.DMS_TOO_FAST:
            await self._preferences.change_user(user.id, dm_closed=True, dm_explained=True)
            if not user.dm_explained:
                with suppress(DeliveryError):
                    await self._explain_closed_dms(mirror, table, user)

    async def _explain_closed_dms(
        self, mirror: MatchMessages, table: Table, user: UserPreferences
    ) -> None:
        if voice := self._sender.live(mirror.lanes[user.id].voice):
            await self._sender.send_ephemeral(voice, Page([user.text("dms-closed")]))
            return
        text, player = await self._pages.public_text(table), table.player(user.id)
        name = words.bold(player.name if player else "", text)
        page = Page([text.labelled(name, text("dms-closed"))])
        channel_id, nonce = table.match.setup.channel_id, digest(("dms-closed", user.id))
        await self._sender.send(channel_id, page, Priority.PANEL, nonce, silent=True)

    async def _mention(self, mirror: MatchMessages, table: Table, player: Player) -> None:
        page, place = await self._pages.mention(table, player), Place(Kind.MENTION, player.user_id)
        channel_id, shown = table.match.setup.channel_id, _call_of(table, player)
        await self._poster.post(mirror, place, channel_id, page, shown, silent=False)

    async def _withdraw_mention(self, mirror: MatchMessages, table: Table, player: Player) -> None:
        place = Place(Kind.MENTION, player.user_id)
        if mirror[place].message_id and mirror[place].shown != _call_of(table, player):
            await self._poster.remove(mirror, place)


def _call_of(table: Table, player: Player) -> str:
    seat = table.match.seats[player.seat]
    return digest((seat.decision, seat.calls, player.status, table.match.paused))
