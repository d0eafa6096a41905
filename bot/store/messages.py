"""Store where a match's messages are, and what each was last made to show."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from bot.store.database import Reader, Transaction

EVERYONE = 0
"""As a user id, it marks a message that is for the whole table."""
UNKNOWN = "?"
"""As a digest, it matches no page."""


class MessageKind(StrEnum):
    TABLE = "table"
    RESULT = "result"
    PANEL = "panel"
    """In a DM. A panel in the channel can only be reached by a token, and none is stored."""
    MENTION = "mention"
    IDLE_NOTICE = "idle-notice"
    """It tells a player that the match is about to close as idle, or has."""
    SIGNPOST = "signpost"
    """What is left in the channel of a table that has moved to its own thread."""
    RESULT_LINE = "result-line"
    """The line that tells that channel how the match ended."""


class Slot(NamedTuple):
    """A slot holds at most one of a match's messages, such as its table or one player's panel."""

    kind: MessageKind
    user_id: int = EVERYONE


class Posted(NamedTuple):
    """This is what is known of the message in a slot."""

    channel_id: int = 0
    message_id: int = 0
    """0 while there is no message."""
    posted_at: float = 0.0
    shown: str = ""
    """A digest of what it shows."""
    calls: int = 0
    """How many of the seat's nudges and reminders have been dealt with."""


class StaleMatch(NamedTuple):
    match_id: int
    channel_id: int


async def load(reader: Reader, match_id: int) -> dict[Slot, Posted]:
    rows = await reader.rows(
        """SELECT kind, user_id, channel_id, message_id, posted_at, shown, calls
        FROM messages WHERE match_id = ?""",
        (match_id,),
    )
    return {Slot(MessageKind(kind), user_id): Posted(*posted) for kind, user_id, *posted in rows}


async def save(
    transaction: Transaction, match_id: int, messages: Iterable[tuple[Slot, Posted]]
) -> None:
    """Store these slots, unless their match or their player has been deleted in the meantime."""
    await transaction.run_many(
        """REPLACE INTO messages
            (match_id, kind, user_id, channel_id, message_id, posted_at, shown, calls)
        SELECT id, ?2, ?3, ?4, ?5, ?6, ?7, ?8 FROM matches
        WHERE id = ?1 AND (?3 = 0
            OR EXISTS (SELECT 1 FROM players WHERE match_id = ?1 AND user_id = ?3))""",
        ((match_id, *slot, *posted) for slot, posted in messages),
    )


async def mark_shown(transaction: Transaction, match_id: int, version: int) -> None:
    """Note the version that all the messages have reached. It is no part of a `Match`."""
    sql = "UPDATE matches SET shown_version = max(shown_version, ?) WHERE id = ?"
    await transaction.run(sql, (version, match_id))


async def mark_open_matches_stale(transaction: Transaction) -> None:
    await transaction.run("UPDATE matches SET shown_version = 0 WHERE ending IS NULL")


async def stale_matches(reader: Reader) -> list[StaleMatch]:
    """Return the matches whose messages are behind: finished ones, then the latest played.

    A result that was posted just before a crash is known as a repeat for only a few minutes.
    """
    rows = await reader.rows(
        """SELECT id, channel_id FROM matches WHERE shown_version < version
        ORDER BY ending IS NULL, touched_at DESC, id DESC"""
    )
    return [StaleMatch(*row) for row in rows]
