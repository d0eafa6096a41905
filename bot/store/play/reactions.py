"""Store the reactions at running matches, apart from the matches, which they never change."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from bot.store import rows
from bot.store.database import Reader, Transaction


class ReactionKind(StrEnum):
    BRAVO = "bravo"
    OUCH = "ouch"
    SORRY = "sorry"
    LAUGH = "laugh"
    THANKS = "thanks"
    LUCK = "luck"


@dataclass(frozen=True, slots=True)
class Reaction:
    match_id: int
    user_id: int
    name: str
    """A spectator's. It is empty for a player, whom the match names."""
    kind: ReactionKind
    log_length: int
    """How far the match had got."""
    sent_at: float


class ReactionsChanged(NamedTuple):
    match_id: int
    is_removal: bool = False


async def latest(reader: Reader, match_id: int, limit: int) -> list[Reaction]:
    """Return the newest reaction of each of a match's latest senders, oldest first."""
    found = await reader.rows(
        """SELECT *, max(rowid) AS number FROM reactions WHERE match_id = ?
        GROUP BY user_id ORDER BY number DESC LIMIT ?""",
        (match_id, limit),
    )
    return [rows.read(Reaction, row) for row in reversed(found)]


async def counts(reader: Reader, like: Reaction, since: float) -> tuple[int, int, int]:
    """Count the sender's reactions since a time, the table's, and the sender's at this move."""
    row = await reader.row(
        """SELECT count(CASE WHEN user_id = :user_id AND is_recent THEN 1 END),
            count(CASE WHEN match_id = :match_id AND is_recent THEN 1 END),
            count(CASE WHEN (match_id, user_id, log_length) = (:match_id, :user_id, :log_length)
                THEN 1 END)
        FROM (SELECT *, sent_at > :since AND sent_at <= :sent_at AS is_recent FROM reactions
            WHERE match_id = :match_id OR user_id = :user_id)""",
        {**rows.columns(like), "since": since},
    )
    assert row is not None
    return row[0], row[1], row[2]


async def add(transaction: Transaction, reaction: Reaction) -> bool:
    """Store a reaction, and return whether its match was still open for it."""
    transaction.announce(ReactionsChanged(reaction.match_id))
    sql = """INSERT INTO reactions SELECT id, :user_id, :name, :kind, :log_length, :sent_at
        FROM matches WHERE id = :match_id AND ending IS NULL"""
    return bool(await transaction.run(sql, rows.columns(reaction)))


async def delete_at(transaction: Transaction, match_id: int) -> None:
    """Delete the reactions at a match that is over, whose messages show none."""
    await transaction.run("DELETE FROM reactions WHERE match_id = ?", (match_id,))


async def take_back(transaction: Transaction, user_id: int, guild_id: int | None = None) -> None:
    """Delete a user's reactions, in one server or everywhere, and have them taken off show."""
    theirs = """FROM reactions WHERE user_id = ?1
        AND (?2 IS NULL OR ?2 = (SELECT guild_id FROM matches WHERE id = match_id))"""
    for match_id in await transaction.column(
        f"SELECT DISTINCT match_id {theirs}", (user_id, guild_id)
    ):
        transaction.announce(ReactionsChanged(match_id, is_removal=True))
    await transaction.run(f"DELETE {theirs}", (user_id, guild_id))
