"""Brings the table and the result in the channel up to date."""

from dataclasses import replace

from bot.store.messages import Kind, Place
from bot.store.records import Ending
from bot.tables.table import Table
from cogs.ui.interactions.reply import Reply
from cogs.ui.pages.builder import PageBuilder
from cogs.ui.pages.page import Page, digest
from cogs.ui.sync.match_messages import MatchMessages
from cogs.ui.sync.writer import MessageWriter
from cogs.ui.transport.limiter import Priority
from cogs.ui.transport.sender import DiscordSender

TABLE, RESULT = Place(Kind.TABLE), Place(Kind.RESULT)


class TableUpdater:
    """Each method is called with the lane's lock held, and raises `DeliveryError`."""

    def __init__(self, pages: PageBuilder, poster: MessageWriter, sender: DiscordSender) -> None:
        self._pages = pages
        self._poster = poster
        self._sender = sender

    async def sync(self, mirror: MatchMessages, table: Table) -> None:
        setup = table.match.setup
        if setup.private or table.match.ending is Ending.CHANNEL_GONE:
            return
        page = await self._page(table)
        shown = digest(page)
        if not mirror[TABLE].message_id:
            await self._poster.post(mirror, TABLE, setup.channel_id, page, shown, silent=False)
        elif mirror[TABLE].shown != shown:
            await self._poster.update(mirror, table, TABLE, page, shown, Priority.TABLE)
        if table.match.ending is Ending.PLAYED and not mirror[RESULT].message_id:
            result = await self._pages.result(table, await self._pages.public_text(table))
            await self._poster.post(mirror, RESULT, setup.channel_id, result, "", silent=False)

    async def present(self, mirror: MatchMessages, table: Table, reply: Reply) -> None:
        """The answer becomes the table."""
        page = await self._pages.table(table)
        is_first = not mirror[TABLE].message_id
        sent = await reply.public(page if is_first else replace(page, mentions=()))
        await self._poster.adopt(mirror, TABLE, reply.channel_id, sent.message_id, digest(page))
        mirror.lanes[TABLE.user_id].token = self._sender.token_of(reply.interaction, *sent)

    async def answer(self, mirror: MatchMessages, table: Table, reply: Reply) -> None:
        page = await self._pages.table(table)
        await self._poster.answer(mirror, TABLE, reply, page, digest(page))

    async def _page(self, table: Table) -> Page:
        if table.is_broken and table.is_over:
            return Page([(await self._pages.public_text(table))("broken-match-closed")])
        return await self._pages.table(table)
