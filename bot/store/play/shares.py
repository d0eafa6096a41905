"""Store what has been shared of a match."""

from typing import NamedTuple

from bot.store.database import Transaction


class Share(NamedTuple):
    """One step of a replay in one channel or, by default, a daily attempt anywhere."""

    match_id: int
    step: int = -1
    channel_id: int = 0


async def add(transaction: Transaction, share: Share) -> bool:
    """Store a share, and return whether it is new."""
    sql = "INSERT OR IGNORE INTO shares (match_id, step, channel_id) VALUES (?, ?, ?)"
    return bool(await transaction.run(sql, share))


async def remove(transaction: Transaction, share: Share) -> None:
    sql = "DELETE FROM shares WHERE match_id = ? AND step = ? AND channel_id = ?"
    await transaction.run(sql, share)
