"""Store what each person took away from a match."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum

from bot.store import rows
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
    await transaction.insert("scores", *map(rows.columns, scores))


async def load(reader: Reader, match_id: int) -> list[Score]:
    found = await reader.rows("SELECT * FROM scores WHERE match_id = ?", (match_id,))
    return [rows.read(Score, row) for row in found]
