import asyncio
from random import Random

import pytest

from bot.clock import DAY, HOUR
from bot.engine.errors import IllegalError
from bot.engine.game import Level
from bot.engine.tokken.game import TOKKEN
from tests.community.club import GUILD
from tests.tables.room import ANN, BOB, CAS


async def deal(club, person):
    return await club.daily(person, TOKKEN.name)


async def play(club, person, level=Level.EASY, moves=100):
    """The person's choices depend on nothing but their view."""
    match_id = (await deal(club, person)).id
    while True:
        await club.clock.advance(10)
        table = await club.tables.get(match_id)
        seat = table.seated(person.id).seat
        if table.is_over or not moves:
            return table
        if seat in table.to_move:
            await club.play(table, person, TOKKEN.choose(table.view(seat), level, Random(1)))
            moves -= 1


def seen(table):
    return table.view(table.match.players[0].seat)


@pytest.mark.slow
async def test_the_same_play_ends_alike_across_a_restart_and_a_change_of_preset(club):
    first, second = await asyncio.gather(deal(club, ANN), deal(club, BOB))
    assert seen(first) == seen(second)
    ann = await play(club, ANN)
    await club.preferences.change_guild(GUILD, preset="dog", deal="countdown", board="dog")
    await play(club, CAS, moves=5)
    await club.restart(HOUR, crash=True)
    cas = await play(club, CAS)
    assert seen(ann) == seen(cas)
    assert await club.community.daily_deal.score(ann) == await club.community.daily_deal.score(cas)
    assert (await deal(club, ANN)).id == ann.id
    await club.clock.advance(DAY)
    assert (await deal(club, ANN)).rules.preset == "dog"


@pytest.mark.slow
async def test_it_has_a_streak_of_its_own_and_a_void_leaves_accuracy_without_deals(club):
    community = club.community
    await play(club, ANN)
    await club.clock.advance(DAY)
    best = await play(club, ANN, Level.EXPERT)
    assert (await community.daily_deal.score(best)).percent == 0
    assert await community.daily.streak(GUILD, "tokken", ANN.id) == (2, 2)
    assert await community.daily.streak(GUILD, "codebreaker", ANN.id) == (0, 0)
    await community.moderation.void(GUILD, best.id)
    assert await community.daily.streak(GUILD, "tokken", ANN.id) == (1, 1)
    assert await community.accuracy.trend(GUILD, "tokken", ANN.id) == (None, None, 0)


async def test_nobody_stands_in_for_someone_who_is_away(club):
    table = await play(club, ANN, moves=1)
    await club.community.away.go(ANN.id, 3)
    await club.clock.advance(HOUR)
    assert seen(await club.tables.get(table.id)) == seen(table)


async def test_a_deletion_gives_no_second_attempt_and_leaves_the_deal_and_the_code(club):
    first = await deal(club, ANN)
    await club.community.privacy.delete(ANN.id)
    with pytest.raises(IllegalError, match="daily-spent"):
        await deal(club, ANN)
    assert (await club.daily(ANN)).is_running
    assert seen(await deal(club, BOB)) == seen(first)


@pytest.mark.slow
async def test_an_attempt_that_a_wrong_clock_closed_goes_on_where_it_was(club):
    begun = await play(club, ANN, moves=6)
    await club.restart(down_for=365 * DAY)
    await club.clock.advance(2 * HOUR)
    await club.restart(down_for=-365 * DAY)
    again = await deal(club, ANN)
    assert again.id != begun.id
    assert seen(again) == seen(begun)
    await play(club, ANN)
    assert await club.community.daily.streak(GUILD, "tokken", ANN.id) == (1, 1)
