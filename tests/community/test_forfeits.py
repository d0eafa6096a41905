"""Leaving costs the leaver, and can't be used to hand out rating."""

import pytest

from bot.tables import presence
from tests.community.club import GAME, GUILD
from tests.tables.room import ANN, BOB, CAS, DUEL, SHORT, to_move


async def until_bob_has_moved(club):
    table = await club.match(DUEL, ANN, BOB)
    return await club.play_until(table, lambda table: table.player(BOB.id).moves)


async def test_an_account_that_moves_once_and_leaves_lifts_nobody(club):
    for _ in range(25):
        table = await club.act(await until_bob_has_moved(club), BOB, presence.leave)
        if len(table.view(None).rounds) == 1:
            assert club.outcomes(table) == {ANN: "won", BOB: "lost"}
    ann, bob = [await club.community.stats.of(GUILD, GAME, each.id) for each in (ANN, BOB)]
    assert (ann.rating, ann.record.wins) == (None, 25)
    assert bob.rating < 800


async def test_a_forfeit_after_the_first_round_is_rated_for_both(club):
    table = await club.match(DUEL, ANN, BOB)
    table = await club.play_until(table, lambda table: len(table.view(None).rounds) == 2)
    moved = await club.moved(await club.act(table, BOB, presence.leave))
    assert moved[BOB.id] < 0 < moved[ANN.id]


@pytest.mark.parametrize(("hand", "rated"), [(3, {BOB.id}), (4, {ANN.id, BOB.id, CAS.id})])
async def test_leaving_tokken_in_the_first_three_hands_rates_only_the_leaver(club, hand, rated):
    table = await club.match(SHORT, ANN, BOB, CAS)
    table = await club.play_until(table, lambda table: table.view(None).deals == hand)
    moved = await club.moved(await club.play_out(await club.act(table, BOB, presence.leave)))
    assert moved.keys() == rated
    assert moved[BOB.id] < 0


async def test_a_breaker_who_has_timed_out_cannot_resign_for_free(club):
    table = await club.move(await club.match(DUEL, ANN, BOB))
    (breaker,) = to_move(table)
    table = await club.wait(table, 300)
    assert presence.leaving_loses(table, table.player(breaker.id))
    table = await club.act(table, breaker, presence.leave)
    assert club.outcomes(table)[breaker] == "lost"
    assert sorted(step > 0 for step in (await club.moved(table)).values()) == [False, True]


async def test_coming_back_does_not_make_leaving_free_again(club):
    table = await club.match(SHORT, ANN, BOB)
    while table.player(BOB.id).misses < 2:
        table = await (club.move(table, ANN) if ANN in to_move(table) else club.wait(table, 120))
    await club.act(table, BOB, presence.come_back)
    table = await club.play_out(await club.act(table, BOB, presence.leave))
    assert club.outcomes(table)[BOB] == "lost"
