"""Where a match's messages are, and how far they have been brought."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from bot.store.database import Reader, Transaction

EVERYONE = 0
UNKNOWN = "?"
"""As a digest, it matches no page."""


class Kind(StrEnum):
    TABLE = "table"
    RESULT = "result"
    PANEL = "panel"
    """In a DM. A panel in the channel can only be reached by a token, and none is stored."""
    MENTION = "mention"


class Place(NamedTuple):
    kind: Kind
    user_id: int = EVERYONE


class Posted(NamedTuple):
    channel_id: int = 0
    message_id: int = 0
    """0 while there is no message."""
    posted_at: float = 0.0
    shown: str = ""
    """A digest of what it shows."""
    calls: int = 0
    """How many of the seat's nudges and reminders have been dealt with."""


async def load(reader: Reader, match_id: int) -> dict[Place, Posted]:
    rows = await reader.rows(
        """SELECT kind, user_id, channel_id, message_id, posted_at, shown, calls
        FROM messages WHERE match_id = ?""",
        (match_id,),
    )
    return {Place(Kind(kind), user_id): Posted(*posted) for kind, user_id, *posted in rows}


async def save(
    transaction: Transaction, match_id: int, messages: Iterable[tuple[Place, Posted]]
) -> None:
    """Does nothing if the match, or the player, has been deleted in the meantime."""
    transaction.queue(
        """REPLACE INTO messages SELECT id, ?2, ?3, ?4, ?5, ?6, ?7, ?8 FROM matches
        WHERE id = ?1 AND (?3 = 0
            OR EXISTS (SELECT 1 FROM players WHERE match_id = ?1 AND user_id = ?3))""",
        ((match_id, *place, *posted) for place, posted in messages),
    )


async def mark_shown(transaction: Transaction, match_id: int, version: int) -> None:
    sql = "UPDATE matches SET shown_version = max(shown_version, ?) WHERE id = ?"
    transaction.queue(sql, [(version, match_id)])


async def stale_matches(reader: Reader) -> list[int]:
    rows = await reader.rows("SELECT id FROM matches WHERE shown_version < version")
    return [match_id for (match_id,) in rows]
