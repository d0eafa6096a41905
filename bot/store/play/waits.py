"""Store for how long duels have waited for each person's holidays, over the last year."""

import hashlib
from typing import NamedTuple

from bot.clock import DAY
from bot.store.database import Transaction

YEAR = 365 * DAY


class Wait(NamedTuple):
    began_at: float
    ends_at: float


async def of(transaction: Transaction, user_id: int, now: float) -> list[Wait]:
    """Return a user's waits, also those from before a deletion. Everyone's old ones go."""
    await transaction.run("DELETE FROM waits WHERE ends_at < ?", (now - YEAR,))
    sql = "SELECT began_at, ends_at FROM waits WHERE user_id IN (?, ?)"
    return [Wait(*row) for row in await transaction.rows(sql, (user_id, _mark(user_id)))]


async def put(transaction: Transaction, user_id: int, wait: Wait) -> None:
    """Add a wait, or change the end of the one that began at that time."""
    await transaction.replace("waits", {"user_id": user_id} | wait._asdict())


async def keep_nameless(transaction: Transaction, user_id: int, seconds: float, now: float) -> None:
    """Keep only how much someone who is being erased has used, so that it stays used."""
    await transaction.run("DELETE FROM waits WHERE user_id IN (?, ?)", (user_id, _mark(user_id)))
    if seconds:
        await put(transaction, _mark(user_id), Wait(now - seconds, now))


def _mark(user_id: int) -> int:
    """Return 24 bits that are too few to name anyone, and negative like an erased id."""
    return -1 - int.from_bytes(hashlib.sha256(f"waits {user_id}".encode()).digest()[:3])
