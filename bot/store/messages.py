"""Store where the bot's lasting messages are, and what each was last made to show."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import NamedTuple

from bot.store.database import Reader, Transaction

EVERYONE = 0
"""As a user id, it stands for all who can read a channel."""


class SubjectKind(StrEnum):
    """What messages can belong to. Each value is the column that holds its id."""

    MATCH = "match_id"
    TOURNAMENT = "tournament_id"
    DAILY_POST = "guild_id"


class Subject(NamedTuple):
    kind: SubjectKind
    id: int

    @classmethod
    def match(cls, match_id: int) -> "Subject":
        return cls(SubjectKind.MATCH, match_id)


class MessageKind(StrEnum):
    TABLE = "table"
    RESULT = "result"
    SIGNPOST = "signpost"
    """What is left in the channel of a table that has moved to its own thread."""
    RESULT_LINE = "result-line"
    """The line that tells that channel how the match ended."""
    PANEL = "panel"
    """In a DM. A panel in the channel can only be reached by a token, and none is stored."""
    MENTION = "mention"
    IDLE_NOTICE = "idle-notice"
    NOTE = "note"
    """A few words to one player, of which nothing is stored."""
    STANDINGS = "standings"
    """A tournament's own message, which begins as its sign-up."""
    START_NOTICE = "start-notice"
    """The reminder of a planned start, or the word that it is put off."""
    ROUND_NOTICE = "round-notice"
    PODIUM = "podium"
    DAILY_POST = "daily-post"


class Slot(NamedTuple):
    """Room for one of a subject's messages, such as a match's table or one player's panel."""

    kind: MessageKind
    user_id: int = EVERYONE


class Posted(NamedTuple):
    channel_id: int = 0
    message_id: int = 0
    """0 while the slot has no message."""
    posted_at: float = 0.0
    edition: int = 0
    """The call, round or day that was last dealt with, by a message or without one."""
    digest: str = ""
    """Of the page that it shows. It is empty if that is not known, as after a lost answer."""
    gist: str = ""
    """What matters most of that page, such as a panel's turn and hand."""
    sending_since: float | None = None
    """Since when this edition may have arrived without the bot's knowing."""


_COLUMNS = (*SubjectKind, *Slot._fields, *Posted._fields)
_SAVE = f"""REPLACE INTO messages ({", ".join(_COLUMNS)})
    SELECT {", ".join(f":{name}" for name in _COLUMNS)}
    WHERE EXISTS (SELECT 1 FROM players WHERE match_id = :match_id AND user_id = :user_id)
        OR EXISTS (SELECT 1 FROM matches WHERE id = :match_id AND :user_id = {EVERYONE})
        OR EXISTS (SELECT 1 FROM tournaments WHERE id = :tournament_id)
        OR EXISTS (SELECT 1 FROM daily_posts WHERE guild_id = :guild_id)"""
_VERSIONED = {SubjectKind.MATCH: "matches", SubjectKind.TOURNAMENT: "tournaments"}


async def load(reader: Reader, subject: Subject) -> dict[Slot, Posted]:
    rows = await reader.rows(f"SELECT * FROM messages WHERE {subject.kind} = ?", (subject.id,))
    return {
        Slot(MessageKind(row["kind"]), row["user_id"]): Posted(*(row[at] for at in Posted._fields))
        for row in rows
    }


async def save(transaction: Transaction, slots: Iterable[tuple[Subject, Slot, Posted]]) -> None:
    """Store these slots, unless their subject or their player has been deleted in the meantime."""
    await transaction.run_many(
        _SAVE,
        (
            {**dict.fromkeys(SubjectKind), kind: number, **slot._asdict(), **posted._asdict()}
            for (kind, number), slot, posted in slots
        ),
    )


async def mark_shown(transaction: Transaction, versions: Mapping[Subject, int]) -> None:
    """Note the version that all of each subject's messages have reached."""
    for kind, table in _VERSIONED.items():
        await transaction.run_many(
            f"UPDATE {table} SET shown_version = max(shown_version, ?) WHERE id = ?",
            ((version, each.id) for each, version in versions.items() if each.kind is kind),
        )


async def mark_open_matches_stale(transaction: Transaction) -> None:
    await transaction.run("UPDATE matches SET shown_version = 0 WHERE ending IS NULL")


async def stale_matches(reader: Reader) -> list[int]:
    """Return the matches whose messages are behind: finished ones, then the latest played.

    A result that was posted just before a crash is known as a repeat for only a few minutes.
    """
    return await reader.column(
        """SELECT id FROM matches WHERE shown_version < version
        ORDER BY ending IS NULL, touched_at DESC, id DESC"""
    )


async def stale(reader: Reader) -> list[Subject]:
    """Return all that has to be redrawn. An open tournament shows a time that an outage moves."""
    sql = "SELECT id FROM tournaments WHERE shown_version < version OR ended_at IS NULL"
    return [
        *(Subject(SubjectKind.TOURNAMENT, each) for each in await reader.column(sql)),
        *(Subject.match(each) for each in await stale_matches(reader)),
    ]
