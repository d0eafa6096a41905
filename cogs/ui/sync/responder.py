"""How a cog has its answers become a match's messages."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

from bot.community.hub import Community
from bot.engine.errors import IllegalError
from bot.store.database import Database
from bot.store.messages import EVERYONE, Kind, Place
from bot.store.preferences import Preferences
from bot.tables.ports import Clock
from bot.tables.service import Tables
from bot.tables.table import Table
from bot.tables.turns import StaleError
from cogs.ui.interactions.reply import Reply
from cogs.ui.pages.builder import PageBuilder
from cogs.ui.pages.presenter import Presenters
from cogs.ui.sync.match_messages import MatchMessages
from cogs.ui.sync.message_sync import MessageSync
from cogs.ui.sync.panel_updater import PanelUpdater
from cogs.ui.sync.table_updater import TABLE, TableUpdater
from cogs.ui.sync.writer import MessageWriter
from cogs.ui.transport.sender import DiscordSender


@dataclass(slots=True)
class Tap:
    table: Table
    """As it was when the tap came."""
    selection: str = ""
    """Set it to have the panel show a move that is not yet whole."""


class MatchResponder:
    def __init__(
        self,
        tables: Tables,
        database: Database,
        preferences: Preferences,
        community: Community,
        presenters: Presenters,
        sender: DiscordSender,
        clock: Clock,
    ) -> None:
        pages, poster = PageBuilder(presenters, community), MessageWriter(sender, clock)
        self._tables = tables
        self._sender = sender
        self._clock = clock
        self._table_lane = TableUpdater(pages, poster, sender)
        self._player_lane = PanelUpdater(pages, poster, sender, preferences, clock)
        self.follower = MessageSync(
            tables, database, preferences, sender, self._table_lane, self._player_lane
        )

    async def visible(self, reply: Reply, match_id: int) -> Table:
        """The table, if the user sat at it or is in its channel."""
        reply.match_id = match_id
        table = await self._tables.get(match_id)
        setup = table.match.setup
        is_here = reply.channel_id == setup.channel_id and not setup.private
        if not is_here and table.player(reply.person.id) is None:
            raise IllegalError("no-such-table")
        return table

    @asynccontextmanager
    async def tap(self, reply: Reply, match_id: int) -> AsyncIterator[Tap]:
        """For a button on the table or on a panel. Afterwards that message shows the present state.

        A stale tap gets just that, and no refusal.
        """
        table = await self.visible(reply, match_id)
        is_public = reply.is_on_public_message
        if is_public and (table.match.setup.private or not _is_in_its_channel(reply, table)):
            raise IllegalError("unknown-button")
        if not is_public and not table.has_started:
            raise IllegalError("not-started")
        table.require_readable()
        self.note_watching(reply, table)
        place = TABLE if is_public else Place(Kind.PANEL, reply.person.id)
        async with self._holding(reply, table, place.user_id) as mirror:
            # Before the move: a failure to read must not be reported once that is stored.
            await mirror.load()
            if reply.clicked is not None and reply.clicked.id == mirror[place].message_id:
                mirror.distrust_if_inherited(place)
            tap = Tap(table)
            with suppress(StaleError):
                yield tap
            await self._answer(mirror, reply, tap)
            if reply.clicked is not None and reply.clicked.id == mirror[place].message_id:
                mirror.lanes[place.user_id].is_answered = True

    async def present(self, reply: Reply, table: Table) -> None:
        """Answers with the table, or with the panel if the match is private.

        Await nothing between opening a table and this, or the table gets posted by a request.
        """
        if table.match.setup.private:
            await self.present_panel(reply, table)
            return
        async with self._holding(reply, table, EVERYONE) as mirror:
            await mirror.load()
            async with mirror.lanes[EVERYONE].lock:
                await self._table_lane.present(mirror, await self._tables.get(table.id), reply)

    async def present_panel(self, reply: Reply, table: Table) -> None:
        self.note_watching(reply, table)
        async with self._holding(reply, table, reply.person.id) as mirror:
            await mirror.load()
            async with mirror.lanes[reply.person.id].lock:
                await self._player_lane.present(mirror, await self._tables.get(table.id), reply)

    def note_watching(self, reply: Reply, table: Table) -> None:
        """The player has seen whatever they have to decide now, so needs no nudge."""
        if player := table.player(reply.person.id):
            lane = self.follower.mirror(table.id).lanes[player.user_id]
            lane.touched_decision = table.to_move.get(player.seat)
            lane.touched_at = self._clock.now()

    async def link(self, table: Table) -> str:
        """To the table's message, or to its channel while there is none."""
        mirror, setup = self.follower.mirror(table.id), table.match.setup
        await mirror.load()
        channel = f"https://discord.com/channels/{setup.guild_id}/{setup.channel_id}"
        return f"{channel}/{message_id}" if (message_id := mirror[TABLE].message_id) else channel

    @asynccontextmanager
    async def _holding(
        self, reply: Reply, table: Table, audience: int
    ) -> AsyncIterator[MatchMessages]:
        """Leaves the audience's message to this answer, which costs no request."""
        reply.match_id = table.id
        mirror = self.follower.mirror(table.id)
        lane = mirror.lanes[audience]
        lane.taps += 1
        self._sender.taps += 1
        try:
            yield mirror
            if _is_in_its_channel(reply, table):
                mirror.lanes[reply.person.id].voice = self._sender.token_of(reply.interaction)
        finally:
            lane.taps -= 1
            self._sender.taps -= 1
            # Most taps are a step of a move, and their answer is all there is to show.
            is_shown, lane.is_answered = lane.is_answered and not mirror.obstacle, False
            if not is_shown or lane.is_dirty or lane.has_failed:
                self.follower.wake(mirror, audience)

    async def _answer(self, mirror: MatchMessages, reply: Reply, tap: Tap) -> None:
        is_public = reply.is_on_public_message
        lane = mirror.lanes[EVERYONE if is_public else reply.person.id]
        if lane.lock.locked():
            await reply.acknowledge()
        async with lane.lock:
            table = await self._tables.get(mirror.match_id)
            if is_public:
                await self._table_lane.answer(mirror, table, reply)
            else:
                is_same_turn = table.to_move == tap.table.to_move and not table.match.paused
                selection = tap.selection if is_same_turn else ""
                await self._player_lane.answer(mirror, table, reply, selection)


def _is_in_its_channel(reply: Reply, table: Table) -> bool:
    return reply.channel_id == table.match.setup.channel_id
