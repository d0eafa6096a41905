"""Store what each rated match did to each rating."""

from typing import NamedTuple

from bot.store.database import Reader, Transaction
from bot.store.records.scores import Score


class RatingChange(NamedTuple):
    before: int
    after: int


async def insert(transaction: Transaction, score: Score, before: int, after: int) -> None:
    await transaction.run(
        """INSERT INTO rating_changes (match_id, user_id, guild_id, game, before, after, rated_at)
        VALUES (?, ?, ?, ?, ?, ?, ?)""",
        (score.match_id, score.user_id, score.guild_id, score.game, before, after, score.scored_at),
    )


async def remove(transaction: Transaction, score: Score, rating: int) -> None:
    """Take a match out of a user's history, which closes up so as to end on their `rating`."""
    own = "user_id = :user AND guild_id = :guild AND game = :game"
    row = await transaction.row(
        "SELECT id, after - before FROM rating_changes WHERE match_id = ? AND user_id = ?",
        (score.match_id, score.user_id),
    )
    if row is None:
        return
    values = {"user": score.user_id, "guild": score.guild_id, "game": score.game}
    for sql in (
        "DELETE FROM rating_changes WHERE id = :id",
        f"""UPDATE rating_changes SET before = before - :gain, after = after - :gain
        WHERE {own} AND id > :id""",
        # The history is in whole points, so it could otherwise end one off.
        f"""UPDATE rating_changes SET after = :rating
        WHERE id = (SELECT max(id) FROM rating_changes WHERE {own})""",
    ):
        await transaction.run(sql, values | {"id": row[0], "gain": row[1], "rating": rating})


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
