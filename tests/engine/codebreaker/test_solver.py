from collections import defaultdict
from functools import cache
from itertools import product
from random import Random

import numpy as np
import pytest

from bot.devtools.codebreaker_books import build_book, large_sets
from bot.engine.codebreaker.code import POSSIBLE_PINS, Row, score, secrets
from bot.engine.codebreaker.rules import Rules
from bot.engine.codebreaker.solver.book import SOLVED_GAMES, book_for
from bot.engine.codebreaker.solver.search import ExactSearch
from bot.engine.codebreaker.solver.space import space_for
from bot.engine.codebreaker.solver.strategy import FittingCodes
from bot.engine.codebreaker.solver.symmetry import Symmetry


def careless_rows(rules, rng, until):
    """Guesses of few colours, which leave the lopsided sets that good play never meets."""
    code, rows = rng.choice(secrets(rules)), []
    while len(FittingCodes(rules, rows)) > until:
        guess = tuple(rng.choices(rng.sample(rules.pegs, rng.randint(1, 3)), k=4))
        rows.append(Row(guess, score(code, guess)))
    return rows


def brute_force(colours, codes):
    """The least total, by trying every way in which a guess splits the codes."""
    columns = set(map(bytes, space_for(colours).answers(codes).T))
    broken = POSSIBLE_PINS.index((4, 0))

    @cache
    def total(members):
        if len(members) == 1:
            return 1
        splits = set()
        for column in columns:
            parts = defaultdict(list)
            for member in members:
                if column[member] != broken:
                    parts[column[member]].append(member)
            splits.add(frozenset(map(tuple, parts.values())))
        return len(members) + min(
            sum(map(total, parts)) for parts in splits - {frozenset([members])}
        )

    return total(tuple(range(len(codes))))


def test_scoring_in_bulk_agrees_with_the_referee():
    space, every = space_for(9), list(product(range(9), repeat=4))
    rng = Random(0)
    codes, guesses = (np.array(rng.sample(range(len(every)), 120)) for _ in range(2))
    expected = [[POSSIBLE_PINS.index(score(every[c], every[g])) for g in guesses] for c in codes]
    assert space.answers(codes, guesses).tolist() == expected


@pytest.mark.parametrize("seed", range(8))
def test_the_search_agrees_with_brute_force(seed):
    rng, space = Random(seed), space_for(5)
    # Codes that differ in two holes only are hard to tell apart, which keeps the bounds loose.
    codes = np.array(sorted(rng.sample(range(25 if seed % 2 else 125), 9)), np.int16)
    assert ExactSearch(space, codes, {}).solve().total == brute_force(5, codes)


@pytest.mark.parametrize("seed", range(20))
def test_a_renamed_set_has_the_same_standard_form(seed):
    rng, space = Random(seed), space_for(7)
    codes = rng.choice(space.split(space.guesses, rng.randrange(7**4)))
    codes = max(space.split(codes, rng.randrange(7**4)), key=len)
    pegs = np.array(rng.sample(range(7), 7))[space.pegs[rng.sample(range(4), 4)]]
    renamed = np.sort(np.ravel_multi_index(tuple(pegs), space.shape)[codes])
    assert Symmetry(space, codes).key == Symmetry(space, renamed).key
    assert Symmetry(space, codes).key != Symmetry(space, codes[1:]).key


@pytest.mark.sweep(every=3)
@pytest.mark.parametrize("rules", [Rules(), Rules(empty=True), Rules(colours=7, repeats=False)])
def test_after_careless_rows_the_best_guess_is_proven_and_earns_its_total(rules):
    rng = Random(5)
    for _ in range(6):
        rows = careless_rows(rules, rng, until=150)
        for count in range(len(rows) + 1):
            fitting = FittingCodes(rules, rows[:count])
            best = fitting.best()
            assert best.is_proven
            assert fitting.after(best.guess).total == best.total
            assert fitting.after(tuple(rng.choices(rules.pegs, k=4))).total >= best.total


@pytest.mark.parametrize(("colours", "repeats"), SOLVED_GAMES)
def test_a_book_holds_every_large_set_that_rows_can_leave(colours, repeats):
    assert book_for(colours, repeats).keys() == large_sets(space_for(colours), repeats).keys()


@pytest.mark.slow
def test_rebuilding_the_classic_book_gives_the_one_in_the_assets():
    assert build_book(6, repeats=True) == book_for(6, True)
