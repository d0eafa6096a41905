"""Keep the panel that one player gets by DM, and cope with DMs that Discord refuses."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from bot.store.messages import MessageKind, Slot
from bot.store.play.match import Player
from bot.store.preferences import UserPreferences
from bot.tables.table import Table
from cogs.ui.pages import words
from cogs.ui.pages.builder import Panel
from cogs.ui.pages.page import Page, digest
from cogs.ui.sync.tools import SyncTools
from cogs.ui.sync.urgency import urgency
from cogs.ui.sync.writer import MessageWriter
from cogs.ui.transport.failures import DeliveryError, Failure
from cogs.ui.transport.limiter import Priority
from cogs.ui.transport.tokens import Tokens, TokenUse

REST_SECONDS = 10 * 60
"""How long a match sends a player no DM after a refusal. Discord bans a bot for too many."""

log = logging.getLogger(__name__)


class DmPanel:
    """Write a player's panel in their DM. Only a failure that is worth a retry is raised.

    Closed DMs are remembered for the user. Any other refusal may pass, so it only earns a rest.
    """

    def __init__(
        self, user_id: int, tokens: Tokens, writer: MessageWriter, tools: SyncTools
    ) -> None:
        self.slot = Slot(MessageKind.PANEL, user_id)
        self._tokens = tokens
        self._writer = writer
        self._tools = tools
        self._sender = tools.sender
        self._pages = tools.pages
        self._preferences = tools.app.preferences
        self._rests_until = 0.0
        self._last_refusal: Failure | None = None

    def note_shared_server(self) -> None:
        """Note that the player is in the table's server, so that lacking one is no bar any more."""
        if self._last_refusal is Failure.NO_SHARED_SERVER:
            self._rests_until = 0.0

    async def send(self, table: Table, player: Player, panel: Panel) -> bool:
        """Send the panel as a new DM, which notifies, and return whether it arrived."""

        async def post(user: UserPreferences, channel_id: int) -> None:
            names = self._tools.access.names(table.match.setup.guild_id, table.venue)
            alert = self._pages.dm_alert(table, player, user.text, names)
            await self._writer.post_with_alert(
                table, self.slot, channel_id, alert, panel.page, panel.shown
            )

        return await self._try_new_message(table, post)

    async def post(self, table: Table, slot: Slot, page: Page, shown: str) -> bool:
        """Send a page as the new message of another slot, and return whether it arrived."""

        async def post(user: UserPreferences, channel_id: int) -> None:
            await self._writer.post(table, slot, channel_id, page, shown)

        return await self._try_new_message(table, post)

    async def tell(self, table: Table, said: str, silent: bool = False) -> None:
        """Send a few words as a DM of their own, if the player can be sent any."""

        async def post(user: UserPreferences, channel_id: int) -> None:
            page, nonce = Page([said], is_plain=True), digest((table.id, user.id, said))
            await self._sender.send(channel_id, page, Priority.PANEL, nonce, silent)

        await self._try_new_message(table, post)

    async def update(self, table: Table, panel: Panel, shown: str) -> None:
        """Edit the DM, which now shows `shown`, if that is worth it. A refused one is given up."""
        user = await self._preferences.user(self.slot.user_id)
        has_token = self._tokens.get(TokenUse.MESSAGE) is not None
        priority = urgency(panel, shown, has_token and not self._sender.is_busy)
        if priority and (has_token or not user.dm_closed):
            try:
                await self._writer.update(table, self.slot, panel.page, panel.shown, priority)
            except DeliveryError as error:
                await self._note_refusal(table, user, error)
                self._writer.forget(self.slot)

    async def _try_new_message(
        self, table: Table, post: Callable[[UserPreferences, int], Awaitable[None]]
    ) -> bool:
        user = await self._preferences.user(self.slot.user_id)
        if not user.takes_dms or self._tools.app.clock.steady() < self._rests_until:
            return False
        try:
            await post(user, user.dm_channel_id or await self._open_channel(user))
        except DeliveryError as error:
            await self._note_refusal(table, user, error)
            return False
        return True

    async def _open_channel(self, user: UserPreferences) -> int:
        channel_id = await self._sender.open_dm(user.id)
        await self._preferences.change_user(user.id, dm_channel_id=channel_id)
        return channel_id

    async def _note_refusal(
        self, table: Table, user: UserPreferences, error: DeliveryError
    ) -> None:
        if error.is_transient:
            raise error
        if error.failure is Failure.CHANNEL_GONE:
            await self._preferences.change_user(user.id, dm_channel_id=None)
        elif error.failure is Failure.DMS_CLOSED:
            await self._preferences.change_user(user.id, dm_closed=True, dm_explained=True)
            if not user.dm_explained:
                with suppress(DeliveryError):
                    await self._explain_closed_dms(table, user)
        elif error.failure is not Failure.DMS_TOO_FAST:
            self._rests_until = self._tools.app.clock.steady() + REST_SECONDS
            self._last_refusal = error.failure
            log.warning("Discord refused a DM in match %d: %s", table.id, error)

    async def _explain_closed_dms(self, table: Table, user: UserPreferences) -> None:
        if channel_token := self._tokens.get(TokenUse.CHANNEL):
            await self._sender.send_ephemeral(channel_token, Page([user.text("dms-closed")]))
            return
        text = await self._pages.public_text(table)
        page = Page([text.labelled(words.who(table, user.id, text), text("dms-closed"))])
        nonce = digest(("dms-closed", user.id))
        await self._sender.send(table.venue.channel_id, page, Priority.PANEL, nonce, silent=True)
