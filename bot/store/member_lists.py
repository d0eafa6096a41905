"""Store whom a server's moderators have barred from its tables, or taken off its boards."""

from typing import NamedTuple

from bot.store.database import Reader, Transaction

IS_RANKED = "user_id NOT IN (SELECT user_id FROM unranked WHERE guild_id = ?1)"
"""A condition for a query whose first parameter is the server."""


class MemberList(NamedTuple):
    """Some members of each server. Adding or removing one returns whether that changed anything."""

    table: str

    async def has(self, reader: Reader, guild_id: int, user_id: int) -> bool:
        sql = f"SELECT 1 FROM {self.table} WHERE guild_id = ? AND user_id = ?"
        return bool(await reader.value(sql, (guild_id, user_id)))

    async def everyone(self, reader: Reader, guild_id: int) -> list[int]:
        sql = f"SELECT user_id FROM {self.table} WHERE guild_id = ?"
        return await reader.column(sql, (guild_id,))

    async def add(self, transaction: Transaction, guild_id: int, user_id: int) -> bool:
        sql = f"INSERT OR IGNORE INTO {self.table} (guild_id, user_id) VALUES (?, ?)"
        return bool(await transaction.run(sql, (guild_id, user_id)))

    async def remove(self, transaction: Transaction, guild_id: int, user_id: int) -> bool:
        sql = f"DELETE FROM {self.table} WHERE guild_id = ? AND user_id = ?"
        return bool(await transaction.run(sql, (guild_id, user_id)))


BARRED = MemberList("bars")
UNRANKED = MemberList("unranked")
"""Their totals still add up."""
