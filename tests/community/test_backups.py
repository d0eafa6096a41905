import asyncio
import os
import shutil
import sqlite3
import stat
import sys
from types import SimpleNamespace

import pytest

from bot.clock import DAY, HOUR
from bot.store import database
from bot.store.disk import maintenance, restoring
from tests.community.club import GAME, GUILD, Club
from tests.store import harm
from tests.store.test_formats import sample
from tests.tables.room import ANN, BOB, SOLO


@pytest.fixture
async def club(tmp_path):
    async with Club(tmp_path / "data" / "spelkast.db", backups=7) as club:
        yield club


def backups(club):
    return sorted(club.path.parent.glob("auto-backups/*"))


def errors(caplog):
    return [each.getMessage() for each in caplog.records if each.levelname == "ERROR"]


async def test_there_is_one_a_day_and_the_newest_seven_are_kept(club):
    assert [each.name for each in backups(club)] == ["spelkast-auto-2027-01-15-080000.db"]
    await club.clock.advance(DAY - 1)
    assert len(backups(club)) == 1
    await club.duel(ANN, BOB, winners=[ANN])
    await club.clock.advance(9 * DAY)
    assert [each.name[14:24] for each in backups(club)] == [f"2027-01-{n}" for n in range(18, 25)]
    await club.shut()
    await restoring.restore(club.path, backups(club)[0], club.clock.now())
    await club.boot()
    assert (await club.community.leaderboards.by_rating(GUILD, GAME, ANN.id)).players == 2


@pytest.mark.parametrize(("down_for", "count"), [(DAY - HOUR, 1), (DAY + 1, 2), (90 * DAY, 2)])
async def test_a_start_makes_one_only_if_the_newest_is_over_a_day_old(club, down_for, count):
    await club.restart(down_for)
    await club.restart()
    assert len(backups(club)) == count


@pytest.mark.slow
@pytest.mark.parametrize(("setting", "kept"), [(0, 1), (1, 1), (2, 2), (40, 36)])
async def test_the_setting_says_how_many_are_kept(club, setting, kept):
    club.backups = setting
    await club.restart()
    await club.clock.advance(35 * DAY)
    assert len(backups(club)) == kept
    assert ("2027-01-15" in backups(club)[0].name) == (setting in (0, 40))


async def test_one_that_a_wrong_clock_has_dated_ahead_holds_up_no_other(club):
    club.clock.error = 400 * DAY
    await club.restart()
    club.clock.error = 0
    await club.restart()
    await club.clock.advance(7 * DAY)
    assert [each.name[14:24] for each in backups(club)] == [f"2027-01-{n}" for n in range(16, 23)]


@pytest.mark.slow
async def test_the_hosts_own_files_are_never_touched(club):
    folder, (own,) = club.path.parent, backups(club)
    theirs = [
        *(folder / "auto-backups" / name for name in ("mine.db", "spelkast-2020-01-01.db")),
        *(own.with_name(name) for name in (f"{own.name}.keep", f"copy of {own.name}", "a.partial")),
        own.with_name(own.name.replace("spelkast", "other")),
        own.with_name("spelkast-auto-2020-13-45-999999.db"),
        *(folder / name for name in ("spelkast.db.bak", "spelkast.db.format-8.bak.old")),
        folder / "replaced" / "spelkast.db",
    ]
    for path in theirs:
        path.parent.mkdir(exist_ok=True)
        shutil.copyfile(own, path)
        os.utime(path, (0, 0))
    before = [(each.stat().st_mode, each.read_bytes()) for each in theirs]
    await club.community.privacy.delete(ANN.id)
    await club.restart()
    await club.clock.advance(31 * DAY)
    assert not own.exists()
    assert [(each.stat().st_mode, each.read_bytes()) for each in theirs] == before


def nearly_full_disk(monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=database.SPARE_BYTES))


def failing_write(monkeypatch):
    def fail(descriptor):
        raise OSError(5, "Input/output error")

    monkeypatch.setattr(os, "fsync", fail)


@pytest.mark.parametrize(
    ("fault", "cause"), [(nearly_full_disk, "MB free"), (failing_write, "Input/output error")]
)
async def test_a_failure_is_logged_leaves_nothing_and_stops_no_play(club, caplog, fault, cause):
    club.backups = 1
    await club.restart()
    before = backups(club)
    with pytest.MonkeyPatch.context() as monkeypatch:
        fault(monkeypatch)
        await club.clock.advance(DAY + HOUR / 2)
        assert [cause in each for each in errors(caplog)] == [True]
        assert backups(club) == before
        assert not club.app.outages.clocks_are_stopped
        assert list(club.outcomes(await club.play_out(await club.match(SOLO, ANN)))) == [ANN]
    await club.clock.advance(HOUR)
    assert [each.name for each in backups(club)] == ["spelkast-auto-2027-01-16-090000.db"]


async def test_a_file_in_the_folders_place_is_named_and_stops_no_start(club, caplog):
    shutil.rmtree(folder := club.path.with_name("auto-backups"))
    folder.write_text("mine")
    await club.restart()
    assert [f"The backup {folder}" in each for each in errors(caplog)] == [True]


def disk_with_room_for(club, count, monkeypatch):
    def usage(_):
        is_full = len(backups(club)) >= count
        return SimpleNamespace(free=database.SPARE_BYTES if is_full else 10**10)

    monkeypatch.setattr(shutil, "disk_usage", usage)


async def test_a_lower_count_frees_a_full_disk(club, monkeypatch, caplog):
    await club.clock.advance(6 * DAY)
    disk_with_room_for(club, 7, monkeypatch)
    club.backups = 2
    await club.restart(DAY)
    assert [each.name[14:24] for each in backups(club)] == ["2027-01-21", "2027-01-22"]
    assert errors(caplog) == []


async def test_a_new_one_takes_the_room_of_those_that_a_deletion_has_cost(club, monkeypatch):
    await club.community.privacy.delete(ANN.id)
    disk_with_room_for(club, 1, monkeypatch)
    await club.restart(29 * DAY)
    assert [each.name[14:24] for each in backups(club)] == ["2027-02-13"]


async def test_damage_costs_no_backup_however_old_even_on_a_full_disk(club, monkeypatch):
    await club.community.privacy.delete(ANN.id)
    await club.shut()
    before = backups(club)
    harm.zero_a_table(club.path)
    nearly_full_disk(monkeypatch)
    monkeypatch.setattr(database, "LARGE_BYTES", 0)
    club.clock.time += 29 * DAY
    await club.boot()
    assert backups(club) == before


async def test_half_a_backup_is_deleted_after_a_kill_and_at_a_stop(club, monkeypatch):
    (whole,) = backups(club)
    whole.with_name("spelkast-auto-2027-01-14-080000.db.partial").write_text("half")
    (half_restored := club.path.with_name("spelkast.db.partial")).write_text("half")
    await club.restart()
    assert (backups(club), half_restored.exists()) == ([whole], False)

    make_empty = maintenance._make_empty

    def stopped_meanwhile(path):
        asyncio.current_task().cancel()
        return make_empty(path)

    monkeypatch.setattr(maintenance, "_make_empty", stopped_meanwhile)
    with pytest.raises(asyncio.CancelledError):
        await asyncio.create_task(club.database.back_up(whole.with_name("next.db")))
    assert backups(club) == [whole]


async def test_damage_ousts_no_good_backup_and_ends_all_writing(club, caplog):
    await club.community.privacy.delete(ANN.id)
    await club.clock.advance(DAY)
    before = backups(club)
    assert await club.database.empty_log()
    harm.zero_a_table(club.path)
    await club.clock.advance(DAY)
    assert "restore a backup" in errors(caplog)[0]
    assert club.database.is_damaged
    assert backups(club) == before


def modes(folder):
    return {each.name: stat.S_IMODE(each.stat().st_mode) for each in folder.rglob("*")}


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")
async def test_all_that_the_bot_writes_is_its_owners_alone(tmp_path):
    earlier = os.umask(0)
    try:
        async with Club(tmp_path / "data" / "spelkast.db", backups=7) as club:
            await club.community.privacy.delete(ANN.id)
            await maintenance.backup(club.path, tmp_path / "mine" / "backup.db")
            seen = modes(tmp_path)
        await restoring.restore(club.path, tmp_path / "mine" / "backup.db", club.clock.now())
        async with club:
            pass
    finally:
        os.umask(earlier)
    seen |= modes(tmp_path)
    assert len(seen) == 13, seen
    assert {name: mode for name, mode in seen.items() if mode & 0o077} == {}


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")
async def test_a_start_tightens_the_files_of_an_earlier_release(tmp_path):
    room = sample(8, tmp_path)
    for ending in (".lock", ".stopped", ".format-2.bak"):
        (tmp_path / f"spelkast.db{ending}").touch()
        os.utime(tmp_path / f"spelkast.db{ending}", (room.clock.now(),) * 2)
    crashed = sqlite3.connect(room.path, isolation_level=None)
    crashed.executescript("PRAGMA journal_mode = WAL; UPDATE heartbeat SET seen_at = seen_at + 1")
    for path in tmp_path.iterdir():
        path.chmod(0o644)
    async with room:
        seen = modes(tmp_path)
    crashed.close()
    assert {"spelkast.db-wal", "spelkast.db.format-2.bak", "spelkast.db.format-8.bak"} < set(seen)
    assert set(seen.values()) == {0o600}
