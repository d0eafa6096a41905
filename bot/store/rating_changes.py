"""Store what each rated match did to each rating."""

from typing import NamedTuple

from bot.store.database import Reader, Transaction
from bot.store.scores import Score


class RatingChange(NamedTuple):
    before: int
    after: int


async def insert(transaction: Transaction, score: Score, before: int, after: int) -> None:
    await transaction.run(
        """INSERT INTO rating_changes (match_id, user_id, guild_id, game, before, after, rated_at)
        VALUES (?, ?, ?, ?, ?, ?, ?)""",
        (score.match_id, score.user_id, score.guild_id, score.game, before, after, score.scored_at),
    )


async def of_match(reader: Reader, match_id: int) -> dict[int, RatingChange]:
    sql = "SELECT user_id, before, after FROM rating_changes WHERE match_id = ?"
    rows = await reader.rows(sql, (match_id,))
    return {user_id: RatingChange(*change) for user_id, *change in rows}


async def latest(
    reader: Reader, guild_id: int, game: str, user_id: int, limit: int
) -> list[RatingChange]:
    """Return a user's latest changes in one game, oldest first."""
    rows = await reader.rows(
        """SELECT before, after FROM rating_changes
        WHERE user_id = ? AND guild_id = ? AND game = ? ORDER BY id DESC LIMIT ?""",
        (user_id, guild_id, game, limit),
    )
    return [RatingChange(*row) for row in reversed(rows)]
