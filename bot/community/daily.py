"""One code a day for each server, and one attempt each.

A day's end is fixed when its code is drawn, and days only go forward. So a change of time
zone takes effect with the next code, and neither brings one back nor gives one away early.
"""

import hashlib
from datetime import date
from random import Random, SystemRandom
from typing import NamedTuple

from bot.community import calendar
from bot.engine.codebreaker.actions import Hide
from bot.engine.codebreaker.code import read_code, secrets, write_code
from bot.engine.codebreaker.game import CODEBREAKER
from bot.engine.errors import IllegalError
from bot.store import puzzles, standings
from bot.store.database import Database, Reader, Transaction
from bot.store.puzzles import Puzzle
from bot.store.records import Person, Setup
from bot.store.standings import Board, Kind
from bot.tables import presence
from bot.tables.ports import Clock
from bot.tables.service import Tables
from bot.tables.table import Table

OPTIONS = {"solo": True}
EVENT_PREFIX = "daily:"
MARK_BYTES = 3


class Streak(NamedTuple):
    """Days in a row on which the code was broken. Today, until it is over, breaks none."""

    current: int
    best: int


class Day(NamedTuple):
    date: date
    ends_at: float


def day_of(table: Table) -> date | None:
    return _day_of_event(table.match.setup.event)


async def was_late(reader: Reader, table: Table) -> bool:
    """An attempt that is finished after its day counts for nothing: the code may be out."""
    day, match = day_of(table), table.match
    if day is None or match.ended_at is None:
        return False
    puzzle = await puzzles.load(reader, match.setup.guild_id, day)
    return puzzle is None or match.ended_at >= puzzle.ends_at


def day_board(guild_id: int, day: date) -> Board:
    return Board(guild_id, CODEBREAKER.name, Kind.DAY, day.isoformat())


def streak_board(guild_id: int) -> Board:
    return Board(guild_id, CODEBREAKER.name, Kind.DAILY)


class Daily:
    day_of = staticmethod(day_of)

    def __init__(
        self, database: Database, tables: Tables, clock: Clock, rng: Random | None = None
    ) -> None:
        self._database = database
        self._tables = tables
        self._clock = clock
        self._rng = rng or SystemRandom()

    async def open(self, guild_id: int, channel_id: int, person: Person) -> Table:
        """Today's attempt: the one that they have, running or finished, or else a new one."""
        reader = self._database.reader
        async with self._tables.lock("daily", person.id):
            puzzle = await self._puzzle(guild_id)
            event = f"{EVENT_PREFIX}{puzzle.day}"
            if match_id := await puzzles.attempt(reader, guild_id, event, person.id):
                return await self._tables.get(match_id)
            if await puzzles.is_spent(reader, puzzle, _mark(puzzle, person.id)):
                raise IllegalError("daily-spent")
            await self._close_earlier(guild_id, person)
            setup = Setup(
                CODEBREAKER.name, guild_id, channel_id, OPTIONS, private=True, event=event
            )
            opening = [Hide(read_code(puzzle.secret))]
            return await self._tables.open(setup, person, start=True, opening=opening)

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
        """Whether others can still play for this table's code."""
        return await self.lasts(table.match.setup.guild_id, table.match.setup.event)

    async def was_late(self, table: Table) -> bool:
        return await was_late(self._database.reader, table)

    async def lasts(self, guild_id: int, event: str) -> bool:
        return await self._lasting(self._database.reader, guild_id, event) is not None

    async def keep_attempts_spent(self, transaction: Transaction, user_id: int) -> None:
        """For someone who is being erased, and may know today's code."""
        for guild_id, event in await puzzles.latest_attempts(transaction, user_id):
            if puzzle := await self._lasting(transaction, guild_id, event):
                await puzzles.spend(transaction, puzzle, _mark(puzzle, user_id))

    async def _close_earlier(self, guild_id: int, person: Person) -> None:
        for match in await self._tables.open_for_user(person.id):
            if match.setup.guild_id == guild_id and _day_of_event(match.setup.event):
                await self._tables.act(match.id, person, presence.leave)

    async def _lasting(self, reader: Reader, guild_id: int, event: str) -> Puzzle | None:
        day = _day_of_event(event)
        puzzle = await puzzles.load(reader, guild_id, day) if day else None
        return puzzle if puzzle and self._clock.now() < puzzle.ends_at else None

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


def _day_of_event(event: str) -> date | None:
    if not event.startswith(EVENT_PREFIX):
        return None
    return date.fromisoformat(event.removeprefix(EVENT_PREFIX))


def _mark(puzzle: Puzzle, user_id: int) -> int:
    """Enough to know someone again today, and too short to work their id out from."""
    digest = hashlib.sha256(f"{puzzle.guild_id} {puzzle.day} {user_id}".encode()).digest()
    return int.from_bytes(digest[:MARK_BYTES])
