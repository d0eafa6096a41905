"""Store where each score was counted, which is what it takes to void a match."""

import json
import sqlite3
from collections.abc import Iterable
from typing import NamedTuple

from bot.store.database import Reader, Transaction
from bot.store.records.scores import Outcome, Score
from bot.store.records.standings import Board, BoardKind

_SELECT = "SELECT * FROM credits CROSS JOIN scores USING (match_id, user_id, guild_id)"


class Step(NamedTuple):
    """A step is what one match did to a rating. Its uncertainties are unknown for an old match."""

    gain: float
    sigma_before: float | None
    sigma_after: float | None


class Credit(NamedTuple):
    """A credit is a score as it was counted: on a month's, a solo or a day's board."""

    score: Score
    kind: BoardKind
    label: str
    step: Step | None = None
    season: int = 0
    """The store fills it in."""

    @property
    def board(self) -> Board:
        return Board(self.score.guild_id, self.score.game, self.kind, self.label)


async def add(transaction: Transaction, counted: Iterable[Credit]) -> None:
    """Store credits in the season that is running."""
    await transaction.run_many(
        """INSERT INTO credits
            (match_id, user_id, guild_id, kind, label, gain, sigma_before, sigma_after, season)
        VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8,
            (SELECT coalesce(max(number), 0) + 1 FROM seasons WHERE guild_id = ?3))""",
        (
            (score.match_id, score.user_id, score.guild_id, kind, label, *(step or [None] * 3))
            for score, kind, label, step, _ in counted
        ),
    )


async def take(transaction: Transaction, match_id: int) -> list[Credit]:
    """Delete a match's credits, and return them."""
    rows = await transaction.rows(f"{_SELECT} WHERE match_id = ?", (match_id,))
    await transaction.run("DELETE FROM credits WHERE match_id = ?", (match_id,))
    return [_read(row) for row in rows]


async def of_user(reader: Reader, guild_id: int, game: str, user_id: int) -> list[Credit]:
    """Return all of a user's credits in one game, oldest first."""
    sql = f"{_SELECT} WHERE user_id = ? AND guild_id = ? AND game = ? ORDER BY id"
    return [_read(row) for row in await reader.rows(sql, (user_id, guild_id, game))]


async def latest_matches(
    reader: Reader, guild_id: int, user_id: int | None, limit: int
) -> list[int]:
    """Return the matches that count in a server, for one user or for anyone, newest first."""
    whose = "AND user_id = :user" if user_id else ""
    return await reader.column(
        f"""SELECT DISTINCT match_id FROM (
            SELECT match_id FROM credits WHERE guild_id = :guild {whose} ORDER BY id DESC LIMIT -1
        ) LIMIT :limit""",
        {"guild": guild_id, "user": user_id, "limit": limit},
    )


def _read(row: sqlite3.Row) -> Credit:
    score = Score(
        **{name: row[name] for name in ("match_id", "user_id", "guild_id", "game", "board")},
        team=row["team"],
        outcome=Outcome(row["outcome"]),
        counters=json.loads(row["counters"]),
        scored_at=row["scored_at"],
    )
    is_rated = row["gain"] is not None
    step = Step(row["gain"], row["sigma_before"], row["sigma_after"]) if is_rated else None
    return Credit(score, BoardKind(row["kind"]), row["label"], step, row["season"])
