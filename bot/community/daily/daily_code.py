"""Define the daily code, which is drawn for each attempt alone."""

from collections.abc import Callable
from functools import partial

from bot.community.daily.attempts import Start
from bot.community.redrawing import redrawn
from bot.engine.codebreaker import coach
from bot.engine.codebreaker.game import CODEBREAKER
from bot.store.daily.puzzles import Puzzle
from bot.store.play.match import Setup
from bot.tables.table import Moment, Table
from bot.workers import Worker


class DailyCode:
    """See `Challenge` for what each method does."""

    def __init__(self, think: Worker) -> None:
        self._think = think

    async def start(self, puzzle: Puzzle) -> Start:
        return Start(Setup(CODEBREAKER.name, puzzle.guild_id, {"solo": True}))

    async def resuming(self, earlier: Table) -> Callable[[Table, Moment], Table]:
        return partial(redrawn, earlier)

    async def cost(self, attempt: Table) -> float:
        rows, cost = attempt.view(None).round.rows, 0.0
        # A job for each row, so that a computer's move waits for one at most. The last is free.
        for count in range(1, len(rows)):
            cost += (await self._think(coach.review_last_row, attempt.rules, rows[:count])).cost
        return round(cost, 2)
