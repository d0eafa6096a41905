"""Store what each person took away from a match."""

import json
import sqlite3
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass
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
    rows = (asdict(score) | {"counters": json.dumps(dict(score.counters))} for score in scores)
    await transaction.insert("scores", *rows)


async def load(reader: Reader, match_id: int) -> list[Score]:
    rows = await reader.rows("SELECT * FROM scores WHERE match_id = ?", (match_id,))
    return [read(row) for row in rows]


def read(row: sqlite3.Row) -> Score:
    return Score(
        **{name: row[name] for name in ("match_id", "user_id", "guild_id", "game", "board")},
        team=row["team"],
        outcome=Outcome(row["outcome"]),
        counters=json.loads(row["counters"]),
        scored_at=row["scored_at"],
    )
