"""Let a cog answer a command or a tap with one of a match's own messages."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.engine.errors import IllegalError
from bot.store.messages import EVERYONE
from bot.store.play.venue import VenueKind
from bot.tables.service import Tables
from bot.tables.table import Table
from cogs.ui.interactions.reply import Reply
from cogs.ui.pages.page import message_link
from cogs.ui.sync.match_messages import Tap
from cogs.ui.sync.message_sync import MessageSync
from cogs.ui.transport.failures import DeliveryError


class MatchResponder:
    """Check that a user may see a match, and answer them with its table or their panel.

    It is all of this package that a cog uses.
    """

    def __init__(self, tables: Tables, sync: MessageSync) -> None:
        self._tables = tables
        self._sync = sync

    async def visible(self, reply: Reply, match_id: int) -> Table:
        """Return a table, or refuse unless the user sat at it or is where it is shown."""
        table = await self._within_reach(reply, match_id)
        reply.require_newer_than(table.match)
        return table

    async def tappable(self, reply: Reply, match_id: int) -> Table:
        """Return a table, or refuse unless the tapped message can be its table or a panel."""
        table = await self._within_reach(reply, match_id)
        if reply.audience == EVERYONE and not table.venue.is_shared_in(reply.channel_id):
            raise IllegalError("unknown-button")
        reply.require_newer_than(table.match)
        if reply.audience != EVERYONE and not table.has_started:
            raise IllegalError("not-started")
        table.require_readable()
        return table

    @asynccontextmanager
    async def tap(self, reply: Reply, match_id: int) -> AsyncIterator[Tap]:
        """Wrap the handler of a button on a table or a panel, and then rewrite that message.

        A shared message gets the table, and a private one the user's panel. A tap on a
        decision that has already been made only refreshes the message.
        """
        table = await self.tappable(reply, match_id)
        self.note_watching(reply, table)
        async with self._sync.of_match(match_id).tap(reply, table) as tap:
            yield tap

    async def present(self, reply: Reply, table: Table) -> None:
        """Answer with a new table message, or with the user's panel if the match has no table.

        Await nothing between opening a table and this, or the table is posted twice.
        """
        if table.venue.is_shared:
            await self._present(reply, table, EVERYONE)
            return
        try:
            await self.present_panel(reply, table)
        except DeliveryError as error:
            is_new = table.match.setup.request_id == reply.interaction.id
            # Only an answer can show a private game. A daily can't be left, but can be reopened.
            is_lost = table.venue.kind is VenueKind.PRIVATE and table.policy.allows_leaving
            if is_new and is_lost and not error.is_transient:
                await self._sync.of_match(table.id).delivery.start_not_shown()
            raise

    async def present_panel(self, reply: Reply, table: Table) -> None:
        """Answer with the user's panel, as a new message that only they see."""
        self.note_watching(reply, table)
        await self._present(reply, table, reply.person.id)

    def note_watching(self, reply: Reply, table: Table) -> None:
        """Note that the user has seen whatever they have to decide now, so needs no nudge."""
        self._sync.of_match(table.id).note_watching(table, reply.person.id)

    async def link(self, table: Table) -> str:
        """Return the address of the table's message, or of its channel while there is none."""
        message_id = await self._sync.of_match(table.id).table_message_id()
        guild_id = None if table.venue.kind is VenueKind.DM else table.match.setup.guild_id
        return message_link(guild_id, table.venue.channel_id, message_id)

    async def _within_reach(self, reply: Reply, match_id: int) -> Table:
        reply.match_id = match_id
        table = await self._tables.get(match_id)
        if not table.is_visible_to(reply.person.id, reply.channel_id):
            raise IllegalError("no-such-table")
        return table

    async def _present(self, reply: Reply, table: Table, audience: int) -> None:
        reply.match_id = table.id
        await self._sync.of_match(table.id).present(reply, table, audience)
