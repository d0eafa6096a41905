"""Read and write matches, with their seats, players and move log. Only `Tables` writes them."""

import json
import sqlite3
import sys
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.store import jobs, rows
from bot.store.database import Reader, Transaction
from bot.store.errors import OutdatedError
from bot.store.play.match import Ending, LoggedMove, Match, Person, Player, Seat, Series, Setup
from bot.store.play.occasion import POLICIES, Occasion, OccasionKind
from bot.store.play.venue import UNSHARED, Venue

# One statement, so that a match and its seats come from the same moment.
_SELECT = f"""
    SELECT matches.*,
        {rows.select_parts(Seat, "seats WHERE match_id = id")} AS seats,
        {rows.select_parts(Player, "players WHERE match_id = id")} AS players,
        (SELECT json_group_array(user_id) FROM removals WHERE match_id = id) AS removed_ids
    FROM matches
"""
# A match is open while it has a job, which is quicker to look up than its `ending`.
_OPEN_PLAYERS = f"players CROSS JOIN jobs ON kind = '{jobs.MATCH}' AND subject = match_id"


class SharedTable(NamedTuple):
    """Where an open match is shown. A start reads this of all, and whole matches would be slow."""

    match_id: int
    venue: Venue
    is_blocked: bool


async def load(reader: Reader, match_id: int) -> Match | None:
    row = await reader.row(f"{_SELECT} WHERE id = ?", (match_id,))
    return None if row is None else _read_match(row)


async def open_ids(reader: Reader) -> list[int]:
    return await reader.column("SELECT id FROM matches WHERE ending IS NULL")


async def open_solos_and_races(reader: Reader, game: str) -> list[tuple[int, float]]:
    """Return a game's open races and matches of one seat, each with the time of its opening."""
    sql = f"""SELECT id, opened_at FROM jobs CROSS JOIN matches ON id = subject
        WHERE kind = '{jobs.MATCH}' AND game = ? AND (json_extract(options, '$.race')
            OR NOT EXISTS (SELECT 1 FROM seats WHERE match_id = id AND number))"""
    return [(match_id, at) for match_id, at in await reader.rows(sql, (game,))]


async def planners(reader: Reader) -> list[tuple[int, int]]:
    """Return the match and the user of each plan in an open match."""
    sql = f"""SELECT match_id, user_id FROM jobs CROSS JOIN players ON match_id = subject
        WHERE kind = '{jobs.MATCH}' AND plan IS NOT NULL"""
    return [(match_id, user_id) for match_id, user_id in await reader.rows(sql)]


async def ids_in_guild(reader: Reader, guild_id: int, limit: int) -> list[int]:
    sql = "SELECT id FROM matches WHERE guild_id = ? LIMIT ?"
    return await reader.column(sql, (guild_id, limit))


async def open_matches_in(reader: Reader, guild_id: int) -> list[Match]:
    """Return a server's open matches, newest first."""
    sql = f"{_SELECT} WHERE guild_id = ? AND ending IS NULL ORDER BY id DESC"
    return [_read_match(row) for row in await reader.rows(sql, (guild_id,))]


async def shared_tables(reader: Reader, guild_id: int, channel_id: int | None) -> list[SharedTable]:
    """Return a server's open tables for others to see, or those in one channel and its threads."""
    sql = """SELECT id, venue, channel_id, parent_id, blocked_at FROM matches
        WHERE guild_id = ? AND ending IS NULL AND venue NOT IN (?, ?)
            AND coalesce(?, channel_id) IN (channel_id, parent_id)"""
    found = await reader.rows(sql, (guild_id, *UNSHARED, channel_id))
    return [SharedTable(row["id"], Venue.of(row), row["blocked_at"] is not None) for row in found]


async def count_shared(reader: Reader, guild_id: int) -> int:
    """Count a server's open matches that have a table for others to see."""
    sql = "SELECT count(*) FROM matches WHERE guild_id = ? AND ending IS NULL"
    return int(await reader.value(f"{sql} AND venue NOT IN (?, ?)", (guild_id, *UNSHARED)))


async def count_all(reader: Reader, since: float) -> tuple[int, int, int]:
    """Count the open tables, the blocked among them, and the matches begun at tables since then."""
    # Ids rise with time, which spares a look at all older matches.
    older = "SELECT id FROM matches WHERE opened_at < ? ORDER BY id DESC LIMIT 1"
    begun = f"SELECT count(*) FROM matches WHERE id > coalesce(({older}), 0) AND state IS NOT NULL"
    sql = f"SELECT count(*), count(blocked_at), ({begun}) FROM matches WHERE ending IS NULL"
    ((open_tables, blocked, begun_since),) = await reader.rows(sql, (since,))
    return open_tables, blocked, begun_since


async def open_matches_of(reader: Reader, user_id: int) -> list[Match]:
    """Return the open matches in which a user holds a seat, newest first."""
    sql = f"""{_SELECT} WHERE id IN (
        SELECT match_id FROM {_OPEN_PLAYERS}
        WHERE user_id = ? AND status NOT IN ('left', 'withdrew')
    ) ORDER BY id DESC"""
    return [_read_match(row) for row in await reader.rows(sql, (user_id,))]


async def count_joined(reader: Reader, user_id: int) -> int:
    """Count the open matches that go toward a user's limit.

    Invitations don't, nor do matches in a server that has removed the bot.
    """
    limited = [kind for kind, policy in POLICIES.items() if policy.is_limited]
    sql = f"""SELECT count(*) FROM {_OPEN_PLAYERS} CROSS JOIN matches ON matches.id = match_id
        LEFT JOIN guilds ON guilds.id = guild_id
        WHERE user_id = ? AND (status IN ('playing', 'away') OR must_rejoin) AND removed_at IS NULL
            AND occasion IN (SELECT value FROM json_each(?))"""
    return int(await reader.value(sql, (user_id, json.dumps(limited))))


async def find_open_rematch(
    reader: Reader, match: Match, series_id: int, kind: OccasionKind
) -> int | None:
    """Return the id of an open rematch of this match, or of another one in its series."""
    sql = """SELECT id FROM matches WHERE guild_id = ? AND ending IS NULL
        AND (rematch_of = ? OR series_id = ?) AND occasion = ?"""
    guild_id = match.setup.guild_id
    match_id: int | None = await reader.value(sql, (guild_id, match.id, series_id, kind))
    return match_id


async def latest_in_series(reader: Reader, match_id: int) -> int | None:
    """Return the newest match with a result in this match's series, or else this match."""
    sql = """SELECT coalesce((SELECT max(id) FROM matches
            WHERE series_id = coalesce(own.series_id, own.id) AND ending = ?), id)
        FROM matches AS own WHERE id = ?"""
    latest: int | None = await reader.value(sql, (Ending.PLAYED, match_id))
    return latest


async def load_log(
    reader: Reader, match_id: int, start: int = 0, end: int = sys.maxsize
) -> list[LoggedMove]:
    """Return a match's move log, or the slice `start:end` of it."""
    sql = """SELECT seat, action, made_by FROM moves
        WHERE match_id = ? AND number >= ? AND number < ? ORDER BY number"""
    return [rows.read(LoggedMove, row) for row in await reader.rows(sql, (match_id, start, end))]


async def insert(transaction: Transaction, match: Match, moves: Sequence[LoggedMove]) -> Match:
    """Store a new match, and return it with its id."""
    await transaction.insert("matches", _columns(match))
    match = replace(match, id=await transaction.last_id())
    await _write_parts(transaction, None, match, moves)
    return match


async def update(
    transaction: Transaction, before: Match, after: Match, moves: Sequence[LoggedMove]
) -> Match:
    """Store what has changed, and return the match with its new version.

    Raises `OutdatedError` if the stored match is no longer `before`.
    """
    after = replace(after, version=before.version + 1)
    key = {"id": before.id, "version": before.version}
    if not await rows.update(transaction, "matches", key, _columns(before), _columns(after)):
        raise OutdatedError
    await _write_parts(transaction, before, after, moves)
    return after


async def delete(transaction: Transaction, match_ids: Sequence[int]) -> None:
    """Delete matches with all that belongs to them."""
    for match_id in match_ids:
        await transaction.run("DELETE FROM matches WHERE id = ?", (match_id,))
        await jobs.put(transaction, jobs.Job(jobs.MATCH, match_id), None)


def _columns(match: Match) -> dict[str, object]:
    setup, series, ended_by = match.setup, match.series, match.ended_by
    return {
        **rows.columns(match, "id", "setup", "venue", "seats", "players", "ended_by", "series"),
        **rows.columns(setup, "occasion", "removed_ids"),
        **match.venue.columns,
        "occasion": setup.occasion.kind,
        "occasion_key": setup.occasion.key,
        "ended_by_id": ended_by and ended_by.id,
        "ended_by_name": ended_by and ended_by.name,
        "series_id": series and series.first_id,
        "series_score": series and json.dumps({"wins": series.wins, "draws": series.draws}),
    }


async def _write_parts(
    transaction: Transaction, before: Match | None, match: Match, moves: Sequence[LoggedMove]
) -> None:
    owner = {"match_id": match.id}
    seats, players = (before.seats, before.players) if before else ((), ())
    await rows.update_parts(transaction, "seats", owner, seats, match.seats, "number")
    await rows.update_parts(transaction, "players", owner, players, match.players, "user_id")
    if match.setup.removed_ids != (before.setup.removed_ids if before else set()):
        await transaction.run("DELETE FROM removals WHERE match_id = ?", (match.id,))
        removals = (owner | {"user_id": each} for each in match.setup.removed_ids)
        await transaction.insert("removals", *removals)
    numbered = enumerate(moves, match.log_length - len(moves))
    # A step that begins a match again, as for a new daily code, writes over its log.
    await transaction.replace(
        "moves", *(owner | {"number": number} | move._asdict() for number, move in numbered)
    )


def _read_match(row: sqlite3.Row) -> Match:
    occasion = Occasion(OccasionKind(row["occasion"]), row["occasion_key"])
    ended_by = row["ended_by_name"]
    return rows.read(
        Match,
        row,
        setup=rows.read(Setup, row, occasion=occasion),
        venue=Venue.of(row),
        seats=rows.read_parts(Seat, row["seats"], "number"),
        players=rows.read_parts(Player, row["players"], "user_id"),
        ended_by=None if ended_by is None else Person(row["ended_by_id"], ended_by),
        series=_read_series(row),
    )


def _read_series(row: sqlite3.Row) -> Series | None:
    if row["series_id"] is None:
        return None
    score = json.loads(row["series_score"])
    return Series(row["series_id"], tuple(score["wins"]), score["draws"])
