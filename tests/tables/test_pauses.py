"""A pause buys no time, and sets no ambush."""

from dataclasses import replace

import pytest

from bot.clock import DAY, HOUR, MINUTE
from bot.store.play.match import Ending, Pace
from bot.tables import clocks
from tests.tables.room import ANN, BOB, DUEL, SHORT, SOLO, refused, seat_of, to_move
from tests.tables.test_clock import misses, time_left


async def duel_with(room, seconds_left, setup=DUEL):
    """Return the table, whoever is to move, and the other."""
    table = await room.match(setup, ANN, BOB)
    table = await room.wait(table, time_left(room, table) - seconds_left)
    (mover,) = to_move(table)
    return table, mover, BOB if mover == ANN else ANN


async def paused_for(room, table, seconds, pauser, resumer):
    table = await room.wait(await room.act(table, pauser, clocks.pause), seconds)
    return await room.act(table, resumer, clocks.resume)


@pytest.mark.parametrize(("left", "given_back"), [(200, 200), (1, 30)])
async def test_a_resume_by_the_other_gives_back_only_what_was_left(room, left, given_back):
    table, mover, other = await duel_with(room, left)
    assert time_left(room, await paused_for(room, table, 15 * MINUTE, mover, other)) == given_back


async def test_each_player_has_three_pauses_and_a_double_tap_is_one(room):
    table, mover, other = await duel_with(room, 1)
    for _ in range(3):
        await room.act(table, mover, clocks.pause)
        await paused_for(room, table, 1, mover, other)
    await room.restart()
    with refused("no-pauses-left"):
        await room.act(table, mover, clocks.pause)
    await paused_for(room, table, 1, other, other)
    assert misses(await room.wait(table, 30)) == 1


async def test_after_a_long_pause_each_players_first_turn_is_relaxed_and_the_second_is_not(room):
    table, maker, breaker = await duel_with(room, 10)
    table = await paused_for(room, table, 15 * MINUTE + 1, maker, breaker)
    assert time_left(room, table) == DAY
    table = await room.move(await room.wait(table, 8 * HOUR), maker)
    assert (time_left(room, table), seat_of(table, breaker).calls) == (DAY, 1)
    table = await room.move(table, breaker)
    assert (time_left(room, table), misses(table)) == (300, 0)


async def test_a_relaxed_first_turn_can_be_missed_like_any_other(room):
    table = await paused_for(room, await room.match(SHORT, ANN, BOB), HOUR, ANN, ANN)
    assert misses(await room.wait(table, DAY - 1)) == 0
    table = await room.wait(table, 1)
    assert (misses(table), time_left(room, table)) == (2, 120)


async def test_down_time_within_a_pause_makes_it_a_long_one(room):
    table, mover, other = await duel_with(room, 100)
    await room.act(table, mover, clocks.pause)
    await room.restart(down_for=8 * HOUR)
    assert time_left(room, await room.act(table, other, clocks.resume)) == DAY


@pytest.mark.parametrize(
    ("pace", "left", "seconds", "calls"),
    [
        (Pace.RELAXED, HOUR, MINUTE, 0),
        (Pace.RELAXED, MINUTE, MINUTE, 1),
        (Pace.LIVE, 200, MINUTE, 1),
        (Pace.LIVE, 200, 5, 0),
    ],
)
async def test_a_resume_calls_only_someone_who_may_have_gone_and_has_little_time(
    room, pace, left, seconds, calls
):
    table, mover, other = await duel_with(room, left, replace(DUEL, pace=pace))
    after = await paused_for(room, table, seconds, other, other)
    assert seat_of(after, mover).calls - seat_of(table, mover).calls == calls


@pytest.mark.parametrize(
    ("block", "left", "seconds", "turn"),
    [
        (clocks.block, 200, 15 * MINUTE, 200),
        (clocks.block, 5, 0, 30),
        (clocks.block, 5, 15 * MINUTE + 1, DAY),
        (clocks.block_for_failure, 5, MINUTE, 300),
    ],
)
async def test_a_blocked_table_has_no_clock_and_goes_on_as_after_a_pause(
    room, block, left, seconds, turn
):
    table, _, _ = await duel_with(room, left)
    await room.tables.change(table.id, block)
    assert misses(await room.wait(table, seconds)) == 0
    assert time_left(room, await room.tables.change(table.id, clocks.unblock)) == turn


async def test_a_block_within_a_pause_gives_no_time_twice(room):
    table, mover, _ = await duel_with(room, 100)
    await room.act(table, mover, clocks.pause)
    for step in (clocks.block, clocks.unblock):
        await room.tables.change((await room.wait(table, MINUTE)).id, step)
    assert time_left(room, await room.act(table, mover, clocks.resume)) == 100


@pytest.mark.parametrize(("down_for", "calls"), [(MINUTE, 0), (HOUR, 1)])
async def test_after_a_long_outage_the_player_is_called_again(room, down_for, calls):
    table, mover, _ = await duel_with(room, 40)
    await room.restart(down_for)
    after = await room.wait(table, 10)
    assert seat_of(after, mover).calls - seat_of(table, mover).calls == calls


async def test_someone_alone_at_a_blocked_table_does_not_lose_it(room):
    table = await room.move(await room.match(SOLO, ANN))
    await room.tables.change(table.id, clocks.block)
    assert (await room.wait(table, 14 * DAY)).match.ending is Ending.EXPIRED
    assert room.outcomes(table) == {}
