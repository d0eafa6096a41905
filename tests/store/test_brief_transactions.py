import asyncio
import sqlite3
from contextlib import closing, suppress

import pytest

from bot.store import database as database_module
from bot.store import direct
from bot.store.database import Database
from bot.store.errors import BusyError, DiskError


@pytest.fixture
async def database(tmp_path, monkeypatch):
    monkeypatch.setattr(database_module, "BUSY_SECONDS", 0.001)
    database = Database(tmp_path / "spelkast.db")
    await database.open()
    async with database.transaction() as transaction:
        await transaction.run("CREATE TABLE notes (note UNIQUE)")
    yield database
    await database.close()


async def write(database, *notes):
    async with database.transaction(brief=True) as transaction:
        await transaction.run_many("INSERT INTO notes VALUES (?)", [(each,) for each in notes])


async def stored(database):
    return await database.reader.column("SELECT note FROM notes ORDER BY rowid")


async def test_those_that_waited_all_end_in_one_round_of_the_event_loop(database):
    async with database.transaction():
        writes = [asyncio.create_task(write(database, number)) for number in range(20)]
        await asyncio.sleep(0)
        assert not any(each.done() for each in writes)
    await asyncio.sleep(0)
    assert all(each.done() for each in writes)
    assert await stored(database) == list(range(20))


async def test_one_that_fails_is_undone(database):
    with pytest.raises(sqlite3.IntegrityError):
        await write(database, 1, 1)
    await write(database, 2)
    assert await stored(database) == [2]


async def test_a_lock_and_a_full_disk_are_store_errors(database):
    with closing(sqlite3.connect(database.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(BusyError):
            await write(database, 1)
    async with database.transaction() as transaction:
        await transaction.run("PRAGMA max_page_count = 1")
    with pytest.raises(DiskError):
        await write(database, bytes(1_000_000))
    assert await stored(database) == []


async def test_the_event_loop_goes_on_while_one_waits_for_a_lock(tmp_path, monkeypatch):
    monkeypatch.setattr(database_module, "BUSY_SECONDS", 20)
    database = Database(tmp_path / "patient.db")
    await database.open()
    async with database.transaction() as transaction:
        await transaction.run("CREATE TABLE notes (note)")
    with closing(sqlite3.connect(database.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        writing = asyncio.create_task(write(database, 1))
        await asyncio.sleep(0)
        other.execute("INSERT INTO notes VALUES (0)")
        other.commit()
    await writing
    assert await stored(database) == [0, 1]
    await database.close()


async def test_one_that_is_cancelled_is_undone_and_lets_the_next_in(database):
    async def write_and_hang():
        async with database.transaction(brief=True) as transaction:
            await transaction.run("INSERT INTO notes VALUES (1)")
            await asyncio.Event().wait()

    inside, waiting, last = map(
        asyncio.create_task, (write_and_hang(), write(database, 2), write(database, 3))
    )
    await asyncio.sleep(0)
    waiting.cancel()
    inside.cancel()
    await last
    assert await stored(database) == [3]


async def test_only_the_thread_makes_checkpoints_and_it_gets_its_turn(database, monkeypatch):
    monkeypatch.setattr(direct, "CHECKPOINT_PAGES", 1)
    size = database.path.stat().st_size
    for number in range(direct.MOST_IN_A_ROW):
        await write(database, f"{number:1000}")
    assert database.path.stat().st_size == size
    await write(database, "one more")
    assert database.path.stat().st_size > size


@pytest.mark.parametrize("hitch", [None, "a failure", "a lock"])
async def test_only_a_brief_one_commits_without_waiting_for_the_disk(database, hitch):
    normal, full = 1, 2
    async with database.transaction(brief=True) as transaction:
        assert await transaction.value("PRAGMA synchronous") == normal
    with closing(sqlite3.connect(database.path)) as other, suppress(BusyError, sqlite3.Error):
        if hitch == "a lock":
            other.execute("BEGIN IMMEDIATE")
        await write(database, 1, 1 if hitch == "a failure" else 2)
    async with database.transaction() as transaction:
        assert await transaction.value("PRAGMA synchronous") == full
