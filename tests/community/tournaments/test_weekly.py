"""A weekly night over a whole year, by a fake clock."""

from collections import defaultdict
from datetime import datetime, timedelta
from random import Random
from zoneinfo import ZoneInfo

import pytest

from bot.clock import DAY, HOUR, MINUTE
from bot.community.records.league import BEST_TOURNAMENTS, points_from
from bot.community.tournaments import rounds, sign_up
from bot.store.privacy import guilds
from bot.store.tournaments.tournament import Stage
from tests.community.club import GAME, GUILD
from tests.community.tournaments import evening
from tests.community.tournaments.evening import ORGANISER, latest, open_tables
from tests.tables.room import to_move

BRUSSELS = ZoneInfo("Europe/Brussels")
FIRST = datetime(2027, 1, 15, 20, tzinfo=BRUSSELS)
WEEK = timedelta(weeks=1)
MISSED, EMPTY = 20, (7, 9, 33)
"""The week for which the bot is down, and those in which nobody comes."""


async def weekly(club, first=FIRST):
    await club.preferences.change_guild(GUILD, time_zone=BRUSSELS.key)
    return await evening.create(club, GAME, plan=(first, True))


async def only_open(club):
    await club.clock.settle()
    (tournament,) = await club.community.tournaments.open_in(GUILD)
    return tournament


async def play(club, tournament, best_first):
    """At each table both hide a code and guess, and the better player wins."""
    while not (tournament := await latest(club, tournament)).is_over:
        for table in await open_tables(club, tournament):
            winner = next(each for each in best_first if table.player(each.id))
            while not table.is_over:
                (person,) = to_move(table)
                if not table.view(None).round.is_set:
                    table = await club.move(table)
                elif person == winner:
                    table = await club.solve(table, person)
                else:
                    table = await club.fail(table, person, guesses=1)
        await club.clock.advance(2 * MINUTE)


@pytest.mark.slow
async def test_a_year_of_fridays_with_restarts_and_a_week_down(club):
    rng, people, earned = Random(1), evening.field(4), defaultdict(list)
    await weekly(club)
    for week in range(53):
        night, due = await only_open(club), (FIRST + week * WEEK).timestamp()
        assert (night.stage, night.due_at) == (Stage.SIGN_UP, due)
        for person in people if week not in EMPTY and not night.members else ():
            await club.community.tournaments.act(night.id, person, sign_up.join)
        await club.restart(down_for=rng.choice([0, MINUTE, 3 * HOUR]), crash=week % 2)
        if week == MISSED:
            await club.restart(down_for=7 * DAY, crash=True)
            assert len((await only_open(club)).members) == len(people)
            continue
        await club.clock.advance(due - club.clock.now() - 10 * MINUTE)
        await club.restart(down_for=rng.choice([0, 5 * MINUTE]), crash=week % 3)
        await club.clock.advance(due - club.clock.now() - 1)
        night = await latest(club, night)
        assert (night.stage, night.is_reminded) == (Stage.SIGN_UP, True)
        await club.clock.advance(1)
        if week not in EMPTY:
            assert (await latest(club, night)).stage is Stage.ROUND
            await club.restart(down_for=rng.choice([0, HOUR]), crash=True)
            best_first = sorted(people, key=lambda each: people.index(each) + 2.5 * rng.random())
            await play(club, night, best_first)
            for below, person in enumerate(reversed(best_first)):
                earned[person.name].append(below)

    held = club.sql("SELECT planned_for, stage FROM tournaments ORDER BY id")
    assert held == [
        (f"{FIRST + week * WEEK:%F}T20:00", "lapsed" if week in EMPTY else "finished")
        for week in range(53)
        if week != MISSED
    ] + [("2028-01-21T20:00", "sign-up")]
    finished = await club.community.tournaments.finished_in(GUILD, limit=100)
    for person in people:
        assert [points_from(each)[person] for each in reversed(finished)] == earned[person.name]
    league = await club.community.leaderboards.league(GUILD, GAME, people[0].id)
    assert {line.person.name: line.figure for line in league.lines} == {
        name: sum(sorted(points)[-BEST_TOURNAMENTS:]) for name, points in earned.items()
    }


@pytest.mark.parametrize(
    ("first", "hours"),
    [
        (datetime(2027, 3, 21, 2, 30, tzinfo=BRUSSELS), ["03:30 CEST", "02:30 CEST"]),
        (datetime(2027, 10, 24, 2, 30, tzinfo=BRUSSELS), ["02:30 CEST", "02:30 CET"]),
    ],
)
async def test_an_hour_that_the_clocks_skip_or_repeat_is_held_once(club, first, hours):
    night = await weekly(club, first)
    for week, hour in enumerate(hours, 1):
        await club.community.tournaments.act(night.id, ORGANISER, rounds.cancel)
        night = await only_open(club)
        start = datetime.fromtimestamp(night.due_at, BRUSSELS)
        assert f"{start:%F %R %Z}" == f"{first + week * WEEK:%F} {hour}"


async def test_a_series_outlasts_its_creators_bar_and_goes_with_its_server(club):
    night = await weekly(club)
    await club.community.moderation.bar(GUILD, ORGANISER, evening.field(1)[0])
    assert await only_open(club) == night
    async with club.database.transaction() as transaction:
        await guilds.delete_records(transaction, GUILD)
    assert club.sql("SELECT id FROM tournaments UNION SELECT subject FROM jobs") == []


async def test_a_latecomer_has_no_points_and_not_the_bye(club):
    *early, late = people = evening.field(5)
    tournament = await evening.started(club, GAME, early)
    await club.community.tournaments.act(tournament.id, late, sign_up.join)
    await club.restart(crash=True)
    await play(club, tournament, people)
    tournament = await latest(club, tournament)
    entrant = tournament.member(late.id).entrant
    own = [each for each in tournament.pairings if entrant in each.points]
    assert [(each.round, each.second is None) for each in own] == [(2, False), (3, False)]
    assert sum(each.points[entrant] for each in own) == 0
