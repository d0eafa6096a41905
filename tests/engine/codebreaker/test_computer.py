from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from random import Random
from statistics import mean

import pytest

from bot.engine.codebreaker.actions import Hide
from bot.engine.codebreaker.code import Pins, Row, check_guess, read_code, score, secrets
from bot.engine.codebreaker.computer import choose_guess, choose_unforeseeable_guess
from bot.engine.codebreaker.game import CODEBREAKER
from bot.engine.codebreaker.rules import Mode, Rules
from bot.engine.codebreaker.solver.strategy import FittingCodes
from bot.engine.errors import IllegalError
from bot.engine.game import Level

CLASSIC = Rules()


def play_out(rules, codes, rows=(), opening=None):
    """The expert's guesses for all of the codes together, scored by the referee."""
    guess = opening or choose_guess(rules, rows, Level.EXPERT, Random(0))
    assert guess not in [row.guess for row in rows]
    parts = defaultdict(list)
    for code in codes:
        if code != guess:
            parts[score(code, guess)].append(code)
    return len(codes) + sum(
        play_out(rules, part, (*rows, Row(guess, pins))) for pins, part in parts.items()
    )


def play_round(rules, code, level, rng):
    rows = []
    while len(rows) < rules.rows and code not in [row.guess for row in rows]:
        guess = choose_guess(rules, rows, level, rng)
        rows.append(Row(guess, score(code, guess)))
    return rows


@pytest.mark.sweep(every=3)
@pytest.mark.parametrize(
    ("rules", "total"),
    [
        (CLASSIC, 5625),
        (Rules(empty=True), 11228),
        (Rules(colours=7), 11228),
        (Rules(repeats=False), 1435),
        (Rules(repeats=False, empty=True), 3633),
    ],
)
def test_the_expert_breaks_all_codes_in_the_fewest_guesses(rules, total):
    assert FittingCodes(rules).best().is_proven
    assert play_out(rules, secrets(rules)) == total
    assert play_out(replace(rules, rows=8), secrets(rules)) == total


@pytest.mark.slow
def test_with_eight_colours_the_expert_beats_entropy():
    rules = Rules(colours=8)
    assert play_out(rules, secrets(rules)) <= 20695


def test_the_expert_is_perfect_after_the_opening_1234():
    assert play_out(CLASSIC, secrets(CLASSIC), opening=(1, 2, 3, 4)) == 5673


def test_the_expert_opens_the_classic_game_with_1123():
    assert choose_guess(CLASSIC, [], Level.EXPERT, Random(0)) == (1, 1, 2, 3)


def at_a_table(rules, code, rng):
    """The expert's guesses at one code, each with a generator of its own as after a restart."""
    state = CODEBREAKER.apply(CODEBREAKER.start(replace(rules, solo=True)), None, Hide(code))
    while not state.is_over:
        action = CODEBREAKER.choose(CODEBREAKER.view(state, 0), Level.EXPERT, Random(rng.random()))
        state = CODEBREAKER.apply(state, 0, action)
    return state.rounds[0].guesses


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize("colours", [6, 7, 8])
def test_at_a_table_every_guess_of_the_expert_is_a_best_one(mode, colours):
    rules, rng = Rules(colours=colours, rows=8, **mode.options), Random(colours)
    code = rng.choice(secrets(rules))
    rows = [Row(guess, score(code, guess)) for guess in at_a_table(rules, code, rng)]
    assert rows[-1].guess == code
    for count, row in enumerate(rows):
        fitting = FittingCodes(rules, rows[:count])
        assert fitting.after(row.guess).total == fitting.best().total


def test_the_code_that_takes_the_unshuffled_expert_longest_is_ordinary_at_a_table():
    code, rng = (5, 3, 4, 3), Random(5)
    assert len(play_round(CLASSIC, code, Level.EXPERT, rng)) == 6
    assert mean(len(at_a_table(CLASSIC, code, rng)) for _ in range(60)) < 4.6


def test_the_shuffle_favours_no_colour_and_no_hole():
    rules, rng = Rules(repeats=False, empty=True), Random(6)
    openings = [choose_unforeseeable_guess(rules, [], Level.EXPERT, rng) for _ in range(1400)]
    counts = Counter(placed for guess in openings for placed in enumerate(guess))
    assert len(counts) == 4 * 7
    assert 150 < min(counts.values()) <= max(counts.values()) < 250
    pairs = {
        tuple(guess.count(peg) for peg in guess)
        for guess in (choose_unforeseeable_guess(CLASSIC, [], Level.EXPERT, rng) for _ in range(60))
    }
    assert len(pairs) == 6


def test_a_large_game_is_not_called_perfect_until_few_codes_fit():
    rules = Rules(colours=8, empty=True)
    rows = [Row(guess, score((1, 5, 0, 8), guess)) for guess in [(1, 2, 3, 4), (5, 6, 7, 8)]]
    assert not FittingCodes(rules).best().is_proven
    assert FittingCodes(rules, rows).best().is_proven


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize("colours", [6, 8])
def test_every_level_makes_valid_guesses_and_repeats_none(level, mode, colours):
    rules, rng = Rules(colours=colours, rows=12, **mode.options), Random(1)
    for code in rng.sample(secrets(rules), 3):
        guesses = [row.guess for row in play_round(rules, code, level, rng)]
        assert len(set(guesses)) == len(guesses)
        for guess in guesses:
            check_guess(guess, rules)


def test_normal_guesses_a_code_that_fits_every_row():
    rules, rng = Rules(repeats=False), Random(2)
    for code in rng.sample(secrets(rules), 20):
        rows = play_round(rules, code, Level.NORMAL, rng)
        for index, row in enumerate(rows):
            assert row.guess in secrets(rules)
            assert all(score(row.guess, guess) == pins for guess, pins in rows[:index])


def test_easy_takes_clearly_longer_than_normal_and_usually_finishes():
    rng = Random(3)
    codes = rng.sample(secrets(CLASSIC), 200)
    easy, normal = (
        [play_round(CLASSIC, code, level, rng) for code in codes]
        for level in (Level.EASY, Level.NORMAL)
    )
    assert mean(map(len, easy)) > mean(map(len, normal)) + 0.75
    assert mean(rows[-1].pins.black == 4 for rows in easy) > 0.85


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize(
    ("rows", "reason"),
    [
        ([("1111", 1, 0), ("1122", 0, 0), ("3456", 0, 2)], "no-code-fits"),
        ([("1234", 3, 1)], "no-code-fits"),
        ([("1234", 4, 0)], "code-already-broken"),
    ],
)
def test_rows_that_leave_nothing_to_guess_are_refused(level, rows, reason):
    rows = [Row(read_code(guess), Pins(black, white)) for guess, black, white in rows]
    with pytest.raises(IllegalError, match=reason):
        choose_guess(CLASSIC, rows, level, Random(0))


def test_threads_that_think_at_once_get_the_answers_of_one_alone():
    rules = Rules(colours=7, repeats=False)
    codes = Random(4).sample(secrets(rules), 16)

    def play(code):
        return play_round(rules, code, Level.EXPERT, Random(0))

    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(play, codes)) == list(map(play, codes))
