import asyncio
from datetime import UTC, date, datetime

import pytest

from bot.clock import DAY, HOUR
from bot.community.daily import day_of
from bot.engine.codebreaker.actions import GiveUp
from tests.community.club import GUILD
from tests.tables.room import ANN, BOB, refused


async def test_everyone_has_one_attempt_at_the_same_code(club):
    first, second, bobs = await asyncio.gather(club.daily(ANN), club.daily(ANN), club.daily(BOB))
    assert first.id == second.id != bobs.id
    assert club.code_of(first) == club.code_of(bobs)
    await club.solve(first, ANN, 3)
    await club.solve(bobs, BOB, 2)
    page = await club.community.leaderboards.daily_today(GUILD, ANN.id)
    assert [(line.person, line.figure) for line in page.lines] == [(BOB, 2), (ANN, 3)]
    await club.community.leaderboards.reset(GUILD)
    assert (await club.daily(ANN)).id == first.id


@pytest.mark.parametrize(("midnight", "hours"), [((3, 27, 23), 23), ((10, 30, 22), 25)])
async def test_the_day_turns_at_midnight_on_a_daylight_saving_night(club, midnight, hours):
    await club.preferences.change_guild(GUILD, time_zone="Europe/Brussels")
    club.clock.time = datetime(2027, *midnight, tzinfo=UTC).timestamp()
    table = await club.solve(await club.daily(ANN), ANN)
    assert day_of(table.occasion) == date(2027, midnight[0], midnight[1] + 1)
    await club.clock.advance(hours * HOUR - 1)
    assert await club.community.daily.is_secret(table)
    await club.clock.advance(1)
    assert not await club.community.daily.is_secret(table)
    assert (await club.daily(ANN)).id != table.id


async def test_a_streak_is_broken_by_a_late_finish_and_by_a_failure(club):
    for _ in range(2):
        await club.solve(await club.daily(ANN), ANN)
        await club.clock.advance(DAY)
    assert await club.community.daily.streak(GUILD, ANN.id) == (2, 2)
    late = await club.daily(ANN)
    await club.clock.advance(DAY)
    await club.solve(late, ANN)
    assert await club.community.daily.streak(GUILD, ANN.id) == (0, 2)
    await club.solve(await club.daily(ANN), ANN)
    assert await club.community.daily.streak(GUILD, ANN.id) == (1, 2)
    await club.clock.advance(DAY)
    await club.play(await club.daily(ANN), ANN, GiveUp())
    assert await club.community.daily.streak(GUILD, ANN.id) == (0, 2)
    assert (await club.community.leaderboards.daily_streaks(GUILD, ANN.id)).own.figure == 2


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
async def test_a_new_time_zone_neither_ends_a_day_nor_brings_it_back(club, zone):
    table = await club.solve(await club.daily(ANN), ANN)
    today = await club.community.daily.today(GUILD)
    await club.preferences.change_guild(GUILD, time_zone=zone)
    await club.clock.advance(today.ends_at - club.clock.now() - 1)
    assert (await club.daily(ANN)).id == table.id
    await club.clock.advance(1)
    await club.solve(await club.daily(ANN), ANN)
    assert await club.community.daily.streak(GUILD, ANN.id) == (2, 2)


async def test_deleting_ones_data_gives_no_second_attempt(club):
    await club.solve(await club.daily(ANN), ANN)
    await club.community.privacy.delete(ANN.id)
    with refused("daily-spent"):
        await club.daily(ANN)
    await club.clock.advance(DAY)
    assert (await club.daily(ANN)).is_running
    assert club.sql("SELECT * FROM spent_attempts") == []
