import asyncio
import sqlite3
from contextlib import closing, contextmanager

import pytest

from bot.clock import HOUR
from bot.engine.codebreaker.actions import GiveUp
from bot.store import database
from bot.store.errors import BusyError, DiskError
from bot.store.play import matches
from bot.store.play.match import Person
from bot.tables import clocks, presence, turns
from bot.tables.scheduler import BROKEN_RETRY_SECONDS
from bot.tables.timing import turn_deadline
from tests.tables.room import ANN, BOB, CAS, DUEL, SHORT, SOLO, refused, to_move


@pytest.fixture(autouse=True)
def _impatient(monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.001)


@contextmanager
def locked(room):
    with closing(sqlite3.connect(room.path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@pytest.mark.sweep(every=2)
@pytest.mark.parametrize("setup", [DUEL, SHORT])
async def test_a_double_click_moves_once_and_the_second_is_stale(room, setup):
    table = await room.match(setup, ANN, BOB)
    while not table.is_over:
        person = to_move(table)[0]
        move = room.move_of(table, person)
        clicks = (room.tables.act(table.id, person, turns.play, *move) for _ in range(2))
        moved, second = await asyncio.gather(*clicks, return_exceptions=True)
        assert isinstance(second, turns.StaleError)
        assert moved.player(person.id).moves == table.player(person.id).moves + 1
        table = await room.latest(table)
    await room.check_log(table)
    assert room.scored == [table.id]


async def test_other_peoples_clicks_and_illegal_moves_change_nothing(room):
    table = await room.match(DUEL, ANN, BOB)
    (maker,) = to_move(table)
    decision, action = room.move_of(table, maker)
    with refused("not-your-turn"):
        await room.act(table, ANN if maker == BOB else BOB, turns.play, decision, action)
    with refused("not-seated"):
        await room.act(table, CAS, turns.play, decision, action)
    with refused("not-now"):
        await room.act(table, maker, turns.play, decision, GiveUp())
    with refused("stale"):
        await room.act(table, maker, turns.play, decision - 1, action)
    with refused("no-such-table"):
        await room.tables.get(table.id + 1)
    assert room.shown[-1] == await room.latest(table) == table


async def test_cards_passed_at_the_same_moment_all_count(room):
    table = await room.match(SHORT, ANN, BOB, CAS)
    gifts = [(who, turns.play, *room.move_of(table, who)) for who in (ANN, BOB, CAS)]
    await asyncio.gather(*(room.tables.act(table.id, *gift) for gift in gifts))
    assert [player.moves for player in (await room.latest(table)).seated_players] == [1, 1, 1]


async def test_a_move_made_while_the_time_out_is_being_thought_about_stands(room):
    table = await room.wait(await room.match(DUEL, ANN, BOB), 299)
    (maker,) = to_move(table)
    due = room.tables.next_due(table)
    moved = await room.move(table)
    await room.app.timekeeper.perform(table, due)
    assert await room.latest(table) == moved
    assert moved.player(maker.id).misses == 0


async def test_a_locked_database_refuses_a_move_that_can_be_played_again(room):
    table = await room.match(SOLO, ANN)
    move = room.move_of(table, ANN)
    with locked(room), pytest.raises(BusyError):
        await room.act(table, ANN, turns.play, *move)
    assert room.shown[-1] == await room.latest(table) == table
    await room.check_log(await room.act(table, ANN, turns.play, *move))


async def test_a_full_disk_refuses_a_move_that_can_be_played_again(room):
    table = await room.match(SOLO, ANN)
    move, needing_a_page = room.move_of(table, ANN), Person(ANN.id, "n" * 500_000)
    async with room.database.transaction() as transaction:
        await transaction.run("PRAGMA max_page_count = 1")
    with pytest.raises(DiskError):
        await room.act(table, needing_a_page, turns.play, *move)
    assert await matches.load(room.database.reader, table.id) == table.match
    async with room.database.transaction() as transaction:
        await transaction.run("PRAGMA max_page_count = 100000")
    await room.check_log(await room.act(table, needing_a_page, turns.play, *move))


async def test_nobody_runs_out_of_time_while_their_moves_cannot_be_stored(room):
    table = await room.wait(await room.match(DUEL, ANN, BOB), 100)
    with locked(room):
        await room.clock.advance(400)
    table = await room.wait(table, 10)
    assert [player.misses for player in table.seated_players] == [0, 0]
    assert 180 <= turn_deadline(table, *table.to_move) - room.clock.now() <= 215
    assert sum(player.misses for player in (await room.wait(table, 215)).seated_players) == 1


async def test_a_result_that_cannot_be_scored_is_not_stored_either(room, monkeypatch):
    table = await room.move(await room.match(SOLO, ANN))
    with monkeypatch.context() as patch:
        patch.setattr(room, "score", None)
        with pytest.raises(TypeError):
            await room.act(table, ANN, presence.leave)
    assert room.outcomes(table) == {}
    await room.act(table, ANN, presence.leave)
    await room.tables.change(table.id, lambda table, moment: table.changed(host_id=0))
    assert (room.outcomes(table), room.scored) == ({ANN: "lost"}, [table.id])


async def test_a_broken_listener_does_not_undo_a_move(room, caplog):
    table = await room.match(SOLO, ANN)
    later = []
    room.tables.subscribe(None)
    room.tables.subscribe(later.append)
    table = await room.move(table)
    assert later == [table]
    assert f"in match {table.id}" in caplog.text
    caplog.clear()


async def test_a_broken_match_stops_no_other_and_goes_on_once_mended(room, caplog):
    broken, sound = await room.match(DUEL, ANN, BOB), await room.match(DUEL, ANN, BOB)
    room.sql("UPDATE matches SET state = '{}' WHERE id = ?", broken.id)
    await room.restart()
    assert (await room.wait(sound, HOUR)).is_over
    assert 1 <= caplog.text.count(f"in match {broken.id}") <= HOUR / BROKEN_RETRY_SECONDS
    caplog.clear()
    room.sql("UPDATE matches SET state = ? WHERE id = ?", broken.match.state, broken.id)
    assert (await room.wait(broken, HOUR)).is_over


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE matches SET version = version + 1",
        "UPDATE matches SET version = version + 1, ending = 'moderator', ended_at = 0",
    ],
)
async def test_a_match_changed_from_outside_does_not_make_the_clock_spin(room, change):
    table = await room.match(SOLO, ANN)
    room.sql(change)
    room.sql("UPDATE jobs SET due = 0")
    await room.app.back_online()
    assert (await room.latest(table)).match.version == table.match.version + 1
    assert room.sql("SELECT * FROM jobs WHERE due = 0") == []


async def test_a_match_read_just_before_it_was_changed_is_not_cached(room, monkeypatch):
    table, load = await room.play_out(await room.match(SOLO, ANN)), matches.load
    await room.restart()
    erasures = []

    async def overtaken(*arguments):
        match = await load(*arguments)
        monkeypatch.setattr(matches, "load", load)
        erasures.append(asyncio.create_task(room.community.privacy.delete(ANN.id)))
        for _ in range(50):
            await room.database.reader.value("SELECT 1")
        return match

    monkeypatch.setattr(matches, "load", overtaken)
    await room.tables.get(table.id)
    await asyncio.gather(*erasures)
    assert (await room.tables.get(table.id)).holder(0).name == ""


async def test_a_change_waiting_to_be_written_does_not_bring_back_erased_data(room):
    table = await room.act(await room.match(SHORT, ANN, BOB, CAS), ANN, presence.leave)
    async with room.tables.erasing(ANN.id):
        pausing = asyncio.create_task(room.tables.act(table.id, BOB, clocks.pause))
        await room.database.reader.value("SELECT 1")
    assert (await pausing).match.paused
    assert room.sql("SELECT host_id FROM matches") == [(-1,)]
    assert (await room.latest(table)).player(ANN.id) is None


async def test_a_cancelled_move_leaves_memory_and_store_alike(room, monkeypatch):
    table, run = await room.match(SOLO, ANN), database.Transaction.run

    async def cancelled_after_commit(transaction, sql, *parameters):
        changed = await run(transaction, sql, *parameters)
        if sql == "COMMIT":
            monkeypatch.undo()
            raise asyncio.CancelledError
        return changed

    monkeypatch.setattr(database.Transaction, "run", cancelled_after_commit)
    with pytest.raises(asyncio.CancelledError):
        await room.move(table)
    stored = await matches.load(room.database.reader, table.id)
    assert (await room.latest(table)).match == stored != table.match


async def test_computers_can_think_in_a_thread(room):
    room.think = asyncio.to_thread
    await room.restart()
    assert (await room.play_out(await room.match(DUEL, ANN))).result is not None
