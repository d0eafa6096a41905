"""The host sleeps, freezes or has its clock set, and no player pays for that."""

from dataclasses import replace

import pytest

from bot.clock import DAY, HOUR, MINUTE
from bot.store import messages
from bot.store.errors import DiskError
from bot.store.play import downtime
from bot.store.play.match import Pace
from bot.tables import clocks, presence
from tests.tables.room import ANN, BOB, CAS, DUEL, SHORT, to_move
from tests.tables.test_clock import misses, time_left

YEAR = 365 * DAY


@pytest.mark.parametrize("step", [2 * MINUTE, HOUR, YEAR])
@pytest.mark.parametrize("used", [10, 100, 119])
async def test_a_step_forward_or_a_sleep_costs_no_turn_and_no_lobby(room, step, used):
    waiting = await room.lobby(DUEL, CAS)
    table = await room.wait(await room.match(SHORT, ANN, BOB), used)
    room.clock.error += step
    assert misses(await room.wait(table, 119.5 - used)) == 0
    assert (await room.latest(waiting)).is_lobby
    assert misses(await room.wait(table, 31)) == 2


async def test_a_frozen_process_costs_no_turn(room, caplog):
    table = await room.wait(await room.match(SHORT, ANN, BOB), 100)
    room.clock.time += 2 * MINUTE
    table = await room.wait(table, 0)
    assert misses(table) == 0
    assert 20 <= time_left(room, table) <= 35
    assert "frozen or overloaded" in caplog.text


@pytest.mark.parametrize("redraw", [False, True])
async def test_a_table_that_was_being_written_is_stale_only_if_it_is_to_be_redrawn(room, redraw):
    table = await room.match(SHORT, ANN, BOB)
    await room.tables.give_back_time(5, room.clock.now(), redraw)
    async with room.database.transaction() as transaction:
        await messages.mark_shown(
            transaction, {messages.Subject.match(table.id): table.match.version}
        )
    assert bool(await messages.stale_matches(room.database.reader)) == redraw


@pytest.mark.parametrize("step", [MINUTE, HOUR, YEAR])
async def test_a_step_back_freezes_neither_computers_nor_clocks(room, step):
    room.computer_delay = 5
    await room.restart()
    table = await room.match(SHORT, ANN, BOB)
    room.clock.error -= step
    table = await room.wait(table, 10)
    assert list(table.to_move) == [0, 1]
    assert misses(await room.wait(table, 110)) == 0
    assert misses(await room.wait(table, 5)) == 2


async def test_a_move_just_after_a_step_back_leaves_the_next_player_a_whole_turn(room):
    table = await room.wait(await room.match(DUEL, ANN, BOB), 100)
    room.clock.error -= HOUR
    table = await room.wait(await room.move(table), 299)
    assert misses(table) == 0
    assert misses(await room.wait(table, 40)) == 1


async def test_a_start_under_a_wrong_year_is_mended_when_the_clock_is_set(room):
    table = await room.match(DUEL, ANN, BOB)
    room.clock.error = YEAR
    await room.restart()
    await room.act(table, *to_move(table), clocks.pause)
    room.clock.error = 0
    await room.restart()
    table = await room.act(await room.wait(table, HOUR), ANN, clocks.resume)
    assert (misses(table), time_left(room, table)) == (0, DAY)


async def test_a_clock_that_runs_true_gives_nothing_back(room):
    table = await room.match(DUEL, ANN, BOB)
    deadline = room.clock.now() + time_left(room, table)
    table = await room.wait(table, 299)
    assert room.clock.now() + time_left(room, table) == deadline


async def test_a_step_is_given_back_even_if_a_tap_wakes_the_scheduler_before_its_time(room):
    table = await room.wait(await room.match(replace(DUEL, pace=Pace.RELAXED), ANN, BOB), 2 * HOUR)
    room.clock.error += HOUR
    table = await room.act(table, ANN, presence.ask_to_end)
    assert time_left(room, table) == 22 * HOUR


async def test_a_match_that_cannot_be_read_gets_an_outage_back_like_any_other(room):
    for _ in range(2):
        await room.match(DUEL, ANN, BOB)
    await room.clock.advance(100)
    room.sql("UPDATE matches SET state = '?', options = '?' WHERE id = 1")
    room.clock.time += HOUR
    await room.tables.give_back_time(HOUR, room.clock.now(), redraw=True)
    turns = room.sql("SELECT since FROM seats WHERE decision IS NOT NULL")
    assert turns == [(room.clock.now() - 100,)] * 2


async def test_an_outage_is_given_back_once_if_the_first_try_fails_halfway(room, monkeypatch):
    table = await room.wait(await room.match(DUEL, ANN, BOB), 100)

    async def fail_once(*arguments):
        monkeypatch.undo()
        raise DiskError("The disk is full.")

    room.app.went_offline()
    room.clock.time += HOUR
    room.app.outages.expect_look_within(0)
    monkeypatch.setattr(downtime, "beat", fail_once)
    await room.app.outages.back_online()
    assert room.app.outages.clocks_are_stopped
    await room.app.outages.catch_up()
    assert room.sql("SELECT seen_at FROM heartbeat") == [(room.clock.now(),)]
    await room.restart(crash=True)
    assert time_left(room, await room.latest(table)) == 200
