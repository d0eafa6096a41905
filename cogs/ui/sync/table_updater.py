"""Keep a match's shared messages current: its table, and its result."""

import logging
from dataclasses import dataclass, replace

from bot.i18n import Text
from bot.store.messages import MessageKind, Slot
from bot.store.records import Ending
from bot.tables.table import Table
from cogs.ui.interactions.reply import Reply
from cogs.ui.pages.page import Page, digest
from cogs.ui.sync.posted import PostedMessages
from cogs.ui.sync.tools import SyncTools
from cogs.ui.sync.writer import MessageWriter
from cogs.ui.transport.failures import DeliveryError, Failure
from cogs.ui.transport.limiter import Priority
from cogs.ui.transport.permissions import permission_names
from cogs.ui.transport.sender import DiscordSender
from cogs.ui.transport.tokens import Tokens, TokenUse

TABLE, RESULT = Slot(MessageKind.TABLE), Slot(MessageKind.RESULT)

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Obstacle:
    """An obstacle keeps a table from being shown in its channel until someone removes it."""

    channel_id: int
    failure: Failure

    def cause(self, sender: DiscordSender, text: Text) -> str:
        if self.failure is Failure.THREAD_LOCKED:
            return text("obstacle-locked")
        missing = sender.missing_permissions(self.channel_id)
        return text("obstacle-permissions", permissions=permission_names(missing, text))


class TableUpdater:
    """Write the messages that everyone in a match's channel sees.

    Each method is called under the lock of the shared `UpdateLoop`, and can raise
    `DeliveryError`.
    """

    def __init__(self, posted: PostedMessages, tools: SyncTools) -> None:
        self._posted = posted
        self._tools = tools
        self._pages = tools.pages
        self._tokens = Tokens(tools.app.clock)
        self._writer = MessageWriter(posted, self._tokens, tools)
        self._obstacle: Obstacle | None = None

    @property
    def obstacle(self) -> Obstacle | None:
        """What stopped the last update. It stays the same object for as long as it lasts."""
        return self._obstacle

    async def update(self, table: Table) -> None:
        """Bring the table up to date, and post the result once there is one."""
        try:
            await self._write(table)
            self._obstacle = None
        except DeliveryError as error:
            if error.failure is Failure.CHANNEL_GONE:
                await self._tools.app.tables.close_for_lost_channel(table.id)
            elif error.failure in (Failure.NO_PERMISSION, Failure.THREAD_LOCKED):
                # It is tried again at the next move, not by a timer: Discord counts each 403.
                self._note(Obstacle(table.venue.channel_id, error.failure), table)
            else:
                raise

    async def present(self, table: Table, reply: Reply) -> None:
        """Answer with a new table message, which replaces the old one."""
        page = await self._pages.table(table)
        is_first = not self._posted[TABLE].message_id
        sent = await reply.public(page if is_first else replace(page, mentions=()))
        await self._writer.adopt(TABLE, reply.channel_id, sent.message_id, digest(page))
        self._tokens.keep_from(TokenUse.MESSAGE, reply.interaction, *sent)

    async def answer(self, table: Table, reply: Reply) -> None:
        """Answer a tap on the table by rewriting that message."""
        page = await self._pages.table(table)
        await self._writer.answer(TABLE, reply, page, digest(page))

    async def _write(self, table: Table) -> None:
        if not table.venue.is_shared or table.match.ending is Ending.CHANNEL_GONE:
            return
        page, posted = await self._page(table), self._posted[TABLE]
        channel_id, shown = table.venue.channel_id, digest(page)
        if not posted.message_id or posted.channel_id != channel_id:
            await self._writer.post(TABLE, channel_id, page, shown)
        elif posted.shown != shown:
            await self._writer.update(table, TABLE, page, shown, Priority.TABLE)
        if table.match.ending is Ending.PLAYED and not self._posted[RESULT].message_id:
            result = await self._pages.result(table, await self._pages.public_text(table))
            await self._writer.post(RESULT, channel_id, result, "")

    async def _page(self, table: Table) -> Page:
        if table.is_broken and table.is_over:
            return Page([(await self._pages.public_text(table))("broken-match-closed")])
        return await self._pages.table(table)

    def _note(self, obstacle: Obstacle, table: Table) -> None:
        if obstacle != self._obstacle:
            self._obstacle = obstacle
            cause = obstacle.cause(self._tools.sender, Text())
            log.warning("Match %d can't be shown: %s.", table.id, cause)
