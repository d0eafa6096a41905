"""Store the order in which matches have ended."""

import json
from collections.abc import Sequence

from bot.store.database import Reader, Transaction


async def append(transaction: Transaction, match_id: int) -> None:
    await transaction.insert("match_ends", {"match_id": match_id})


async def latest_first(reader: Reader, match_ids: Sequence[int]) -> list[int]:
    """Return these matches, each once, from the last that ended to the first."""
    return await reader.column(
        """SELECT match_id FROM match_ends WHERE match_id IN (SELECT value FROM json_each(?))
        ORDER BY number DESC""",
        (json.dumps(match_ids),),
    )
