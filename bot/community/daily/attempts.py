"""Give each member one attempt a day, at each game's daily challenge.

An attempt that was begun during its day can be finished in the grace after it, and then closes.
An outage puts that off.
"""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from typing import Any, NamedTuple, Protocol

from bot.clock import Clock
from bot.community.daily import days
from bot.community.daily.excuses import StreakWatch, past_spoilt_days
from bot.engine.codebreaker.game import CODEBREAKER
from bot.engine.errors import IllegalError
from bot.engine.tokken.game import TOKKEN
from bot.store.daily import day_results, puzzles
from bot.store.daily.puzzles import GRACE, Day, Puzzle
from bot.store.database import Database, Reader, Transaction
from bot.store.play.match import Ending, Person, Setup
from bot.store.play.occasion import Occasion, OccasionKind
from bot.store.play.venue import Venue
from bot.store.records import standings
from bot.store.records.standings import Board, BoardKind
from bot.tables import timing
from bot.tables.outages import Outages
from bot.tables.scheduler import Scheduler
from bot.tables.service import Tables
from bot.tables.table import Moment, Table

MARK_BYTES = 3


class Start(NamedTuple):
    """How an attempt begins."""

    setup: Setup
    seat: int = 0
    opening: Sequence[Any] = ()


class Challenge(Protocol):
    """One game's part in its daily attempts."""

    async def start(self, puzzle: Puzzle) -> Start: ...

    async def resuming(self, earlier: Table) -> Callable[[Table, Moment], Table]:
        """Return the step that brings a new attempt as far as one that closed too soon."""

    async def cost(self, attempt: Table) -> float:
        """Return what a finished attempt lost against best play, rounded as players see it."""


class Streak(NamedTuple):
    """The days in a row of a broken code, or of a finished deal. Today can't end one yet."""

    current: int
    best: int


def day_of(occasion: Occasion) -> date | None:
    """Return the date of a daily puzzle, or `None` for any other occasion."""
    return date.fromisoformat(occasion.key) if occasion.kind is OccasionKind.DAILY else None


def is_deal(table: Table) -> bool:
    return table.game is TOKKEN and day_of(table.occasion) is not None


async def excuse_outages(transaction: Transaction, guild_id: int, day: date) -> None:
    """Have a day pass over the outages that came to light only after it was last opened."""
    if puzzle := await puzzles.load(transaction, guild_id, day):
        follows = (await past_spoilt_days(transaction, guild_id, puzzle.day)).follows
        await puzzles.set_follows(transaction, puzzle, follows)


def day_board(guild_id: int, day: date, game: str = CODEBREAKER.name) -> Board:
    return Board(guild_id, game, BoardKind.DAILY_PUZZLE, day.isoformat())


def streak_board(guild_id: int, game: str = CODEBREAKER.name) -> Board:
    return Board(guild_id, game, BoardKind.DAILY_STREAK)


class Daily:
    """Open people's attempts, and tell their streaks. All games share a server's days."""

    def __init__(
        self,
        database: Database,
        tables: Tables,
        scheduler: Scheduler,
        outages: Outages,
        clock: Clock,
        challenges: Mapping[str, Challenge],
    ) -> None:
        self.challenges = challenges
        self._database = database
        self._tables = tables
        self._outages = outages
        self._watch = StreakWatch(database, scheduler, clock)
        self._clock = clock
        self._clock_leads: dict[int, float] = {}
        """By server, the time of day minus the steady time when it last opened a puzzle."""

    async def open(
        self, guild_id: int, game: str, venue: Venue, person: Person, request_id: int | None = None
    ) -> Table:
        """Return a person's attempt of today, running or finished, or else begin it.

        An attempt of the day before that has not closed comes first.
        """
        if game not in self.challenges:
            raise IllegalError("unknown-button")
        reader = self._database.reader
        await self._outages.catch_up()
        async with self._tables.lock("daily", person.id):
            if running := await self._running(guild_id, game, person.id):
                return running
            puzzle = await self._puzzle(guild_id)
            await self._close_others(guild_id, game, person.id, puzzle.day.date)
            match_id = await puzzles.attempt(reader, puzzle, game, person.id)
            earlier = None if match_id is None else await self._tables.get(match_id)
            # Only a wrong clock can have closed an attempt of a day that is in play.
            if earlier and earlier.match.ending is not Ending.TIME_UP:
                return earlier
            if await puzzles.is_spent(reader, puzzle, game, _mark(puzzle, person.id)):
                raise IllegalError("daily-spent")
            table = await self._begin(puzzle, game, venue, person, request_id)
            if earlier:
                resume = await self.challenges[game].resuming(earlier)
                return await self._tables.change(table.id, resume)
            return table

    async def today(self, guild_id: int) -> Day:
        return await self._today(self._database.reader, guild_id)

    async def streak(self, guild_id: int, game: str, user_id: int) -> Streak:
        """Return a user's streak now. An attempt that is in its grace keeps it alive."""
        reader = self._database.reader
        await self._outages.catch_up()
        if running := await self._running(guild_id, game, user_id):
            current = await self.streak_with(running, user_id)
        else:
            today = await self.today(guild_id)
            board = day_board(guild_id, today.date, game)
            current = await day_results.streak(reader, board, user_id, today.follows)
        tally = await standings.tally(reader, streak_board(guild_id, game), user_id)
        return Streak(current, max(current, tally.best_streak))

    async def streak_with(self, attempt: Table, user_id: int) -> int:
        """Return the length of a user's streak on the day of an attempt."""
        reader = self._database.reader
        puzzle = await _puzzle_of(reader, attempt)
        if puzzle is None:
            return 0
        board = day_board(puzzle.guild_id, puzzle.day.date, attempt.game.name)
        return await day_results.streak(reader, board, user_id, puzzle.day.follows)

    async def was_late(self, table: Table) -> bool:
        """Return whether this is an attempt that was finished too late, and so doesn't count."""
        is_daily = day_of(table.occasion) is not None
        return is_daily and await puzzles.was_late(self._database.reader, table.id)

    async def keep_attempts_spent(self, transaction: Transaction, user_id: int) -> None:
        """Keep someone who is being erased from a second attempt today."""
        for puzzle, game in await puzzles.attempted_by(transaction, user_id, self._clock.now()):
            await puzzles.spend(transaction, puzzle, game, _mark(puzzle, user_id))

    async def _open_attempts(self, guild_id: int, game: str, user_id: int) -> list[Table]:
        return [
            await self._tables.get(match.id)
            for match in await self._tables.open_matches_of(user_id)
            if (match.setup.guild_id, match.setup.game) == (guild_id, game)
            if day_of(match.setup.occasion)
        ]

    async def _running(self, guild_id: int, game: str, user_id: int) -> Table | None:
        """Return the user's unfinished attempt that still has time, if they have one."""
        now, ongoing = self._clock.now(), self._outages.ongoing
        used_until = ongoing.began_at if ongoing else now
        for table in await self._open_attempts(guild_id, game, user_id):
            puzzle = await _puzzle_of(self._database.reader, table)
            if puzzle and puzzle.day.starts_at <= now and used_until < timing.closing_time(table):
                return table
        return None

    async def _close_others(self, guild_id: int, game: str, user_id: int, today: date) -> None:
        for table in await self._open_attempts(guild_id, game, user_id):
            if day_of(table.occasion) != today:
                await self._tables.change(table.id, _closed)

    async def _begin(
        self, puzzle: Puzzle, game: str, venue: Venue, person: Person, request_id: int | None
    ) -> Table:
        # One at a time, as an attempt may have to begin just as the day's first did.
        async with self._tables.lock(f"daily {game}", puzzle.guild_id):
            setup, seat, opening = await self.challenges[game].start(puzzle)
            setup = replace(
                setup,
                occasion=Occasion(OccasionKind.DAILY, puzzle.day.date.isoformat()),
                request_id=request_id,
                closes_at=puzzle.day.ends_at + GRACE,
            )
            return await self._tables.open(setup, venue, {seat: person}, host=None, opening=opening)

    def _clock_lead(self) -> float:
        return self._clock.now() - self._clock.steady()

    async def _today(self, reader: Reader, guild_id: int) -> Day:
        lead = self._clock_lead()
        jump = lead - self._clock_leads.get(guild_id, lead)
        day = await days.day_at(reader, guild_id, self._clock.now(), jump)
        return await past_spoilt_days(reader, guild_id, day, self._outages.ongoing)

    async def _puzzle(self, guild_id: int) -> Puzzle:
        async with self._database.transaction() as transaction:
            lead, day = self._clock_lead(), await self._today(transaction, guild_id)
            if stored := await puzzles.load(transaction, guild_id, day.date):
                await puzzles.set_follows(transaction, stored, day.follows)
            else:
                await puzzles.drop_old_marks(transaction, self._clock.now())
            puzzle = Puzzle(guild_id, day)
            await puzzles.serve(transaction, puzzle)
            await self._watch.begin(transaction)
        self._clock_leads[guild_id] = lead
        return puzzle


def _closed(table: Table, moment: Moment) -> Table:
    return table if table.is_over else table.ended(Ending.TIME_UP, moment.now)


async def _puzzle_of(reader: Reader, table: Table) -> Puzzle | None:
    day = day_of(table.occasion)
    return None if day is None else await puzzles.load(reader, table.match.setup.guild_id, day)


def _mark(puzzle: Puzzle, user_id: int) -> int:
    """Return a number that knows someone again today, and is too short to give their id away."""
    digest = hashlib.sha256(f"{puzzle.guild_id} {puzzle.day.date} {user_id}".encode()).digest()
    return int.from_bytes(digest[:MARK_BYTES])
