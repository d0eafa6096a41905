"""Keep track of which copy of a server's totals is read, while the next one is being made.

Standings, pairs, gains and rating changes each belong to a generation. Readers see a whole one,
so a draft can be written, and an old generation deleted, a few rows at a time.
"""

import json
import sqlite3
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.store import jobs
from bot.store.database import Reader, Transaction

JOB = "fold"
"""The kind of timed job that finishes a server's draft and deletes what is left over."""
SHOWN = "generation = coalesce((SELECT shown FROM generations WHERE guild_id = ?1), 0)"
"""A condition for a query whose first parameter is the server."""
CLEARED_TO = "coalesce((SELECT cleared_to FROM generations WHERE guild_id = ?1), 0)"
"""The last result from before a reset, in such a query."""

_KEYS = {
    "standings": "user_id, guild_id, generation, game, kind, label, season",
    "pairs": "user_id, guild_id, generation, game, partners, other_id",
    "gains": "user_id, guild_id, generation, game, other_id",
    "rating_changes": "match_id, generation, user_id",
}
_CLEARED = f"FROM results WHERE guild_id = ?1 AND id <= {CLEARED_TO} ORDER BY id LIMIT ?2"
_AFTER_RESET = (
    f"DELETE FROM accuracies WHERE match_id IN (SELECT match_id {_CLEARED})",
    f"DELETE FROM results WHERE id IN (SELECT id {_CLEARED})",
    """DELETE FROM members WHERE guild_id = ?1 AND user_id IN (
        SELECT user_id FROM members WHERE guild_id = ?1 AND NOT EXISTS (
            SELECT 1 FROM participants WHERE user_id = members.user_id AND guild_id = ?1
        ) LIMIT ?2)""",
)


class Generations(NamedTuple):
    shown: int = 0
    newest: int = 0
    folded_to: int = 0
    """The last result that the draft holds."""
    cleared_to: int = 0
    """The last result from before a reset."""

    @property
    def has_draft(self) -> bool:
        return self.newest != self.shown


async def load(reader: Reader, guild_id: int) -> Generations:
    sql = "SELECT shown, newest, folded_to, cleared_to FROM generations WHERE guild_id = ?"
    return Generations(*await reader.row(sql, (guild_id,)) or ())


async def save(transaction: Transaction, guild_id: int, generations: Generations) -> None:
    await transaction.replace("generations", {"guild_id": guild_id, **generations._asdict()})
    await jobs.put(transaction, jobs.Job(JOB, guild_id), 0)


async def begin_draft(transaction: Transaction, guild_id: int) -> None:
    """Have a server's results folded anew, because what is folded has changed."""
    old = await load(transaction, guild_id)
    await save(transaction, guild_id, old._replace(newest=old.newest + 1, folded_to=old.cleared_to))


async def begin_empty(transaction: Transaction, guild_id: int) -> None:
    """Show an empty generation, and leave all results so far out of every later one."""
    number = (await load(transaction, guild_id)).newest + 1
    last = await transaction.value("SELECT coalesce(max(id), 0) FROM results")
    await save(transaction, guild_id, Generations(number, number, last, last))


async def drafting_with(reader: Reader, user_id: int) -> list[int]:
    """Return the servers that have a draft, of those in which a user has a result."""
    sql = """SELECT guild_id FROM generations WHERE newest != shown AND EXISTS (
        SELECT 1 FROM participants WHERE user_id = ? AND guild_id = generations.guild_id)"""
    return await reader.column(sql, (user_id,))


async def rows_by_key(
    reader: Reader, table: str, generation: int, key: Sequence[str], wanted: Iterable[object]
) -> list[sqlite3.Row]:
    """Return the rows of one generation whose `key` columns hold any of the wanted tuples."""
    is_wanted = (f"{name} = json_extract(value, '$[{at}]')" for at, name in enumerate(key))
    sql = f"""SELECT {table}.* FROM json_each(?) CROSS JOIN {table}
        WHERE generation = ? AND {" AND ".join(is_wanted)}"""
    return await reader.rows(sql, (json.dumps(list(wanted)), generation))


async def delete_leftovers(transaction: Transaction, guild_id: int, limit: int) -> bool:
    """Delete some rows of earlier generations or from before a reset. Return whether it did."""
    shown = (await load(transaction, guild_id)).shown
    for table, key in _KEYS.items():
        sql = f"SELECT {key} FROM {table} WHERE guild_id = ? AND generation < ? LIMIT ?"
        if rows := await transaction.rows(sql, (guild_id, shown, limit)):
            sql = f"DELETE FROM {table} WHERE ({key}) = ({', '.join('?' * len(rows[0]))})"
            await transaction.run_many(sql, map(tuple, rows))
            return True
    for sql in _AFTER_RESET:
        if await transaction.run(sql, (guild_id, limit)):
            return True
    return False
