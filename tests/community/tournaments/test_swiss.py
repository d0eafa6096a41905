from itertools import combinations
from random import Random

import pytest

from bot.community.tournaments.swiss import (
    BYE,
    Contender,
    has_new_pair,
    pair_round,
    round_robin_length,
)


def entry(number, points=0, *met):
    return Contender(number, points, frozenset(met))


def played(size, rounds, rng):
    """Every pair of a tournament whose results are random."""
    entries, pairs = {number: entry(number) for number in range(size)}, []
    for _ in range(rounds):
        assert has_new_pair(list(entries.values()))
        paired = pair_round(list(entries.values()), size, rounds)
        assert sorted(at for pair in paired for at in pair if at != BYE) == list(range(size))
        for pair in paired:
            won = rng.randrange(3)
            for own, rival, points in ((*pair, won), (*pair[::-1], 2 - won)):
                if own != BYE:
                    entries[own] = entry(
                        own, entries[own].points + points, rival, *entries[own].met
                    )
        pairs += paired
    return pairs


def test_like_scores_meet():
    entries = [entry(number, points) for number, points in enumerate((4, 0, 2, 4, 2, 0))]
    assert pair_round(entries, 6, 3) == [(0, 3), (1, 5), (2, 4)]


def test_a_new_rival_comes_before_a_like_score():
    entries = [entry(0, 52, 1), entry(1, 52, 0), entry(2, 0, 3), entry(3, 10, 2)]
    assert not {(0, 1), (2, 3)} & set(pair_round(entries, 4, 3))


def test_the_bye_goes_to_the_lowest_score_that_has_had_none():
    entries = [entry(0, 6), entry(1, 2, BYE), entry(2, 3), entry(3, 6), entry(4, 4)]
    assert (BYE, 2) in pair_round(entries, 5, 3)


def test_a_pair_meets_again_only_if_that_cannot_be_avoided():
    entries = [entry(0, 0, 1, 2, 3), entry(1, 0, 0), entry(2, 0, 0, 3), entry(3, 0, 0, 2)]
    assert pair_round(entries, 8, 4) in ([(0, 2), (1, 3)], [(0, 3), (1, 2)])


@pytest.mark.parametrize(
    "entries",
    [
        [entry(0)],
        [entry(0, 0, 1), entry(1, 0, 0)],
        [entry(0, 0, BYE), entry(1, 0, BYE), entry(2, 0, BYE)],
        [entry(0), entry(1, 0, 2, BYE), entry(2, 0, 1, BYE)],
    ],
)
def test_no_round_is_held_for_repeats_alone_or_with_a_second_bye(entries):
    assert not has_new_pair(entries)


@pytest.mark.parametrize("size", range(3, 13))
def test_no_number_of_rounds_leads_to_a_repeat(size):
    for rounds in range(1, round_robin_length(size) + 1):
        for seed in range(4):
            pairs = played(size, rounds, Random(seed))
            assert len(set(pairs)) == len(pairs)


@pytest.mark.parametrize("size", [3, 6, 7, 10, 21])
def test_with_enough_rounds_it_is_a_round_robin(size):
    everyone = [BYE] * (size % 2) + list(range(size))
    pairs = played(size, round_robin_length(size), Random(size))
    assert sorted(pairs) == list(combinations(everyone, 2))
