"""A database file that is damaged or empty, and a SQLite that is not enough."""

import asyncio
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.store import database as database_module
from bot.store.database import Database
from bot.store.disk import maintenance, sqlite_version
from bot.store.errors import DamagedError, StoreError
from tests.store import harm
from tests.tables.room import ANN, SOLO, Room

RESTORE = r"^The database .* is damaged \(.*\): restore a backup"


@pytest.fixture
async def path(tmp_path):
    async with Room(tmp_path / "spelkast.db") as room:
        await room.match(SOLO, ANN)
    return room.path


async def write(database):
    async with database.transaction() as transaction:
        await transaction.run("DELETE FROM heartbeat")


@pytest.mark.parametrize(
    "damage",
    [
        harm.cut_in_half,
        harm.cut_off_the_last_byte,
        harm.cut_to_one_byte,
        harm.zero_the_header,
        harm.zero_a_table,
        harm.garble_the_schema,
    ],
)
async def test_damage_is_named_by_a_start_a_check_and_a_backup(path, damage, tmp_path):
    damaged = damage(path)
    copy = tmp_path / "copy.db"
    for use in (Database(path).open(), maintenance.inspect(path), maintenance.backup(path, copy)):
        with pytest.raises(DamagedError, match=RESTORE):
            await use
    assert path.read_bytes() == damaged
    assert not copy.exists()


async def test_the_log_of_a_crash_is_not_merged_into_a_damaged_file(path, tmp_path):
    crashed = tmp_path / "crashed.db"
    async with Room(path) as room:
        await write(room.database)
        for end in ("", "-wal"):
            shutil.copy(f"{path}{end}", f"{crashed}{end}")
    damaged = harm.zero_a_table(crashed)
    with pytest.raises(DamagedError):
        await Database(crashed).open()
    assert crashed.read_bytes() == damaged


async def test_a_write_that_a_crash_left_half_done_is_undone_and_is_no_damage(path, tmp_path):
    crashed = tmp_path / "crashed.db"
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.executescript(
            "PRAGMA journal_mode = DELETE; PRAGMA cache_size = 1; BEGIN; DELETE FROM matches;"
            "CREATE TABLE half AS SELECT zeroblob(500000);"
        )
        for end in ("", "-journal"):
            shutil.copy(f"{path}{end}", f"{crashed}{end}")
    async with Room(crashed) as room:
        assert await room.database.reader.value("SELECT count(*) FROM matches") == 1


async def test_damage_that_a_query_meets_is_logged_once_and_ends_all_writing(path, caplog):
    database = Database(path)
    await database.open()
    harm.zero_a_table(path)
    for _ in range(2):
        with pytest.raises(DamagedError, match=RESTORE):
            await database.reader.rows("SELECT * FROM pairs NOT INDEXED")
    with pytest.raises(DamagedError, match=RESTORE):
        await write(database)
    await database.close()
    assert [record.levelname for record in caplog.records] == ["ERROR"]
    assert "restore a backup" in caplog.text


async def test_a_large_database_opens_first_and_is_checked_afterwards(path, monkeypatch, caplog):
    monkeypatch.setattr(database_module, "LARGE_BYTES", 1000)
    harm.zero_a_table(path)
    database, others = Database(path), asyncio.all_tasks()
    await database.open()
    assert caplog.text == ""
    await asyncio.gather(*asyncio.all_tasks() - others)
    assert "restore a backup" in caplog.text
    with pytest.raises(DamagedError):
        await write(database)
    await database.close()


async def test_a_large_database_is_checked_before_it_is_upgraded(path, monkeypatch):
    monkeypatch.setattr(database_module, "LARGE_BYTES", 1000)
    monkeypatch.setattr(maintenance, "migrations", lambda now=maintenance.migrations: now() * 2)
    damaged = harm.zero_a_table(path)
    with pytest.raises(DamagedError, match=RESTORE):
        await Database(path).open()
    assert path.read_bytes() == damaged


async def test_a_file_without_bytes_opens_with_a_warning_and_a_new_one_without(tmp_path, caplog):
    (tmp_path / "empty.db").touch()
    for name in ("new.db", "empty.db", "empty.db"):
        async with Room(tmp_path / name):
            pass
    (record,) = caplog.records
    assert record.levelname == "WARNING"
    assert "empty.db is an empty file" in record.message


async def test_a_sqlite_without_json_is_refused_before_a_file_is_made(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite_version, "NEEDS_JSON", "SELECT no_such_function()")
    with pytest.raises(StoreError, match=r"with its JSON functions, and .* without them"):
        await Database(tmp_path / "spelkast.db").open()
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("lose", [Path.unlink, lambda path: path.write_bytes(b"")])
async def test_a_lost_database_is_not_begun_afresh_beside_its_backups(path, lose):
    async with Room(path, backups=7):
        (backup,) = path.parent.glob("auto-backups/*")
    lose(path)
    with pytest.raises(StoreError, match=re.escape(f"run `spelkast restore {backup}`")):
        await Database(path).open()
    assert not path.exists() or not path.read_bytes()


async def test_the_log_of_a_replaced_database_is_not_merged_into_the_restored_one(path, tmp_path):
    restored = tmp_path / "restored.db"
    await maintenance.backup(path, restored)
    async with Room(path) as room:
        await room.match(SOLO, ANN)
        shutil.copy(f"{path}-wal", f"{restored}-wal")
    before = restored.read_bytes()
    with pytest.raises(StoreError, match=r"restored\.db-wal is left from the database that was"):
        await Database(restored).open()
    assert restored.read_bytes() == before
