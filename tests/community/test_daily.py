import asyncio
import random
from datetime import UTC, date, datetime

import pytest

from bot.clock import DAY, HOUR, MINUTE
from bot.community.daily.attempts import day_of
from bot.engine.codebreaker.actions import GiveUp, Guess
from bot.engine.codebreaker.code import read_code
from bot.store.play.match import Ending
from tests.community.club import GUILD, Club
from tests.community.upgrades import upgraded
from tests.shortcuts import migrated
from tests.tables.room import ANN, BOB, CAS, refused

YEAR = 365 * DAY


async def play_days(club, count, person=ANN):
    """Breaks the code at the same hour on each day, and stops on the day after the last."""
    for _ in range(count):
        if (table := await club.daily(person)).is_running:
            await club.solve(table, person)
        await club.skip(DAY)


async def streak(club, person=ANN):
    return (await club.community.daily.streak(GUILD, "codebreaker", person.id)).current


async def until_midnight(club, offset=0):
    today = await club.community.daily.today(GUILD)
    await club.clock.advance(today.ends_at + offset - club.clock.now())


def zone(hours):
    return f"Etc/GMT{-hours:+}"


async def test_everyone_has_one_attempt_at_a_code_of_their_own(club):
    first, second, bobs = await asyncio.gather(club.daily(ANN), club.daily(ANN), club.daily(BOB))
    assert first.id == second.id != bobs.id
    assert club.code_of(first) != club.code_of(bobs)
    await club.solve(first, ANN, 3)
    await club.solve(bobs, BOB, 2)
    page = await club.community.leaderboards.daily_today(GUILD, ANN.id)
    assert [(line.person, line.figure) for line in page.lines] == [(BOB, 2), (ANN, 3)]
    await club.community.scorekeeper.reset(GUILD)
    assert (await club.daily(ANN)).id == first.id


@pytest.mark.slow
@pytest.mark.parametrize(("midnight", "hours"), [((3, 27, 23), 23), ((10, 30, 22), 25)])
async def test_the_day_turns_at_midnight_on_a_daylight_saving_night(club, midnight, hours):
    await club.preferences.change_guild(GUILD, time_zone="Europe/Brussels")
    club.clock.time = datetime(2027, *midnight, tzinfo=UTC).timestamp()
    table = await club.solve(await club.daily(ANN), ANN)
    assert day_of(table.occasion) == date(2027, midnight[0], midnight[1] + 1)
    await club.clock.advance(hours * HOUR - 1)
    assert (await club.daily(ANN)).id == table.id
    await club.clock.advance(1)
    assert (await club.daily(ANN)).id != table.id


@pytest.mark.slow
async def test_a_streak_is_broken_by_an_unfinished_attempt_and_by_a_failure(club):
    for _ in range(2):
        await club.solve(await club.daily(ANN), ANN)
        await club.clock.advance(DAY)
    assert await club.community.daily.streak(GUILD, "codebreaker", ANN.id) == (2, 2)
    late = await club.daily(ANN)
    await club.clock.advance(DAY)
    assert (await club.latest(late)).match.ending is Ending.TIME_UP
    assert await club.community.daily.streak(GUILD, "codebreaker", ANN.id) == (0, 2)
    await club.solve(await club.daily(ANN), ANN)
    assert await club.community.daily.streak(GUILD, "codebreaker", ANN.id) == (1, 2)
    await club.clock.advance(DAY)
    await club.play(await club.daily(ANN), ANN, GiveUp())
    assert await club.community.daily.streak(GUILD, "codebreaker", ANN.id) == (0, 2)
    assert (await club.community.leaderboards.daily_streaks(GUILD, ANN.id)).own.figure == 2


@pytest.mark.sweep(every=2)
@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
async def test_a_new_time_zone_neither_ends_a_day_nor_brings_it_back(club, zone):
    table = await club.solve(await club.daily(ANN), ANN)
    today = await club.community.daily.today(GUILD)
    await club.preferences.change_guild(GUILD, time_zone=zone)
    await club.clock.advance(today.ends_at - club.clock.now() - 1)
    assert (await club.daily(ANN)).id == table.id
    await club.clock.advance(1)
    await club.solve(await club.daily(ANN), ANN)
    assert await club.community.daily.streak(GUILD, "codebreaker", ANN.id) == (2, 2)


@pytest.mark.slow
async def test_deleting_ones_data_gives_no_second_attempt(club):
    await club.solve(await club.daily(ANN), ANN)
    await club.community.privacy.delete(ANN.id)
    with refused("daily-spent"):
        await club.daily(ANN)
    await club.clock.advance(DAY)
    assert (await club.daily(ANN)).is_running
    assert club.sql("SELECT * FROM spent_attempts") == []


async def test_an_attempt_finished_in_its_grace_counts_for_its_own_day(club):
    await play_days(club, 2)
    await until_midnight(club, -1)
    begun = await club.daily(ANN)
    await club.clock.advance(10 * MINUTE)
    assert await streak(club) == 2
    assert day_of((await club.daily(BOB)).occasion) > day_of(begun.occasion)
    assert (await club.daily(ANN)).id == begun.id
    assert not await club.community.daily.was_late(await club.solve(begun, ANN))
    assert await streak(club) == 3
    assert (await club.community.leaderboards.daily_today(GUILD, ANN.id)).own is None
    await club.solve(await club.daily(ANN), ANN)
    assert await club.community.daily.streak(GUILD, "codebreaker", ANN.id) == (4, 4)


async def test_the_grace_keeps_no_streak_for_someone_who_had_not_begun(club):
    await play_days(club, 1)
    await until_midnight(club, -1)
    assert await streak(club) == 1
    await club.clock.advance(1)
    assert await streak(club) == 0


async def test_a_deletion_keeps_no_mark_of_a_day_that_has_ended(club):
    await club.solve(await club.daily(ANN), ANN)
    await until_midnight(club)
    await club.community.privacy.delete(ANN.id)
    assert club.sql("SELECT * FROM spent_attempts") == []


async def test_two_bots_draw_other_codes_whatever_seed_python_has(tmp_path):
    async def codes(name):
        club = Club(migrated(tmp_path / name))
        club.rng = None  # As in production.
        random.seed(0)
        async with club:
            return [club.code_of(await club.daily(each)) for each in (ANN, BOB, CAS)]

    assert await codes("one.db") != await codes("other.db")


@pytest.mark.slow
@pytest.mark.parametrize("is_opened_by_others", [False, True])
@pytest.mark.parametrize(("plays_at", "changes_after"), [(0.5, 1), (12, 23), (23.5, 0), (23.5, 20)])
@pytest.mark.parametrize(("old", "new"), [(0, 1), (0, 11), (-11, 12), (-12, 14), (14, -12), (1, 0)])
async def test_a_change_of_zone_breaks_no_streak_of_someone_who_comes_every_day(
    club, old, new, plays_at, changes_after, is_opened_by_others
):
    await club.preferences.change_guild(GUILD, time_zone=zone(old))
    await until_midnight(club, plays_at * HOUR)
    broken = set()
    for hour in range(4 * 24 + 1):
        if hour % 24 == 0 and (table := await club.daily(ANN)).is_running:
            broken.add((await club.solve(table, ANN)).id)
        if hour == changes_after:
            await club.preferences.change_guild(GUILD, time_zone=zone(new))
        if is_opened_by_others and hour % 5 == 1:
            await club.daily(BOB)
        await club.skip(HOUR)
    assert await streak(club) == len(broken) >= 3
    assert min(club.sql("SELECT ends_at - starts_at FROM puzzles")) > (12 * HOUR,)
    await club.skip(2 * DAY)
    assert await streak(club) == 0


@pytest.mark.sweep(every=3)
@pytest.mark.parametrize("error", [YEAR, -YEAR, 2 * DAY, DAY, -DAY, -2 * DAY])
@pytest.mark.parametrize("wrong_days", [0, 1, 3])
async def test_the_day_and_a_streak_recover_from_a_wrong_clock(club, error, wrong_days):
    await play_days(club, 4)
    club.clock.error = error
    await club.daily(BOB)
    await play_days(club, wrong_days)
    club.clock.error = 0
    today = await club.community.daily.today(GUILD)
    assert today.date == datetime.fromtimestamp(club.clock.now(), UTC).date()
    assert day_of((await club.daily(BOB)).occasion) == today.date
    assert len(await club.tables.open_matches_of(BOB.id)) == 1
    before = await streak(club)
    assert 4 <= before <= 5 + wrong_days
    await play_days(club, 4)
    assert await streak(club) >= max(before + 3, 8)
    await club.skip(DAY)
    assert await streak(club) == 0


@pytest.mark.sweep(every=2)
@pytest.mark.parametrize("error", [YEAR, -YEAR])
async def test_a_streak_recovers_when_the_clock_is_set_while_the_bot_is_down(club, error):
    await play_days(club, 2)
    for setting in error, 0:
        club.clock.error = setting
        await club.restart()
        await play_days(club, 3)
    assert await club.community.daily.streak(GUILD, "codebreaker", ANN.id) == (5, 5)


async def test_someone_who_broke_a_wrong_days_code_need_not_play_that_day_again(club):
    await play_days(club, 2)
    await club.daily(BOB)
    club.clock.error = YEAR
    await club.solve(await club.daily(ANN), ANN)
    club.clock.error = 0
    await club.daily(CAS)
    await club.skip(DAY)
    await club.solve(await club.daily(ANN), ANN)
    assert await club.community.daily.streak(GUILD, "codebreaker", ANN.id) == (3, 3)


async def test_an_attempt_that_a_wrong_clock_closed_goes_on_with_its_rows(club):
    first = await club.daily(ANN)
    code = club.code_of(first)
    wrong = (code[0] % 6 + 1, *code[1:])
    rows = (await club.play(first, ANN, Guess(wrong))).view(0).round.rows
    club.clock.error = YEAR
    await club.daily(ANN)
    assert (await club.wait(first, HOUR)).match.ending is Ending.TIME_UP
    club.clock.error = 0
    again = await club.daily(ANN)
    assert [row.guess for row in again.view(0).round.rows] == [wrong]
    assert again.view(0).round.rows == rows
    await club.check_log(await club.solve(again, ANN))
    assert (await club.daily(ANN)).id == again.id
    assert (await club.community.leaderboards.daily_today(GUILD, ANN.id)).own.figure == 2


async def test_an_upgrade_keeps_a_streak_and_ends_a_day_that_was_to_last_a_year(tmp_path):
    club = upgraded(2, tmp_path)
    club.sql("INSERT INTO puzzles VALUES (1, '2028-01-15', '1234', ?)", 1800054000 + YEAR)
    async with club:
        await club.skip(DAY)
        table = await club.solve(await club.daily(ANN), ANN)
        assert day_of(table.occasion) == date(2027, 1, 16)
        assert await club.community.daily.streak(GUILD, "codebreaker", ANN.id) == (2, 2)


async def test_an_upgrade_leaves_an_open_attempt_its_code_and_gives_new_ones_their_own(tmp_path):
    club = upgraded(8, tmp_path)
    ((shared,),) = club.sql("SELECT secret FROM puzzles WHERE guild_id = ?", GUILD)
    async with club:
        begun, new = await club.daily(BOB), await club.daily(CAS)
        assert begun.occasion == new.occasion
        assert club.code_of(begun) == read_code(shared) != club.code_of(new)
        assert (await club.solve(begun, BOB)).result.winners


@pytest.mark.parametrize(("after", "was_late"), [(599, False), (600, True)])
async def test_an_upgrade_remembers_which_attempts_were_finished_late(tmp_path, after, was_late):
    club = upgraded(8, tmp_path)
    played = "occasion = 'daily' AND ending = 'played'"
    club.sql(f"UPDATE matches SET ended_at = closes_at - 600 + ? WHERE {played}", after)
    (match_id,), *_ = club.sql(f"SELECT id FROM matches WHERE {played}")
    async with club:
        assert await club.community.daily.was_late(await club.tables.get(match_id)) == was_late
