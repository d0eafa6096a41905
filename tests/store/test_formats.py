"""The samples in `formats` stand for people's databases, so they are never edited."""

import sqlite3
from contextlib import closing

import pytest

from bot.store.maintenance import migrations
from bot.store.records import Ending, Person
from bot.tables import lobby, presence
from bot.tables.timing import DAY
from tests.store.make_format import FORMATS
from tests.tables.room import Room


@pytest.mark.parametrize("number", sorted(int(each.stem) for each in FORMATS.glob("*.sql")))
async def test_the_matches_of_an_old_database_are_played_to_their_end(number, tmp_path):
    room = Room(tmp_path / "spelkast.db")
    with closing(sqlite3.connect(room.path)) as connection:
        connection.executescript((FORMATS / f"{number}.sql").read_text(encoding="utf-8"))
    results = "SELECT match_id, user_id, outcome FROM scores"
    old_results = set(room.sql(results))
    unfinished = [match_id for (match_id,) in room.sql("SELECT match_id FROM deadlines")]
    assert old_results
    assert unfinished
    room.clock.time += 400 * DAY

    async with room:
        assert room.sql("PRAGMA user_version") == [(len(migrations()),)]
        for (match_id,) in room.sql("SELECT id FROM matches"):
            table = await room.tables.get(match_id)
            assert table.is_over == (match_id not in unfinished)
            host = Person(table.match.host_id, "")
            if not table.is_over:
                await room.act(table, host, lobby.start if table.is_lobby else presence.resume)
            table = await room.play_out(table)
            assert table.match.ending is Ending.PLAYED
            await room.check_log(table)

    assert sorted(room.scored) == sorted(unfinished)
    assert old_results < set(room.sql(results))
    assert room.sql("PRAGMA foreign_key_check") == []
