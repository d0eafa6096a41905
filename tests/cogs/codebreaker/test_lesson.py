"""Codebreaker's lesson against every row that can be tapped in."""

import re
from itertools import combinations

import pytest

from bot.engine.codebreaker.code import score, secrets
from bot.i18n import Text
from cogs.codebreaker.exercises import EXERCISES, RULES, Deduce

CODES = secrets(RULES)


def fitting(clues):
    return [code for code in CODES if all(score(code, c) == score(Deduce.code, c) for c in clues)]


@pytest.mark.parametrize(("number", "asked"), [(1, (2, 0)), (2, (0, 4))])
def test_an_open_code_is_solved_by_the_pins_asked_for_and_each_peg_is_explained(number, asked):
    exercise, text, solutions = EXERCISES[number - 1], Text(), 0
    for guess in CODES:
        pins, alt = score(exercise.code, guess), exercise.picture(guess, text).alt
        assert exercise.judge(guess, text).is_solved == (pins == asked)
        assert (alt.count("a black pin"), alt.count("a white pin")) == pins
        assert alt.count("not in the code") == sum(peg not in exercise.code for peg in guess)
        solutions += pins == asked
    assert solutions > 1


def test_the_three_rows_leave_one_code_and_each_is_needed():
    assert fitting(Deduce.clues) == [Deduce.code]
    assert all(len(fitting(two)) > 1 for two in combinations(Deduce.clues, 2))


def test_the_readings_of_the_rows_are_true():
    assert [score(Deduce.code, clue) for clue in Deduce.clues] == [(0, 0), (2, 0), (0, 2)]
    assert not any({1, 2} & set(code) for code in fitting(Deduce.clues[:1]))
    assert {(code[0], code[2]) for code in fitting(Deduce.clues[:2])} == {(5, 3)}
    assert (Deduce.clues[2][1::2], Deduce.code[1::2]) == ((4, 6), (6, 4))


def test_a_wrong_code_is_told_a_row_that_rules_it_out():
    for guess in set(CODES) - {Deduce.code}:
        is_solved, why = Deduce().judge(guess, Text())
        row, *pins = map(int, re.findall(r"\d", why.splitlines()[0]))
        clue = Deduce.clues[row - 1]
        assert not is_solved
        assert pins == [*score(guess, clue), *score(Deduce.code, clue)]
        assert pins[:2] != pins[2:]
