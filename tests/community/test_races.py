"""A race is rated as Codebreaker, and its many sides are no way around the limits."""

from dataclasses import replace
from itertools import combinations

import pytest

from bot.engine.codebreaker.actions import Guess, Stop
from bot.engine.codebreaker.code import secrets
from bot.engine.game import Level
from bot.store.play.match import Pace, Person
from bot.tables import turns
from tests.community.club import GAME, GUILD
from tests.tables.room import CHANNEL, DUEL

FIRST, *OTHERS = PEOPLE = [Person(10**18 + at, f"P{at}") for at in range(12)]
ABSENT = None


async def race(club, rows, computers=0, level=Level.EASY):
    """`rows` says how many each person takes. Each computer takes five."""

    def play(table, moment):
        for seat, count in enumerate([*rows.values(), *[5] * computers]):
            code = table._state.open_rounds[seat].code
            wrong = [Guess(each) for each in secrets(table.rules)[:10] if each != code]
            for action in [*wrong[: count - 1], Guess(code)] if count else [Stop()]:
                table = turns.take_turn(table, seat, action, moment)
        return table

    options = {"race": True, "rounds": 1, "computers": computers}
    setup = replace(DUEL, options=options, pace=Pace.RELAXED, level=level)
    table = await club.tables.open(setup, CHANNEL, dict(enumerate(rows)), host=None)
    return await club.tables.change(table.id, play)


def won_by_first(*others, rows=4):
    return {FIRST: 2} | dict.fromkeys(others, rows)


async def rating(club, person):
    return (await club.community.stats.of(GUILD, GAME, person.id)).rating or 1000


async def counted_wins(club):
    return (await club.community.leaderboards.this_month(GUILD, GAME, FIRST.id)).own.figure


@pytest.mark.parametrize("winners", [1, 3])
async def test_what_the_first_gain_the_others_lose(club, winners):
    table = await race(club, dict.fromkeys(PEOPLE, 4) | dict.fromkeys(PEOPLE[:winners], 3))
    moved = await club.moved(table)
    assert [moved[each.id] > 0 for each in PEOPLE] == [True] * winners + [False] * (12 - winners)
    assert all(moved.values())
    assert abs(sum(moved.values())) < 12
    assert max(moved.values()) <= 2 * 41  # A first duel gives 41.


async def test_those_who_share_first_place_have_drawn_and_beaten_the_rest(club):
    tied, behind, last = OTHERS[:3]
    await race(club, {FIRST: 3, tied: 3, behind: 4, last: 5})
    sql = "SELECT wins, draws, losses FROM pairs WHERE user_id = ? AND other_id = ?"
    pairs = (FIRST, tied), (FIRST, behind), (behind, FIRST), (behind, last)
    assert [club.sql(sql, own.id, other.id)[0] for own, other in pairs] == [
        *((0, 1, 0), (1, 0, 0), (0, 0, 1), (0, 0, 0))
    ]


@pytest.mark.sweep(every=3)
@pytest.mark.parametrize(("accomplices", "most"), [(1, 1120), (2, 1120), (4, 1240)])
async def test_no_accomplice_gives_more_in_a_crowd(club, accomplices, most):
    for _ in range(14):
        await race(club, won_by_first(*OTHERS[:accomplices]), 11 - accomplices, Level.EXPERT)
    assert (await rating(club, FIRST), await counted_wins(club)) == (most, 10)


@pytest.mark.slow
async def test_people_who_stay_away_let_an_accomplice_give_no_more(club):
    for _ in range(30):
        await race(club, won_by_first(*OTHERS, rows=ABSENT) | {OTHERS[0]: 4})
    assert await rating(club, FIRST) == 1120


@pytest.mark.slow
async def test_a_club_that_races_together_is_not_one_rival(club):
    for _ in range(8):
        last = await race(club, won_by_first(*OTHERS))
    change = (await club.community.stats.rating_changes(last))[FIRST.id]
    assert 1200 < change.before < change.after
    assert change.held_by is None


@pytest.mark.slow
async def test_a_new_mix_of_the_same_accomplices_is_no_new_rival(club):
    for size in 3, 2, 1:
        for accomplices in [*combinations(OTHERS[:3], size)] * 10:
            await race(club, won_by_first(*accomplices))
            await club.skip(10)
    await club.duel(FIRST, OTHERS[0], winners=[FIRST])
    assert await counted_wins(club) == 10


async def test_people_who_never_move_give_nothing(club):
    table = await race(club, won_by_first(*OTHERS, rows=ABSENT))
    assert FIRST.id not in await club.moved(table)
    assert await counted_wins(club) == 0


async def test_computers_stay_one_rival_whoever_sits_by(club):
    for idler in OTHERS:
        await race(club, won_by_first(idler, rows=ABSENT), computers=10)
    for _ in range(3):
        await race(club, won_by_first(), computers=11)
    assert (await rating(club, FIRST), await counted_wins(club)) == (1070, 10)


async def test_a_tie_with_a_computer_is_a_draw(club):
    table = await race(club, {FIRST: 5, OTHERS[0]: 6}, computers=2, level=Level.EXPERT)
    assert table.result.tied == {0, 2, 3}
    moved = await club.moved(table)
    assert moved[FIRST.id] > 0 > moved[OTHERS[0].id]


async def test_a_deletion_changes_no_other_rating_and_a_void_takes_the_race_back(club):
    first = await race(club, dict.fromkeys(PEOPLE, 4) | {FIRST: 3, OTHERS[0]: 3})
    second = await race(club, won_by_first(*OTHERS))
    before = [await rating(club, each) for each in PEOPLE[:-1]]
    await club.community.privacy.delete(PEOPLE[-1].id)
    await club.community.moderation.void(GUILD, (await race(club, won_by_first(OTHERS[0]))).id)
    assert [await rating(club, each) for each in PEOPLE[:-1]] == before
    for table in first, second:
        await club.community.moderation.void(GUILD, table.id)
    assert {await rating(club, each) for each in PEOPLE} == {1000}
