"""A deletion outlives a restore, and in time leaves no byte behind."""

import shutil
import sqlite3
import sys
import tracemalloc
from contextlib import closing
from random import Random
from types import SimpleNamespace

import pytest

from bot.clock import DAY, HOUR
from bot.community.tournaments import sign_up
from bot.store.disk import maintenance, restoring
from bot.store.errors import DiskError, StoreError
from bot.store.play.match import Person
from bot.store.privacy import deletions
from bot.tables import presence
from tests.community.club import GAME, GUILD
from tests.community.tournaments import evening
from tests.personal import data_copy, files_with_traces
from tests.store import harm
from tests.store.test_formats import sample
from tests.tables.room import ANN, BOB, CAS, SHORT, SOLO, refused

LEAVER = Person(987_654_321_987_654_321, "Wilhelmina")


@pytest.fixture
def backup(tmp_path_factory):
    return tmp_path_factory.mktemp("host") / "backup.db"


async def by_command(club, backup):
    await restoring.restore(club.path, backup, club.clock.now())


async def by_hand(club, backup):
    for path in club.path.parent.glob("spelkast.db*"):
        path.unlink()
    shutil.copy(backup, club.path)


async def restore(club, backup, way=by_command):
    await club.shut()
    await way(club, backup)
    await club.boot()


async def on_the_board(club):
    return sorted(name for (name,) in club.sql("SELECT name FROM members"))


def at_rest(folder):
    """A database of the last release, whose matches don't play on."""
    room = sample(8, folder)
    room.sql("DELETE FROM jobs")
    return room


def traces(club, *people):
    return files_with_traces(club.path.parent.rglob("*"), *people)


def live_traces(club, *people):
    return files_with_traces(club.path.parent.iterdir(), *people)


@pytest.mark.sweep(every=2)
@pytest.mark.parametrize("way", [by_command, by_hand])
async def test_a_restore_does_not_bring_a_deleted_person_back(club, backup, way):
    await club.duel(LEAVER, BOB, winners=[LEAVER])
    tokken = await club.match(SHORT, LEAVER, ANN)
    tournament = await evening.started(club, "codebreaker", [LEAVER, BOB, CAS])
    await maintenance.backup(club.path, backup)
    await club.community.privacy.delete(LEAVER.id)
    for _ in range(2):
        await restore(club, backup, way)
        copy = await data_copy(club.app, LEAVER.id)
        assert [section for section, rows in copy.items() if rows] == ["user_id"]
        assert "Wilhelmina" not in await on_the_board(club)
    assert (await club.community.stats.of(GUILD, GAME, BOB.id)).record.losses == 1
    assert (await club.latest(tokken)).is_running
    assert (await evening.latest(club, tournament)).member(LEAVER.id) is None
    await club.clock.advance(DAY)
    assert live_traces(club, LEAVER) == []


async def only_named_as(club, role):
    match role:
        case "settings":
            await club.preferences.change_user(LEAVER.id, language="nl")
        case "moderator":
            await club.act(await club.match(SOLO, CAS), LEAVER, presence.end_as_moderator)
        case "guest":
            await club.open(SHORT, ANN, {0: ANN, 1: LEAVER})
        case "organiser":
            await evening.create(club, "tokken", organiser=LEAVER)
        case "entrant":
            tournament = await evening.create(club, "tokken")
            await club.community.tournaments.act(tournament.id, LEAVER, sign_up.join)
        case "partner":
            tournament = await evening.create(club, "tokken")
            await club.community.tournaments.act(tournament.id, ANN, sign_up.ask_partner, LEAVER)


@pytest.mark.parametrize(
    "role", ["settings", "moderator", "guest", "organiser", "entrant", "partner"]
)
async def test_nor_someone_who_never_played(club, backup, role):
    await only_named_as(club, role)
    await maintenance.backup(club.path, backup)
    assert files_with_traces([backup], LEAVER)
    await club.community.privacy.delete(LEAVER.id)
    await restore(club, backup, by_hand)
    await club.restart()
    assert traces(club, LEAVER) == []


async def test_nor_a_deleted_server(club, backup):
    await club.duel(LEAVER, BOB, winners=[LEAVER])
    await maintenance.backup(club.path, backup)
    await club.community.sweeper.guild_removed(GUILD)
    await club.clock.advance(30 * DAY)
    await restore(club, backup, by_hand)
    assert club.sql("SELECT * FROM matches") == club.sql("SELECT * FROM standings") == []


@pytest.mark.sweep(every=4)
@pytest.mark.parametrize("clock_error", [0, -400 * DAY])
@pytest.mark.parametrize("way", [by_command, by_hand])
async def test_what_they_have_played_since_is_kept(club, backup, way, clock_error):
    await club.duel(LEAVER, BOB, winners=[BOB])
    await club.community.privacy.delete(LEAVER.id)
    club.clock.error = clock_error
    await club.duel(LEAVER, BOB, winners=[LEAVER])
    await club.restart()
    await maintenance.backup(club.path, backup)
    await restore(club, backup, way)
    record = (await club.community.stats.of(GUILD, GAME, LEAVER.id)).record
    assert (record.wins, record.losses) == (1, 0)


async def test_a_bar_and_an_unranking_stay(club, backup):
    await club.duel(LEAVER, BOB, winners=[BOB])
    await club.community.moderation.bar(GUILD, LEAVER, ANN)
    await club.community.moderation.unrank(GUILD, LEAVER)
    await maintenance.backup(club.path, backup)
    await club.community.privacy.delete(LEAVER.id)
    await restore(club, backup)
    await club.clock.advance(DAY)
    assert await club.community.moderation.is_unranked(GUILD, LEAVER.id)
    with refused("barred"):
        await club.match(SOLO, LEAVER)


async def test_the_list_outlives_an_editor_a_torn_line_and_its_own_loss(club, backup):
    await club.duel(LEAVER, BOB, winners=[BOB])
    await club.duel(CAS, ANN, winners=[ANN])
    await maintenance.backup(club.path, backup)
    await club.community.privacy.delete(CAS.id)
    (path,) = deletions.list_paths(club.path)
    path.unlink()
    await club.restart()
    path.write_text(f"{path.read_text()}at=18000", encoding="utf-8-sig", newline="\r\n")
    await club.community.privacy.delete(LEAVER.id)
    await restore(club, backup, by_hand)
    assert await on_the_board(club) == ["Ann", "Bob"]


async def test_a_restore_learns_the_deletions_of_the_database_that_it_replaces(club, backup):
    await club.duel(LEAVER, BOB, winners=[BOB])
    await maintenance.backup(club.path, backup)
    await club.community.privacy.delete(LEAVER.id)
    await club.shut()
    deletions.list_paths(club.path)[0].unlink()
    await by_command(club, backup)
    await club.boot()
    assert await on_the_board(club) == ["Bob"]


@pytest.mark.skipif(sys.platform == "win32", reason="links need a right of their own")
async def test_a_linked_database_has_its_list_at_both_ends(club, backup):
    await club.duel(LEAVER, BOB, winners=[BOB])
    await club.duel(CAS, ANN, winners=[ANN])
    await maintenance.backup(club.path, backup)
    await club.shut()
    real = club.path.rename(backup.with_name("real.db"))
    club.path.symlink_to(real)
    deletions.add_to_list(real, {deletions.Deletion.of(deletions.DataOwner.USER, CAS.id, 0)})
    await club.boot()
    await club.community.privacy.delete(LEAVER.id)
    await restore(club, backup, by_hand)
    assert await on_the_board(club) == ["Ann", "Bob"]


async def test_a_deletion_that_fails_holds_up_no_start_and_no_other(club, backup, caplog):
    await club.duel(CAS, ANN, winners=[ANN])
    table = await club.lobby(SHORT, LEAVER)
    await club.shut()
    ((options,),) = club.sql("SELECT options FROM matches WHERE id = ?", table.id)
    club.sql("UPDATE matches SET options = '{' WHERE id = ?", table.id)
    for at, person in enumerate((LEAVER, CAS)):
        deletions.add_to_list(
            club.path, {deletions.Deletion.of(deletions.DataOwner.USER, person.id, at)}
        )
    await club.boot()
    assert await on_the_board(club) == ["Ann"]
    assert "carrying out a deletion" in caplog.text
    caplog.get_records("call").clear()
    club.sql("UPDATE matches SET options = ? WHERE id = ?", options, table.id)
    await club.restart()
    assert club.sql("SELECT * FROM players WHERE user_id = ?", LEAVER.id) == []


async def test_a_small_database_is_rebuilt_on_a_nearly_full_disk(club, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=5_000_000))
    await club.community.privacy.delete(LEAVER.id)
    await club.clock.advance(DAY)
    assert club.sql("SELECT * FROM jobs") == []


async def test_no_deletion_is_confirmed_and_no_bot_starts_without_the_list(club):
    deletions.list_paths(club.path)[0].mkdir()
    with pytest.raises(DiskError):
        await club.community.privacy.delete(LEAVER.id)
    with pytest.MonkeyPatch.context() as monkeypatch:
        monkeypatch.setattr(club.community.scrubber, "finish", club.clock.settle)
        await club.shut()
    with pytest.raises(StoreError, match=r"deletions-from-spelkast.db.txt can't be read"):
        await club.boot()


@pytest.mark.slow
async def test_within_a_day_no_byte_of_the_live_files_names_any_of_150_deleted_people(club):
    rng = Random(1)
    people = [Person(rng.getrandbits(59) + 2**59, f"Member{n:03}x") for n in range(300)]
    for person in people:
        await club.preferences.change_user(person.id, language="nl")
    for _ in range(300):
        pair = rng.sample(people, 2)
        await club.duel(*pair, winners=pair[:1])
    for person in people[:150]:
        await club.community.privacy.delete(person.id)
    assert live_traces(club, *people[:150]), "this story must leave scraps to be wiped"
    await club.clock.advance(DAY)
    assert live_traces(club, *people[:150]) == []
    assert all(live_traces(club, person) for person in people[150:])


@pytest.mark.slow
async def test_a_deletion_during_a_backup_leaves_the_log_once_that_is_over(club):
    await club.duel(LEAVER, BOB, winners=[BOB])
    with closing(sqlite3.connect(club.path, isolation_level=None)) as backing_up:
        backing_up.executescript("BEGIN; SELECT * FROM matches")
        await club.community.privacy.delete(LEAVER.id)
        await club.clock.advance(6.5 * HOUR)
        assert club.path.with_name("spelkast.db-wal").stat().st_size
    await club.clock.advance(HOUR)
    assert traces(club, LEAVER) == []


async def test_a_deletion_during_a_rebuild_gets_its_own(club, monkeypatch):
    rebuild, rebuilds = club.database.rebuild, []

    async def overtaken():
        await rebuild()
        rebuilds.append(club.clock.now())
        if len(rebuilds) == 1:
            await club.community.privacy.delete(LEAVER.id)

    monkeypatch.setattr(club.database, "rebuild", overtaken)
    for person in (ANN, BOB, CAS):
        await club.community.privacy.delete(person.id)
    await club.clock.advance(2 * DAY)
    assert len(rebuilds) == 2


async def test_an_upgrade_wipes_what_an_earlier_release_left_of_its_deletions(tmp_path):
    room = sample(8, tmp_path)
    with closing(sqlite3.connect(room.path, isolation_level=None)) as earlier:
        earlier.execute("PRAGMA secure_delete = OFF")
        earlier.execute("INSERT INTO members VALUES (?, 1, ?)", LEAVER)
        earlier.execute("DELETE FROM members WHERE user_id = ?", (LEAVER.id,))
    assert traces(room, LEAVER)
    async with room:
        assert traces(room, LEAVER) == []


@pytest.mark.slow
async def test_within_30_days_no_copy_that_the_bot_made_holds_them(tmp_path, backup):
    room, ann = at_rest(tmp_path), Person(ANN.id, "Wilhelmina")
    shutil.copy(room.path, backup)
    room.backups = 60
    async with room:
        await room.clock.advance(2 * DAY)
        await restore(room, next(tmp_path.glob("auto-backups/*")))
        await room.community.privacy.delete(ann.id)
        await room.clock.advance(20 * DAY)
        # These copies are new, but hold old data: one is set aside, and one precedes an upgrade.
        await room.shut()
        await by_command(room, backup)
        await by_command(room, backup)
        await room.boot()
        harm.zero_the_header(min(tmp_path.glob("set-aside/*.db")))
        assert len(traces(room, ann)) == 6
        await room.clock.advance(10 * DAY)
        assert traces(room, ann) == []
        assert len(list(tmp_path.glob("auto-backups/*"))) == 30


@pytest.mark.slow
async def test_upgrade_copies_and_replaced_files_go_after_four_weeks_in_any_case(tmp_path, backup):
    async with at_rest(tmp_path) as room:
        await maintenance.backup(room.path, backup)
        await restore(room, backup)
        await room.clock.advance(27 * DAY)
        assert len([*tmp_path.glob("*.bak"), *tmp_path.glob("set-aside/*")]) == 2
        await room.clock.advance(2 * DAY)
        assert [*tmp_path.glob("*.bak"), *tmp_path.glob("set-aside/*")] == []


@pytest.mark.slow
async def test_a_copy_of_5000_matches_takes_little_memory(club):
    await club.play_out(await club.match(SHORT, ANN, BOB))
    with closing(sqlite3.connect(club.path)) as connection, connection:
        for table in "matches", "seats", "players", "moves":
            key = "id" if table == "matches" else "match_id"
            connection.execute(f"CREATE TEMP TABLE one_of_{table} AS SELECT * FROM {table}")
            for number in range(2, 5001):
                connection.execute(f"UPDATE one_of_{table} SET {key} = ?", (number,))
                connection.execute(f"INSERT INTO {table} SELECT * FROM one_of_{table}")
    tracemalloc.start()
    try:
        async with club.community.data_copies.sending(ANN.id):
            _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 25_000_000
    assert len((await data_copy(club.app, ANN.id))["matches"]) == 5000
