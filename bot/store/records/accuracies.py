"""Store how well each person chose in their latest matches."""

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from bot.store.database import Reader, Transaction
from bot.store.records.generations import CLEARED_TO
from bot.store.records.scores import Score

KEPT_MATCHES = 20
"""For each person, server and game."""

_OF_PERSON = "guild_id = ?1 AND game = ?2 AND user_id = ?3"


class MatchAccuracy(NamedTuple):
    match_id: int
    choices: int | None
    """How many were judged, or `None` if the match has yet to be reviewed."""
    accuracy: float | None


async def add_unreviewed(transaction: Transaction, scores: Sequence[Score]) -> None:
    """Note a match for each of these people, and drop their oldest if they have too many."""
    await transaction.run_many(
        "INSERT OR IGNORE INTO accuracies (match_id, user_id, guild_id, game) VALUES (?, ?, ?, ?)",
        ((each.match_id, each.user_id, each.guild_id, each.game) for each in scores),
    )
    await transaction.run_many(
        f"""DELETE FROM accuracies WHERE id IN (SELECT id FROM accuracies WHERE {_OF_PERSON}
            ORDER BY id DESC LIMIT -1 OFFSET {KEPT_MATCHES})""",
        ((each.guild_id, each.game, each.user_id) for each in scores),
    )


async def latest(reader: Reader, guild_id: int, game: str, user_id: int) -> list[MatchAccuracy]:
    """Return a user's latest matches in one game, newest first."""
    rows = await reader.rows(
        f"""SELECT match_id, choices, accuracy FROM accuracies WHERE {_OF_PERSON}
            AND (SELECT id FROM results WHERE match_id = accuracies.match_id) > {CLEARED_TO}
        ORDER BY id DESC""",
        (guild_id, game, user_id),
    )
    return [MatchAccuracy(*row) for row in rows]


async def keep_only(
    transaction: Transaction, guild_id: int, game: str, user_id: int, match_ids: Sequence[int]
) -> None:
    """Make a user's list these matches, which come oldest first. Figures stay."""
    known = {each.match_id: each for each in await latest(transaction, guild_id, game, user_id)}
    await transaction.run(f"DELETE FROM accuracies WHERE {_OF_PERSON}", (guild_id, game, user_id))
    kept = (known.get(each, MatchAccuracy(each, None, None)) for each in match_ids)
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
