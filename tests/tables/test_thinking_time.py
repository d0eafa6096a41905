"""A seat's thinking time is the time in which a person had to move there, and could."""

import pytest

from bot.clock import HOUR
from bot.store.play.match import PlayerStatus
from bot.tables import clocks, presence
from tests.tables.room import ANN, BOB, CAS, DUEL, SHORT, SOLO, seat_of, to_move


async def duel_after(room, seconds):
    """Return a duel and its first mover, who has been thinking for this long."""
    table = await room.wait(await room.match(DUEL, ANN, BOB), seconds)
    return table, to_move(table)[0]


def times(table):
    return sorted(seat.thinking_time for seat in table.match.seats)


async def test_each_seat_sums_its_own_turns_across_a_restart(room):
    table, maker = await duel_after(room, 7)
    table = await room.move(table)
    for seconds in (100, 20):
        table = await room.move(await room.wait(table, seconds))
    await room.restart()
    table = await room.latest(table)
    assert (seat_of(table, maker).thinking_time, times(table)) == (7, [7, 120])


async def test_a_seat_with_no_clock_is_timed_too(room):
    table = await room.open(SOLO, ANN, start=True)
    assert seat_of(await room.move(await room.wait(table, 400)), ANN).thinking_time == 400


async def test_a_turn_that_runs_out_or_is_cut_off_counts(room):
    table, _ = await duel_after(room, 300 + 40)
    assert times(await room.act(table, CAS, presence.end_as_moderator)) == [40, 300]


@pytest.mark.parametrize("before", [50, 295])
@pytest.mark.parametrize("stop", [60, HOUR])
class TestAStopAddsNothingAndWipesNothing:
    async def test_a_pause(self, room, before, stop):
        table, mover = await duel_after(room, before)
        table = await room.wait(await room.act(table, mover, clocks.pause), stop)
        table = await room.wait(await room.act(table, mover, clocks.resume), 3)
        assert times(await room.move(table)) == [0, before + 3]

    async def test_an_outage(self, room, before, stop):
        table, _ = await duel_after(room, before)
        await room.restart(down_for=stop)
        assert times(await room.move(await room.wait(table, 3))) == [0, before + 3]

    async def test_a_block(self, room, before, stop):
        table, _ = await duel_after(room, before)
        await room.wait(await room.tables.change(table.id, clocks.block), stop)
        table = await room.wait(await room.tables.change(table.id, clocks.unblock), 3)
        assert times(await room.move(table)) == [0, before + 3]

    async def test_a_block_that_lasts_to_the_end(self, room, before, stop):
        table, _ = await duel_after(room, before)
        await room.wait(await room.tables.change(table.id, clocks.block), stop)
        assert times(await room.act(table, CAS, presence.end_as_moderator)) == [0, before]


async def test_a_turn_that_discord_failed_to_show_is_left_out(room):
    table, _ = await duel_after(room, 200)
    await room.wait(await room.tables.change(table.id, clocks.block_for_failure), 60)
    table = await room.wait(await room.tables.change(table.id, clocks.unblock), 3)
    assert times(await room.move(table)) == [0, 3]


async def test_the_wait_for_a_slow_message_is_left_out(room):
    table, _ = await duel_after(room, 50)
    ((seat, decision),) = table.to_move.items()
    table = await room.tables.change(
        table.id, lambda at, moment: clocks.give_back_wait(at, moment, seat, decision, 45, False)
    )
    assert times(await room.move(table)) == [0, 5]


async def test_missed_turns_count_and_a_computers_turns_do_not(room):
    room.computer_delay = 2
    await room.restart()
    table = await room.match(SHORT, ANN, BOB)
    while seat_of(table, BOB).turns < 6:
        table = await (room.move(table, ANN) if ANN in to_move(table) else room.wait(table, 2))
    assert table.player(BOB.id).status is PlayerStatus.AWAY
    while table.player(BOB.id).seat not in table.to_move:
        table = await (room.move(table, ANN) if ANN in to_move(table) else room.wait(table, 2))
    table = await room.act(await room.wait(table, 1), BOB, presence.come_back)
    assert times(table) == [0, 0, 0, 2 * 120]


async def test_someone_who_leaves_in_their_turn_leaves_its_time(room):
    table = await room.wait(await room.match(SHORT, ANN, BOB, CAS), 100)
    assert seat_of(await room.act(table, BOB, presence.leave), BOB).thinking_time == 100
