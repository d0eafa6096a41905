"""Read and write tournaments, with their members and pairings."""

import json
import sqlite3
from dataclasses import replace
from typing import NamedTuple

from bot.store import jobs, rows
from bot.store.database import Reader, Transaction
from bot.store.play.match import Person
from bot.store.play.venue import Venue, VenueKind
from bot.store.tournaments.tournament import Attendance, Member, Pairing, Stage, Terms, Tournament

JOB = "tournament"
"""The kind of job that opens a round's tables, and ends a sign-up or a break."""

# One statement, so that a tournament and its parts come from the same moment.
_SELECT = f"""
    SELECT tournaments.*,
        {rows.select_parts(Member, "tournament_members WHERE tournament_id = id")} AS members,
        {rows.select_parts(Pairing, "pairings WHERE tournament_id = id")} AS pairings
    FROM tournaments
"""
_NAMING = """SELECT tournament_id FROM tournament_members WHERE user_id = :user OR asked_id = :user
    UNION SELECT id FROM tournaments WHERE organiser_id = :user OR ended_by_id = :user"""
_ERASE = (
    # Only an open tournament is to be redrawn.
    f"""UPDATE tournaments SET version = version + 1,
        shown_version = shown_version + (ended_at NOTNULL) WHERE id IN ({_NAMING})""",
    "DELETE FROM titles WHERE user_id = :user",
    "UPDATE tournament_members SET asked_id = NULL WHERE asked_id = :user",
    "DELETE FROM tournament_members WHERE user_id = :user AND entrant IS NULL",
    f"""UPDATE tournament_members SET attendance = '{Attendance.WITHDREW}' WHERE user_id = :user
        AND tournament_id IN (SELECT id FROM tournaments WHERE ended_at IS NULL)""",
    # An alias says nothing but their place in that sign-up, so it links no two tournaments.
    "UPDATE tournament_members SET user_id = -1 - number, name = '' WHERE user_id = :user",
    "UPDATE tournaments SET organiser_id = -1, organiser_name = '' WHERE organiser_id = :user",
    "UPDATE tournaments SET ended_by_id = -1, ended_by_name = '' WHERE ended_by_id = :user",
)


class TournamentChanged(NamedTuple):
    tournament_id: int


async def load(reader: Reader, tournament_id: int) -> Tournament | None:
    row = await reader.row(f"{_SELECT} WHERE id = ?", (tournament_id,))
    return None if row is None else _read(row)


async def open_in(reader: Reader, guild_id: int) -> list[Tournament]:
    """Return a server's open tournaments, newest first."""
    sql = f"{_SELECT} WHERE guild_id = ? AND ended_at IS NULL ORDER BY id DESC"
    return [_read(row) for row in await reader.rows(sql, (guild_id,))]


async def open_naming(reader: Reader, user_id: int) -> list[Tournament]:
    """Return the open tournaments that a user organises, has entered or is asked to enter."""
    sql = f"{_SELECT} WHERE id IN ({_NAMING}) AND ended_at IS NULL ORDER BY id DESC"
    return [_read(row) for row in await reader.rows(sql, {"user": user_id})]


async def entered_by(reader: Reader, guild_id: int, user_id: int) -> list[Tournament]:
    """Return a server's open and finished tournaments of which a user is a member."""
    sql = f"""{_SELECT} WHERE guild_id = ? AND (ended_at IS NULL OR stage = ?)
        AND id IN (SELECT tournament_id FROM tournament_members WHERE user_id = ?)"""
    return [_read(row) for row in await reader.rows(sql, (guild_id, Stage.FINISHED, user_id))]


async def finished_in(reader: Reader, guild_id: int, limit: int) -> list[Tournament]:
    """Return the tournaments that a server has played to their end, the latest first."""
    sql = f"{_SELECT} WHERE guild_id = ? AND stage = ? ORDER BY ended_at DESC LIMIT ?"
    return [_read(row) for row in await reader.rows(sql, (guild_id, Stage.FINISHED, limit))]


async def with_titles(
    reader: Reader, guild_id: int, game: str, since: float, until: float
) -> dict[int, int]:
    """Return by id the version of each that finished in a period, in order, and since any reset."""
    sql = """SELECT id, version FROM tournaments WHERE guild_id = ? AND game = ? AND stage = ?
        AND NOT titles_cleared AND ended_at > ? AND ended_at <= ? ORDER BY ended_at"""
    return dict(map(tuple, await reader.rows(sql, (guild_id, game, Stage.FINISHED, since, until))))


async def matches_with_points(
    reader: Reader, guild_id: int, user_id: int | None, limit: int
) -> list[int]:
    """Return a server's latest matches that gave tournament points, for one user or for anyone."""
    return await reader.column(
        """SELECT match_id FROM tournaments CROSS JOIN pairings ON tournament_id = id
        CROSS JOIN match_ends USING (match_id)
        WHERE guild_id = :guild AND first_points + second_points > 0 AND (:user IS NULL OR EXISTS (
            SELECT 1 FROM players WHERE players.match_id = pairings.match_id AND user_id = :user))
        ORDER BY match_ends.number DESC LIMIT :limit""",
        {"guild": guild_id, "user": user_id, "limit": limit},
    )


async def insert(transaction: Transaction, tournament: Tournament) -> Tournament:
    """Store a new tournament that has no members yet, and return it with its id."""
    await transaction.insert("tournaments", _columns(tournament))
    tournament = replace(tournament, id=await transaction.last_id())
    transaction.announce(TournamentChanged(tournament.id))
    return tournament


async def update(transaction: Transaction, before: Tournament, after: Tournament) -> Tournament:
    """Store what has changed, and return the tournament with its new version.

    `before` must have been loaded in this transaction.
    """
    after, owner = replace(after, version=before.version + 1), {"tournament_id": before.id}
    await rows.update(
        transaction, "tournaments", {"id": before.id}, _columns(before), _columns(after)
    )
    await rows.update_parts(
        transaction, "tournament_members", owner, before.members, after.members, "number"
    )
    await rows.update_parts(
        transaction, "pairings", owner, before.pairings, after.pairings, "round", "number"
    )
    transaction.announce(TournamentChanged(after.id))
    return after


async def postpone_all(transaction: Transaction, seconds: float) -> None:
    """Put off the end of every open sign-up, round and break. A planned start keeps its date."""
    sql = """UPDATE tournaments SET due_at = due_at + ?
        WHERE ended_at IS NULL AND (stage != ? OR planned_for = '')"""
    await transaction.run(sql, (seconds, Stage.SIGN_UP))


async def threads_of(reader: Reader, tournament: Tournament) -> dict[int, int | None]:
    """Return, by match id, the thread of each running table, or `None` for one that has none.

    It is empty until all have found their place, which spares the channel an edit for each.
    """
    ids = [each.match_id for each in tournament.open_pairings]
    rows = await reader.rows(
        """SELECT id, venue, channel_id FROM matches
        WHERE id IN (SELECT value FROM json_each(?)) AND venue != ?""",
        (json.dumps(ids), VenueKind.BEFORE_THREAD),
    )
    threads = {at: thread if kind == VenueKind.OWN_THREAD else None for at, kind, thread in rows}
    return threads if len(threads) == len(ids) else {}


async def erase_user(transaction: Transaction, user_id: int) -> None:
    """Put a nameless alias in a user's place in every tournament, and delete their titles."""
    for sql in _ERASE:
        await transaction.run(sql, {"user": user_id})


async def delete_in_guild(transaction: Transaction, guild_id: int) -> None:
    for each in await transaction.column(
        "SELECT id FROM tournaments WHERE guild_id = ?", (guild_id,)
    ):
        await jobs.put(transaction, jobs.Job(JOB, each), None)
    await transaction.run("DELETE FROM tournaments WHERE guild_id = ?", (guild_id,))


def _columns(tournament: Tournament) -> dict[str, object]:
    return {
        **rows.columns(tournament, "id", "terms", "organiser", "members", "pairings", "ended_by"),
        **rows.columns(tournament.terms, "venue"),
        **tournament.terms.venue.columns,
        "organiser_id": tournament.organiser.id,
        "organiser_name": tournament.organiser.name,
        "ended_by_id": tournament.ended_by and tournament.ended_by.id,
        "ended_by_name": tournament.ended_by and tournament.ended_by.name,
    }


def _read(row: sqlite3.Row) -> Tournament:
    ended_by = row["ended_by_name"]
    return rows.read(
        Tournament,
        row,
        terms=rows.read(Terms, row, venue=Venue.of(row)),
        organiser=Person(row["organiser_id"], row["organiser_name"]),
        members=rows.read_parts(Member, row["members"], "number"),
        pairings=rows.read_parts(Pairing, row["pairings"], "round", "number"),
        ended_by=None if ended_by is None else Person(row["ended_by_id"], ended_by),
    )
