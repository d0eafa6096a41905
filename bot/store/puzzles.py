"""Store each server's secret of the day, and find who has had their attempt at it."""

import sqlite3
from dataclasses import asdict, dataclass, field
from datetime import date

from bot.store.database import Reader, Transaction

_ATTEMPTS = """FROM matches JOIN players ON match_id = id
    WHERE occasion = 'daily' AND occasion_key != '' AND user_id = ?"""


@dataclass(frozen=True, slots=True)
class Puzzle:
    guild_id: int
    day: date
    ends_at: float
    secret: str = field(repr=False)


async def load(reader: Reader, guild_id: int, day: date) -> Puzzle | None:
    sql = "SELECT * FROM puzzles WHERE guild_id = ? AND day = ?"
    row = await reader.row(sql, (guild_id, day.isoformat()))
    return None if row is None else _read(row)


async def latest(reader: Reader, guild_id: int) -> Puzzle | None:
    sql = "SELECT * FROM puzzles WHERE guild_id = ? ORDER BY day DESC LIMIT 1"
    row = await reader.row(sql, (guild_id,))
    return None if row is None else _read(row)


async def insert(transaction: Transaction, puzzle: Puzzle) -> None:
    await transaction.insert("puzzles", asdict(puzzle) | {"day": puzzle.day.isoformat()})


async def attempt(reader: Reader, puzzle: Puzzle, user_id: int) -> int | None:
    """Return the match in which a user attempts this puzzle, if they have begun."""
    match_id: int | None = await reader.value(
        f"SELECT id {_ATTEMPTS} AND guild_id = ? AND occasion_key = ?",
        (user_id, puzzle.guild_id, puzzle.day.isoformat()),
    )
    return match_id


async def lasting_attempts(reader: Reader, user_id: int, now: float) -> dict[int, Puzzle]:
    """Return, by match, the puzzles that a user has attempted and others can still play."""
    rows = await reader.rows(
        f"""SELECT id, puzzles.* FROM (SELECT id, guild_id, occasion_key AS day {_ATTEMPTS})
        JOIN puzzles USING (guild_id, day) WHERE ends_at > ?""",
        (user_id, now),
    )
    return {row["id"]: _read(row) for row in rows}


async def spend(transaction: Transaction, puzzle: Puzzle, mark: int) -> None:
    """Note that the person with this mark has had their attempt, though no match says so."""
    row = {"guild_id": puzzle.guild_id, "day": puzzle.day.isoformat(), "mark": mark}
    await transaction.replace("spent_attempts", row)


async def is_spent(reader: Reader, puzzle: Puzzle, mark: int) -> bool:
    sql = "SELECT 1 FROM spent_attempts WHERE guild_id = ? AND day = ? AND mark = ?"
    return bool(await reader.value(sql, (puzzle.guild_id, puzzle.day.isoformat(), mark)))


async def drop_old_marks(transaction: Transaction, now: float) -> None:
    await transaction.run(
        """DELETE FROM spent_attempts AS spent WHERE ? >= (
            SELECT ends_at FROM puzzles WHERE guild_id = spent.guild_id AND day = spent.day)""",
        (now,),
    )


def _read(row: sqlite3.Row) -> Puzzle:
    return Puzzle(row["guild_id"], date.fromisoformat(row["day"]), row["ends_at"], row["secret"])
