"""Store each server's days of play, and find who has had their attempt on one."""

import datetime
import sqlite3
from datetime import date
from typing import NamedTuple

from bot.clock import MINUTE
from bot.store.database import Reader, Transaction
from bot.store.records import generations

GRACE = 10 * MINUTE
"""An attempt that was begun during its day can be finished for this long after it."""

_OPEN_ATTEMPTS = "FROM matches WHERE ending IS NULL AND occasion = 'daily'"
_ATTEMPTS = """FROM matches JOIN players ON match_id = id
    WHERE occasion = 'daily' AND occasion_key != '' AND user_id = ?"""


class Day(NamedTuple):
    """The time during which an attempt at one puzzle can be begun."""

    date: datetime.date
    starts_at: float
    ends_at: float
    follows: datetime.date
    """A streak goes on if its last code is of this date, or of a later one."""
    is_excused: bool = False
    """Whether a streak outlives missing this day."""


class Puzzle(NamedTuple):
    """A day on which someone in a server has begun an attempt."""

    guild_id: int
    day: Day

    @property
    def key(self) -> tuple[int, str]:
        return self.guild_id, self.day.date.isoformat()


async def load(reader: Reader, guild_id: int, day: date) -> Puzzle | None:
    return await _first(reader, "day = ?", guild_id, day.isoformat())


async def in_play(reader: Reader, guild_id: int, now: float) -> Puzzle | None:
    return await _first(reader, "starts_at <= ?2 AND ?2 < ends_at ORDER BY day", guild_id, now)


async def last_ended(reader: Reader, guild_id: int, now: float) -> Puzzle | None:
    return await _first(reader, "ends_at <= ? ORDER BY day DESC", guild_id, now)


async def any_ends_after(reader: Reader, moment: float) -> bool:
    return bool(await reader.value("SELECT 1 FROM puzzles WHERE ends_at > ? LIMIT 1", (moment,)))


async def serve(transaction: Transaction, puzzle: Puzzle) -> None:
    """Store a puzzle as the one that its server opened last. A stored one keeps its times."""
    day = puzzle.day
    await transaction.run(
        """INSERT INTO puzzles (guild_id, day, follows, starts_at, ends_at, is_excused, served)
        VALUES (?1, ?2, ?3, ?4, ?5, ?6,
            (SELECT coalesce(max(served), 0) + 1 FROM puzzles WHERE guild_id = ?1))
        ON CONFLICT (guild_id, day) DO UPDATE SET is_excused = ?6, served = excluded.served""",
        (*puzzle.key, str(day.follows), day.starts_at, day.ends_at, day.is_excused),
    )


async def set_follows(transaction: Transaction, puzzle: Puzzle, follows: date) -> None:
    """Have a stored day follow another, and the streaks that rest on that counted anew."""
    if follows != puzzle.day.follows:
        sql = "UPDATE puzzles SET follows = ? WHERE guild_id = ? AND day = ?"
        await transaction.run(sql, (follows.isoformat(), *puzzle.key))
        await generations.begin_draft(transaction, puzzle.guild_id)


async def served_since(reader: Reader, puzzle: Puzzle) -> int:
    """Count the puzzles that the server has opened since it last opened this one."""
    sql = """SELECT count(*) FROM puzzles WHERE guild_id = ?1
        AND served > (SELECT served FROM puzzles WHERE guild_id = ?1 AND day = ?2)"""
    return int(await reader.value(sql, puzzle.key))


async def attempt(reader: Reader, puzzle: Puzzle, game: str, user_id: int) -> int | None:
    """Return the latest match in which a user attempts this puzzle, if they have begun."""
    match_id: int | None = await reader.value(
        f"""SELECT id {_ATTEMPTS} AND guild_id = ? AND occasion_key = ? AND game = ?
        ORDER BY id DESC LIMIT 1""",
        (user_id, *puzzle.key, game),
    )
    return match_id


async def first_attempt(reader: Reader, puzzle: Puzzle, game: str) -> int | None:
    sql = """SELECT min(id) FROM matches WHERE guild_id = ? AND occasion = 'daily'
        AND occasion_key != '' AND occasion_key = ? AND game = ?"""
    match_id: int | None = await reader.value(sql, (*puzzle.key, game))
    return match_id


async def has_open_attempts(reader: Reader, puzzle: Puzzle) -> bool:
    sql = f"SELECT 1 {_OPEN_ATTEMPTS} AND guild_id = ? AND occasion_key = ? LIMIT 1"
    return bool(await reader.value(sql, puzzle.key))


async def was_prolonged(reader: Reader, guild_id: int, day: Day, by: float) -> bool:
    """Return whether outages have put off the closing of an attempt at this day by so much."""
    sql = """SELECT 1 FROM matches WHERE guild_id = ? AND occasion = 'daily'
        AND occasion_key != '' AND occasion_key = ? AND closes_at >= ? LIMIT 1"""
    return bool(await reader.value(sql, (guild_id, day.date.isoformat(), day.ends_at + GRACE + by)))


async def was_late(reader: Reader, match_id: int) -> bool:
    return bool(await reader.value("SELECT 1 FROM late_attempts WHERE match_id = ?", (match_id,)))


async def attempted_by(reader: Reader, user_id: int, now: float) -> list[tuple[Puzzle, str]]:
    """Return the puzzle and the game of each of a user's attempts whose day has not ended."""
    sql = f"""SELECT puzzles.*, game FROM (SELECT guild_id, game, occasion_key AS day {_ATTEMPTS})
        JOIN puzzles USING (guild_id, day) WHERE ends_at > ?"""
    return [(_read(row), row["game"]) for row in await reader.rows(sql, (user_id, now))]


async def spend(transaction: Transaction, puzzle: Puzzle, game: str, mark: int) -> None:
    """Note that the person with this mark has had their attempt, though no match says so."""
    sql = "REPLACE INTO spent_attempts (guild_id, day, game, mark) VALUES (?, ?, ?, ?)"
    await transaction.run(sql, (*puzzle.key, game, mark))


async def is_spent(reader: Reader, puzzle: Puzzle, game: str, mark: int) -> bool:
    sql = "SELECT 1 FROM spent_attempts WHERE guild_id = ? AND day = ? AND game = ? AND mark = ?"
    return bool(await reader.value(sql, (*puzzle.key, game, mark)))


async def drop_old_marks(transaction: Transaction, ended_by: float) -> None:
    await transaction.run(
        """DELETE FROM spent_attempts AS spent WHERE ? >= (
            SELECT ends_at FROM puzzles WHERE guild_id = spent.guild_id AND day = spent.day)""",
        (ended_by,),
    )


async def _first(reader: Reader, condition: str, guild_id: int, value: object) -> Puzzle | None:
    sql = f"SELECT * FROM puzzles WHERE guild_id = ? AND {condition} LIMIT 1"
    row = await reader.row(sql, (guild_id, value))
    return None if row is None else _read(row)


def _read(row: sqlite3.Row) -> Puzzle:
    day = Day(
        date.fromisoformat(row["day"]),
        row["starts_at"],
        row["ends_at"],
        date.fromisoformat(row["follows"]),
        bool(row["is_excused"]),
    )
    return Puzzle(row["guild_id"], day)
