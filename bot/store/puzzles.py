"""Each server's secret of the day, and who has had their attempt at it."""

import sqlite3
from dataclasses import dataclass, field
from datetime import date

from bot.store.database import Reader, Transaction


@dataclass(frozen=True, slots=True)
class Puzzle:
    guild_id: int
    day: date
    ends_at: float
    secret: str = field(repr=False)


async def load(reader: Reader, guild_id: int, day: date) -> Puzzle | None:
    sql = "SELECT * FROM puzzles WHERE guild_id = ? AND day = ?"
    return _read(await reader.row(sql, (guild_id, day.isoformat())))


async def latest(reader: Reader, guild_id: int) -> Puzzle | None:
    sql = "SELECT * FROM puzzles WHERE guild_id = ? ORDER BY day DESC LIMIT 1"
    return _read(await reader.row(sql, (guild_id,)))


async def insert(transaction: Transaction, puzzle: Puzzle) -> None:
    await transaction.run(
        "INSERT INTO puzzles VALUES (?, ?, ?, ?)",
        (puzzle.guild_id, puzzle.day.isoformat(), puzzle.secret, puzzle.ends_at),
    )


async def attempt(reader: Reader, guild_id: int, event: str, user_id: int) -> int | None:
    """The match itself is the record of the attempt, so neither can exist without the other."""
    match_id: int | None = await reader.value(
        "SELECT id FROM matches WHERE host_id = ? AND guild_id = ? AND event = ? AND event != ''",
        (user_id, guild_id, event),
    )
    return match_id


async def latest_attempts(reader: Reader, user_id: int) -> list[tuple[int, str]]:
    """Each server in which they took part in an event, with the last such event."""
    rows = await reader.rows(
        """SELECT guild_id, max(event) FROM matches WHERE host_id = ? AND event != ''
        GROUP BY guild_id""",
        (user_id,),
    )
    return [(guild_id, event) for guild_id, event in rows]


async def spend(transaction: Transaction, puzzle: Puzzle, mark: int) -> None:
    await transaction.run(
        "REPLACE INTO spent_attempts VALUES (?, ?, ?)",
        (puzzle.guild_id, puzzle.day.isoformat(), mark),
    )


async def is_spent(reader: Reader, puzzle: Puzzle, mark: int) -> bool:
    sql = "SELECT 1 FROM spent_attempts WHERE guild_id = ? AND day = ? AND mark = ?"
    return bool(await reader.value(sql, (puzzle.guild_id, puzzle.day.isoformat(), mark)))


async def drop_old_marks(transaction: Transaction, now: float) -> None:
    await transaction.run(
        """DELETE FROM spent_attempts AS spent WHERE ? >= (
            SELECT ends_at FROM puzzles WHERE guild_id = spent.guild_id AND day = spent.day)""",
        (now,),
    )


def _read(row: sqlite3.Row | None) -> Puzzle | None:
    if row is None:
        return None
    return Puzzle(row["guild_id"], date.fromisoformat(row["day"]), row["ends_at"], row["secret"])
