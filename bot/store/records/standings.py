"""Store each person's running totals on each leaderboard, and the names that go with them."""

import json
import math
import sqlite3
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from bot.store import rows
from bot.store.database import Reader, Transaction
from bot.store.member_lists import IS_RANKED
from bot.store.play.match import Person
from bot.store.records.generations import SHOWN, rows_by_key


class BoardKind(StrEnum):
    """Posted buttons and the texts' keys use these values."""

    OVERALL = "overall"
    """Everyone by rating, each as their latest season left them."""
    MONTH = "month"
    SOLO = "solo"
    DAILY_PUZZLE = "day"
    DAILY_STREAK = "daily"
    SEASON_RATING = "past-rating"
    SEASON_WINS = "past-wins"
    LEAGUE = "league"
    """It has no stored totals, as it is read from the season's tournaments."""


class Board(NamedTuple):
    """One leaderboard. Its label says which month, day or form."""

    guild_id: int
    game: str
    kind: BoardKind
    label: str = ""
    season: int = 0
    """0 for the board by rating and the daily code's, which outlive seasons."""


class TallyKey(NamedTuple):
    board: Board
    user_id: int


class Selection(NamedTuple):
    """The part of a board that is listed, which never has anyone unranked."""

    board: Board
    least_rated: int = 0
    played_since: float = -math.inf
    season: int = 0
    """Of two equal lines, the one with more matches in this season is listed first."""
    least_matches: int = 0
    """With fewer that count, a line is provisional. On a board by rating only rated ones do, and
    on a season's only that season's."""
    provisional: bool = False
    """Whether these are the provisional lines, and not the others."""
    without_barred: bool = False

    @property
    def parameters(self) -> tuple[object, ...]:
        return (*self.board, self.least_rated, self.played_since)

    @property
    def where(self) -> str:
        """The condition of a query that begins with `parameters`."""
        is_short = f"({self._record} < {self.least_matches:d}) = {self.provisional:d}"
        barred = " AND user_id NOT IN (SELECT user_id FROM bars WHERE guild_id = ?1)"
        return f"{_SELECTED} AND {is_short}{barred if self.without_barred else ''}"

    def is_provisional(self, tally: "Tally") -> bool:
        return int(getattr(tally, self._record)) < self.least_matches

    @property
    def _record(self) -> str:
        by_rating = {BoardKind.OVERALL: "rated", BoardKind.SEASON_RATING: "rated_in_season"}
        return by_rating.get(self.board.kind, "matches")

    @property
    def matches(self) -> str:
        # The plain column is in the index's order, which spares a board with many ties a sort.
        is_mixed = self.season != self.board.season
        return f"matches * (played_in = {self.season:d})" if is_mixed else "matches"


class Skill(NamedTuple):
    mu: float
    sigma: float

    @property
    def rating(self) -> int:
        """What players see: the mean alone, as with the uncertainty off a loss could raise it."""
        return round(self.mu)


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
    played_in: int = 0
    """The season of that match."""
    cost: int = 0
    """What ranks equal merits, lowest first: on a day's board the skill that was lacking, and on
    a board by wins minus the number of spare wins."""
    lost: float = 0.0
    """All the points that the rating has lost, since there has been a limit on gains."""
    rated_in_season: int = 0
    among_people: Skill | None = None
    """The skill by the matches that paid a person. `None` while it is the same as `skill`."""


class Standing(NamedTuple):
    person: Person
    merit: float
    """What the board ranks by, highest first."""
    tally: Tally


_KEY = ("guild_id", "game", "kind", "label", "season", "user_id")
_OF_KIND = f"guild_id = ?1 AND {SHOWN} AND game = ?2 AND kind = ?3"
_ON_BOARD = f"{_OF_KIND} AND label = ?4 AND season = ?5"
_SELECTED = f"{_ON_BOARD} AND rated >= ?6 AND played_at >= ?7 AND {IS_RANKED}"
_SELECT = "SELECT * FROM standings JOIN members USING (user_id, guild_id)"


async def load(reader: Reader, board: Board, user_id: int) -> Standing | None:
    row = await reader.row(f"{_SELECT} WHERE {_ON_BOARD} AND user_id = ?6", (*board, user_id))
    return None if row is None else _read_standing(row)


async def tally(reader: Reader, board: Board, user_id: int) -> Tally:
    found = await load(reader, board, user_id)
    return Tally() if found is None else found.tally


async def tallies(
    reader: Reader, guild_id: int, game: str, kind: BoardKind, user_id: int
) -> list[Tally]:
    sql = f"SELECT * FROM standings WHERE {_OF_KIND} AND user_id = ?4"
    return [_read_tally(row) for row in await reader.rows(sql, (guild_id, game, kind, user_id))]


async def best(reader: Reader, listed: Selection, skip: int, limit: int) -> list[Standing]:
    """Return one page of a board, best first."""
    # The inner query passes over the skipped rows in the index alone.
    order, key = f"ORDER BY merit DESC, cost, {listed.matches} DESC, user_id", ", ".join(_KEY)
    found = await reader.rows(
        f"""SELECT standings.*, name FROM (
            SELECT generation, {key} FROM standings WHERE {listed.where} {order} LIMIT ?8 OFFSET ?9
        ) CROSS JOIN standings USING (generation, {key})
        JOIN members USING (user_id, guild_id) {order}""",
        (*listed.parameters, limit, skip),
    )
    return [_read_standing(row) for row in found]


async def size(reader: Reader, listed: Selection) -> int:
    sql = f"SELECT count(*) FROM standings WHERE {listed.where}"
    return int(await reader.value(sql, listed.parameters))


async def rank(reader: Reader, listed: Selection, own: Standing) -> int:
    """Return a standing's rank among those listed. Equal merit and cost share a rank."""
    sql = f"""SELECT count(*) + 1 FROM standings
        WHERE {listed.where} AND merit >= ?8 AND (merit > ?8 OR cost < ?9)"""
    return int(await reader.value(sql, (*listed.parameters, own.merit, own.tally.cost)))


async def listed_before(reader: Reader, listed: Selection, own: Standing) -> int:
    """Count the standings that `best` lists before this one."""
    order = f"merit, -cost, {listed.matches}, -user_id"
    sql = f"""SELECT count(*) FROM standings WHERE {listed.where}
        AND ({order}) > (SELECT {order} FROM standings WHERE {_ON_BOARD} AND user_id = ?8)"""
    return int(await reader.value(sql, (*listed.parameters, own.person.id)))


async def solo_boards(reader: Reader, guild_id: int, game: str, season: int) -> list[Board]:
    """Return a season's solo boards, the one with the most players first."""
    labels = await reader.column(
        f"""SELECT label FROM standings WHERE {_OF_KIND} AND season = ?4
        GROUP BY label ORDER BY count(*) DESC, label""",
        (guild_id, game, BoardKind.SOLO, season),
    )
    return [Board(guild_id, game, BoardKind.SOLO, label, season) for label in labels]


async def load_many(
    reader: Reader, generation: int, keys: Collection[TallyKey]
) -> dict[TallyKey, Tally]:
    """Return the tallies of those of the keys that have one."""
    wanted = [(*board, user_id) for board, user_id in keys]
    found = await rows_by_key(reader, "standings", generation, _KEY, wanted)
    return {TallyKey(rows.read(Board, row), row["user_id"]): _read_tally(row) for row in found}


async def save(
    transaction: Transaction, generation: int, lines: Iterable[tuple[TallyKey, float, Tally]]
) -> None:
    """Store tallies, each with its merit."""
    stored = []
    for (board, user_id), merit, totals in lines:
        mu, sigma = totals.skill or (None, None)
        key = {"generation": generation, **board._asdict(), "user_id": user_id}
        stored.append(
            key | rows.columns(totals, "skill") | {"merit": merit, "mu": mu, "sigma": sigma}
        )
    await transaction.replace("standings", *stored)


async def name_of(reader: Reader, guild_id: int, user_id: int) -> str | None:
    sql = "SELECT name FROM members WHERE user_id = ? AND guild_id = ?"
    name: str | None = await reader.value(sql, (user_id, guild_id))
    return name


async def names(reader: Reader, guild_id: int, user_ids: Iterable[int]) -> dict[int, str]:
    """Return the latest known names of those of these users who have one."""
    sql = """SELECT user_id, name FROM members
        WHERE user_id IN (SELECT value FROM json_each(?)) AND guild_id = ? AND name != '' """
    return dict(map(tuple, await reader.rows(sql, (json.dumps(list(user_ids)), guild_id))))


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


def _read_standing(row: sqlite3.Row) -> Standing:
    return Standing(Person(row["user_id"], row["name"]), row["merit"], _read_tally(row))


def _read_tally(row: sqlite3.Row) -> Tally:
    skill = None if row["mu"] is None else Skill(row["mu"], row["sigma"])
    return rows.read(Tally, row, skill=skill)
