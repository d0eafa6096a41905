"""Store whom a server's moderators have taken off its boards. Their totals still add up."""

from bot.store.database import Reader, Transaction

IS_RANKED = "user_id NOT IN (SELECT user_id FROM unranked WHERE guild_id = ?1)"
"""A condition for a query whose first parameter is the server."""


async def is_unranked(reader: Reader, guild_id: int, user_id: int) -> bool:
    sql = "SELECT 1 FROM unranked WHERE guild_id = ? AND user_id = ?"
    return bool(await reader.value(sql, (guild_id, user_id)))


async def add(transaction: Transaction, guild_id: int, user_id: int) -> bool:
    """Take someone off the boards, and return whether they were on them."""
    sql = "INSERT OR IGNORE INTO unranked (guild_id, user_id) VALUES (?, ?)"
    return bool(await transaction.run(sql, (guild_id, user_id)))


async def remove(transaction: Transaction, guild_id: int, user_id: int) -> bool:
    """Put someone back on the boards, and return whether they were off them."""
    sql = "DELETE FROM unranked WHERE guild_id = ? AND user_id = ?"
    return bool(await transaction.run(sql, (guild_id, user_id)))
