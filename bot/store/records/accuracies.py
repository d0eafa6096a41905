"""Store how well each person chose in their latest matches."""

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from bot.store.database import Reader, Transaction
from bot.store.records.scores import Score

KEPT_MATCHES = 20
"""For each person, server and game."""

_OF_PERSON = "guild_id = :guild AND user_id = :user AND game = :game"


class MatchAccuracy(NamedTuple):
    match_id: int
    choices: int | None
    """How many were judged, or `None` if the match has yet to be reviewed."""
    accuracy: float | None


async def add_unreviewed(transaction: Transaction, scores: Sequence[Score]) -> None:
    """Note a match for each of these people, and drop their oldest if they have too many."""
    rows = [
        {"match": each.match_id, "user": each.user_id, "guild": each.guild_id, "game": each.game}
        for each in scores
    ]
    await transaction.run_many(
        """INSERT OR IGNORE INTO accuracies (match_id, user_id, guild_id, game)
        VALUES (:match, :user, :guild, :game)""",
        rows,
    )
    await transaction.run_many(
        f"""DELETE FROM accuracies WHERE id IN (SELECT id FROM accuracies WHERE {_OF_PERSON}
            ORDER BY id DESC LIMIT -1 OFFSET {KEPT_MATCHES})""",
        rows,
    )


async def latest(reader: Reader, guild_id: int, game: str, user_id: int) -> list[MatchAccuracy]:
    """Return a user's latest matches in one game, newest first."""
    rows = await reader.rows(
        f"SELECT match_id, choices, accuracy FROM accuracies WHERE {_OF_PERSON} ORDER BY id DESC",
        {"guild": guild_id, "user": user_id, "game": game},
    )
    return [MatchAccuracy(*row) for row in rows]


async def keep_only(
    transaction: Transaction, guild_id: int, game: str, user_id: int, match_ids: Sequence[int]
) -> None:
    """Make a user's list the latest of these matches, which come oldest first. Figures stay."""
    known = {each.match_id: each for each in await latest(transaction, guild_id, game, user_id)}
    person = {"guild": guild_id, "user": user_id, "game": game}
    await transaction.run(f"DELETE FROM accuracies WHERE {_OF_PERSON}", person)
    kept = (known.get(each, MatchAccuracy(each, None, None)) for each in match_ids[-KEPT_MATCHES:])
    owner = {"guild_id": guild_id, "user_id": user_id, "game": game}
    await transaction.insert("accuracies", *(owner | each._asdict() for each in kept))


async def unreviewed_users(reader: Reader, match_id: int) -> list[int]:
    sql = "SELECT user_id FROM accuracies WHERE match_id = ? AND choices IS NULL"
    return await reader.column(sql, (match_id,))


async def fill_in(
    transaction: Transaction, match_id: int, figures: Mapping[int, Sequence[float]]
) -> None:
    """Store the accuracy of each user's choices. A row that was deleted meanwhile stays so."""
    await transaction.run_many(
        "UPDATE accuracies SET choices = ?, accuracy = ? WHERE match_id = ? AND user_id = ?",
        (
            (len(each), fmean(each) if each else None, match_id, user_id)
            for user_id, each in figures.items()
        ),
    )
