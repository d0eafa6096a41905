"""Store which matches a moderator has voided."""

from bot.store.database import Reader, Transaction


async def is_void(reader: Reader, match_id: int) -> bool:
    return bool(await reader.value("SELECT 1 FROM voids WHERE match_id = ?", (match_id,)))


async def add(transaction: Transaction, match_id: int) -> None:
    await transaction.insert("voids", {"match_id": match_id})
