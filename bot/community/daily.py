"""Give each server one code a day, and each member one attempt at it.

A day's end is fixed when its code is drawn, and days only go forward. So a change of time
zone takes effect with the next code, and neither brings one back nor gives one away early.
"""

import hashlib
from datetime import date
from random import Random
from typing import NamedTuple

from bot.clock import Clock
from bot.community import calendar
from bot.engine.codebreaker.actions import Hide
from bot.engine.codebreaker.code import read_code, secrets, write_code
from bot.engine.codebreaker.game import CODEBREAKER
from bot.engine.errors import IllegalError
from bot.store import puzzles, standings
from bot.store.database import Database, Reader, Transaction
from bot.store.occasion import Occasion, OccasionKind
from bot.store.puzzles import Puzzle
from bot.store.records import Person, Setup
from bot.store.standings import Board, BoardKind
from bot.store.venue import Venue, VenueKind
from bot.tables import presence
from bot.tables.service import Tables
from bot.tables.table import Table

OPTIONS = {"solo": True}
MARK_BYTES = 3


class Streak(NamedTuple):
    """A streak counts the days in a row on which the code was broken. Today can't end one yet."""

    current: int
    best: int


class Day(NamedTuple):
    date: date
    ends_at: float


def day_of(occasion: Occasion) -> date | None:
    """Return the date of a daily puzzle, or `None` for any other occasion."""
    return date.fromisoformat(occasion.key) if occasion.kind is OccasionKind.DAILY else None


async def was_late(reader: Reader, table: Table) -> bool:
    """Return whether this is an attempt that ended after its day, and so counts for nothing."""
    if day_of(table.occasion) is None or table.match.ended_at is None:
        return False
    puzzle = await _puzzle_of(reader, table)
    return puzzle is None or table.match.ended_at >= puzzle.ends_at


def day_board(guild_id: int, day: date) -> Board:
    return Board(guild_id, CODEBREAKER.name, BoardKind.DAILY_PUZZLE, day.isoformat())


def streak_board(guild_id: int) -> Board:
    return Board(guild_id, CODEBREAKER.name, BoardKind.DAILY_STREAK)


class Daily:
    """Draw each day's code, open people's attempts at it, and tell their streaks."""

    def __init__(self, database: Database, tables: Tables, clock: Clock, rng: Random) -> None:
        self._database = database
        self._tables = tables
        self._clock = clock
        self._rng = rng

    async def open(
        self, guild_id: int, channel_id: int, person: Person, request_id: int | None = None
    ) -> Table:
        """Return a person's attempt at today's code, running or finished, or else begin it."""
        reader = self._database.reader
        async with self._tables.lock("daily", person.id):
            puzzle = await self._puzzle(guild_id)
            if match_id := await puzzles.attempt(reader, puzzle, person.id):
                return await self._tables.get(match_id)
            if await puzzles.is_spent(reader, puzzle, _mark(puzzle, person.id)):
                raise IllegalError("daily-spent")
            await self._close_earlier(guild_id, person)
            occasion = Occasion(OccasionKind.DAILY, puzzle.day.isoformat())
            return await self._tables.open(
                Setup(
                    CODEBREAKER.name, guild_id, OPTIONS, occasion=occasion, request_id=request_id
                ),
                Venue(VenueKind.PRIVATE, channel_id),
                {0: person},
                host=None,
                opening=[Hide(read_code(puzzle.secret))],
            )

    async def today(self, guild_id: int) -> Day:
        return await self._today(self._database.reader, guild_id)

    async def streak(self, guild_id: int, user_id: int) -> Streak:
        reader = self._database.reader
        tally = await standings.tally(reader, streak_board(guild_id), user_id)
        today = (await self.today(guild_id)).date
        for day in (today, today - calendar.ONE_DAY):
            if await standings.entry(reader, day_board(guild_id, day), user_id):
                return Streak(tally.streak, tally.best_streak)
        return Streak(0, tally.best_streak)

    async def is_secret(self, table: Table) -> bool:
        """Return whether others can still play for this table's code."""
        puzzle = await _puzzle_of(self._database.reader, table)
        return puzzle is not None and self._clock.now() < puzzle.ends_at

    async def was_late(self, table: Table) -> bool:
        return await was_late(self._database.reader, table)

    async def secret_attempts(self, user_id: int) -> set[int]:
        """Return the ids of a user's attempts at codes that others can still play for."""
        reader, now = self._database.reader, self._clock.now()
        return set(await puzzles.lasting_attempts(reader, user_id, now))

    async def keep_attempts_spent(self, transaction: Transaction, user_id: int) -> None:
        """Keep someone who is being erased from a second attempt at a code that they may know."""
        attempts = await puzzles.lasting_attempts(transaction, user_id, self._clock.now())
        for puzzle in attempts.values():
            await puzzles.spend(transaction, puzzle, _mark(puzzle, user_id))

    async def _close_earlier(self, guild_id: int, person: Person) -> None:
        for match in await self._tables.open_matches_of(person.id):
            if match.setup.guild_id == guild_id and day_of(match.setup.occasion):
                await self._tables.act(match.id, person, presence.remove)

    async def _today(self, reader: Reader, guild_id: int) -> Day:
        now = self._clock.now()
        last = await puzzles.latest(reader, guild_id)
        if last and now < last.ends_at:
            return Day(last.day, last.ends_at)
        day = await calendar.date_at(reader, guild_id, now)
        if last:
            day = max(day, last.day + calendar.ONE_DAY)
        return Day(day, calendar.end_of(day, await calendar.zone_of(reader, guild_id)))

    async def _puzzle(self, guild_id: int) -> Puzzle:
        async with self._database.transaction() as transaction:
            day, ends_at = await self._today(transaction, guild_id)
            if puzzle := await puzzles.load(transaction, guild_id, day):
                return puzzle
            code = self._rng.choice(secrets(CODEBREAKER.read_rules(OPTIONS)))
            puzzle = Puzzle(guild_id, day, ends_at, write_code(code))
            await puzzles.insert(transaction, puzzle)
            await puzzles.drop_old_marks(transaction, self._clock.now())
            return puzzle


async def _puzzle_of(reader: Reader, table: Table) -> Puzzle | None:
    day = day_of(table.occasion)
    return None if day is None else await puzzles.load(reader, table.match.setup.guild_id, day)


def _mark(puzzle: Puzzle, user_id: int) -> int:
    """Return a number that knows someone again today, and is too short to give their id away."""
    digest = hashlib.sha256(f"{puzzle.guild_id} {puzzle.day} {user_id}".encode()).digest()
    return int.from_bytes(digest[:MARK_BYTES])
