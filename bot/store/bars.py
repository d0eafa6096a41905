"""Store whom a server's moderators keep from its tables."""

from bot.store.database import Reader, Transaction


async def is_barred(reader: Reader, guild_id: int, user_id: int) -> bool:
    sql = "SELECT 1 FROM bars WHERE guild_id = ? AND user_id = ?"
    return bool(await reader.value(sql, (guild_id, user_id)))


async def barred_in(reader: Reader, guild_id: int) -> list[int]:
    return await reader.column("SELECT user_id FROM bars WHERE guild_id = ?", (guild_id,))


async def add(transaction: Transaction, guild_id: int, user_id: int) -> bool:
    """Store a bar, and return whether it is new."""
    sql = "INSERT OR IGNORE INTO bars (guild_id, user_id) VALUES (?, ?)"
    return bool(await transaction.run(sql, (guild_id, user_id)))


async def remove(transaction: Transaction, guild_id: int, user_id: int) -> bool:
    """Lift a bar, and return whether there was one."""
    sql = "DELETE FROM bars WHERE guild_id = ? AND user_id = ?"
    return bool(await transaction.run(sql, (guild_id, user_id)))
