"""Gather what a daily post tells: yesterday's podium and best board, the streak and the week."""

from calendar import MONDAY
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from bot.clock import HOUR
from bot.community.daily import attempts
from bot.community.daily.skill import DailySkill
from bot.community.records.board_lines import Line
from bot.community.records.leaderboards import PAGE_SIZE, Leaderboards
from bot.community.records.scorekeeper import Scorekeeper
from bot.community.time_zones.calendar import ONE_DAY
from bot.engine.codebreaker.game import CODEBREAKER
from bot.engine.codebreaker.view import View
from bot.store.daily import day_results, puzzles
from bot.store.daily.day_results import Total
from bot.store.daily.puzzles import GRACE, Day, Puzzle
from bot.store.database import Database
from bot.tables.service import Tables

PODIUM = 3
DAYS_AT_ONCE = 100
SHORTEST_WHOLE_DAY = 23 * HOUR


class Yesterday(NamedTuple):
    players: int
    podium: tuple[Line, ...]
    board: View | None
    """The attempt of the first on the podium."""


class WeekLine(NamedTuple):
    rank: int
    total: Total


@dataclass(frozen=True, slots=True)
class News:
    """All that one daily post says."""

    day: date
    yesterday: Yesterday | None
    """`None` if nobody began a code."""
    streak: int
    """The days in a row, up to yesterday, on which someone in the server broke their code."""
    week: tuple[WeekLine, ...]
    """The last seven days, on a Monday. It is empty on other days."""


class DailyNews:
    """Read a day's news from the boards, so that it leaves out what is void or unranked."""

    def __init__(
        self,
        database: Database,
        tables: Tables,
        leaderboards: Leaderboards,
        scorekeeper: Scorekeeper,
        skill: DailySkill,
    ) -> None:
        self._database = database
        self._tables = tables
        self._leaderboards = leaderboards
        self._scorekeeper = scorekeeper
        self._skill = skill

    async def of(self, guild_id: int, today: Day, now: float) -> News:
        await self._scorekeeper.catch_up(guild_id)
        yesterday = await self._yesterday(guild_id, today, now)
        week = await self._week(guild_id, today.date) if today.date.weekday() == MONDAY else ()
        return News(today.date, yesterday, await self._streak(guild_id, today), week)

    async def awaits_attempts(self, guild_id: int, today: Day, now: float) -> bool:
        """Return whether an attempt is still open that can change yesterday's podium."""
        puzzle = await self._last_puzzle(guild_id, today, now)
        return puzzle is not None and await puzzles.has_open_attempts(self._database.reader, puzzle)

    async def _last_puzzle(self, guild_id: int, today: Day, now: float) -> Puzzle | None:
        """Return yesterday's puzzle, if it was opened and its grace has passed."""
        puzzle = await puzzles.last_ended(self._database.reader, guild_id, now - GRACE)
        if puzzle is None or not today.follows <= puzzle.day.date < today.date:
            return None
        # After an outage, a day follows one that is longer ago than yesterday.
        return puzzle if today.starts_at - puzzle.day.ends_at < SHORTEST_WHOLE_DAY else None

    async def _yesterday(self, guild_id: int, today: Day, now: float) -> Yesterday | None:
        if (puzzle := await self._last_puzzle(guild_id, today, now)) is None:
            return None
        if not await puzzles.first_attempt(self._database.reader, puzzle, CODEBREAKER.name):
            return None
        await self._skill.catch_up(guild_id, CODEBREAKER.name, puzzle.day.date)
        listing = await self._leaderboards.daily_on(guild_id, puzzle.day.date)
        podium = tuple(line for line in listing.lines if line.rank <= PODIUM and line.wins)
        board = await self._board(puzzle, podium[0].person.id) if podium else None
        return Yesterday(listing.players, podium, board)

    async def _board(self, puzzle: Puzzle, user_id: int) -> View | None:
        match_id = await puzzles.attempt(self._database.reader, puzzle, CODEBREAKER.name, user_id)
        table = None if match_id is None else await self._tables.get(match_id)
        return None if table is None or table.is_broken else table.view(None)

    async def _streak(self, guild_id: int, today: Day) -> int:
        length, before, needed = 0, today.date, today.follows
        while days := await day_results.days_before(
            self._database.reader, attempts.day_board(guild_id, before), DAYS_AT_ONCE
        ):
            for each in (each for each in days if each.was_broken):
                if each.day < needed:
                    return length
                length, needed = length + 1, each.follows
            if (before := days[-1].day) <= needed:
                break
        return length

    async def _week(self, guild_id: int, monday: date) -> tuple[WeekLine, ...]:
        first = attempts.day_board(guild_id, monday - timedelta(weeks=1))
        last = attempts.day_board(guild_id, monday - ONE_DAY)
        totals = await day_results.totals(self._database.reader, first, last, PAGE_SIZE)
        ranks: dict[tuple[int, int, int], int] = {}
        return tuple(
            WeekLine(ranks.setdefault((total.codes, total.rows, total.cost), place), total)
            for place, total in enumerate(totals, 1)
        )
