"""Read across the boards of several days, and rank equal rows on one by their cost."""

from datetime import date
from typing import NamedTuple

from bot.store.database import Reader, Transaction
from bot.store.member_lists import IS_RANKED
from bot.store.play.match import Person
from bot.store.records.generations import SHOWN
from bot.store.records.standings import Board

UNREVIEWED = 25_000
"""The cost of an attempt until its review, which is more than any review gives."""

_DAYS = f"guild_id = ?1 AND {SHOWN} AND game = ?2 AND kind = ?3 AND season = ?5"


class Total(NamedTuple):
    """What one person broke over some days."""

    person: Person
    codes: int
    rows: int
    cost: int


class PlayedDay(NamedTuple):
    day: date
    follows: date
    was_broken: bool


async def unreviewed(reader: Reader, board: Board) -> list[int]:
    """Return the users whose attempt of a day is waiting for its review."""
    sql = f"SELECT user_id FROM standings WHERE {_DAYS} AND label = ?4 AND cost = {UNREVIEWED}"
    return await reader.column(sql, board)


async def others_costs(reader: Reader, board: Board, user_id: int) -> list[int]:
    """Return the reviewed costs of a day's ranked players, apart from one."""
    sql = f"""SELECT cost FROM standings WHERE {_DAYS} AND label = ?4 AND user_id != ?6
        AND wins AND cost != {UNREVIEWED} AND {IS_RANKED}"""
    return await reader.column(sql, (*board, user_id))


async def set_cost(
    transaction: Transaction, match_id: int, board: Board, user_id: int, cost: int
) -> None:
    """Store a review's cost in its result, and in each line that was folded from that."""
    await transaction.run("UPDATE results SET cost = ? WHERE match_id = ?", (cost, match_id))
    await transaction.run(
        """UPDATE standings SET cost = ?7
        WHERE user_id = ?6 AND guild_id = ?1 AND game = ?2 AND kind = ?3 AND label = ?4
            AND season = ?5""",
        (*board, user_id, cost),
    )


async def streak(reader: Reader, board: Board, user_id: int, follows: date) -> int:
    """Return a user's streak on the last day that they played, from `follows` to this board's."""
    sql = f"""SELECT streak FROM standings
        WHERE {_DAYS} AND user_id = ?6 AND label BETWEEN ?7 AND ?4 ORDER BY label DESC LIMIT 1"""
    return int(await reader.value(sql, (*board, user_id, follows.isoformat())) or 0)


async def totals(reader: Reader, first: Board, last: Board, limit: int) -> list[Total]:
    """Return who broke most codes from one day to another, then by fewest rows and by cost."""
    rows = await reader.rows(
        f"""SELECT user_id, name, codes, row_count, cost FROM (
            SELECT user_id, guild_id, count(*) AS codes, -sum(merit) AS row_count, sum(cost) AS cost
            FROM standings WHERE {_DAYS} AND label BETWEEN ?4 AND ?6 AND wins AND {IS_RANKED}
            GROUP BY user_id
        ) CROSS JOIN members USING (user_id, guild_id)
        ORDER BY codes DESC, row_count, cost, user_id LIMIT ?7""",
        (*first, last.label, limit),
    )
    return [Total(Person(*row[:2]), row[2], int(row[3]), row[4]) for row in rows]


async def days_before(reader: Reader, board: Board, limit: int) -> list[PlayedDay]:
    """Return the days before this board's that anyone opened, newest first."""
    rows = await reader.rows(
        f"""SELECT day, follows, EXISTS (
            SELECT 1 FROM standings WHERE {_DAYS} AND label = day AND wins AND {IS_RANKED}
        ) FROM puzzles WHERE guild_id = ?1 AND day < ?4 ORDER BY day DESC LIMIT ?6""",
        (*board, limit),
    )
    return [
        PlayedDay(date.fromisoformat(day), date.fromisoformat(follows), bool(was_broken))
        for day, follows, was_broken in rows
    ]
