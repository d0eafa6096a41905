import shutil
import sqlite3
from contextlib import closing

import pytest

from bot.store.database import Database
from bot.store.disk import maintenance
from bot.store.errors import StoreError
from tests.tables.room import ANN, SOLO, Room

NEWEST = len(maintenance.migrations())


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return [*connection.execute("PRAGMA user_version"), *connection.iterdump()]


async def open_and_close(path):
    database = Database(path)
    await database.open()
    await database.close()


@pytest.fixture
async def path(tmp_path):
    async with Room(tmp_path / "spelkast.db") as room:
        await room.match(SOLO, ANN)
    return room.path


@pytest.fixture
def next_release(tmp_path, monkeypatch, path):
    folder = shutil.copytree(maintenance.MIGRATIONS, tmp_path / "migrations")
    monkeypatch.setattr(maintenance, "MIGRATIONS", folder)
    (folder / "9998_rename.sql").write_text("UPDATE players SET name = 'migrated';")
    return folder


def test_migrations_are_numbered_without_gaps():
    assert [int(each.name[:4]) for each in maintenance.migrations()] == [*range(1, NEWEST + 1)]


async def test_a_database_that_is_new_or_current_needs_no_backup(path):
    await open_and_close(path)
    assert list(path.parent.glob("*.bak")) == []
    assert await maintenance.inspect(path) == f"format {NEWEST}, 1 matches"


async def test_a_migration_takes_a_backup_first(path, next_release):
    before = dump(path)
    assert "to be backed up and upgraded" in await maintenance.inspect(path)
    await open_and_close(path)
    (backup,) = path.parent.glob("*.bak")
    assert dump(backup) == before
    assert dump(path)[0] == (NEWEST + 1,)
    assert "migrated" in str(dump(path))


async def test_a_failing_migration_undoes_those_before_it(path, next_release):
    (next_release / "9999_fail.sql").write_text("CREATE TABLE half (x); SELECT * FROM missing;")
    before = dump(path)
    with pytest.raises(StoreError, match="could not be upgraded and is unchanged"):
        await open_and_close(path)
    assert dump(path) == before


async def test_nothing_is_migrated_without_a_backup(path, next_release):
    path.with_name(f"{path.name}.format-{NEWEST}.bak").mkdir()
    before = dump(path)
    with pytest.raises(StoreError, match="can't be written"):
        await open_and_close(path)
    assert dump(path) == before
    assert list(path.parent.glob("*.partial")) == []


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        (f"PRAGMA user_version = {NEWEST + 1}", "from a newer Spelkast"),
        ("PRAGMA application_id = 0", "another program's database"),
    ],
)
async def test_a_newer_or_foreign_database_is_refused_untouched(path, change, complaint):
    Room(path).sql(change)
    before = path.read_bytes()
    with pytest.raises(StoreError, match=complaint):
        await open_and_close(path)
    assert path.read_bytes() == before


async def test_a_file_that_is_no_database_is_refused_untouched(path):
    path.write_text("shopping list\n" * 100)
    with pytest.raises(StoreError, match="SPELKAST_DATABASE"):
        await open_and_close(path)
    assert path.read_text() == "shopping list\n" * 100


async def test_a_backup_made_during_a_write_can_be_played_on(path, tmp_path):
    async with Room(path) as room, room.database.transaction() as transaction:
        await transaction.run("DELETE FROM matches")
        await maintenance.backup(path, tmp_path / "copy.db")
    async with Room(tmp_path / "copy.db") as room:
        table = await room.play_out(await room.tables.get(1))
        assert list(room.outcomes(table)) == [ANN]
