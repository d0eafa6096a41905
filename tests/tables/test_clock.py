from dataclasses import replace

import pytest

from bot.clock import DAY, HOUR
from bot.store.play.match import Ending, Notice, Pace, PlayerStatus
from bot.tables import clocks, presence
from bot.tables.timing import turn_deadline, turn_length
from tests.tables.room import ANN, BOB, CAS, DUEL, SHORT, SOLO, refused, seat_of, to_move

RELAXED_DUEL = replace(DUEL, pace=Pace.RELAXED)
RELAXED_SHORT = replace(SHORT, pace=Pace.RELAXED)


def time_left(room, table):
    return turn_deadline(table, min(table.to_move)) - room.clock.now()


def misses(table):
    return sum(player.misses for player in table.match.players)


@pytest.mark.parametrize(
    ("setup", "seconds"), [(DUEL, 300), (SHORT, 120), (RELAXED_DUEL, DAY), (RELAXED_SHORT, DAY)]
)
async def test_a_turn_lasts_as_its_pace_says_with_one_reminder(room, setup, seconds):
    table = await room.match(setup, ANN, BOB)
    person = to_move(table)[0]
    assert time_left(room, table) == seconds
    nudged = seat_of(await room.wait(table, seconds / 2), person)
    assert (nudged.notice, nudged.calls) == (Notice.NUDGED, 1)
    table = await room.wait(table, seconds / 2 - 1)
    reminded = seat_of(table, person)
    assert (reminded.notice, reminded.calls, misses(table)) == (Notice.REMINDED, 2, 0)
    assert (await room.wait(table, 1)).player(person.id).misses == 1


@pytest.mark.parametrize(("setup", "delay"), [(DUEL, 20), (RELAXED_DUEL, 0)])
async def test_a_nudge_comes_after_twenty_seconds_or_at_once_if_relaxed(room, setup, delay):
    table = await room.move(await room.match(setup, ANN, BOB))
    (breaker,) = to_move(table)
    if delay:
        assert seat_of(await room.wait(table, delay - 1), breaker).calls == 0
        table = await room.wait(table, 1)
    assert seat_of(table, breaker).calls == 1


async def test_a_breaker_is_not_nudged_between_rows_even_after_a_restart(room):
    table = await room.move(await room.move(await room.match(DUEL, ANN, BOB)))
    await room.restart(down_for=HOUR)
    assert seat_of(await room.wait(table, 60), *to_move(table)).calls == 0


async def test_a_pause_stops_people_clocks_and_computers_until_anyone_resumes(room):
    room.computer_delay = 5
    await room.restart()
    table = await room.act(await room.match(SHORT, ANN, BOB), ANN, clocks.pause)
    with refused("paused"):
        await room.move(table, BOB)
    with refused("not-seated"):
        await room.act(table, CAS, clocks.resume)
    assert turn_deadline(table, 0) is None
    assert await room.wait(table, DAY) == table
    table = await room.act(table, BOB, clocks.resume)
    assert time_left(room, table) == DAY
    assert len((await room.wait(table, 4)).to_move) == 4
    assert list((await room.wait(table, 1)).to_move) == [0, 1]


async def test_the_player_to_move_buys_no_turn_by_pausing(room):
    table = await room.wait(await room.match(DUEL, ANN, BOB), 100)
    (mover,) = to_move(table)
    for step in (clocks.pause, presence.ask_to_end, clocks.resume):
        table = await room.act(await room.wait(table, 400 * table.match.paused), mover, step)
    assert time_left(room, table) == 200

    table = await room.act(await room.wait(table, 195), mover, clocks.pause)
    assert time_left(room, await room.act(table, mover, clocks.resume)) == 30


async def test_resuming_a_match_that_is_not_paused_buys_no_time(room):
    table = await room.wait(await room.match(DUEL, ANN, BOB), 100)
    assert time_left(room, await room.act(table, ANN, clocks.resume)) == 200


@pytest.mark.parametrize("setup", [SOLO, DUEL, SHORT])
async def test_someone_alone_has_no_clock_but_loses_after_two_weeks(room, setup):
    table = await room.move(await room.wait(await room.match(setup, ANN), DAY))
    assert turn_deadline(table, 0) is None
    assert await room.wait(table, 11 * DAY - 1) == table
    warned = await room.wait(table, 1)
    assert (warned._state, warned.match.players) == (table._state, table.match.players)
    assert await room.wait(table, 3 * DAY - 1) == warned
    assert (await room.wait(table, 1)).is_over
    assert room.outcomes(table) == {ANN: "lost"}


async def test_someone_left_alone_loses_the_clock_but_is_told_of_their_turn(room):
    table = await room.match(RELAXED_SHORT, ANN, BOB)
    table = await room.play_until(table, lambda table: to_move(table) == [BOB])
    calls = seat_of(await room.wait(table, HOUR), ANN).calls
    table = await room.wait(await room.act(table, BOB, presence.leave), 3 * DAY)
    assert (to_move(table), misses(table), seat_of(table, ANN).calls) == ([ANN], 0, calls + 1)


async def test_a_match_paused_for_two_weeks_closes_without_a_result(room):
    table = await room.act(await room.match(DUEL, ANN, BOB), ANN, clocks.pause)
    assert (await room.wait(table, 14 * DAY)).match.ending is Ending.EXPIRED
    assert room.outcomes(table) == {}


async def test_a_duel_forgives_each_player_one_miss(room):
    table = await room.match(DUEL, ANN, BOB)
    (maker,) = to_move(table)
    table = await room.wait(table, 300)
    (breaker,) = to_move(table)
    assert table.view(None).round.is_set
    table = await room.wait(table, 300)
    assert table.view(None).points[seat_of(table, breaker).number] == 11
    table = await room.move(await room.move(table, breaker), maker)
    assert (await room.wait(table, 300)).match.ending is Ending.PLAYED
    assert room.outcomes(table)[maker] == "lost"


async def until_only_ann_is_to_move(room, table):
    while to_move(table) != [ANN]:
        table = await room.move(table, BOB)
    return table


async def until_ann_has_missed(room, table):
    return await room.wait(await until_only_ann_is_to_move(room, table), 120)


async def test_two_misses_in_a_row_hand_a_tokken_seat_to_the_computer(room):
    table = await until_ann_has_missed(room, await room.match(SHORT, ANN, BOB))
    table = await room.move(await until_only_ann_is_to_move(room, table))
    table = await until_ann_has_missed(room, table)
    with refused("not-away"):
        await room.act(table, ANN, presence.come_back)
    table = await until_ann_has_missed(room, table)
    assert table.player(ANN.id).status is PlayerStatus.AWAY
    played = seat_of(table, ANN).turns
    table = await room.play_until(table, lambda table: seat_of(table, ANN).turns > played + 1)
    table = await room.act(table, ANN, presence.come_back)
    table = await until_ann_has_missed(room, table)
    assert table.player(ANN.id).status is PlayerStatus.PLAYING


@pytest.mark.slow
async def test_a_forced_move_is_played_only_for_those_who_asked(room):
    await room.preferences.change_user(ANN.id, auto_play=True)
    table = await room.match(SHORT, ANN, BOB)
    taps, had_no_choice = {ANN: 0, BOB: 0}, set()
    while not table.is_over:
        person = to_move(table)[0]
        if table.game.only_move(table.view(seat_of(table, person).number)):
            had_no_choice.add(person)
        taps[person] += 1
        table = await room.move(table, person)
    assert had_no_choice == {BOB}
    assert taps[ANN] < table.player(ANN.id).moves == seat_of(table, ANN).turns


@pytest.mark.sweep(every=9)
@pytest.mark.parametrize("choice", [None, True, False])
@pytest.mark.parametrize("pace", list(Pace))
async def test_a_relaxed_table_plays_forced_moves_for_whoever_has_not_chosen(room, pace, choice):
    await room.preferences.change_user(ANN.id, auto_play=choice)
    table = await room.match(replace(SHORT, pace=pace), ANN, BOB)
    taps = 0
    while table.player(ANN.id).moves < 15:
        person = to_move(table)[0]
        taps += person == ANN
        table = await room.move(table, person)
    is_on = pace is Pace.RELAXED if choice is None else choice
    assert (taps < table.player(ANN.id).moves) == is_on


async def test_time_while_the_bot_was_down_counts_against_nobody(room):
    waiting = await room.lobby(DUEL, CAS)
    table = await room.wait(await room.match(DUEL, ANN, BOB), 100)
    await room.restart(down_for=30 * DAY)
    assert time_left(room, await room.latest(table)) == 200
    assert misses(await room.wait(table, 199)) == 0
    assert misses(await room.wait(table, 1)) == 1
    assert (await room.latest(waiting)).is_lobby


@pytest.mark.parametrize(("setup", "used"), [(SHORT, 110), (DUEL, 290), (RELAXED_DUEL, 9 * HOUR)])
async def test_a_crash_gives_back_a_little_too_much_and_never_too_little(room, setup, used):
    table = await room.wait(await room.match(setup, ANN, BOB), used)
    left = time_left(room, table)
    await room.restart(down_for=HOUR, crash=True)
    extra = time_left(room, await room.latest(table)) - left
    assert 0 <= extra <= turn_length(table, 0) / 8


async def test_clocks_stand_still_while_discord_is_out_of_reach(room):
    redraws = []
    room.app.outages.subscribe(lambda: redraws.append(room.clock.now()))
    table = await room.wait(await room.match(DUEL, ANN, BOB), 100)
    room.sql("UPDATE matches SET shown_version = version")
    room.app.went_offline()
    await room.wait(table, 600)
    await room.app.back_online()
    assert time_left(room, await room.latest(table)) == 200
    assert room.sql("SELECT version - shown_version FROM matches") == [(1,)]
    assert redraws == [room.clock.now()]
    assert misses(await room.wait(table, 200)) == 1


async def test_a_crash_while_out_of_reach_gives_back_the_whole_outage(room):
    table = await room.wait(await room.match(DUEL, ANN, BOB), 100)
    room.app.went_offline()
    await room.wait(table, 100)
    await room.restart(down_for=HOUR, crash=True)
    assert time_left(room, await room.latest(table)) == 200


async def test_more_matches_than_are_served_at_once_all_get_their_turn(room, monkeypatch):
    monkeypatch.setattr("bot.tables.scheduler.AT_ONCE", 2)
    tables = [await room.match(DUEL, ANN, BOB) for _ in range(7)]
    await room.clock.advance(300)
    assert [misses(await room.latest(table)) for table in tables] == [1] * 7
