"""Number the ranks and the small hands, so that they can index arrays.

A *mask* is a set of ranks, one bit each. A *hand* is the number of a multiset of up to
`PLANNED_CARDS` ranks.
"""

from collections.abc import Iterable
from itertools import combinations_with_replacement
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from bot.engine.tokken.cards import Card, Rank

Array: TypeAlias = NDArray[Any]

RANKS = tuple(Rank)
RANK_NUMBER = {rank: number for number, rank in enumerate(RANKS)}
NO_RANK = len(RANKS)
BIT = {rank: 1 << number for rank, number in RANK_NUMBER.items()}
BITS = np.array(list(BIT.values()), np.uint16)
ONE_CARD = np.eye(NO_RANK + 1, NO_RANK, dtype=np.int8)
"""`ONE_CARD[rank]`: the counts by rank of that card alone, or of no card for `NO_RANK`."""

PLANNED_CARDS = 4

_HANDS = [
    hand
    for size in range(PLANNED_CARDS + 1)
    for hand in combinations_with_replacement(range(NO_RANK), size)
]
HAND_NUMBER = {hand: number for number, hand in enumerate(_HANDS)}
HAND_RANKS = np.array([(*hand, *[NO_RANK] * (PLANNED_CARDS - len(hand))) for hand in _HANDS])
"""`HAND_RANKS[hand]`: its ranks, filled up with `NO_RANK`."""
RANK_COUNTS = ONE_CARD[HAND_RANKS].sum(axis=1)
HAND_MASK = (RANK_COUNTS > 0) @ BITS
HAND_SIZE = RANK_COUNTS.sum(axis=1)
WITH_RANK = np.array(
    [
        [HAND_NUMBER.get(tuple(sorted((*hand, rank))), number) for rank in range(NO_RANK + 1)]
        for number, hand in enumerate(_HANDS)
    ]
)
"""`WITH_RANK[hand, rank]`: the hand with one more card, unless it is full or that is `NO_RANK`."""

_DIGITS = (PLANNED_CARDS + 1) ** np.arange(NO_RANK)
_BY_KEY = np.argsort(RANK_COUNTS @ _DIGITS)
_KEYS = RANK_COUNTS[_BY_KEY] @ _DIGITS


def count_ranks(cards: Iterable[Card]) -> Array:
    """Return how many of the cards have each rank."""
    ranks = np.array([RANK_NUMBER[card.rank] for card in cards], np.intp)
    return np.bincount(ranks, minlength=NO_RANK).astype(np.int8)


def hand_numbers(counts: Array, most_useful_first: Array) -> Array:
    """Return the hand of each row of counts by rank, less the least useful cards of a large one."""
    keys = counts @ _DIGITS
    if len(large := np.flatnonzero(counts.sum(axis=1) > PLANNED_CARDS)):
        taken = np.minimum(counts[large][:, most_useful_first].cumsum(axis=1), PLANNED_CARDS)
        keys[large] = np.diff(taken, axis=1, prepend=0) @ _DIGITS[most_useful_first]
    hands: Array = _BY_KEY[np.searchsorted(_KEYS, keys)]
    return hands
