from functools import cache
from itertools import combinations
from random import Random

import pytest

from bot.community.tournaments.swiss import (
    BYE,
    ByeTurn,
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
    for number in range(rounds):
        assert has_new_pair(list(entries.values()))
        paired = pair_round(list(entries.values()), rounds - 1 - number)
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
    assert pair_round(entries, 1) == [(0, 3), (1, 5), (2, 4)]


def test_a_new_rival_comes_before_a_like_score():
    entries = [entry(0, 52, 1), entry(1, 52, 0), entry(2, 0, 3), entry(3, 10, 2)]
    assert not {(0, 1), (2, 3)} & set(pair_round(entries, 0))


def test_the_bye_goes_to_the_lowest_score_that_has_had_none():
    entries = [entry(0, 6), entry(1, 2, BYE), entry(2, 3), entry(3, 6), entry(4, 4)]
    assert (BYE, 2) in pair_round(entries, 1)


def test_a_pair_meets_again_only_if_that_cannot_be_avoided():
    entries = [entry(0, 0, 1, 2, 3), entry(1, 0, 0), entry(2, 0, 0, 3), entry(3, 0, 0, 2)]
    assert pair_round(entries, 0) in ([(0, 2), (1, 3)], [(0, 3), (1, 2)])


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


def test_a_long_tournament_begins_by_pairing_winners_with_winners():
    entries = [entry(number, 2 * (number % 2), number ^ 1) for number in range(12)]
    assert all(one % 2 == other % 2 for one, other in pair_round(entries, 6))


def test_the_bye_goes_last_to_those_who_had_an_unplayed_round():
    no_show = Contender(0, 0, frozenset({1}), ByeTurn.STAYED_AWAY)
    their_rival = Contender(1, 2, frozenset({0}), ByeTurn.WENT_WITHOUT)
    others = [entry(2, 2, 3), entry(3, 0, 2), entry(4, 2, BYE)]
    assert (BYE, 3) in pair_round([no_show, their_rival, *others], 1)
    assert (BYE, 1) in pair_round([no_show, their_rival, others[-1]], 1)


def every_round(numbers, pairs):
    if not numbers:
        yield frozenset()
    for other in numbers[1:]:
        if (pair := (numbers[0], other)) in pairs:
            rest = [each for each in numbers[1:] if each != other]
            yield from (each | {pair} for each in every_round(rest, pairs))


def merit_of_rounds(entries, later):
    """By trying them all: each round with no repeat, and what is wrong with it, the worst first."""
    numbers = [BYE] * (len(entries) % 2) + sorted(entries)
    new = {pair for pair in combinations(numbers, 2) if pair[0] not in entries[pair[1]].met}
    rounds = list(every_round(numbers, new))

    @cache
    def goes_on(used, count):
        return not count or any(goes_on(used | r, count - 1) for r in rounds if not used & r)

    def merit(pairs):
        resting = next((entries[other] for one, other in pairs if one == BYE), entry(BYE))
        gaps = sum((entries[a].points - entries[b].points) ** 2 for a, b in pairs if a != BYE)
        ahead = next(count for count in range(later, -1, -1) if goes_on(pairs, count))
        return resting.bye_turn, -ahead, resting.points, gaps

    return {each: merit(each) for each in rounds}


def troubled(size, rounds, rng):
    """Yield each round's entries, later rounds and pairs, amid withdrawals and absences."""
    entries, trouble = {number: entry(number) for number in range(size)}, rng.choice([0, 0.1, 0.3])
    for later in reversed(range(rounds)):
        if rng.random() < trouble:
            del entries[rng.choice(list(entries))]
        away = rng.choice(list(entries)) if entries and rng.random() < trouble else None
        there = {number: each for number, each in entries.items() if number != away}
        if not has_new_pair(list(there.values())):
            return
        yield there, later, (pairs := pair_round(list(there.values()), later))
        for pair in pairs:
            won = rng.randrange(3)
            for own, rival, points in ((*pair, won), (*pair[::-1], 2 - won)):
                if (each := entries.get(own)) is not None:
                    entries[own] = each._replace(
                        points=each.points + points, met=each.met | {rival}
                    )
        if away is not None:
            entries[away] = entries[away]._replace(bye_turn=ByeTurn.STAYED_AWAY)


@pytest.mark.sweep(every=4)
@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("size", range(3, 9))
def test_no_round_is_better_than_the_one_that_is_paired(size, seed):
    for rounds in range(1, round_robin_length(size) + 1):
        for entries, later, pairs in troubled(size, rounds, Random(f"{size} {rounds} {seed}")):
            if merits := merit_of_rounds(entries, later):
                assert merits[frozenset(pairs)] == min(merits.values())


@pytest.mark.sweep(every=16)
@pytest.mark.parametrize("size", range(9, 65))
def test_a_larger_field_pairs_everyone_with_no_repeat_and_a_fair_bye(size):
    rounds = Random(size).randint(3, size // 3)
    for entries, _, pairs in troubled(size, rounds, Random(size)):
        assert sorted(at for pair in pairs for at in pair if at != BYE) == sorted(entries)
        assert not any(one in entries[other].met for one, other in pairs)
        assert not any(entries[other].bye_turn for one, other in pairs if one == BYE)


@pytest.mark.slow
@pytest.mark.parametrize("size", [14, 33, 64])
def test_a_large_round_robin_meets_no_dead_end(size):
    pairs = played(size, round_robin_length(size), Random(size))
    assert len(set(pairs)) == len(pairs)
