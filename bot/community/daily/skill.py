"""Rank equal rows on a day's board by skill: the rows that guesses lost against best play."""

from datetime import date

from bot.community.daily import daily_code
from bot.engine.codebreaker import coach
from bot.engine.errors import IllegalError
from bot.store import jobs
from bot.store.daily import day_results, puzzles
from bot.store.database import Database, Transaction
from bot.store.jobs import Job
from bot.tables.scheduler import Scheduler
from bot.tables.service import Tables
from bot.tables.table import Table
from bot.workers import Worker

REVIEW_DAILY = "review-daily"
"""The kind of this module's timed job, whose subject is an attempt."""
MOST_COST = 200
"""In rows."""


async def ask_for_review(transaction: Transaction, table: Table) -> None:
    """Store the job for an attempt that has just been counted, if it broke the code."""
    if _needs_review(table):
        await jobs.put(transaction, Job(REVIEW_DAILY, table.id), table.match.ended_at)


class DailySkill:
    """Review each broken daily code just after its end, in the worker that thinks."""

    def __init__(
        self, database: Database, tables: Tables, scheduler: Scheduler, think: Worker
    ) -> None:
        self._database = database
        self._tables = tables
        self._scheduler = scheduler
        self._think = think
        scheduler.register(REVIEW_DAILY, self._run)

    async def catch_up(self, guild_id: int, day: date) -> None:
        """Review whichever attempts of a day are still waiting for it."""
        reader = self._database.reader
        if (puzzle := await puzzles.load(reader, guild_id, day)) is None:
            return
        for user_id in await day_results.unreviewed(reader, daily_code.day_board(guild_id, day)):
            if match_id := await puzzles.attempt(reader, puzzle, user_id):
                await self._review(match_id)

    async def _run(self, match_id: int) -> None:
        await self._review(match_id)
        await self._scheduler.schedule(Job(REVIEW_DAILY, match_id), None)

    async def _review(self, match_id: int) -> None:
        try:
            table = await self._tables.get(match_id)
        except IllegalError:
            return  # Its server's data has been deleted.
        if not _needs_review(table) or (day := daily_code.day_of(table.occasion)) is None:
            return
        rows, cost = table.view(None).round.rows, 0.0
        # A job for each row, so that a computer's move waits for one at most. The last is free.
        for count in range(1, len(rows)):
            cost += (await self._think(coach.review_last_row, table.rules, rows[:count])).cost
        board = daily_code.day_board(table.match.setup.guild_id, day)
        user_id = table.match.players[0].user_id
        # Costs that read the same in a review rank the same.
        hundredths = round(100 * min(round(cost, 2), MOST_COST))
        async with self._database.transaction() as transaction:
            await day_results.set_cost(transaction, match_id, board, user_id, hundredths)


def _needs_review(table: Table) -> bool:
    if not table.is_over or daily_code.day_of(table.occasion) is None:
        return False
    return table.result is not None and bool(table.result.winners)
