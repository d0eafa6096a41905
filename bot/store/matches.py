"""Matches with their seats, players and move log."""

import json
import sqlite3
from collections.abc import Sequence
from dataclasses import replace

from bot.engine.game import Level
from bot.store.database import Reader, Transaction
from bot.store.errors import OutdatedError
from bot.store.records import (
    Ending,
    LoggedMove,
    Match,
    Notice,
    Pace,
    Person,
    Player,
    PlayerStatus,
    Seat,
    Setup,
)

# One statement, so that a match and its seats come from the same moment.
# Left to itself, json_array would round a time to 15 digits.
_SELECT = """
    SELECT matches.*,
        (SELECT json_group_array(json_array(
            number, turns, decision, json(printf('%!.17g', since)), notice, calls, forced))
         FROM seats WHERE match_id = id) AS seats,
        (SELECT json_group_array(json_array(
            user_id, name, seat, standing, substitute, moves, misses,
            json(printf('%!.17g', moved_at)), wants_end))
         FROM players WHERE match_id = id) AS players
    FROM matches
"""


async def load(reader: Reader, match_id: int) -> Match | None:
    row = await reader.row(f"{_SELECT} WHERE id = ?", (match_id,))
    return None if row is None else _read_match(row)


async def open_in_guild(reader: Reader, guild_id: int) -> list[Match]:
    """Newest first."""
    sql = f"{_SELECT} WHERE guild_id = ? AND ending IS NULL ORDER BY id DESC"
    return [_read_match(row) for row in await reader.rows(sql, (guild_id,))]


async def count_open_in_guild(reader: Reader, guild_id: int) -> int:
    sql = "SELECT count(*) FROM matches WHERE guild_id = ? AND ending IS NULL"
    return int(await reader.value(sql, (guild_id,)))


async def open_for_user(reader: Reader, user_id: int) -> list[Match]:
    """Those in which they hold a seat, newest first."""
    sql = f"""{_SELECT} WHERE id IN (
        SELECT match_id FROM players JOIN deadlines USING (match_id)
        WHERE user_id = ? AND standing NOT IN ('left', 'withdrew')
    ) ORDER BY id DESC"""
    return [_read_match(row) for row in await reader.rows(sql, (user_id,))]


async def count_joined(reader: Reader, user_id: int, except_at: int | None = None) -> int:
    """The open matches in which they hold a seat, invitations aside."""
    sql = """SELECT count(*) FROM players JOIN deadlines USING (match_id)
        WHERE user_id = ? AND standing IN ('playing', 'away') AND match_id IS NOT ?"""
    return int(await reader.value(sql, (user_id, except_at)))


async def open_rematch(reader: Reader, match: Match) -> int | None:
    sql = "SELECT id FROM matches WHERE guild_id = ? AND ending IS NULL AND rematch_of = ?"
    match_id: int | None = await reader.value(sql, (match.setup.guild_id, match.id))
    return match_id


async def load_log(reader: Reader, match_id: int) -> list[LoggedMove]:
    sql = "SELECT seat, action FROM moves WHERE match_id = ? ORDER BY number"
    return [LoggedMove(*row) for row in await reader.rows(sql, (match_id,))]


async def insert(transaction: Transaction, match: Match, moves: Sequence[LoggedMove]) -> Match:
    """Returns the match with its id."""
    setup = match.setup
    columns = {
        "game": setup.game,
        "options": json.dumps(dict(setup.options)),
        "pace": setup.pace,
        "level": setup.level,
        "practice": setup.practice,
        "private": setup.private,
        "event": setup.event,
        "guild_id": setup.guild_id,
        "channel_id": setup.channel_id,
        "rematch_of": setup.rematch_of,
        "opened_at": match.opened_at,
        **_changing_columns(match),
    }
    match_id = await transaction.value(
        f"INSERT INTO matches ({', '.join(columns)}) "
        f"VALUES ({', '.join('?' * len(columns))}) RETURNING id",
        tuple(columns.values()),
    )
    match = replace(match, id=match_id)
    _write_parts(transaction, match, match.seats, match.players, moves)
    return match


async def update(
    transaction: Transaction, before: Match, after: Match, moves: Sequence[LoggedMove]
) -> Match:
    """Returns the match with its new version. The transaction may then raise `OutdatedError`."""
    after = replace(after, version=before.version + 1)
    columns = _changing_columns(after)
    transaction.queue(
        f"UPDATE matches SET {', '.join(f'{name} = ?' for name in columns)} "
        "WHERE id = ? AND version = ? RETURNING id",
        [(*columns.values(), before.id, before.version)],
        if_no_row=OutdatedError,
    )
    staying = {player.user_id for player in after.players}
    transaction.queue(
        "DELETE FROM players WHERE match_id = ? AND user_id = ?",
        ((before.id, player.user_id) for player in before.players if player.user_id not in staying),
    )
    seats = [seat for seat in after.seats if seat not in before.seats]
    players = [player for player in after.players if player not in before.players]
    _write_parts(transaction, after, seats, players, moves)
    return after


def _changing_columns(match: Match) -> dict[str, object]:
    return {
        "version": match.version,
        "host_id": match.host_id,
        "state": match.state,
        "log_length": match.log_length,
        "touched_at": match.touched_at,
        "paused": match.paused,
        "ending": match.ending,
        "ended_at": match.ended_at,
        "ended_by_id": match.ended_by and match.ended_by.id,
        "ended_by_name": match.ended_by and match.ended_by.name,
    }


def _write_parts(
    transaction: Transaction,
    match: Match,
    seats: Sequence[Seat],
    players: Sequence[Player],
    moves: Sequence[LoggedMove],
) -> None:
    transaction.queue(
        "REPLACE INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        ((match.id, *_values(seat)) for seat in seats),
    )
    transaction.queue(
        "REPLACE INTO players VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        ((match.id, *_values(player)) for player in players),
    )
    first = match.log_length - len(moves)
    transaction.queue(
        "INSERT INTO moves VALUES (?, ?, ?, ?)",
        ((match.id, number, *move) for number, move in enumerate(moves, first)),
    )


def _values(record: Seat | Player) -> list[object]:
    """A record's fields are in the order of its table's columns."""
    return [getattr(record, name) for name in record.__slots__]


def _read_match(row: sqlite3.Row) -> Match:
    setup = Setup(
        game=row["game"],
        guild_id=row["guild_id"],
        channel_id=row["channel_id"],
        options=json.loads(row["options"]),
        pace=Pace(row["pace"]),
        level=Level(row["level"]),
        practice=bool(row["practice"]),
        private=bool(row["private"]),
        event=row["event"],
        rematch_of=row["rematch_of"],
    )
    seats = (
        Seat(number, turns, decision, since, Notice(notice), calls, bool(forced))
        for number, turns, decision, since, notice, calls, forced in sorted(
            json.loads(row["seats"])
        )
    )
    players = (
        Player(
            user_id, name, seat, PlayerStatus(status), bool(sub), moves, misses, moved, bool(end)
        )
        for user_id, name, seat, status, sub, moves, misses, moved, end in json.loads(
            row["players"]
        )
    )
    ended_by = row["ended_by_name"]
    return Match(
        id=row["id"],
        setup=setup,
        host_id=row["host_id"],
        opened_at=row["opened_at"],
        touched_at=row["touched_at"],
        seats=tuple(seats),
        players=tuple(players),
        version=row["version"],
        state=row["state"],
        log_length=row["log_length"],
        paused=bool(row["paused"]),
        ending=row["ending"] and Ending(row["ending"]),
        ended_at=row["ended_at"],
        ended_by=None if ended_by is None else Person(row["ended_by_id"], ended_by),
    )
