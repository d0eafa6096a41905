import asyncio
import os
import re
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner

from bot.cli import forget, main
from bot.store.disk import maintenance
from tests.community.club import GAME, GUILD, Club
from tests.personal import files_with_traces
from tests.store import harm
from tests.store.test_formats import sample
from tests.tables.room import ANN, BOB, SOLO, Person

LEAVER = Person(987_654_321_987_654_321, "Wilhelmina")


@pytest.fixture
async def club(tmp_path, monkeypatch):
    """Stopped, with one match in `backup.db` and two in its database."""
    for name in list(os.environ):
        if name.upper().startswith(("SPELKAST_", "DISCORD_")):
            monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)
    async with Club(tmp_path / "data" / "spelkast.db", backups=7) as club:
        await club.duel(LEAVER, BOB, winners=[LEAVER])
        await maintenance.backup(club.path, tmp_path / "backup.db")
        await club.match(SOLO, ANN)
    return club


async def spelkast(*arguments, status=0):
    words = list(map(str, arguments))
    result = await asyncio.to_thread(CliRunner().invoke, main, words, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


def matches(club):
    return club.sql("SELECT count(*) FROM matches")[0][0]


def everything(folder):
    return {p: p.read_bytes() for p in folder.rglob("*") if p.is_file() and p.suffix != ".lock"}


async def test_a_restore_can_be_undone_from_the_files_that_it_set_aside(club, tmp_path):
    async with club:
        await club.match(SOLO, BOB)
        crashed = everything(club.path.parent)
    for path, content in crashed.items():
        path.write_bytes(content)
    backup = (tmp_path / "backup.db").read_bytes()

    old = re.search(r"as (\S+)\.\n", await spelkast("restore", "backup.db"))[1]
    assert (matches(club), (tmp_path / "backup.db").read_bytes()) == (1, backup)
    await spelkast("restore", old)
    assert matches(club) == 3
    assert len(list(tmp_path.glob("data/set-aside/*.db"))) == 2


@pytest.mark.sweep(every=2)
@pytest.mark.parametrize("lose", [harm.zero_the_header, lambda path: shutil.rmtree(path.parent)])
async def test_it_replaces_a_damaged_database_or_none(club, lose):
    lose(club.path)
    await spelkast("restore", "backup.db")
    async with club:
        assert (await club.community.leaderboards.by_rating(GUILD, GAME, BOB.id)).players == 2


async def test_an_upgrades_copy_keeps_its_format_and_nothing_is_left_beside_it(club, tmp_path):
    (tmp_path / "old").mkdir()
    old = sample(8, tmp_path / "old")
    old.sql("PRAGMA journal_mode = WAL")
    await spelkast("restore", old.path)
    assert club.sql("PRAGMA user_version") == [(8,)]
    assert list(everything(tmp_path / "old")) == [old.path]


def run_sql(statement):
    def change(path):
        with closing(sqlite3.connect(path)) as connection:
            connection.execute(statement)

    return change


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (harm.cut_in_half, "is damaged"),
        (harm.cut_off_the_last_byte, "is damaged"),
        (harm.zero_a_table, "is damaged"),
        (lambda path: path.write_text("shopping list\n" * 100), "or no database"),
        (lambda path: path.write_bytes(b""), "no Spelkast database"),
        (run_sql("PRAGMA application_id = 7"), "no Spelkast database"),
        (run_sql("PRAGMA user_version = 999"), "from a newer Spelkast"),
        (Path.unlink, "the newest daily backup is data/auto-backups/spelkast-auto-"),
    ],
)
async def test_a_copy_that_is_not_sound_changes_nothing(club, tmp_path, spoil, cause):
    spoil(tmp_path / "backup.db")
    before = everything(tmp_path)
    said = await spelkast("restore", "backup.db", status=1)
    assert cause in said.replace(os.sep, "/")
    assert "backup.db" in said
    assert everything(tmp_path) == before


async def test_it_refuses_the_database_itself_and_a_running_bot(club):
    assert "is the database itself" in await spelkast("restore", club.path, status=1)
    async with club:
        assert "stop it, and then restore" in await spelkast("restore", "backup.db", status=1)
        assert matches(club) == 2


@pytest.mark.skipif(sys.platform == "win32" or os.geteuid(), reason="needs root")
@pytest.mark.parametrize("command", ["restore backup.db", f"forget {LEAVER.id}"])
async def test_root_writes_nothing_that_the_bots_user_could_not_read(club, tmp_path, command):
    os.chown(club.path, 10001, 10001)
    before = everything(tmp_path)
    assert "run this as that user" in await spelkast(*command.split(), status=1)
    assert everything(tmp_path) == before


@pytest.mark.sweep(every=4)
@pytest.mark.parametrize("typed", ["{}", " {} ", "<@{}>", "<@!{}>"])
async def test_forget_wipes_a_stopped_bots_files_at_once_and_outlives_a_restore(club, typed):
    assert "is deleted" in await spelkast("forget", typed.format(LEAVER.id))
    assert files_with_traces(club.path.parent.iterdir(), LEAVER) == []
    await spelkast("restore", "backup.db")
    async with club:
        assert club.sql("SELECT name FROM members") == [("Bob",)]


@pytest.mark.parametrize("typed", ["Wilhelmina", "0", "9.87654E+17", "9" * 19, "١٢٣"])
async def test_forget_refuses_what_is_no_id(club, typed):
    assert "Copy User ID" in await spelkast("forget", typed, status=2)


async def test_forget_says_so_if_the_id_is_nobodys_and_never_deletes_a_server(club):
    assert "had no data here: check the id" in await spelkast("forget", GUILD)
    await spelkast("restore", "backup.db")
    async with club:
        assert matches(club) == 1


async def test_forget_makes_no_database(club, monkeypatch):
    monkeypatch.setenv("SPELKAST_DATABASE", "elsewhere.db")
    assert "There is no database" in await spelkast("forget", LEAVER.id, status=1)


async def test_a_request_that_the_running_bot_overlooks_is_served_at_its_start(club, monkeypatch):
    monkeypatch.setattr(forget, "PATIENCE_SECONDS", 0)
    async with club:
        assert "has not deleted the data yet" in await spelkast("forget", LEAVER.id, status=1)
        await club.restart()
        assert club.sql("SELECT name FROM members") == [("Bob",)]
