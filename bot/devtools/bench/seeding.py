"""Fill the database and the loopback Discord with matches, as a restart finds them."""

import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from itertools import islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from bot.app import Application
from bot.client import Spelkast, create_bot
from bot.devtools.bench.kinds import MIX, TableKind, as_played_by, play
from bot.devtools.loopback import Attachment, Channel, LoopbackDiscord
from bot.devtools.reader import COMPONENTS_V2
from bot.devtools.simulated_players import Party, SimulatedPlayers
from bot.settings import Settings
from bot.store import jobs, messages
from bot.store.disk import stop_mark
from bot.store.messages import MessageKind, Posted, Slot, Subject
from bot.store.play import matches
from bot.store.play.match import Pace, Person
from bot.tables import clocks, timing
from bot.tables.table import Table
from cogs.ui.pages.builder import PageBuilder
from cogs.ui.pages.page import Page
from cogs.ui.sync.plan import TABLE, gist_of
from cogs.ui.transport.components import RenderedPage

TABLES_PER_CHANNEL, TABLES_PER_SERVER = 2, 10
STRIDE = 3
"""Turns between two positions that are taken from one match."""


class OpenTable(NamedTuple):
    kind: TableKind
    pace: Pace
    waited: float
    """Seconds for which the turn has lasted."""
    is_posted: bool = True
    """Whether it has messages, which a table that nobody will touch doesn't need."""


@asynccontextmanager
async def offline_bot(database: Path | None = None) -> AsyncIterator[Spelkast]:
    """Yield a bot that never connects, on this database or on a temporary one."""
    with TemporaryDirectory(prefix="spelkast-") as folder:
        bot = create_bot(Settings(database=database or Path(folder, "spelkast.db")))
        await bot.app.database.open()
        try:
            yield bot
            await stop_mark.leave(bot.app.database)
        finally:
            await bot.app.database.close()


async def store(app: Application, table: Table, with_log: bool = True) -> Table:
    """Store a table as already shown: with its scores if it is over, or else with its clock."""
    async with app.database.transaction() as transaction:
        match = await matches.insert(transaction, table.match, table.unsaved if with_log else ())
        table = table.changed(id=match.id)
        if table.is_over:
            await app.tables.ends.record(transaction, table)
        elif due := app.tables.next_due(table):
            await jobs.put(transaction, jobs.Job(jobs.MATCH, match.id), due.at)
        await messages.mark_shown(transaction, {Subject.match(match.id): match.version})
    return table


class TableSeeder:
    """Store tables in mid-match, and post the messages that the bot would have sent for them."""

    def __init__(
        self, discord: LoopbackDiscord, simulated: SimulatedPlayers, bot: Spelkast, rng: Random
    ) -> None:
        self._discord = discord
        self._simulated = simulated
        self._bot = bot
        self._pages = PageBuilder(bot.app, bot.services.presenters)
        self._positions = {kind: _positions(kind, rng) for kind in MIX}
        self._channels = self._each_tables_channel()

    def party(self, wanted: OpenTable) -> Party:
        kind = wanted.kind
        options = {} if kind.options.get("solo") else {"pace": wanted.pace.value}
        return self._simulated.party(next(self._channels), kind.people, kind.command, **options)

    async def open(self, wanted: OpenTable, party: Party) -> None:
        """Store the table with a position of its own, and post its messages if it has any."""
        kind, channel = wanted.kind, party.channel
        assert channel.guild is not None
        people = [Person(each.id, each.name) for each in party.people]
        now = round(time.time())
        since = now - wanted.waited
        setup = {"guild_id": channel.guild.id, "pace": wanted.pace}
        table = as_played_by(next(self._positions[kind]), people, since, channel.id, **setup)
        table = clocks.follow_turns(table, since)
        while (due := self._bot.app.tables.next_due(table)) and due.at <= now:
            table = timing.give_notice(table, due)
        table = await store(self._bot.app, table)
        if wanted.is_posted:
            await self._post_messages(table, party)

    async def _post_messages(self, table: Table, party: Party) -> None:
        page = await self._pages.table(table)
        posted = {TABLE: self._post(party.channel, page, gist_of(table))}
        preferences = self._bot.app.preferences
        for player, person in zip(table.seated_players, party.people, strict=True):
            # Auto-play would pass for people's moves, which every figure is divided by.
            user = await preferences.change_user(
                person.id, dm_channel_id=person.dm.id, auto_play=False
            )
            panel = await self._pages.panel(table, player, user.text)
            if table.format.seats > 1:
                calls = table.match.seats[player.seat].calls
                in_dm = self._post(person.dm, panel.page, panel.gist)._replace(edition=calls)
                posted[Slot(MessageKind.PANEL, person.id)] = in_dm
        async with self._bot.app.database.transaction() as transaction:
            await messages.save(
                transaction, [(Subject.match(table.id), *at) for at in posted.items()]
            )

    def _post(self, channel: Channel, page: Page, gist: str) -> Posted:
        """Put a page on the loopback Discord, without drawing pictures that it would discard."""
        world = self._discord.world
        view = RenderedPage(page, [b""] * len(page.pictures)).to_send()["view"]
        files = [Attachment(world.new_id(), each.filename, 0, "") for each in page.pictures]
        body = {"flags": COMPONENTS_V2, "components": view.to_components()}
        message = world.post(channel, body, dict(enumerate(files)))
        return Posted(channel.id, message.id, time.time(), digest=page.digest, gist=gist)

    def _each_tables_channel(self) -> Iterator[Channel]:
        while True:
            guild = self._discord.add_guild()
            for _ in range(TABLES_PER_SERVER // TABLES_PER_CHANNEL):
                yield from [self._discord.add_channel(guild)] * TABLES_PER_CHANNEL


def _positions(kind: TableKind, rng: Random) -> Iterator[Table]:
    """Yield running tables that wait for people only, and for no computer."""
    waiting = (
        table
        for table in play(kind, rng)
        if table.is_running and not any(map(table.is_computer, table.to_move))
    )
    return islice(waiting, 0, None, STRIDE)
