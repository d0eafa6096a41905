"""The bot's trouble costs no daily streak and no attempt, and gives nobody a day for nothing."""

import sqlite3
from contextlib import asynccontextmanager, closing

import pytest

from bot.clock import DAY, HOUR, MINUTE
from bot.engine.codebreaker.actions import GiveUp, Guess
from bot.store import database
from bot.store.play.match import Ending
from tests.community.club import GUILD
from tests.community.test_daily import YEAR, play_days, streak
from tests.community.test_daily_post import PostingClub, podium
from tests.shortcuts import migrated
from tests.tables.room import ANN, BOB
from tests.tables.test_faults import locked


@pytest.fixture
async def club(tmp_path, monkeypatch):
    """Ann has a streak of two, and it is eight in the morning of the third day."""
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.001)
    async with PostingClub(migrated(tmp_path / "spelkast.db")) as club:
        await play_days(club, 2)
        yield club


async def until(club, hour, minute=0):
    """Lets the bot run until the next such time of day."""
    seconds = (hour * HOUR + minute * MINUTE - club.clock.now()) % DAY
    await club.skip(max(0, seconds - HOUR))
    await club.clock.advance(min(seconds, HOUR))


async def stopped(club, seconds):
    await club.restart(seconds)


async def crashed(club, seconds):
    """The files are as a kill leaves them."""
    files = {each: each.read_bytes() for each in (club.path, club.path.with_suffix(".db-wal"))}
    await club.shut()
    club.path.with_suffix(".db.stopped").unlink()
    for path, content in files.items():
        path.write_bytes(content)
    club.clock.time += seconds
    await club.boot()


async def offline(club, seconds):
    club.app.went_offline()
    await club.skip(seconds)
    await club.app.back_online()


async def frozen(club, seconds):
    club.clock.time += seconds


async def asleep(club, seconds):
    club.clock.error += seconds


async def asleep_and_cut_off(club, seconds):
    """The gateway notices before the scheduler does."""
    club.clock.error += seconds
    club.app.went_offline()
    await club.clock.advance(5 * MINUTE)
    await club.app.back_online()


async def locked_out(club, seconds):
    with locked(club):
        await club.clock.advance(5 * MINUTE)
        await club.skip(seconds - 5 * MINUTE)


@asynccontextmanager
async def undone_by_a_restore(club):
    with closing(sqlite3.connect(club.path)) as live:
        live.execute("VACUUM INTO ?", (str(backup := club.path.with_name("backup.db")),))
    yield
    await club.shut()
    for path in club.path.parent.glob("spelkast.db*"):
        path.unlink()
    backup.rename(club.path)
    await club.boot()


TROUBLES = [stopped, crashed, offline, frozen, asleep, asleep_and_cut_off, locked_out]


async def solved(club, person=ANN):
    await club.solve(await club.daily(person), person)
    return await club.community.daily.streak(GUILD, "codebreaker", person.id)


@pytest.mark.parametrize("trouble", TROUBLES)
async def test_a_lost_day_neither_ends_a_streak_nor_adds_to_it(club, trouble):
    await solved(club)
    await until(club, 23, 30)
    await trouble(club, 25 * HOUR)
    assert await streak(club) == 3
    assert await solved(club) == (4, 4)


@pytest.mark.sweep(every=4)
@pytest.mark.parametrize(
    ("hour", "minute", "lost"), [(0, 0, 25), (12, 0, 25), (23, 45, 6), (23, 59, 25)]
)
async def test_an_outage_anywhere_in_a_day_excuses_it(club, hour, minute, lost):
    await solved(club)
    await until(club, 0)
    await until(club, hour, minute)
    await stopped(club, lost * MINUTE)
    await until(club, 0, 30) if hour else await club.skip(DAY)
    assert await solved(club) == (4, 4)


@pytest.mark.parametrize("trouble", [stopped, offline])
@pytest.mark.parametrize("is_playing", [True, False])
async def test_an_outage_in_the_grace_excuses_the_day_of_an_open_attempt(club, trouble, is_playing):
    await until(club, 23, 58)
    if is_playing:
        await club.daily(ANN)
    await club.clock.advance(3 * MINUTE)
    await trouble(club, 4 * HOUR)
    await until(club, 8)
    assert await solved(club) == ((3, 3) if is_playing else (1, 2))


@pytest.mark.sweep(every=2)
@pytest.mark.parametrize(("minute", "outages"), [(56, [290]), (42, [4 * MINUTE] * 3)])
async def test_short_outages_that_take_a_days_end_excuse_it(club, minute, outages):
    await until(club, 23, minute)
    for seconds in outages:
        await stopped(club, seconds)
        await club.clock.advance(2)
    await until(club, 8)
    assert await solved(club) == (3, 3)


@pytest.mark.parametrize("trouble", [stopped, crashed, offline, frozen])
@pytest.mark.parametrize(("hour", "minute"), [(12, 0), (23, 58)])
async def test_a_skipped_day_with_a_brief_restart_ends_a_streak(club, trouble, hour, minute):
    await until(club, hour, minute)
    await trouble(club, MINUTE)
    await until(club, 8)
    assert await solved(club) == (1, 2)


@pytest.mark.parametrize("trouble", [stopped, asleep])
@pytest.mark.parametrize("skips_first", [False, True])
async def test_a_day_skipped_beside_an_outage_ends_a_streak(club, trouble, skips_first):
    if not skips_first:
        await solved(club)
    await until(club, 0)
    await trouble(club, DAY + MINUTE)
    if not skips_first:
        await club.daily(BOB)
        await club.skip(DAY)
    assert (await solved(club)).current == 1


async def test_a_code_that_was_not_broken_ends_a_streak_on_an_excused_day_too(club):
    await club.play(await club.daily(ANN), ANN, GiveUp())
    await stopped(club, DAY)
    assert await solved(club) == (1, 2)


async def test_outages_on_days_in_a_row_are_all_excused_and_a_void_recounts_alike(club):
    for _ in range(4):
        await crashed(club, HOUR)
        await club.skip(23 * HOUR)
    await play_days(club, 2)
    last = await club.solve(await club.daily(ANN), ANN)
    await club.community.moderation.void(GUILD, last.id)
    assert (await club.community.leaderboards.daily_streaks(GUILD, ANN.id)).own.figure == 4


async def test_an_outage_that_is_noticed_after_the_next_code_was_opened_is_excused(club):
    await until(club, 0, 5)
    attempt = await club.daily(ANN)
    club.app.give_back_outage(HOUR)
    await club.clock.settle()
    await club.solve(attempt, ANN)
    assert await club.community.daily.streak(GUILD, "codebreaker", ANN.id) == (3, 3)


async def test_a_streak_goes_on_while_another_shard_is_still_down(club):
    club.app.went_offline()
    await club.skip(DAY)
    assert await solved(club) == (3, 3)


async def test_setting_a_slow_clock_right_brings_back_no_streak(club):
    await club.skip(2 * DAY)
    await club.daily(BOB)
    for error in -YEAR, 0:
        club.clock.error = error
        await club.clock.advance(5 * MINUTE)
    assert await solved(club) == (1, 2)


async def test_a_restore_keeps_the_streak_that_the_backup_has(club):
    async with undone_by_a_restore(club):
        await play_days(club, 2)
    assert await solved(club) == (3, 3)


@pytest.mark.parametrize("trouble", TROUBLES)
@pytest.mark.parametrize("lost", [25 * MINUTE, 25 * HOUR])
async def test_an_open_attempt_gets_the_time_that_it_had_left(club, trouble, lost):
    attempt = await club.daily(ANN)
    await until(club, 23, 50)
    await trouble(club, lost)
    assert (await club.daily(ANN)).id == attempt.id
    await club.clock.advance(15 * MINUTE)
    assert not await club.community.daily.was_late(await club.solve(attempt, ANN))
    assert await club.community.daily.streak(GUILD, "codebreaker", ANN.id) == (3, 3)


async def test_an_attempt_that_is_finished_while_the_clocks_stand_still_counts(club):
    attempt = await club.daily(ANN)
    await until(club, 0, 9)
    club.app.went_offline()
    await club.clock.advance(2 * MINUTE)
    assert (await club.daily(ANN)).id == attempt.id
    await club.solve(attempt, ANN)
    assert await club.community.daily.streak(GUILD, "codebreaker", ANN.id) == (3, 3)


@pytest.mark.parametrize(("hour", "closes_after"), [(9, 12 * HOUR + 10 * MINUTE), (22, HOUR)])
async def test_an_attempt_is_prolonged_only_to_an_hour_after_the_outage(club, hour, closes_after):
    attempt = await club.daily(ANN)
    await until(club, hour)
    await stopped(club, 3 * HOUR)
    await club.skip(closes_after - 1)
    assert (await club.latest(attempt)).is_running
    assert (await club.wait(attempt, 1)).match.ending is Ending.TIME_UP


@pytest.mark.sweep(every=2)
@pytest.mark.parametrize("finishes", [True, False])
async def test_the_post_waits_for_an_attempt_that_an_outage_prolonged(club, finishes):
    await club.community.daily_posts.choose_hour(GUILD, 0)
    await club.community.daily_posts.choose_channel(GUILD, 2)
    await club.solve(await club.daily(BOB), BOB, 2)
    attempt = await club.daily(ANN)
    await until(club, 23, 50)
    await stopped(club, 25 * MINUTE)
    await club.clock.advance(19 * MINUTE)
    assert club.posts == []
    if finishes:
        await club.solve(attempt, ANN)
    await club.clock.advance(2 * MINUTE)
    assert podium(club.posts[0])[0] == (1, ANN if finishes else BOB)


@pytest.mark.slow
async def test_a_restored_attempt_keeps_its_rows_and_gets_any_code_that_fits_them(club):
    attempt = await club.daily(ANN)
    *start, last = code = club.code_of(attempt)
    attempt = await club.play(attempt, ANN, Guess((*start, last % 6 + 1)))
    codes = set()
    for _ in range(8):
        async with undone_by_a_restore(club):
            await club.solve(attempt, ANN)
        restored = await club.latest(attempt)
        assert restored.view(0) == attempt.view(0)
        await club.check_log(restored)
        codes.add(club.code_of(restored))
    assert len(codes - {code}) >= 4
    assert await solved(club) == (3, 3)


async def test_a_restore_after_its_day_gives_an_open_attempt_its_time_and_another_code(club):
    attempt = await club.daily(ANN)
    seen = club.code_of(attempt)
    async with undone_by_a_restore(club):
        await club.play(attempt, ANN, GiveUp())
        await until(club, 0, 30)
    assert (await club.play(attempt, ANN, Guess(seen))).is_running
    assert await solved(club) == (3, 3)


async def test_the_servers_streak_goes_on_and_no_older_day_is_called_yesterday(club):
    await club.community.daily_posts.choose_hour(GUILD, 0)
    await club.community.daily_posts.choose_channel(GUILD, 2)
    await stopped(club, DAY)
    await club.clock.advance(MINUTE)
    await solved(club)
    await until(club, 0, 30)
    assert [(news.streak, bool(news.yesterday)) for news in club.posts] == [(2, False), (3, True)]


async def test_the_bot_rests_once_no_streak_is_left(club):
    await club.skip(3 * DAY)
    assert club.clock.sleepers == {}
