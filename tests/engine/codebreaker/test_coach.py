import pickle
from random import Random

import pytest

from bot.engine.codebreaker.coach import Hint, hint, review
from bot.engine.codebreaker.code import Row, read_code, score, secrets
from bot.engine.codebreaker.rules import Mode, Rules
from bot.engine.errors import IllegalError

CLASSIC = Rules()
CODE = (3, 6, 3, 2)


def rows_of(guesses, code=CODE):
    return [Row(guess, score(code, guess)) for guess in map(read_code, guesses.split())]


def test_a_hint_counts_the_codes_that_fit_and_gives_a_best_guess():
    assert hint(CLASSIC, []) == Hint(1296, (1, 1, 2, 3), could_be_code=True, is_proven=True)
    assert hint(CLASSIC, rows_of("1111 4455")).fitting == 3**4


def test_a_hint_may_be_a_guess_that_cannot_be_the_code():
    # 1113 to 1116 are left, and trying them one by one is slow.
    advice = hint(CLASSIC, rows_of("1111 1112 2111 1221", code=(1, 1, 1, 6)))
    assert (advice.fitting, advice.could_be_code) == (4, False)


def test_a_hint_by_estimate_says_so():
    assert not hint(Rules(colours=8, empty=True), []).is_proven


def test_a_review_prices_an_opening_against_the_best_one():
    first = review(CLASSIC, rows_of("1234 3632"), CODE).rows[0]
    assert (first.fitting_before, first.fitting_after) == (1296, 252)
    assert first.best_guess == (1, 1, 2, 3)
    assert first.cost == pytest.approx((5673 - 5625) / 1296)


def test_a_guess_as_good_as_the_best_costs_nothing_and_stands():
    first = review(CLASSIC, rows_of("6455"), CODE).rows[0]
    assert (first.cost, first.best_guess) == (0, (6, 4, 5, 5))


def test_a_review_names_the_first_row_that_had_ruled_a_guess_out():
    rows = review(CLASSIC, rows_of("1111 4455 2234 1234 3632"), CODE).rows
    assert [row.ruled_out_by for row in rows] == [None, None, 2, 1, None]
    assert [row.could_be_code for row in rows] == [True, True, False, False, True]


def test_a_guess_that_the_mode_forbids_as_a_code_is_blamed_on_no_row():
    code = (1, 2, 3, 4)
    (row,) = review(Rules(repeats=False), rows_of("1122", code), code).rows
    assert (row.could_be_code, row.ruled_out_by) == (False, None)


def test_a_row_that_tells_nothing_costs_one_row_and_has_no_luck():
    row = review(CLASSIC, rows_of("1144 4411"), CODE).rows[1]
    assert (row.cost, row.luck) == pytest.approx((1, 0))


def test_breaking_the_code_at_once_is_luck():
    verdict = review(CLASSIC, rows_of("1123", (1, 1, 2, 3)), (1, 1, 2, 3))
    assert (verdict.is_broken, verdict.cost) == (True, 0)
    assert verdict.luck == pytest.approx(5625 / 1296 - 1)


@pytest.mark.parametrize("guesses", ["1111", "1123 1111"])
def test_the_guess_that_broke_the_code_is_never_faulted(guesses):
    code = (1, 1, 1, 1)
    *earlier, winning = rows = rows_of(guesses, code)
    assert hint(CLASSIC, earlier).guess != winning.guess
    last = review(CLASSIC, rows, code).rows[-1]
    assert (last.cost, last.best_guess) == (0, code)
    assert last.luck > 0


def test_a_round_given_up_before_its_first_row_has_neither_skill_nor_luck():
    verdict = review(CLASSIC, [], CODE)
    assert (verdict.rows, verdict.is_broken, verdict.cost, verdict.luck) == ((), False, 0, 0)
    assert verdict.rows_left == verdict.expected_rows == 5625 / 1296


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize("colours", [6, 8])
@pytest.mark.parametrize("is_broken", [True, False])
def test_skill_and_luck_account_for_every_row(mode, colours, is_broken):
    rules, rng = Rules(colours=colours, **mode.options), Random(colours)
    code, *guesses = rng.sample(secrets(rules), 5)
    rows = [Row(guess, score(code, guess)) for guess in guesses + [code] * is_broken]
    verdict = review(rules, rows, code)
    assert verdict.is_broken == is_broken == (verdict.rows_left == 0)
    assert min(row.cost for row in verdict.rows) >= 0
    assert len(rows) + verdict.rows_left == pytest.approx(
        verdict.expected_rows + verdict.cost - verdict.luck
    )
    assert pickle.loads(pickle.dumps(verdict)) == verdict


def test_a_review_refuses_a_code_that_did_not_give_these_pins():
    with pytest.raises(IllegalError, match="no-code-fits"):
        review(CLASSIC, rows_of("1111"), (1, 2, 3, 4))
