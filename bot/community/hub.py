"""The subjects of this layer, put together."""

from random import Random

from bot.community.archive import Archive
from bot.community.daily import Daily
from bot.community.leaderboards import Leaderboards
from bot.community.privacy import Privacy
from bot.community.ratings import Ratings
from bot.community.scorekeeper import Scorekeeper
from bot.community.stats import Stats
from bot.faults import log_fault
from bot.store import matches, scores
from bot.store.database import Database, Transaction
from bot.store.preferences import Preferences
from bot.tables.ports import Clock
from bot.tables.service import Tables
from bot.tables.table import Table

COUNTED_AT_ONCE = 200


class Community:
    def __init__(
        self,
        database: Database,
        preferences: Preferences,
        tables: Tables,
        clock: Clock,
        rng: Random | None = None,
    ) -> None:
        """Without `rng`, daily codes come from the system's secure source."""
        self._database = database
        self._tables = tables
        self.ratings = Ratings(database)
        self.daily = Daily(database, tables, clock, rng)
        self.leaderboards = Leaderboards(database, self.daily, clock)
        self.stats = Stats(database)
        self.archive = Archive(database, tables)
        self.privacy = Privacy(database, preferences, tables, self.daily, clock)

    async def start(self) -> None:
        """Before any match can end, so that ratings follow the order of the results."""
        while batch := await scores.uncounted(self._database.reader, COUNTED_AT_ONCE):
            async with self._database.transaction() as transaction:
                for match_id in batch:
                    await self._count(transaction, match_id)
        self.privacy.sweeper.start()

    async def stop(self) -> None:
        await self.privacy.sweeper.stop()

    async def _count(self, transaction: Transaction, match_id: int) -> None:
        match = await matches.load(transaction, match_id)
        assert match is not None
        await scores.mark_counted(transaction, match_id)
        try:
            table = Table.of(match, self._tables.games[match.setup.game])
        except Exception as error:
            log_fault(error, "counting an earlier result", match_id)
            return
        await Scorekeeper().score(transaction, table, await scores.load(transaction, match_id))
