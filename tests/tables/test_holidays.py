"""What `/table away` does to each kind of table, and what it can't be used for."""

from dataclasses import replace

import pytest

from bot.clock import DAY, HOUR
from bot.store.play.match import Ending, Pace, PlayerStatus
from bot.store.play.occasion import Occasion, OccasionKind
from bot.tables import clocks, lobby, presence, timing
from tests.personal import data_copy
from tests.tables.room import ANN, BOB, CHANNEL, DUEL, SHORT, SOLO, seat_of, to_move

SLOW_DUEL, SLOW_TOKKEN = (replace(each, pace=Pace.RELAXED) for each in (DUEL, SHORT))


async def go(room, person, days):
    holiday = await room.community.away.go(person.id, days)
    await room.clock.settle()
    return holiday


async def duel(room):
    table = await room.match(SLOW_DUEL, ANN, BOB)
    (mover,) = to_move(table)
    return table, mover, ANN if mover == BOB else BOB


async def test_a_stand_in_plays_at_once_and_gives_the_seat_back_on_the_day(room):
    table = await room.match(SLOW_TOKKEN, ANN, BOB)
    await go(room, ANN, 1)
    table = await room.latest(table)
    assert (to_move(table), seat_of(table, ANN).turns) == ([BOB], 1)
    await room.restart()
    table = await room.wait(await room.move(table, BOB), DAY)
    assert (table.seated(ANN.id).status, table.seated(ANN.id).misses) == (PlayerStatus.PLAYING, 0)


@pytest.mark.sweep(every=4)
@pytest.mark.parametrize("setup", [SHORT, SLOW_TOKKEN])
@pytest.mark.parametrize("people", [[ANN], [ANN, BOB]])
async def test_a_family_that_goes_together_finds_its_match_as_it_left_it(room, setup, people):
    table = await room.match(setup, *people)
    for person in people:
        await go(room, person, 30)
    left = await room.latest(table)
    table = await room.wait(table, 30 * DAY - 1)
    assert (table.is_running, table.match.log_length) == (True, left.match.log_length)
    assert not timing.is_warned(table)
    table = await room.wait(table, 20 * HOUR)
    assert [(each.status, each.misses) for each in table.seated_players] == [
        (PlayerStatus.PLAYING, 0)
    ] * len(people)
    assert (await room.play_out(table)).match.ending is Ending.PLAYED


async def test_whoever_stays_can_neither_end_the_match_nor_let_it_lapse(room):
    table = await room.match(SLOW_TOKKEN, ANN, BOB)
    await go(room, ANN, 30)
    assert (await room.act(table, BOB, presence.ask_to_end)).is_running
    table = await room.wait(table, 29 * DAY)
    assert table.seated(BOB.id).status is PlayerStatus.AWAY
    assert table.is_running


async def test_a_pause_does_not_let_a_match_lapse_before_someone_is_back_to_resume_it(room):
    table = await room.match(SLOW_TOKKEN, ANN, BOB)
    await go(room, ANN, 20)
    await room.act(table, BOB, clocks.pause)
    table = await room.wait(table, 30 * DAY)
    assert (table.is_running, timing.is_warned(table)) == (True, False)
    assert (await room.wait(table, 5 * DAY)).match.ending is Ending.EXPIRED


async def test_a_match_that_the_stand_in_finishes_counts(room):
    table = await room.match(SLOW_TOKKEN, ANN, BOB)
    await go(room, ANN, 5)
    table = await room.play_out(table)
    assert room.outcomes(table)[ANN] in ("lost", "carried")
    assert not table.player(ANN.id).away_until


@pytest.mark.parametrize("is_to_move", [True, False])
async def test_a_relaxed_duel_waits_past_its_idle_time_and_then_calls_anew(room, is_to_move):
    table, mover, other = await duel(room)
    await room.wait(table, 20 * HOUR)
    holiday = await go(room, mover if is_to_move else other, 20)
    table = await room.wait(table, 20 * DAY - 1)
    calls = seat_of(table, mover).calls
    assert (table.is_running, timing.is_warned(table), calls) == (True, False, 2)
    assert timing.turn_deadline(table, seat_of(table, mover).number) is None
    table = await room.wait(table, 2)
    left = 4 * HOUR if is_to_move else DAY
    assert timing.turn_deadline(table, seat_of(table, mover).number) == holiday.until + left
    assert (seat_of(table, mover).calls, seat_of(table, mover).thinking_time < DAY) == (3, True)


async def test_duels_wait_21_days_in_any_year_however_many_there_are(room):
    tables = [await room.match(SLOW_DUEL, ANN, BOB) for _ in range(2)]
    assert (await go(room, ANN, 15)).days_left == 6
    await room.wait(tables[0], 15 * DAY)
    holiday = await go(room, ANN, 15)
    assert (holiday.waits_until, holiday.days_left) == (room.clock.now() + 6 * DAY, 0)
    await room.wait(tables[0], 5 * DAY)
    assert (await go(room, ANN, 15)).waits_until == holiday.waits_until
    await room.wait(tables[0], DAY)
    assert [(await room.latest(each)).match.waits_for_holiday for each in tables] == [False] * 2
    assert not (await go(room, ANN, 3)).waits_until
    await room.wait(tables[0], 366 * DAY)
    await room.match(SLOW_DUEL, ANN, BOB)
    assert (await go(room, ANN, 1)).days_left == 20


@pytest.mark.sweep(every=2)
@pytest.mark.parametrize("stays", [60, DAY])
async def test_holidays_put_off_a_time_out_by_their_own_length_and_no_more(room, stays):
    table, mover, _ = await duel(room)
    began = room.clock.now()
    for _ in range(21):
        await room.wait(table, HOUR)
        await go(room, mover, 1)
        await room.wait(table, stays)
        await room.community.away.come_back(mover.id)
    deadline = timing.turn_deadline(await room.latest(table), seat_of(table, mover).number)
    assert deadline == began + DAY + 21 * stays


async def test_whoever_left_in_their_last_minute_is_called_once_and_has_an_hour(room):
    table, mover, _ = await duel(room)
    calls = seat_of(await room.wait(table, DAY - 60), mover).calls
    holiday = await go(room, mover, 3)
    await room.wait(table, DAY)
    await room.restart()
    table = await room.wait(table, 2 * DAY + HOUR - 1)
    assert timing.turn_deadline(table, seat_of(table, mover).number) == holiday.until + HOUR
    assert (seat_of(table, mover).calls, table.seated(mover.id).misses) == (calls + 1, 0)


async def test_coming_back_early_returns_the_days_but_each_holiday_costs_one(room):
    table, mover, _ = await duel(room)
    for left in range(20, -1, -1):
        assert (await go(room, mover, 10)).days_left == max(0, left - 9)
        await room.community.away.come_back(mover.id)
        await room.wait(table, HOUR)
    deadline = timing.turn_deadline(await room.latest(table), seat_of(table, mover).number)
    await go(room, mover, 10)
    await room.community.away.come_back(mover.id)
    assert timing.turn_deadline(await room.latest(table), seat_of(table, mover).number) == deadline


async def test_a_deletion_erases_the_dates_and_renews_no_days(room):
    table = await room.match(SLOW_DUEL, ANN, BOB)
    await go(room, ANN, 21)
    await room.wait(table, 18 * DAY)
    copy = await data_copy(room.app, ANN.id)
    assert len(copy["duels_waited"]) == 1
    assert copy["settings"][0]["away_until"] == room.clock.now() + 3 * DAY
    await room.community.privacy.delete(ANN.id)
    assert (await data_copy(room.app, ANN.id))["duels_waited"] == []
    assert room.sql("SELECT id FROM users WHERE away_until") == []
    assert room.sql("SELECT max(away_until), max(waits_until) FROM players") == [(0, 0)]
    await room.match(SLOW_DUEL, ANN, BOB)
    assert (await go(room, ANN, 21)).waits_until == room.clock.now() + 3 * DAY


@pytest.mark.parametrize(
    "setup",
    [DUEL]
    + [
        replace(each, occasion=Occasion(OccasionKind.TOURNAMENT, "x"))
        for each in (SLOW_DUEL, SLOW_TOKKEN)
    ],
)
async def test_a_live_duel_and_a_tournament_go_on_as_before_and_cost_no_days(room, setup):
    table = await room.tables.open(setup, CHANNEL, {0: ANN, 1: BOB}, host=None)
    before = await room.latest(table)
    for person in ANN, BOB:
        assert (await go(room, person, 5)).days_left == 21
    after = await room.latest(table)
    assert after.match.seats == before.match.seats
    assert room.tables.next_due(after) == room.tables.next_due(before)


async def test_a_game_alone_is_not_lost_to_idleness_meanwhile(room):
    table = await room.open(SOLO, ANN, start=True)
    assert (await go(room, ANN, 40)).days_left == 21
    assert (await room.wait(table, 53 * DAY)).is_running
    assert (await room.wait(table, 2 * DAY)).is_over


async def test_a_lobby_joined_before_knows_of_the_holiday_and_one_joined_during_it_does_not(room):
    before = await room.lobby(SLOW_TOKKEN, ANN, BOB)
    await go(room, BOB, 5)
    during = await room.lobby(SLOW_TOKKEN, ANN, BOB)
    assert to_move(await room.act(before, ANN, lobby.start)) == [ANN]
    assert to_move(await room.act(during, ANN, lobby.start)) == [ANN, BOB]


async def test_a_holiday_that_outlasts_the_days_for_duels_goes_on_elsewhere(room):
    cards, solo = await room.match(SLOW_TOKKEN, ANN), await room.open(SOLO, ANN, start=True)
    await room.match(SLOW_DUEL, ANN, BOB)
    holiday = await go(room, ANN, 30)
    await room.wait(cards, 22 * DAY)
    for table in cards, solo:
        assert room.tables.next_due(await room.latest(table)).at == holiday.until


async def test_coming_back_takes_back_a_tournament_seat_that_time_outs_have_cost(room):
    setup = replace(SLOW_TOKKEN, occasion=Occasion(OccasionKind.TOURNAMENT, "x"))
    table = await room.tables.open(setup, CHANNEL, {0: ANN, 1: BOB}, host=None)
    table = await room.move(await room.latest(table), ANN)
    await go(room, ANN, 9)
    while table.seated(ANN.id).status is not PlayerStatus.AWAY:
        table = await (room.move(table, BOB) if BOB in to_move(table) else room.wait(table, DAY))
    await room.community.away.come_back(ANN.id)
    assert (await room.latest(table)).seated(ANN.id).status is PlayerStatus.PLAYING
