"""Store the results from which all records follow, each with all that it takes to count it."""

import sqlite3
from collections.abc import Mapping, Sequence
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from bot.store import rows
from bot.store.database import Reader, Transaction
from bot.store.records.generations import CLEARED_TO
from bot.store.records.rating_changes import Limit
from bot.store.records.scores import Outcome, Score
from bot.store.records.standings import Board, BoardKind, Skill

_COUNTS_FOR = """NOT EXISTS (SELECT 1 FROM voids WHERE match_id = results.match_id)
    AND EXISTS (SELECT 1 FROM scores WHERE match_id = results.match_id AND {})"""


class Participant(NamedTuple):
    user_id: int
    score: Score | None
    """`None` for a substitute, whose strength still bears on the others' ratings."""
    seat: int
    holds_seat: bool
    rivals: tuple[int, ...] = ()
    """The teams that they are rated against, if they are rated."""
    before: Skill | None = None
    after: Skill | None = None
    held_by: Limit | None = None
    among_people: Skill | None = None
    """These four are frozen only where the rating can no longer be worked out in full."""
    allowance: float | None = None
    """The most that matches with anyone at this table may add to their rating, this and earlier
    ones together. `None` in a result from before there was a limit."""
    spare_in_month: bool = False
    spare_in_season: bool = False
    """These two mark a spare win, which only breaks ties on that board."""


class MatchResult(NamedTuple):
    match_id: int
    board: Board
    """The month's, solo or day's board on which it counts."""
    participants: Sequence[Participant]
    teams: tuple[int, ...] = ()
    """By seat. Empty for a match of the opening balance, of which only the gains are known."""
    computers: tuple[int, ...] = ()
    """By seat, the rating of the computer that plays it if no person does."""
    cost: int = 0
    """What a daily attempt lost against best play, in hundredths of a row or of a percent."""
    cut_off_at: float | None = None
    """For a solo that was still open when its season closed, the time of that."""
    days: Mapping[str, str] = {}
    """For a daily attempt, its day and any later ones that had been opened, each with the day that
    a streak needs. The store fills in this and the rest."""
    is_void: bool = False
    id: int = 0


async def add(transaction: Transaction, *added: MatchResult) -> int:
    """Store results of one server, and return the id of the last result before them."""
    guild_id = added[0].board.guild_id
    last_id, last_day = await transaction.row(
        """SELECT (SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'results'),
            (SELECT max(day) FROM puzzles WHERE guild_id = ?)""",
        (guild_id,),
    ) or (0, None)
    stored, seats = [], []
    for result_id, result in enumerate(added, last_id + 1):
        row = rows.columns(result, "board", "participants", "days", "is_void")
        day = last_day if result.board.kind is BoardKind.DAILY_PUZZLE else None
        stored.append(row | result.board._asdict() | {"id": result_id, "last_day": day})
        owner = {"result_id": result_id, "guild_id": guild_id}
        seats += [owner | rows.columns(p, "score", "before", "after") for p in result.participants]
    await transaction.insert("results", *stored)
    await transaction.insert("participants", *seats)
    return int(last_id)


async def was_cut_off(reader: Reader, match_id: int) -> bool:
    """Return whether a solo was counted while it was open, as its season closed."""
    sql = "SELECT 1 FROM results WHERE match_id = ? AND cut_off_at NOTNULL"
    return bool(await reader.value(sql, (match_id,)))


async def void(transaction: Transaction, match_id: int) -> None:
    await transaction.insert("voids", {"match_id": match_id})


async def is_void(reader: Reader, match_id: int) -> bool:
    return bool(await reader.value("SELECT 1 FROM voids WHERE match_id = ?", (match_id,)))


async def after(reader: Reader, guild_id: int, result_id: int, limit: int) -> list[MatchResult]:
    """Return a server's next results, in the order in which the matches ended."""
    found = await reader.rows(
        """SELECT *, match_id IN voids AS is_void, (
            SELECT json_group_object(day, follows) FROM puzzles
            WHERE guild_id = ?1 AND day BETWEEN label AND last_day
        ) AS days
        FROM (SELECT * FROM results WHERE guild_id = ?1 AND id > ?2 ORDER BY id LIMIT ?3)
        CROSS JOIN participants USING (guild_id)
        LEFT JOIN scores USING (match_id, user_id, guild_id, game)
        WHERE result_id = id ORDER BY id, user_id""",
        (guild_id, result_id, limit),
    )
    return [_read(list(own)) for _, own in groupby(found, itemgetter("id"))]


async def latest_matches(
    reader: Reader,
    guild_id: int,
    user_id: int | None,
    limit: int,
    game: str | None = None,
    with_daily: bool = True,
) -> list[int]:
    """Return the matches that count in a server, for one user or for anyone, newest first."""
    # Each starts from its own index, which is in the order of the results.
    source, whose, order = "results", "user_id > 0", "id"
    if user_id:
        source = """(SELECT result_id FROM participants WHERE user_id = ?2 AND guild_id = ?1)
            CROSS JOIN results ON id = result_id"""
        whose, order = "user_id = ?2", "result_id"
    return await reader.column(
        f"""SELECT match_id FROM {source}
        WHERE guild_id = ?1 AND {order} > {CLEARED_TO} AND game = coalesce(?3, game)
            AND (?5 OR kind != '{BoardKind.DAILY_PUZZLE}')
            AND {_COUNTS_FOR.format(whose)} ORDER BY {order} DESC LIMIT ?4""",
        (guild_id, user_id, game, limit, with_daily),
    )


async def any_in_season(reader: Reader, guild_id: int, season: int) -> bool:
    """Return whether a match counts in the running season. A daily attempt is in none."""
    latest = await reader.value(
        f"""SELECT season FROM results WHERE guild_id = ?1 AND id > {CLEARED_TO} AND season
            AND {_COUNTS_FOR.format("user_id > 0")} ORDER BY id DESC LIMIT 1""",
        (guild_id,),
    )
    return bool(latest == season)


async def uncounted(reader: Reader) -> list[int]:
    """Return the matches that ended before there were records, oldest first."""
    return await reader.column("SELECT match_id FROM uncounted ORDER BY id")


async def mark_counted(transaction: Transaction, match_id: int) -> None:
    await transaction.run("DELETE FROM uncounted WHERE match_id = ?", (match_id,))


def _read(found: Sequence[sqlite3.Row]) -> MatchResult:
    board, participants = rows.read(Board, found[0]), [*map(_read_participant, found)]
    return rows.read(MatchResult, found[0], board=board, participants=participants)


def _read_participant(row: sqlite3.Row) -> Participant:
    before, after = (
        None if row[f"mu_{when}"] is None else Skill(row[f"mu_{when}"], row[f"sigma_{when}"])
        for when in ("before", "after")
    )
    score = rows.read(Score, row) if row["outcome"] else None
    if (at := row["cut_off_at"]) is not None:  # However it has ended since, it counts as lost.
        lost = {"board": row["label"], "team": 0, "outcome": Outcome.LOST, "scored_at": at}
        score = rows.read(Score, row, counters={}, **lost)
    return rows.read(Participant, row, score=score, before=before, after=after)
