"""When each open match next needs the clock, and when the bot was last running."""

from typing import NamedTuple

from bot.store.database import Reader, Transaction


class Deadline(NamedTuple):
    match_id: int
    due: float


async def earliest(reader: Reader, limit: int) -> list[Deadline]:
    rows = await reader.rows("SELECT match_id, due FROM deadlines ORDER BY due LIMIT ?", (limit,))
    return [Deadline(*row) for row in rows]


async def put(transaction: Transaction, match_id: int, due: float | None) -> None:
    if due is None:
        transaction.queue("DELETE FROM deadlines WHERE match_id = ?", [(match_id,)])
    else:
        transaction.queue("REPLACE INTO deadlines VALUES (?, ?)", [(match_id, due)])


async def postpone(
    transaction: Transaction, match_id: int, due: float, version: int | None
) -> bool:
    """False if the match has moved on from `version`, and so has set a deadline of its own."""
    moved = await transaction.rows(
        """UPDATE deadlines SET due = ? WHERE match_id = ?
        AND (SELECT version = coalesce(?, version) FROM matches WHERE id = match_id)
        RETURNING match_id""",
        (due, match_id, version),
    )
    return bool(moved)


async def last_heartbeat(reader: Reader) -> float | None:
    seen_at: float | None = await reader.value("SELECT seen_at FROM heartbeat")
    return seen_at


async def beat(transaction: Transaction, now: float) -> None:
    transaction.queue("REPLACE INTO heartbeat VALUES (1, ?)", [(now,)])


async def give_back(transaction: Transaction, seconds: float, now: float, redraw: bool) -> None:
    """Moves every running clock on by the length of an outage.

    The rows of `deadlines` stay: a match that is woken early finds nothing due and sets its own.
    With `redraw`, the tables that show a turn's deadline become stale.
    """
    values = {"seconds": seconds, "now": now, "redraw": redraw}
    await transaction.run(
        """UPDATE seats SET since = min(since + :seconds, :now)
        WHERE decision IS NOT NULL AND match_id IN (SELECT match_id FROM deadlines)""",
        values,
    )
    # So that whoever was watching when their turn came still counts as such.
    await transaction.run(
        """UPDATE players SET moved_at = min(moved_at + :seconds, :now)
        WHERE moves > 0 AND match_id IN (SELECT match_id FROM deadlines)""",
        values,
    )
    await transaction.run(
        """UPDATE matches SET
            touched_at = min(touched_at + :seconds, :now),
            version = version + 1,
            shown_version = shown_version + NOT (
                :redraw AND (SELECT count(*) FROM players WHERE match_id = id) > 1)
        WHERE id IN (SELECT match_id FROM deadlines)""",
        values,
    )
    await beat(transaction, now)
