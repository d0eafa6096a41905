from random import Random

import pytest

from bot.engine.codebreaker.actions import DrawMaker, GiveUp, Guess, Hide, Resign
from bot.engine.codebreaker.code import secrets
from bot.engine.codebreaker.game import CODEBREAKER as GAME
from bot.engine.codebreaker.rules import Rules
from bot.engine.errors import IllegalError
from bot.engine.game import Result

CODE = (6, 5, 4, 3)
MISSES = secrets(Rules())[:12]


def duel(**options):
    """Seat 0 makes the first code."""
    return GAME.apply(GAME.start(Rules(**options)), None, DrawMaker(0))


def play(state, *actions):
    for action in actions:
        state = GAME.apply(state, state.turn, action)
    return state


def broken_in(rows):
    return Hide(CODE), *map(Guess, MISSES[: rows - 1]), Guess(CODE)


def missed(rows):
    return Hide(CODE), *map(Guess, MISSES[:rows])


def points(state):
    return GAME.view(state, None).points


def test_the_first_maker_is_drawn_by_lot():
    lots = {GAME.chance(GAME.start(Rules()), Random(seed)) for seed in range(20)}
    assert lots == {DrawMaker(0), DrawMaker(1)}


def test_the_breaker_takes_a_point_for_each_row_used():
    assert points(play(duel(), *broken_in(3))) == (0, 3)


def test_a_code_broken_in_the_top_row_is_broken():
    assert points(play(duel(rows=8), *broken_in(8))) == (0, 8)


@pytest.mark.parametrize("rows", [8, 12])
def test_an_unbroken_code_costs_the_breaker_the_rows_plus_one(rows):
    assert points(play(duel(rows=rows), *missed(rows - 1))) == (0, 0)
    assert points(play(duel(rows=rows), *missed(rows))) == (0, rows + 1)


def test_unbroken_to_maker_hands_only_an_unbroken_codes_points_to_the_maker():
    assert points(play(duel(unbroken_to_maker=True), *missed(10))) == (11, 0)
    assert points(play(duel(unbroken_to_maker=True), *broken_in(10))) == (0, 10)


def test_giving_up_scores_the_round_as_unbroken():
    assert points(play(duel(), *missed(2), GiveUp())) == (0, 11)


def test_only_the_maker_sees_the_code_until_the_round_ends():
    def seen(state):
        return [GAME.view(state, seat).rounds[0].code for seat in (0, 1, None)]

    assert seen(play(duel(), *missed(9))) == [CODE, None, None]
    assert seen(play(duel(), *missed(10))) == [CODE] * 3
    assert seen(play(duel(), *broken_in(1))) == [CODE] * 3


def test_everyone_sees_each_row_with_its_pins():
    state = play(duel(), Hide(CODE), Guess((6, 4, 1, 1)))
    assert GAME.view(state, None).round.rows == (((6, 4, 1, 1), (1, 1)),)


def test_roles_swap_after_each_round_until_the_agreed_number_is_played():
    state = play(duel(rounds=3), *broken_in(1) * 2)
    assert GAME.result(state) is None
    state = play(state, *broken_in(1))
    assert [(played.maker, played.breaker) for played in state.rounds] == [(0, 1), (1, 0), (0, 1)]
    assert GAME.result(state) is not None


def test_the_fewest_points_win():
    assert GAME.result(play(duel(), *broken_in(4), *broken_in(5))) == Result(frozenset({1}))
    assert GAME.result(play(duel(), *broken_in(5), *broken_in(4))) == Result(frozenset({0}))


def test_equal_totals_are_a_draw():
    assert GAME.result(play(duel(), *broken_in(4) * 2)) == Result(frozenset(), drawn=True)


def test_an_odd_number_of_rounds_cannot_be_rated():
    assert [GAME.format(Rules(rounds=rounds)).fair for rounds in (2, 3, 4)] == [True, False, True]


def test_a_repeated_guess_is_refused_with_its_row():
    with pytest.raises(IllegalError, match="guess-repeated") as caught:
        play(duel(), *missed(3), Guess(MISSES[1]))
    assert caught.value.details == {"code": "1112", "row": 2}


def test_a_guess_from_an_earlier_round_may_be_played_again():
    assert points(play(duel(), *broken_in(3) * 2)) == (3, 3)


def test_four_empty_holes_are_a_code_and_a_guess_in_expert_mode():
    state = play(duel(empty=True), Hide((0, 0, 0, 0)), Guess((0, 0, 0, 0)))
    assert GAME.view(state, 1).rounds[0].is_broken
    assert points(state) == (0, 1)


def test_a_code_that_the_mode_forbids_cannot_be_hidden():
    with pytest.raises(IllegalError, match="no-repeats"):
        play(duel(repeats=False), Hide((1, 1, 2, 3)))


@pytest.mark.parametrize(
    ("rows", "seat", "action", "reason"),
    [
        ((), 1, Hide(CODE), "not-your-turn"),
        ((), 1, Guess(CODE), "not-your-turn"),
        ((), 0, Guess(CODE), "not-now"),
        ((), 0, GiveUp(), "not-now"),
        (missed(1), 0, Guess(CODE), "not-your-turn"),
        (missed(1), 0, Hide(CODE), "not-your-turn"),
        (missed(1), 1, Hide(CODE), "not-now"),
    ],
)
def test_nobody_acts_out_of_turn_or_role(rows, seat, action, reason):
    with pytest.raises(IllegalError, match=reason):
        GAME.apply(play(duel(), *rows), seat, action)


@pytest.mark.parametrize("seat", [0, 1])
def test_whoever_resigns_loses_whatever_the_score_and_the_turn(seat):
    state = GAME.apply(play(duel(), *broken_in(2), *missed(1)), seat, Resign())
    assert GAME.result(state) == Result(frozenset({1 - seat}))
    assert points(state) == (0, 2)


def test_out_of_time_a_breaker_gives_up_and_a_maker_has_a_code_drawn():
    state = duel(repeats=False)
    state = play(state, GAME.out_of_time(GAME.view(state, 0), Random(0)))
    assert state.rounds[0].code in secrets(state.rules)
    assert GAME.out_of_time(GAME.view(state, 1), Random(0)) == GiveUp()


def test_alone_one_round_is_played_and_won_by_breaking_the_code():
    state = play(GAME.start(Rules(solo=True)), *broken_in(4))
    assert GAME.result(state) == Result(frozenset({0}))
    assert GAME.counters(state, 0) == {"points": 4, "codes": 1, "rows": 4, "broken_in_4": 1}


@pytest.mark.parametrize("ending", [GiveUp(), Resign()])
def test_alone_giving_up_shows_the_code_and_scores_it_unbroken(ending):
    state = play(GAME.start(Rules(solo=True, unbroken_to_maker=True)), *missed(1), ending)
    assert GAME.result(state) == Result(frozenset())
    assert GAME.view(state, 0).round.code == CODE
    assert GAME.counters(state, 0) == {"points": 11, "codes": 1, "rows": 11, "unbroken": 1}
