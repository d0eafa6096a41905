"""What each person took away from a match."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum

from bot.store.database import Transaction


class Outcome(StrEnum):
    WON = "won"
    DRAWN = "drawn"
    LOST = "lost"
    CARRIED = "carried"
    """Their side won, but they played too few of their seat's turns for the win to be theirs."""


@dataclass(frozen=True, slots=True)
class Score:
    match_id: int
    user_id: int
    guild_id: int
    game: str
    board: str
    team: int
    outcome: Outcome
    counters: Mapping[str, int]
    scored_at: float


async def insert(transaction: Transaction, scores: Iterable[Score]) -> None:
    await transaction.run_many(
        """INSERT INTO scores
        (match_id, user_id, guild_id, game, board, team, outcome, counters, scored_at)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)""",
        (
            (
                *(score.match_id, score.user_id, score.guild_id, score.game, score.board),
                *(score.team, score.outcome, json.dumps(dict(score.counters)), score.scored_at),
            )
            for score in scores
        ),
    )
