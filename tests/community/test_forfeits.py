"""Leaving costs the leaver, and can't be used to hand out rating."""

from dataclasses import replace

import pytest

from bot.engine.codebreaker.actions import GiveUp, Guess
from bot.tables import concession, presence
from tests.community.club import GAME, GUILD
from tests.tables.room import ANN, BOB, CAS, DUEL, SHORT, to_move


async def until_bob_has_moved(club):
    table = await club.match(DUEL, ANN, BOB)
    return await club.play_until(table, lambda table: table.player(BOB.id).moves)


@pytest.mark.slow
async def test_an_account_that_moves_once_and_leaves_lifts_nobody(club):
    for _ in range(25):
        table = await club.act(await until_bob_has_moved(club), BOB, presence.leave)
        if len(table.view(None).rounds) == 1:
            assert club.outcomes(table) == {ANN: "won", BOB: "lost"}
    ann, bob = [await club.community.stats.of(GUILD, GAME, each.id) for each in (ANN, BOB)]
    assert (ann.rating, ann.record.wins) == (None, 25)
    assert bob.rating < 800


async def bob_to_guess(club, as_first, setup=DUEL):
    """Unless Bob is the first to guess, Ann has broken his code."""
    while not (table := await club.match(setup, ANN, BOB)).is_over:
        if (to_move(table) == [ANN]) == as_first:
            break
        await club.act(table, ANN, presence.leave)
    if not as_first:
        table = await club.solve(await club.move(table, BOB), ANN)
    return await club.move(table, ANN)


@pytest.mark.parametrize("as_first", [True, False])
@pytest.mark.parametrize("ending", ["resigns", "gives up", "times out"])
@pytest.mark.parametrize("guesses", [0, 2, 3])
async def test_a_loss_gives_rating_only_after_three_guesses(club, as_first, ending, guesses):
    table = await bob_to_guess(club, as_first)
    for guess in club.wrong_guesses(table)[:guesses]:
        table = await club.play(table, BOB, Guess(guess))
    if ending == "times out":
        table = await club.wait(table, 600)
    elif ending == "gives up":
        table = await club.play(table, BOB, GiveUp())
    if not table.is_over:
        table = await club.act(table, BOB, presence.leave if guesses else resign)
    assert club.outcomes(table) == {ANN: "won", BOB: "lost"}
    assert await club.moved(table) == {BOB.id: -41} | ({ANN.id: 41} if guesses == 3 else {})


def resign(table, person, moment):
    """Leaving may still be free."""
    return presence.forfeit(table, table.seated(person.id), moment)


async def test_giving_up_many_rounds_is_no_play(club):
    table = await club.match(replace(DUEL, options={"rounds": 8}), ANN, BOB)
    while not table.is_over:
        if not table.view(None).round.is_set:
            table = await club.move(table)
        elif to_move(table) == [ANN]:
            table = await club.solve(table, ANN)
        else:
            table = await club.play(table, BOB, GiveUp())
    assert await club.moved(table) == {BOB.id: -41}


async def test_a_code_that_is_broken_at_once_is_play(club):
    table = await club.solve(await bob_to_guess(club, as_first=True), BOB)
    assert await club.moved(await club.act(table, BOB, presence.leave)) == {ANN.id: 41, BOB.id: -41}


async def test_a_draw_without_a_guess_rates_nobody(club):
    await club.duel(ANN, BOB, winners=[ANN])
    table = await club.match(DUEL, ANN, BOB)
    for _ in range(2):
        table = await club.move(table)
        table = await club.play(table, *to_move(table), GiveUp())
    assert (club.outcomes(table), await club.moved(table)) == ({ANN: "drawn", BOB: "drawn"}, {})


@pytest.mark.sweep(every=3)
@pytest.mark.parametrize("ending", [None, presence.leave, concession.concede])
async def test_a_tokken_rival_who_never_moves_gives_nothing_however_late_it_ends(club, ending):
    table = await club.match(SHORT, ANN, BOB)
    while not (table.is_over or (ending and table.view(None).deals > 4)):
        table = await (club.move(table, ANN) if ANN in to_move(table) else club.wait(table, 120))
    if ending:
        table = await club.play_out(await club.act(table, BOB, ending))
    assert ANN in club.outcomes(table)
    assert ANN.id not in await club.moved(table)


@pytest.mark.sweep(every=2)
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
    assert await club.moved(table) == {breaker.id: -41}


async def test_coming_back_does_not_make_leaving_free_again(club):
    table = await club.match(SHORT, ANN, BOB)
    while table.player(BOB.id).misses < 2:
        table = await (club.move(table, ANN) if ANN in to_move(table) else club.wait(table, 120))
    await club.act(table, BOB, presence.come_back)
    table = await club.play_out(await club.act(table, BOB, presence.leave))
    assert club.outcomes(table)[BOB] == "lost"


@pytest.mark.slow
async def test_a_match_that_all_sides_left_to_their_stand_ins_rates_nobody(club):
    table = await club.match(replace(SHORT, options={}), ANN, BOB)
    table = await club.play_until(table, lambda table: table.view(None).deals > 4)
    table = await club.wait(table, 3600)
    assert sorted(club.outcomes(table).values()) == ["carried", "lost"]
    assert await club.moved(table) == {}
