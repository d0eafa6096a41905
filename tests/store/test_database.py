import asyncio
import sqlite3
import subprocess
import sys
from contextlib import closing

import aiosqlite
import pytest

from bot.store import database as database_module
from bot.store import preferences as preferences_module
from bot.store.database import Database
from bot.store.errors import BusyError
from bot.store.play.match import Pace
from bot.store.preferences import Preferences, UserPreferences

SECOND_BOT = """
import asyncio, pathlib, sys
from bot.store.database import Database

async def main():
    database = Database(pathlib.Path(sys.argv[1]))
    await database.open()
    await database.close()

asyncio.run(main())
"""
BEAT = "INSERT INTO heartbeat VALUES (1, ?)"


@pytest.fixture
async def database(tmp_path, monkeypatch):
    monkeypatch.setattr(database_module, "BUSY_SECONDS", 0.001)
    database = Database(tmp_path / "new folder" / "spelkast.db")
    await database.open()
    yield database
    await database.close()


def start_second_bot(path):
    command = [sys.executable, "-c", SECOND_BOT, path]
    return subprocess.run(command, capture_output=True, text=True, check=False)


async def test_a_second_bot_is_refused_until_the_first_has_stopped(database):
    assert "Another Spelkast is already running" in start_second_bot(database.path).stderr
    await database.close()
    assert start_second_bot(database.path).returncode == 0


async def test_a_transaction_sees_its_own_writes_and_others_only_once_it_is_whole(database):
    assert await database.reader.value("PRAGMA journal_mode") == "wal"
    async with database.transaction() as transaction:
        await transaction.run(BEAT, (7,))
        assert await transaction.value("SELECT seen_at FROM heartbeat") == 7
        assert await database.reader.value("SELECT seen_at FROM heartbeat") is None
    assert await database.reader.value("SELECT seen_at FROM heartbeat") == 7


async def test_a_write_that_fails_raises_at_once_and_undoes_the_whole_transaction(database):
    steps = []

    async def write():
        async with database.transaction() as transaction:
            for number in (7, 8):
                steps.append(await transaction.run(BEAT, (number,)))

    with pytest.raises(sqlite3.IntegrityError):
        await write()
    assert steps == [1]
    async with database.transaction() as transaction:
        assert await transaction.rows("SELECT * FROM heartbeat") == []


async def test_of_writers_that_come_at_once_only_the_failing_one_is_undone(database):
    async def write(number):
        async with database.transaction() as transaction:
            await transaction.run("UPDATE heartbeat SET seen_at = 10 * seen_at + ?", (number,))
            if number == 2:
                await transaction.run(BEAT, (0,))
            if number == 3:
                raise ValueError
            if number == 4:
                assert await transaction.value("SELECT seen_at FROM heartbeat") == 14

    async with database.transaction() as transaction:
        await transaction.run(BEAT, (0,))
    errors = await asyncio.gather(*map(write, range(1, 6)), return_exceptions=True)
    assert [error and type(error) for error in errors] == [
        None,
        sqlite3.IntegrityError,
        ValueError,
        None,
        None,
    ]
    assert await database.reader.value("SELECT seen_at FROM heartbeat") == 145


async def test_a_queue_of_writers_waits_for_a_locked_database_only_once(database):
    async def write():
        async with database.transaction() as transaction:
            await transaction.run(BEAT, (7,))

    with closing(sqlite3.connect(database.path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        errors = await asyncio.gather(*(write() for _ in range(5)), return_exceptions=True)
    assert all(isinstance(error, BusyError) for error in errors)
    assert [error.__cause__ is not None for error in errors] == [True] + [False] * 4
    await write()


async def test_no_open_cursor_leaves_the_databases_thread(database, monkeypatch):
    """One that is freed elsewhere resets its statement, which the next write may be running."""
    left, make = [], aiosqlite.Cursor.__init__

    def made(cursor, connection, inner):
        left.append(cursor)
        make(cursor, connection, inner)

    monkeypatch.setattr(aiosqlite.Cursor, "__init__", made)
    async with database.transaction() as transaction:
        await transaction.insert("heartbeat", {"id": 1, "seen_at": 1})
        await transaction.run_many("UPDATE heartbeat SET seen_at = seen_at + ?", [(2,), (3,)])
        assert await transaction.run("UPDATE heartbeat SET seen_at = 2 * seen_at") == 1
        assert await transaction.run("DELETE FROM heartbeat WHERE id = 2") == 0
    assert await database.reader.value("SELECT seen_at FROM heartbeat") == 12
    assert left
    for cursor in left:
        with pytest.raises(sqlite3.ProgrammingError, match="closed cursor"):
            await cursor.fetchall()


async def test_preferences_come_back_as_they_were_set(database):
    preferences = Preferences(database)
    assert await preferences.user(1) == UserPreferences(1)
    await asyncio.gather(
        preferences.change_user(1, language="nl"), preferences.change_user(1, dm_closed=True)
    )
    guild = await preferences.change_guild(2, pace=Pace.RELAXED, channel_ids=(2**62, 4))
    for source in (preferences, Preferences(database)):
        assert await source.user(1) == UserPreferences(1, language="nl", dm_closed=True)
        assert await source.guild(2) == guild


async def test_preferences_read_just_before_they_were_deleted_are_not_kept(database, monkeypatch):
    await Preferences(database).change_user(1, language="nl")
    preferences, load = Preferences(database), preferences_module._load

    deletions = []

    async def delete():
        async with preferences.deleting_user(1):
            pass

    async def overtaken(*arguments):
        user = await load(*arguments)
        if user.language:
            deletions.append(asyncio.create_task(delete()))
            for _ in range(20):
                await database.reader.value("SELECT 1")
        return user

    monkeypatch.setattr(preferences_module, "_load", overtaken)
    await preferences.user(1)
    await asyncio.gather(*deletions)
    assert await preferences.user(1) == UserPreferences(1)


async def test_many_rows_fit_the_statements_of_the_oldest_sqlite(database):
    writer = database._writer
    await writer._execute(writer._conn.setlimit, sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER, 999)
    async with database.transaction() as transaction:
        await transaction.insert("bars", *({"guild_id": 1, "user_id": at} for at in range(1200)))
    assert await database.reader.column("SELECT user_id FROM bars ORDER BY 1") == [*range(1200)]


async def test_every_commit_waits_for_the_disk(database):
    full = 2
    async with database.transaction() as transaction:
        assert await transaction.value("PRAGMA synchronous") == full


async def test_a_transaction_that_is_cancelled_is_undone_and_lets_the_next_in(database):
    has_written = asyncio.Event()

    async def write(seen_at, then=None):
        async with database.transaction() as transaction:
            await transaction.run(BEAT, (seen_at,))
            has_written.set()
            if then:
                await then.wait()

    inside, waiting, last = map(
        asyncio.create_task, (write(1, then=asyncio.Event()), write(2), write(3))
    )
    await has_written.wait()
    waiting.cancel()
    inside.cancel()
    await last
    assert await database.reader.column("SELECT seen_at FROM heartbeat") == [3]


async def test_what_follows_a_commit_sees_it_and_never_follows_a_rollback(database, caplog):
    heard = []

    def listen(event):
        with closing(sqlite3.connect(database.path)) as other:
            heard.append((event, other.execute("SELECT seen_at FROM heartbeat").fetchall()))

    async def write(*times):
        async with database.transaction() as transaction:
            transaction.after_commit(lambda: 1 / 0)
            transaction.announce(f"{len(times)} writes")
            await transaction.run_many(BEAT, [(each,) for each in times])

    database.subscribe(str, listen)
    with pytest.raises(sqlite3.IntegrityError):
        await write(1, 2)
    await write(3)
    assert heard == [("1 writes", [(3,)])]
    assert caplog.text.count("ZeroDivisionError") == 1
