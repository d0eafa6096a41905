"""Near the top of the board, advice is checked against a brute force that knows no solver."""

from collections import defaultdict
from dataclasses import replace
from functools import cache
from itertools import product
from random import Random

import pytest

from bot.engine.codebreaker.coach import hint, review, review_last_row
from bot.engine.codebreaker.code import Row, read_code, score, secrets
from bot.engine.codebreaker.computer import choose_guess, choose_unforeseeable_guess
from bot.engine.codebreaker.rules import Mode, Rules
from bot.engine.codebreaker.solver.strategy import FittingCodes
from bot.engine.game import Level

SHORT = Rules(rows=8)
CODE = (5, 4, 4, 4)
SEVEN_ROWS = "4444 6644 4646 4464 4446 6464 6444"


def rows_of(guesses, code=CODE):
    return [Row(guess, score(code, guess)) for guess in map(read_code, guesses.split())]


def fitting_codes(rules, rows):
    return [code for code in secrets(rules) if all(score(code, g) == pins for g, pins in rows)]


def split(codes, guess):
    parts = defaultdict(list)
    for code in codes:
        if code != guess:
            parts[score(code, guess)].append(code)
    return parts


def brute_force(rules, codes):
    """Return a function that gives the missed codes and the total, after a guess or at best."""

    def parts_of(guess):
        return frozenset(map(frozenset, split(codes, guess).values()))

    splits = set(map(parts_of, product(rules.pegs, repeat=4)))

    def after(members, parts, left):
        outcomes = [best(part, left - 1) for part in parts]
        return sum(m for m, _ in outcomes), len(members) + sum(t for _, t in outcomes)

    @cache
    def best(members, left):
        if left <= 1 or len(members) == 1:
            missed = len(members) - min(left, 1)
            return missed, len(members) + missed * left
        ways = {frozenset(part & members for part in parts) - {frozenset()} for parts in splits}
        return min(after(members, parts, left) for parts in ways)

    whole = frozenset(codes)
    return lambda guess, left: after(whole, parts_of(guess), left) if guess else best(whole, left)


def position(rules, left, most, rng):
    """A code, and rows that leave a few codes which are hard to tell apart."""
    while True:
        code, rows = rng.choice(secrets(rules)), []
        while len(rows) < rules.rows - left:
            if rows and len(FittingCodes(rules, rows)) <= most:
                rows.append(rows[-1])
                continue
            guess = tuple(peg if rng.random() < 0.6 else rng.choice(rules.pegs) for peg in code)
            rows.append(Row(guess, score(code, guess)))
        if 2 < len(FittingCodes(rules, rows)) <= most:
            return code, rows


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize(("left", "colours"), [(1, 8), (2, 6), (2, 7), (3, 6), (4, 6)])
def test_hints_and_reviews_agree_with_brute_force(mode, left, colours):
    rng = Random(f"{mode} {left} {colours}")
    rules = Rules(colours=colours, rows=rng.randint(8, 12), **mode.options)
    code, rows = position(rules, left, 9, rng)
    codes = fitting_codes(rules, rows)
    outcome = brute_force(rules, codes)
    fewest, least = outcome(None, left)

    advice = hint(rules, rows)
    assert (advice.missed, advice.is_proven) == (fewest, True)
    assert outcome(advice.guess, left)[0] == fewest
    assert outcome(choose_unforeseeable_guess(rules, rows, Level.EXPERT, rng), left)[0] == fewest

    scores = []
    for guess in {*codes, *rng.sample(secrets(rules), 20), advice.guess} - {code}:
        missed, total = outcome(guess, left)
        row = review_last_row(rules, [*rows, Row(guess, score(code, guess))])
        is_best = missed == fewest and (fewest > 0 or total == least)
        assert (row.missed, row.best_missed) == (missed, fewest)
        assert (row.best_guess == guess) == (row.accuracy == 100) == is_best
        if missed == 0:
            assert row.cost == pytest.approx((total - least) / len(codes))
        scores.append((-missed, row.accuracy))
    accuracies = [accuracy for _, accuracy in sorted(scores)]
    assert accuracies == sorted(accuracies)


@pytest.mark.slow
def test_three_rows_from_the_top_the_quickest_guess_gives_way_to_a_surer_one():
    rows = rows_of("6262 2222 4211 6666 5555")
    quickest = hint(replace(SHORT, rows=12), rows).guess
    outcome = brute_force(SHORT, fitting_codes(SHORT, rows))
    assert outcome(hint(SHORT, rows).guess, 3)[0] == outcome(None, 3)[0] < outcome(quickest, 3)[0]


def test_the_last_guess_is_one_that_can_be_the_code():
    rows = rows_of(SEVEN_ROWS)
    assert choose_guess(replace(SHORT, rows=9), rows, Level.EXPERT, Random(0)) == (1, 1, 1, 2)
    assert choose_guess(SHORT, rows, Level.EXPERT, Random(0)) == (1, 4, 4, 4)


@pytest.mark.parametrize(("last", "accuracy", "cost"), [("1112", 0, 0.25), ("3444", 100, 0)])
def test_a_review_of_a_full_board_adds_up_to_the_points_of_an_unbroken_code(last, accuracy, cost):
    verdict = review(SHORT, rows_of(f"{SEVEN_ROWS} {last}"), CODE)
    assert (verdict.rows[-1].accuracy, verdict.rows[-1].cost) == (accuracy, cost)
    assert verdict.expected_rows + verdict.cost - verdict.luck == pytest.approx(9)


def broken_by_following_hints(rules, rows, codes):
    if len(rows) == rules.rows:
        return 0
    guess = hint(rules, rows).guess
    return (guess in codes) + sum(
        broken_by_following_hints(rules, [*rows, Row(guess, pins)], part)
        for pins, part in split(codes, guess).items()
    )


@pytest.mark.parametrize(
    ("colours", "left", "is_proven"),
    [(6, 1, True), (6, 2, True), (6, 3, True), (7, 3, True), (8, 2, True), (8, 3, False)],
)
def test_with_hundreds_of_codes_left_the_hints_give_the_chance_that_they_state(
    colours, left, is_proven
):
    rules = replace(SHORT, colours=colours)
    rows = rows_of("1111 2222 1122 1212 1221 2112 2121")[: rules.rows - left]
    advice = hint(rules, rows)
    assert (advice.fitting, advice.is_proven) == ((colours - 2) ** 4, is_proven)
    stated = advice.fitting - advice.missed
    broken = broken_by_following_hints(rules, rows, fitting_codes(rules, rows))
    assert broken == (stated if is_proven else pytest.approx(stated, rel=0.15))
