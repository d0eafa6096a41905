"""Build the whole application, which plays matches and keeps records without any Discord."""

import asyncio
from collections.abc import Iterable
from random import Random, SystemRandom

from bot.clock import Clock
from bot.community.backups import Backups
from bot.community.hub import Community
from bot.community.redrawing import redraw_restored_codes
from bot.engine.game import AnyGame
from bot.settings import Settings
from bot.store import messages
from bot.store.database import Database
from bot.store.disk import stop_mark
from bot.store.preferences import Preferences
from bot.tables.delivery import Deliveries
from bot.tables.outages import Outages
from bot.tables.reactions import Reactions
from bot.tables.recaps import Recaps
from bot.tables.scheduler import Scheduler
from bot.tables.service import Tables
from bot.tables.timekeeper import Timekeeper
from bot.workers import Worker
from bot.workers.sharing import OneAtATime


class Application:
    """Hold the database, games, tables, community, timed jobs and workers, and start and stop them.

    A front end plays through `tables`, and hears of each change through `tables.subscribe`.
    Unless others are given, the clock and the chance are the system's, and the workers threads.
    """

    def __init__(
        self,
        settings: Settings,
        games: Iterable[AnyGame],
        *,
        clock: Clock | None = None,
        rng: Random | None = None,
        think: Worker | None = None,
        draw: Worker | None = None,
    ) -> None:
        rng = rng or SystemRandom()
        self.clock = clock = clock or Clock()
        think = think or asyncio.to_thread
        self.think = OneAtATime(think)
        """For hints, reviews and pairings. Computers' moves go past its queue."""
        self.draw = draw or asyncio.to_thread
        self.database = database = Database(settings.database, clock)
        self.preferences = preferences = Preferences(database)
        self.tables = tables = Tables(
            games, database, preferences, clock, rng, settings.computer_delay
        )
        self.recaps = Recaps(database)
        self.reactions = Reactions(database, preferences, tables, clock)
        self.outages = Outages(database, tables, clock)
        self.scheduler = Scheduler(database, self.outages, clock)
        self.deliveries = Deliveries(tables, clock)
        self.timekeeper = Timekeeper(
            tables, self.scheduler, self.outages, self.deliveries, think, clock, rng
        )
        self.community = Community(
            database, preferences, tables, self.scheduler, self.outages, self.think, clock, rng
        )
        self.backups = Backups(database, self.scheduler, clock, settings.backups)
        self.has_started = False
        self._is_open = False
        self._saving_since: float | None = None

    async def open(self) -> None:
        """Open the database and bring it up to date. No timed job runs until `start`."""
        await self.database.open()
        if not await stop_mark.take(self.database):
            async with self.database.transaction() as transaction:
                await messages.mark_open_matches_stale(transaction)
        await self.community.scorekeeper.count_uncounted()
        await redraw_restored_codes(self.database, self.tables, self.clock.now())
        await self.tables.give_up_restored_plans()
        await self.community.privacy.catch_up()
        self._is_open = True

    async def start(self) -> None:
        """Open the database. The clocks stand still until `back_online` is called."""
        await self.open()
        await self.backups.start()
        self.community.sweeper.begin_grace_period()
        await self.scheduler.start()
        self.has_started = True

    def went_offline(self) -> None:
        """Stop the clocks, because players can't reach the application."""
        self.outages.went_offline()

    async def back_online(self) -> None:
        """Let the clocks run, because players can reach the application."""
        await self.outages.back_online()
        self.scheduler.wake()

    def give_back_outage(self, seconds: float) -> None:
        """Give all clocks back a time in which, as it turns out, players couldn't be reached."""
        self.outages.note_past_outage(seconds)
        self.scheduler.wake()

    async def try_saving(self) -> None:
        """Store a heartbeat, so that a fault of the database shows before a move meets it."""
        self._saving_since = self.clock.steady()
        await self.outages.beat()
        self._saving_since = None
        if self.outages.awaits_database:
            self.scheduler.wake()

    @property
    def seconds_spent_saving(self) -> float:
        """How long `try_saving` has been waiting for the database."""
        return 0 if self._saving_since is None else self.clock.steady() - self._saving_since

    async def stop(self) -> None:
        """Stop the timed jobs, and close the database."""
        self.has_started = False
        await self.scheduler.stop()
        if self._is_open:
            self._is_open = False
            await stop_mark.leave(self.database)
            await self.community.scrubber.finish()
        await self.database.close()
