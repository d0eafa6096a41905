"""Read across the boards of several days, and rank equal rows on one.

The merit of a broken code is minus its rows. Its review adds a bonus below one half for skill.
"""

from datetime import date
from typing import NamedTuple

from bot.store.database import Reader, Transaction
from bot.store.play.match import Person
from bot.store.records.standings import Board
from bot.store.records.unranked import IS_RANKED

_DAYS = "guild_id = ?1 AND game = ?2 AND kind = ?3"


class Total(NamedTuple):
    """A total is what one person broke over some days."""

    person: Person
    codes: int
    rows: int
    merit: float


class PlayedDay(NamedTuple):
    day: date
    follows: date
    was_broken: bool


async def without_bonus(reader: Reader, board: Board) -> list[int]:
    """Return the users who broke a day's code, and whose attempt has yet to be reviewed."""
    sql = f"""SELECT user_id FROM standings
        WHERE {_DAYS} AND label = ?4 AND merit = round(merit) AND wins"""
    return await reader.column(sql, board)


async def set_bonus(transaction: Transaction, board: Board, user_id: int, bonus: float) -> None:
    """Give a line its bonus. One that was deleted meanwhile stays so."""
    sql = f"""UPDATE standings SET merit = round(merit) + ?6
        WHERE {_DAYS} AND label = ?4 AND user_id = ?5"""
    await transaction.run(sql, (*board, user_id, bonus))


async def totals(reader: Reader, first: Board, last: Board, limit: int) -> list[Total]:
    """Return who broke most codes from one day to another, then by fewest rows and by skill."""
    rows = await reader.rows(
        f"""SELECT user_id, name, codes, row_count, merit FROM (
            SELECT user_id, guild_id, count(*) AS codes, sum(round(-merit)) AS row_count,
                round(sum(merit), 6) AS merit
            FROM standings WHERE {_DAYS} AND label BETWEEN ?4 AND ?5 AND wins AND {IS_RANKED}
            GROUP BY user_id
        ) CROSS JOIN members USING (user_id, guild_id)
        ORDER BY codes DESC, row_count, merit DESC, user_id LIMIT ?6""",
        (*first, last.label, limit),
    )
    return [Total(Person(*row[:2]), row[2], int(row[3]), row[4]) for row in rows]


async def days_before(reader: Reader, board: Board, limit: int) -> list[PlayedDay]:
    """Return the days before this board's whose code was drawn, newest first."""
    rows = await reader.rows(
        f"""SELECT day, follows, EXISTS (
            SELECT 1 FROM standings WHERE {_DAYS} AND label = day AND wins AND {IS_RANKED}
        ) FROM puzzles WHERE guild_id = ?1 AND day < ?4 ORDER BY day DESC LIMIT ?5""",
        (*board, limit),
    )
    return [
        PlayedDay(date.fromisoformat(day), date.fromisoformat(follows), bool(was_broken))
        for day, follows, was_broken in rows
    ]
