"""Store when the bot was last running, and give matches back the time that it was not."""

import json
from collections.abc import Sequence

from bot.clock import MINUTE
from bot.store import jobs
from bot.store.daily import puzzles
from bot.store.database import Reader, Transaction
from bot.store.play import downtime
from bot.store.play.occasion import POLICIES
from bot.store.tournaments import tournaments

CALL_AGAIN_AFTER = 15 * MINUTE

_CHOSEN = "(SELECT value FROM json_each(:ids))"
_BINDING = ", ".join(f"'{kind}'" for kind, policy in POLICIES.items() if policy.is_binding)


async def last_heartbeat(reader: Reader) -> float | None:
    seen_at: float | None = await reader.value("SELECT seen_at FROM heartbeat")
    return seen_at


async def beat(transaction: Transaction, now: float) -> None:
    await transaction.replace("heartbeat", {"id": 1, "seen_at": now})


async def give_back(
    transaction: Transaction, match_ids: Sequence[int], seconds: float, now: float, redraw: bool
) -> None:
    """Move these matches' clocks on by the length of an outage. Only `Tables` calls this.

    No time is left later than `now`, which also mends what a step back of the host's clock did.
    For such a step, `seconds` is negative.
    A match that is woken early finds nothing due, and sets a new time for its job. With
    `redraw`, the tables that show a turn's deadline become stale. The others keep their version,
    so that a message which is being written meanwhile still counts as current.
    """
    lost = await downtime.record(transaction, now - seconds, now) if redraw else max(0.0, seconds)
    await puzzles.give_back(transaction, match_ids, lost, now, redraw)
    seconds = max(0.0, seconds)
    values = {"ids": json.dumps(match_ids), "seconds": seconds, "now": now, "redraw": redraw}
    await transaction.run(
        f"""UPDATE jobs SET due = min(due, :now)
        WHERE kind = '{jobs.MATCH}' AND subject IN {_CHOSEN} AND (
            (SELECT touched_at FROM matches WHERE id = subject) > :now
            OR (SELECT max(since) FROM seats WHERE match_id = subject) > :now)""",
        values,
    )
    await transaction.run(
        f"""UPDATE seats SET since = min(since + :seconds, :now)
        WHERE decision IS NOT NULL AND match_id IN {_CHOSEN}""",
        values,
    )
    # After a long outage nobody is watching a live match, so its last call is made again.
    await transaction.run(
        f"""UPDATE seats SET notice = notice - 1
        WHERE :seconds > {CALL_AGAIN_AFTER} AND notice AND decision IS NOT NULL
            AND match_id IN (SELECT id FROM matches WHERE pace = 'live' AND id IN {_CHOSEN})""",
        values,
    )
    # So that whoever was watching when their turn came still counts as such.
    await transaction.run(
        f"""UPDATE players SET moved_at = min(moved_at + :seconds, :now)
        WHERE moves > 0 AND match_id IN {_CHOSEN}""",
        values,
    )
    await transaction.run(
        f"""UPDATE matches SET
            touched_at = min(touched_at + :seconds, :now),
            warned_at = min(warned_at + :seconds, :now) * (warned_at > touched_at),
            closes_at = closes_at + :seconds * (occasion IN ({_BINDING})),
            paused_at = min(paused_at, :now),
            blocked_at = min(blocked_at, :now),
            version = version + (
                :redraw AND (SELECT count(*) FROM players WHERE match_id = matches.id) > 1)
        WHERE ending IS NULL AND id IN {_CHOSEN}""",
        values,
    )
    await tournaments.give_back(transaction, seconds)
    await beat(transaction, now)
