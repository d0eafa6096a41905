import pytest

from bot.engine.codebreaker.code import (
    POSSIBLE_PINS,
    check_guess,
    check_secret,
    read_code,
    score,
    secrets,
    write_code,
)
from bot.engine.codebreaker.rules import Mode, Rules, read_rules
from bot.engine.errors import IllegalError, MalformedError


def pins(secret, guess):
    return score(read_code(secret), read_code(guess))


def rules_of(mode):
    return Rules(**Mode(mode).options)


def test_a_peg_right_in_colour_and_place_earns_a_black_pin():
    assert pins("1234", "1536") == (2, 0)
    assert pins("1234", "1234") == (4, 0)


def test_a_peg_right_in_colour_only_earns_a_white_pin():
    assert pins("1234", "4321") == (0, 4)
    assert pins("1234", "1356") == (1, 1)


def test_no_peg_of_the_code_counts_twice():
    assert pins("1234", "1111") == (1, 0)
    assert pins("1234", "5511") == (0, 1)


def test_no_peg_of_the_guess_counts_twice():
    assert pins("1111", "1234") == (1, 0)
    assert pins("5511", "1234") == (0, 1)


def test_an_empty_hole_scores_like_one_more_colour():
    assert pins("0012", "0301") == pins("6612", "6361") == (1, 2)
    assert pins("0000", "0000") == (4, 0)


def test_the_possible_pins_are_those_that_some_code_gives():
    assert {score(code, (1, 2, 3, 4)) for code in secrets(Rules())} == set(POSSIBLE_PINS)


@pytest.mark.parametrize(
    ("mode", "count"), [("beginner", 360), ("classic", 1296), ("expert", 2401), ("gaps", 840)]
)
def test_each_mode_has_its_number_of_codes(mode, count):
    rules = rules_of(mode)
    assert rules.mode == mode
    assert len(set(secrets(rules))) == count
    for code in secrets(rules):
        check_secret(code, rules)


@pytest.mark.parametrize(
    ("mode", "code", "reason"),
    [
        ("beginner", "1231", "no-repeats"),
        ("gaps", "0121", "no-repeats"),
        ("gaps", "0012", "one-empty-hole"),
    ],
)
def test_a_guess_may_repeat_where_the_code_may_not(mode, code, reason):
    check_guess(read_code(code), rules_of(mode))
    with pytest.raises(IllegalError, match=reason):
        check_secret(read_code(code), rules_of(mode))


@pytest.mark.parametrize("check", [check_guess, check_secret])
@pytest.mark.parametrize(
    ("code", "reason"),
    [
        ("123", "code-length"),
        ("12345", "code-length"),
        ("1230", "no-empty-holes"),
        ("1237", "colour-not-in-play"),
        ("12x4", "code-not-digits"),
        ("12²4", "code-not-digits"),
    ],
)
def test_a_code_that_cannot_exist_is_refused(check, code, reason):
    with pytest.raises(MalformedError, match=reason):
        check(read_code(code), Rules())


def test_notation_keeps_leading_empty_holes():
    assert write_code(read_code("0018")) == "0018"


def test_the_default_is_classic_with_six_colours_ten_rows_and_two_rounds():
    rules = read_rules({})
    assert (rules.mode, rules.colours, rules.rows, rules.rounds) == (Mode.CLASSIC, 6, 10, 2)
    assert not rules.unbroken_to_maker


@pytest.mark.parametrize(
    ("name", "least", "most"), [("colours", 6, 8), ("rows", 8, 12), ("rounds", 2, 10)]
)
def test_each_number_has_its_range(name, least, most):
    for value in (least, most):
        assert getattr(read_rules({name: value}), name) == value
    for value in (least - 1, most + 1):
        with pytest.raises(MalformedError, match="rule-out-of-range"):
            read_rules({name: value})
