"""Keep the panel that one player gets by DM, and cope with DMs that Discord refuses."""

from contextlib import suppress

from bot.store.messages import MessageKind, Slot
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


class DmPanel:
    """Write a player's panel in their DM. Only a failure that is worth a retry is raised."""

    def __init__(
        self, user_id: int, tokens: Tokens, writer: MessageWriter, tools: SyncTools
    ) -> None:
        self.slot = Slot(MessageKind.PANEL, user_id)
        self._tokens = tokens
        self._writer = writer
        self._sender = tools.sender
        self._pages = tools.pages
        self._preferences = tools.app.preferences

    async def send(self, table: Table, panel: Panel) -> bool:
        """Send the panel as a new DM, which notifies, and return whether it arrived."""
        user = await self._preferences.user(self.slot.user_id)
        if not user.takes_dms:
            return False
        try:
            channel_id = user.dm_channel_id or await self._open_channel(user)
            await self._writer.post(self.slot, channel_id, panel.page, panel.shown)
        except DeliveryError as error:
            await self._note_refusal(table, user, error)
            return False
        return True

    async def update(self, table: Table, panel: Panel, shown: str) -> None:
        """Edit the DM, which now shows `shown`, if the change is worth it."""
        user = await self._preferences.user(self.slot.user_id)
        has_token = self._tokens.get(TokenUse.MESSAGE) is not None
        priority = urgency(panel, shown, has_token and not self._sender.is_busy)
        if priority and (has_token or not user.dm_closed):
            try:
                await self._writer.update(table, self.slot, panel.page, panel.shown, priority)
            except DeliveryError as error:
                await self._note_refusal(table, user, error)

    async def _open_channel(self, user: UserPreferences) -> int:
        channel_id = await self._sender.open_dm(user.id)
        await self._preferences.change_user(user.id, dm_channel_id=channel_id)
        return channel_id

    async def _note_refusal(
        self, table: Table, user: UserPreferences, error: DeliveryError
    ) -> None:
        if error.failure is Failure.TRANSIENT:
            raise error
        if error.failure is Failure.CHANNEL_GONE:
            await self._preferences.change_user(user.id, dm_channel_id=None)
        elif error.failure is not Failure.DMS_TOO_FAST:
            await self._preferences.change_user(user.id, dm_closed=True, dm_explained=True)
            if not user.dm_explained:
                with suppress(DeliveryError):
                    await self._explain_closed_dms(table, user)

    async def _explain_closed_dms(self, table: Table, user: UserPreferences) -> None:
        if channel_token := self._tokens.get(TokenUse.CHANNEL):
            await self._sender.send_ephemeral(channel_token, Page([user.text("dms-closed")]))
            return
        text, player = await self._pages.public_text(table), table.player(user.id)
        name = words.bold(player.name if player else "", text)
        page = Page([text.labelled(name, text("dms-closed"))])
        nonce = digest(("dms-closed", user.id))
        await self._sender.send(table.venue.channel_id, page, Priority.PANEL, nonce, silent=True)
