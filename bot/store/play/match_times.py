"""Read and write only the times of many open matches, which is quick and needs no game."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.store.daily.puzzles import GRACE
from bot.store.database import Transaction

_CHOSEN = "ending IS NULL AND id IN (SELECT value FROM json_each(?))"
_MATCHES = f"""
    SELECT id, version, occasion, touched_at, warned_at, paused_at, blocked_at, closes_at,
    (SELECT count(*) FROM players WHERE match_id = id) AS people,
    (SELECT ends_at + {GRACE} FROM puzzles WHERE occasion = 'daily'
        AND guild_id = matches.guild_id AND day = occasion_key) AS day_closes_at
    FROM matches WHERE {_CHOSEN}"""
_TURNS = f"""SELECT match_id, number, pace, since, notice FROM matches
    JOIN seats ON match_id = id WHERE decision IS NOT NULL AND {_CHOSEN}"""
_LAST_MOVES = f"""SELECT match_id, user_id, moved_at FROM matches
    JOIN players ON match_id = id WHERE moved_at > 0 AND {_CHOSEN}"""


@dataclass
class MatchTimes:
    id: int
    version: int
    occasion: str
    touched_at: float
    warned_at: float
    paused_at: float
    blocked_at: float | None
    closes_at: float | None
    people: int
    day_closes_at: float | None
    """When an attempt at a daily closes if there is no outage."""


@dataclass
class TurnTimes:
    match_id: int
    number: int
    pace: str
    since: float
    notice: int


@dataclass
class LastMove:
    match_id: int
    user_id: int
    moved_at: float


class Times(NamedTuple):
    matches: list[MatchTimes]
    turns: list[TurnTimes]
    last_moves: list[LastMove]


async def load(transaction: Transaction, match_ids: Sequence[int]) -> Times:
    chosen = [json.dumps(match_ids)]
    return Times(
        [MatchTimes(**row) for row in await transaction.rows(_MATCHES, chosen)],
        [TurnTimes(**row) for row in await transaction.rows(_TURNS, chosen)],
        [LastMove(**row) for row in await transaction.rows(_LAST_MOVES, chosen)],
    )


async def save(transaction: Transaction, times: Times) -> None:
    await transaction.run_many(
        """UPDATE matches SET version = :version, touched_at = :touched_at, warned_at = :warned_at,
        paused_at = :paused_at, blocked_at = :blocked_at, closes_at = :closes_at WHERE id = :id""",
        map(vars, times.matches),
    )
    await transaction.run_many(
        """UPDATE seats SET since = :since, notice = :notice
        WHERE match_id = :match_id AND number = :number""",
        map(vars, times.turns),
    )
    await transaction.run_many(
        "UPDATE players SET moved_at = :moved_at WHERE match_id = :match_id AND user_id = :user_id",
        map(vars, times.last_moves),
    )
