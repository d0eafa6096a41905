"""When a relaxed turn is called, by the clock on its player's wall."""

from dataclasses import replace
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from bot.clock import DAY, HOUR
from bot.store.play.match import Notice, Pace
from bot.tables import clocks, timing
from bot.tables.quiet_hours import LONGEST_HOURS, QuietHours
from tests.tables.room import ANN, BOB, DUEL, seat_of, to_move

BRUSSELS = ZoneInfo("Europe/Brussels")
RELAXED = replace(DUEL, pace=Pace.RELAXED)


def wall(moment, zone=BRUSSELS):
    return f"{datetime.fromtimestamp(moment, zone):%H:%M}"


async def begun_at(room, local, setup=RELAXED, zone="Europe/Brussels"):
    if zone:
        await room.preferences.change_guild(1, time_zone=zone, chose_utc=zone == "UTC")
    start = datetime.fromisoformat(f"2027-01-16 {local}").replace(tzinfo=BRUSSELS)
    await room.skip(start.timestamp() - room.clock.now())
    return await room.match(setup, ANN, BOB)


async def duties(room, table):
    """The wall times of the calls to the open turn from here on, and of its time-out."""
    person, times = to_move(table)[0], []
    table = await room.latest(table)
    while not table.seated(person.id).misses:
        due = room.tables.next_due(table)
        table = await room.wait(table, max(0, due.at - room.clock.now()))
        times.append(wall(room.clock.now()))
    return times


async def change_hours(room, person, **changes):
    await room.preferences.change_user(person.id, **changes)
    await room.tables.follow_quiet_hours(await room.tables.open_matches_of(person.id))


@pytest.mark.parametrize(
    ("start", "times"),
    [
        ("23:30", ["08:00", "17:30", "23:30"]),
        ("07:00", ["08:00", "22:00", "07:00"]),
        ("08:05", ["22:00", "08:05"]),
        ("15:00", ["09:00", "15:00"]),
    ],
)
async def test_a_call_waits_for_the_morning_and_a_reminder_comes_the_evening_before(
    room, start, times
):
    assert await duties(room, await begun_at(room, start)) == times


@pytest.mark.parametrize(
    ("setup", "zone", "is_called"),
    [(RELAXED, None, True), (RELAXED, "UTC", False), (DUEL, "Europe/Brussels", True)],
)
async def test_they_need_a_chosen_zone_and_a_relaxed_match(room, setup, zone, is_called):
    table = await room.wait(await begun_at(room, "02:00", setup, zone), 30)
    assert bool(seat_of(table, to_move(table)[0]).calls) == is_called


async def test_a_waiting_call_follows_the_players_own_zone_and_survives_a_restart(room):
    table = await begun_at(room, "23:30")
    await change_hours(room, to_move(table)[0], time_zone="Europe/London", quiet_from=22 * 60)
    await room.restart()
    assert await duties(room, table) == ["09:00", "17:30", "23:30"]


async def test_turning_them_off_lets_the_waiting_call_go(room):
    table = await begun_at(room, "23:30")
    await change_hours(room, (person := to_move(table)[0]), quiet_from=0, quiet_until=0)
    assert seat_of(await room.latest(table), person).notice is Notice.NUDGED


async def test_a_call_that_an_outage_has_held_up_waits_for_the_next_morning(room):
    table = await begun_at(room, "23:30")
    await room.wait(table, 8 * HOUR)
    await room.restart(down_for=16 * HOUR)
    assert (await duties(room, table))[0] == "08:00"


async def test_hours_that_are_moved_along_put_off_neither_the_warning_nor_the_time_out(room):
    table = await begun_at(room, "00:00")
    person = to_move(table)[0]
    for hour in range(24):
        await change_hours(room, person, quiet_from=hour * 60, quiet_until=(hour + 3) % 24 * 60)
        if hour == 23:
            assert seat_of(await room.latest(table), person).notice is Notice.REMINDED
        table = await room.wait(table, HOUR)
    assert table.seated(person.id).misses == 1


async def test_a_short_pause_at_night_calls_nobody_back(room):
    table = await room.wait(await begun_at(room, "02:00"), DAY - 600)
    person = to_move(table)[0]
    other, calls = ANN if person == BOB else BOB, seat_of(table, person).calls
    await room.wait(await room.act(table, other, clocks.pause), 60)
    assert seat_of(await room.act(table, other, clocks.resume), person).calls == calls


@pytest.mark.sweep(every=3)
@pytest.mark.parametrize("day", ["2027-01-16", "2027-03-27", "2027-10-30"])
async def test_whatever_the_hours_and_the_season_both_calls_come_awake_and_in_time(room, day):
    table = await begun_at(room, "12:00")
    person = to_move(table)[0]
    midnight = datetime.fromisoformat(day).replace(tzinfo=BRUSSELS)
    for begin, length in (23, 9), (9, 8), (2.5, 1), (20, LONGEST_HOURS), (10.5, LONGEST_HOURS):
        hours = QuietHours(int(begin * 60), int((begin + length) % 24 * 60), BRUSSELS)
        for minutes in range(0, 48 * 60, 25):
            now = since = (midnight + timedelta(minutes=minutes)).timestamp()
            turn = replace(table, quiet_hours={person.id: hours}).changed(touched_at=now)
            turn = turn.with_seat(seat_of(turn, person), since=since, notice=Notice.NONE)
            while (due := timing.next_due(turn, 0, now)).duty is not timing.Duty.TIME_OUT:
                now, turn = max(now, due.at), timing.give_notice(turn, due)
                assert not hours.night_at(now)
            assert due.at == since + DAY >= now + 6 * HOUR


def test_the_morning_after_the_clocks_change_is_eight_on_the_wall():
    hours = QuietHours(23 * 60, 8 * 60, BRUSSELS)
    for day, length in ("2027-03-28", 8), ("2027-10-31", 10):
        night = hours.night_at(datetime.fromisoformat(f"{day} 01:00Z").timestamp())
        assert (wall(night.ends), night.ends - night.begins) == ("08:00", length * HOUR)
