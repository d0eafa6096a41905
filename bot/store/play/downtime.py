"""Store when the bot was last running, and the times at which nobody could play."""

from typing import NamedTuple

from bot.clock import DAY
from bot.store.database import Reader, Transaction

KEPT_FOR = 365 * DAY


class Outage(NamedTuple):
    began_at: float
    ended_at: float


async def last_heartbeat(reader: Reader) -> float | None:
    seen_at: float | None = await reader.value("SELECT seen_at FROM heartbeat")
    return seen_at


async def beat(transaction: Transaction, now: float) -> None:
    await transaction.replace("heartbeat", {"id": 1, "seen_at": now})


async def between(reader: Reader, start: float, end: float) -> list[Outage]:
    """Return the outages that overlap this time, each with its whole length."""
    sql = "SELECT began_at, ended_at FROM outages WHERE ended_at > ? AND began_at < ?"
    return [Outage(**row) for row in await reader.rows(sql, (start, end))]


async def record(transaction: Transaction, since: float, now: float) -> float:
    """Store an outage that is over, and return its true length in seconds.

    A clock that was set back leaves a row of no length at the time that it had reached. When it is
    set right again, the step up to that time is then known to be no outage.
    """
    if since > now:
        sql = "UPDATE outages SET ended_at = ?1 WHERE began_at <= ?1 AND ended_at > ?1"
        await transaction.run(sql, (now,))
        await transaction.insert("outages", Outage(since, since)._asdict())
        return 0.0
    sql = "SELECT max(ended_at) FROM outages WHERE ended_at = began_at AND ended_at BETWEEN ? AND ?"
    since = await transaction.value(sql, (since, now)) or since
    await transaction.run("DELETE FROM outages WHERE ended_at < ?", (since - KEPT_FOR,))
    await transaction.insert("outages", Outage(since, now)._asdict())
    return now - since
