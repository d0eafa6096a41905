"""Which servers have data here, and deleting that of one."""

from typing import NamedTuple

from bot.store import standings
from bot.store.database import Reader, Transaction


class Removal(NamedTuple):
    guild_id: int
    removed_at: float


async def time_zone(reader: Reader, guild_id: int) -> str | None:
    zone: str | None = await reader.value("SELECT time_zone FROM guilds WHERE id = ?", (guild_id,))
    return zone


async def known(reader: Reader) -> dict[int, bool]:
    """Whether the bot has been removed, for each. Takes one step a server, not one a match."""
    rows = await reader.rows(
        """WITH RECURSIVE playing (id) AS (
            SELECT min(guild_id) FROM matches
            UNION ALL
            SELECT (SELECT min(guild_id) FROM matches WHERE guild_id > playing.id)
            FROM playing WHERE id IS NOT NULL
        )
        SELECT id, removed_at IS NOT NULL FROM (
            SELECT id FROM playing WHERE id IS NOT NULL UNION SELECT id FROM guilds
        ) LEFT JOIN guilds USING (id)"""
    )
    return {guild_id: bool(removed) for guild_id, removed in rows}


async def earliest_removal(reader: Reader) -> Removal | None:
    row = await reader.row(
        "SELECT id, removed_at FROM guilds WHERE removed_at IS NOT NULL ORDER BY removed_at LIMIT 1"
    )
    return None if row is None else Removal(*row)


async def delete_some(transaction: Transaction, guild_id: int, matches: int) -> None:
    """Some of its matches or, once there are none, the rest. Others can play in between."""
    deleted = await transaction.rows(
        """DELETE FROM matches WHERE id IN (SELECT id FROM matches WHERE guild_id = ? LIMIT ?)
        RETURNING id""",
        (guild_id, matches),
    )
    if not deleted:
        await standings.clear(transaction, guild_id)
        await transaction.run("DELETE FROM puzzles WHERE guild_id = ?", (guild_id,))
        await transaction.run("DELETE FROM guilds WHERE id = ?", (guild_id,))
