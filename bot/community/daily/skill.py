"""Store what each daily attempt lost against best play.

That ranks equal rows on the daily code's board, and is the whole score of a daily deal.
"""

from collections.abc import Mapping
from datetime import date

from bot.community.daily import attempts
from bot.community.daily.attempts import Challenge
from bot.engine.errors import IllegalError
from bot.store import jobs
from bot.store.daily import day_results, puzzles
from bot.store.database import Database, Transaction
from bot.store.jobs import Job
from bot.tables.scheduler import Scheduler
from bot.tables.service import Tables
from bot.tables.table import Table

REVIEW_DAILY = "review-daily"
"""The kind of this module's timed job, whose subject is an attempt."""
MOST_COST = 200
"""In rows, or in percent of the winning chance."""


async def ask_for_review(transaction: Transaction, table: Table) -> None:
    """Store the job for an attempt that has just been counted, unless it failed."""
    if _needs_review(table):
        await jobs.put(transaction, Job(REVIEW_DAILY, table.id), table.match.ended_at)


class DailySkill:
    """Review each broken code and each finished deal just after its end."""

    def __init__(
        self,
        database: Database,
        tables: Tables,
        scheduler: Scheduler,
        challenges: Mapping[str, Challenge],
    ) -> None:
        self._database = database
        self._tables = tables
        self._scheduler = scheduler
        self._challenges = challenges
        scheduler.register(REVIEW_DAILY, self._run)

    async def catch_up(self, guild_id: int, game: str, day: date) -> None:
        """Review whichever attempts of a day are still waiting for it."""
        reader = self._database.reader
        if (puzzle := await puzzles.load(reader, guild_id, day)) is None:
            return
        for user_id in await day_results.unreviewed(
            reader, attempts.day_board(guild_id, day, game)
        ):
            if match_id := await puzzles.attempt(reader, puzzle, game, user_id):
                await self._review(match_id)

    async def comparison(self, attempt: Table, cost: float) -> tuple[int, int]:
        """Return how many of the day's other players did worse than a cost, and out of how many."""
        day, game = attempts.day_of(attempt.occasion), attempt.game.name
        assert day is not None
        guild_id, user_id = attempt.match.setup.guild_id, attempt.match.players[0].user_id
        board = attempts.day_board(guild_id, day, game)
        others = await day_results.others_costs(self._database.reader, board, user_id)
        return sum(each > _stored(cost) for each in others), len(others)

    async def _run(self, match_id: int) -> None:
        await self._review(match_id)
        await self._scheduler.schedule(Job(REVIEW_DAILY, match_id), None)

    async def _review(self, match_id: int) -> None:
        try:
            table = await self._tables.get(match_id)
        except IllegalError:
            return  # Its server's data has been deleted.
        if not _needs_review(table) or (day := attempts.day_of(table.occasion)) is None:
            return
        cost = await self._challenges[table.game.name].cost(table)
        board = attempts.day_board(table.match.setup.guild_id, day, table.game.name)
        user_id = table.match.players[0].user_id
        async with self._database.transaction() as transaction:
            await day_results.set_cost(transaction, match_id, board, user_id, _stored(cost))


def _stored(cost: float) -> int:
    return round(100 * min(cost, MOST_COST))


def _needs_review(table: Table) -> bool:
    if not table.is_over or attempts.day_of(table.occasion) is None:
        return False
    return table.result is not None and bool(table.result.winners)
