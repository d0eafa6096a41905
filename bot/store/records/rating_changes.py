"""Store what each rated match did to each rating."""

import json
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from bot.store import rows
from bot.store.database import Reader, Transaction
from bot.store.records.generations import SHOWN
from bot.store.records.scores import Score
from bot.store.records.standings import Skill


class Limit(StrEnum):
    """What has kept a gain or a loss down."""

    ONE_PERSON = "one-person"
    COMPUTERS = "computers"
    WINNER = "winner"
    """For a loss: the winner was weaker, and held by `ONE_PERSON`."""


class RatingChange(NamedTuple):
    before: int
    after: int
    held_by: Limit | None = None


class SkillChange(NamedTuple):
    result_id: int
    score: Score
    before: Skill
    after: Skill
    held_by: Limit | None
    among_people: Skill | None


async def add(transaction: Transaction, generation: int, changes: Iterable[SkillChange]) -> None:
    await transaction.run_many(
        """INSERT INTO rating_changes (generation, result_id, match_id, user_id, guild_id, game,
            rated_at, before, after, mu_before, sigma_before, mu_after, sigma_after, held_by,
            among_people)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
        (
            (
                *(generation, result_id, score.match_id, score.user_id, score.guild_id, score.game),
                *(score.scored_at, before.rating, after.rating, *before, *after, held_by),
                among_people and json.dumps(among_people),
            )
            for result_id, score, before, after, held_by, among_people in changes
        ),
    )


async def of_match(reader: Reader, guild_id: int, match_id: int) -> dict[int, RatingChange]:
    sql = f"SELECT * FROM rating_changes WHERE {SHOWN} AND match_id = ?2"
    found = await reader.rows(sql, (guild_id, match_id))
    return {row["user_id"]: rows.read(RatingChange, row) for row in found}


async def latest(
    reader: Reader, guild_id: int, game: str, user_id: int, limit: int
) -> list[RatingChange]:
    """Return a user's latest changes in one game, oldest first."""
    found = await reader.rows(
        f"""SELECT before, after FROM rating_changes
        WHERE guild_id = ?1 AND {SHOWN} AND game = ?2 AND user_id = ?3
        ORDER BY result_id DESC LIMIT ?4""",
        (guild_id, game, user_id, limit),
    )
    return [RatingChange(*row) for row in reversed(found)]
