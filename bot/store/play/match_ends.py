"""Store the end of each match as a numbered event, and how far each follower has read."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from bot.store.database import Reader, Transaction


class MatchEnd(NamedTuple):
    number: int
    match_id: int


async def append(transaction: Transaction, match_id: int) -> MatchEnd:
    await transaction.insert("match_ends", {"match_id": match_id})
    return MatchEnd(await transaction.last_id(), match_id)


async def unread(reader: Reader, follower: str, limit: int) -> list[MatchEnd]:
    """Return the oldest ends that a follower has not had. A new follower has had none."""
    rows = await reader.rows(
        """SELECT number, match_id FROM match_ends
        WHERE number > coalesce((SELECT last_number FROM end_followers WHERE name = ?), 0)
        ORDER BY number LIMIT ?""",
        (follower, limit),
    )
    return [MatchEnd(*row) for row in rows]


async def latest_first(reader: Reader, match_ids: Sequence[int]) -> list[int]:
    """Return these matches, each once, from the last that ended to the first."""
    return await reader.column(
        """SELECT match_id FROM match_ends WHERE match_id IN (SELECT value FROM json_each(?))
        ORDER BY number DESC""",
        (json.dumps(match_ids),),
    )


async def mark_read(transaction: Transaction, follower: str, end: MatchEnd) -> None:
    await transaction.replace("end_followers", {"name": follower, "last_number": end.number})
