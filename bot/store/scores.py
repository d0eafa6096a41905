"""What each person took away from a match."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum

from bot.store.database import Reader, Transaction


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


async def load(reader: Reader, match_id: int) -> list[Score]:
    rows = await reader.rows(
        """SELECT match_id, user_id, guild_id, game, board, team, outcome, counters, scored_at
        FROM scores WHERE match_id = ?""",
        (match_id,),
    )
    return [
        Score(
            match_id,
            user_id,
            guild_id,
            game,
            board,
            team,
            Outcome(outcome),
            json.loads(counters),
            at,
        )
        for _, user_id, guild_id, game, board, team, outcome, counters, at in rows
    ]


async def uncounted(reader: Reader, limit: int) -> list[int]:
    """Matches that were scored before standings were kept, in the order in which they ended."""
    sql = "SELECT match_id FROM uncounted ORDER BY scored_at, match_id LIMIT ?"
    return [match_id for (match_id,) in await reader.rows(sql, (limit,))]


async def mark_counted(transaction: Transaction, match_id: int) -> None:
    await transaction.run("DELETE FROM uncounted WHERE match_id = ?", (match_id,))
