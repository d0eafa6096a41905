"""Store a server's closed seasons. Each result says in which season it counts."""

from typing import NamedTuple

from bot.store import rows
from bot.store.database import Reader, Transaction


class Season(NamedTuple):
    number: int
    name: str
    closed_at: float
    needs_record: bool = True
    """Whether its titles need a record and good standing. Those of the earliest seasons don't."""


async def closed(reader: Reader, guild_id: int) -> list[Season]:
    """Return a server's closed seasons, oldest first."""
    sql = "SELECT * FROM seasons WHERE guild_id = ? ORDER BY number"
    return [rows.read(Season, row) for row in await reader.rows(sql, (guild_id,))]


async def running(reader: Reader, guild_id: int) -> int:
    sql = "SELECT coalesce(max(number), 0) + 1 FROM seasons WHERE guild_id = ?"
    return int(await reader.value(sql, (guild_id,)))


async def close(transaction: Transaction, guild_id: int, season: Season) -> None:
    await transaction.insert("seasons", {"guild_id": guild_id, **season._asdict()})


async def clear(transaction: Transaction, guild_id: int) -> None:
    await transaction.run("DELETE FROM seasons WHERE guild_id = ?", (guild_id,))
