"""Move a table to a thread of its own, and keep the channel that it came from informed."""

import logging
from functools import partial
from typing import Literal

import discord

from bot.i18n import Text
from bot.store.messages import MessageKind, Posted, Slot
from bot.store.play.match import Pace
from bot.store.play.venue import Venue, VenueKind
from bot.store.tournaments.tournament import PairingKey
from bot.tables.table import Moment, Table
from cogs.ui.pages import thread_pages
from cogs.ui.sync.posted import PostedMessages
from cogs.ui.sync.tools import SyncTools
from cogs.ui.sync.writer import MessageWriter
from cogs.ui.transport.failures import DeliveryError, Failure, unless_refused
from cogs.ui.transport.limiter import Priority

SIGNPOST, RESULT_LINE = Slot(MessageKind.SIGNPOST), Slot(MessageKind.RESULT_LINE)
POINTS_THE_WAY = "signpost"
"""The digest of a signpost that is finished. It is written once, to spare the channel's limit."""

log = logging.getLogger(__name__)


class OwnThread:
    """Make one table's thread, and write its two lines in the channel: signpost and result."""

    def __init__(self, posted: PostedMessages, writer: MessageWriter, tools: SyncTools) -> None:
        self._posted = posted
        self._writer = writer
        self._tools = tools
        self._thread: discord.Thread | None = None
        """Kept so that no second one is made if storing the move has to be tried again."""

    async def move(self, table: Table) -> Table:
        """Return the table in a new thread, or in its channel if that fails.

        A failure gets no second try, because the players are waiting.
        """
        parent_id, tables = table.venue.channel_id, self._tools.app.tables
        thread = self._thread = self._thread or await self._open(table)
        venue = Venue(VenueKind.CHANNEL, parent_id)
        if thread is not None:
            venue = Venue(VenueKind.OWN_THREAD, thread.id, parent_id)
        return await tables.change(table.id, partial(_moved, venue))

    def leave_behind(self, table: Table, slot: Slot) -> None:
        """Make the message in this slot the signpost, if the table has moved on from it."""
        left = self._posted[slot]
        if table.venue.kind is VenueKind.OWN_THREAD and left.channel_id == table.venue.parent_id:
            self._posted[SIGNPOST], self._posted[slot] = left, Posted()

    async def inform_channel(self, table: Table, text: Text) -> None:
        """Point the way to the thread, and post how its match ended. A refusal stops no game."""
        if table.venue.kind is not VenueKind.OWN_THREAD or table.is_broken:
            return
        assert table.venue.parent_id is not None
        signpost = self._posted[SIGNPOST]
        if signpost.message_id and signpost.shown != POINTS_THE_WAY:
            page = thread_pages.signpost(table, text)
            with unless_refused():
                await self._writer.update(table, SIGNPOST, page, POINTS_THE_WAY, Priority.TABLE)
            self._posted[SIGNPOST] = self._posted[SIGNPOST]._replace(shown=POINTS_THE_WAY)
        # A tournament's standings tell the channel of all its results in one message.
        is_news = table.has_started and table.is_over and not PairingKey.of(table.occasion)
        if is_news and not self._posted[RESULT_LINE].message_id:
            line = thread_pages.result_line(table, self._tools.presenters[table.game.name], text)
            with unless_refused():
                await self._writer.post(
                    table, RESULT_LINE, table.venue.parent_id, line, "", silent=True
                )

    async def _open(self, table: Table) -> discord.Thread | None:
        access, guild_id = self._tools.access, table.match.setup.guild_id
        if access.is_awaited(guild_id):
            raise DeliveryError(Failure.TRANSIENT)
        channel = access.thread_host(guild_id, table.venue.channel_id)
        if channel is None:
            return None
        name = thread_pages.thread_name(table, await self._tools.pages.public_text(table))
        minutes: Literal[60, 4320] = 60 if table.match.setup.pace is Pace.LIVE else 4320
        try:
            if thread := await access.own_thread(channel, name, minutes, table.match.host_id):
                return thread
            reason = "the limit on new threads is used up"
        except DeliveryError as error:
            reason = str(error)
        log.warning("Match %d gets no thread, and stays in its channel: %s", table.id, reason)
        return None


def _moved(venue: Venue, table: Table, moment: Moment) -> Table:
    return table.changed(venue=venue)
