"""Store each person's running totals on each leaderboard, and the names that go with them."""

import json
import math
import sqlite3
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from bot.store.database import Reader, Transaction
from bot.store.play.match import Person
from bot.store.records.unranked import IS_RANKED


class BoardKind(StrEnum):
    """The first three kinds count the running season, and the last three keep a closed one."""

    OVERALL = "overall"
    MONTH = "month"
    SOLO = "solo"
    DAILY_PUZZLE = "day"
    DAILY_STREAK = "daily"
    PAST_RATING = "past-rating"
    PAST_WINS = "past-wins"
    PAST_SOLO = "past-solo"


class Board(NamedTuple):
    """A board, in this package, is one leaderboard. Its label says which month, day or form."""

    guild_id: int
    game: str
    kind: BoardKind
    label: str = ""


class Selection(NamedTuple):
    """A selection is the part of a board that is listed. That never has anyone unranked."""

    board: Board
    least_rated: int = 0
    played_since: float = -math.inf

    @property
    def parameters(self) -> tuple[object, ...]:
        return (*self.board, self.least_rated, self.played_since)


class Skill(NamedTuple):
    mu: float
    sigma: float


@dataclass(frozen=True, slots=True)
class Tally:
    matches: int = 0
    wins: int = 0
    draws: int = 0
    losses: int = 0
    streak: int = 0
    best_streak: int = 0
    counters: Mapping[str, int] = field(default_factory=dict)
    rated: int = 0
    skill: Skill | None = None
    played_at: float = 0.0
    """When the latest of the matches ended."""


class Entry(NamedTuple):
    person: Person
    merit: float
    """What the board ranks by, highest first."""
    tally: Tally


_NUMBERS = ("matches", "wins", "draws", "losses", "streak", "best_streak", "rated", "played_at")
_ON_BOARD = "guild_id = ?1 AND game = ?2 AND kind = ?3 AND label = ?4"
_SELECTED = f"{_ON_BOARD} AND rated >= ?5 AND played_at >= ?6 AND {IS_RANKED}"
_SELECT = "SELECT * FROM standings JOIN members USING (user_id, guild_id)"


async def entry(reader: Reader, board: Board, user_id: int) -> Entry | None:
    row = await reader.row(f"{_SELECT} WHERE {_ON_BOARD} AND user_id = ?5", (*board, user_id))
    return None if row is None else _read_entry(row)


async def tally(reader: Reader, board: Board, user_id: int) -> Tally:
    found = await entry(reader, board, user_id)
    return Tally() if found is None else found.tally


async def tallies(
    reader: Reader, guild_id: int, game: str, kind: BoardKind, user_id: int
) -> list[Tally]:
    rows = await reader.rows(
        "SELECT * FROM standings WHERE user_id = ? AND guild_id = ? AND game = ? AND kind = ?",
        (user_id, guild_id, game, kind),
    )
    return [_read_tally(row) for row in rows]


async def best(reader: Reader, listed: Selection, skip: int, limit: int) -> list[Entry]:
    """Return one page of a board, best first."""
    # The inner query passes over the skipped entries in the index alone.
    order = "ORDER BY merit DESC, matches DESC, user_id"
    rows = await reader.rows(
        f"""SELECT standings.*, name FROM (
            SELECT user_id, guild_id, game, kind, label FROM standings
            WHERE {_SELECTED} {order} LIMIT ?7 OFFSET ?8
        ) CROSS JOIN standings USING (user_id, guild_id, game, kind, label)
        JOIN members USING (user_id, guild_id) {order}""",
        (*listed.parameters, limit, skip),
    )
    return [_read_entry(row) for row in rows]


async def size(reader: Reader, listed: Selection) -> int:
    sql = f"SELECT count(*) FROM standings WHERE {_SELECTED}"
    return int(await reader.value(sql, listed.parameters))


async def rank(reader: Reader, listed: Selection, merit: float) -> int:
    """Return the rank of this merit among those listed. Equal merit shares a rank."""
    sql = f"SELECT count(*) + 1 FROM standings WHERE {_SELECTED} AND merit > ?7"
    return int(await reader.value(sql, (*listed.parameters, merit)))


async def listed_before(reader: Reader, listed: Selection, own: Entry) -> int:
    """Count the entries that `best` lists before this one."""
    sql = f"""SELECT count(*) FROM standings
        WHERE {_SELECTED} AND (merit, matches, -user_id) > (?7, ?8, ?9)"""
    place = own.merit, own.tally.matches, -own.person.id
    return int(await reader.value(sql, (*listed.parameters, *place)))


async def labels(reader: Reader, guild_id: int, game: str, kind: BoardKind) -> list[str]:
    """Return the labels of the boards of one kind, the one with the most players first."""
    return await reader.column(
        """SELECT label FROM standings WHERE guild_id = ? AND game = ? AND kind = ?
        GROUP BY label ORDER BY count(*) DESC, label""",
        (guild_id, game, kind),
    )


async def save(
    transaction: Transaction, board: Board, user_id: int, merit: float, totals: Tally
) -> None:
    mu, sigma = totals.skill or (None, None)
    row = {"user_id": user_id, **board._asdict(), "merit": merit, "mu": mu, "sigma": sigma}
    row |= {name: getattr(totals, name) for name in _NUMBERS}
    await transaction.replace("standings", row | {"counters": json.dumps(dict(totals.counters))})


async def delete(transaction: Transaction, board: Board, user_id: int) -> None:
    sql = f"DELETE FROM standings WHERE {_ON_BOARD} AND user_id = ?5"
    await transaction.run(sql, (*board, user_id))


async def name_of(reader: Reader, guild_id: int, user_id: int) -> str | None:
    sql = "SELECT name FROM members WHERE user_id = ? AND guild_id = ?"
    name: str | None = await reader.value(sql, (user_id, guild_id))
    return name


async def save_names(transaction: Transaction, guild_id: int, people: Iterable[Person]) -> None:
    """Give each person a row among the members. An empty name never replaces a known one."""
    await transaction.run_many(
        """INSERT INTO members (user_id, guild_id, name) VALUES (?, ?, ?)
        ON CONFLICT (user_id, guild_id) DO UPDATE SET name = excluded.name
        WHERE excluded.name != ''
        """,
        ((person.id, guild_id, person.name) for person in people),
    )


async def rename(transaction: Transaction, guild_id: int, person: Person) -> None:
    await transaction.run(
        "UPDATE members SET name = ? WHERE user_id = ? AND guild_id = ?",
        (person.name, person.id, guild_id),
    )


async def clear(transaction: Transaction, guild_id: int) -> None:
    """Delete all that was added up from a server's matches, in every season. The matches stay."""
    members = "SELECT user_id FROM members WHERE guild_id = :guild"
    for sql in (
        f"DELETE FROM pairs WHERE guild_id = :guild AND user_id IN ({members})",
        f"DELETE FROM rating_changes WHERE guild_id = :guild AND user_id IN ({members})",
        "DELETE FROM accuracies WHERE guild_id = :guild",
        "DELETE FROM credits WHERE guild_id = :guild",
        "DELETE FROM seasons WHERE guild_id = :guild",
        "DELETE FROM standings WHERE guild_id = :guild",
        "DELETE FROM members WHERE guild_id = :guild",
    ):
        await transaction.run(sql, {"guild": guild_id})


def _read_entry(row: sqlite3.Row) -> Entry:
    return Entry(Person(row["user_id"], row["name"]), row["merit"], _read_tally(row))


def _read_tally(row: sqlite3.Row) -> Tally:
    return Tally(
        **{name: row[name] for name in _NUMBERS},
        counters=json.loads(row["counters"]),
        skill=None if row["mu"] is None else Skill(row["mu"], row["sigma"]),
    )
