"""Work out how far a hand can take a colour's pawns, if nobody else were to move."""

from collections import defaultdict
from collections.abc import Sequence
from functools import reduce

import numpy as np

from bot.engine.tokken.cards import Rank
from bot.engine.tokken.computer.hands import (
    HAND_RANKS,
    HAND_SIZE,
    PLANNED_CARDS,
    RANK_NUMBER,
    WITH_RANK,
    Array,
)

_SUBSETS = range(1 << PLANNED_CARDS)
"""Of a hand's cards, one bit each."""
_SHARES = [[part for part in _SUBSETS if part & subset == part] for subset in _SUBSETS]
_FIRST = np.array([np.resize(parts, len(_SUBSETS)) for parts in _SHARES]).T
_SECOND = _FIRST ^ np.array(_SUBSETS)
"""`_FIRST[n, subset]` and `_SECOND[n, subset]`: the nth way to cut a subset in two."""


def _part_of_each_hand(subset: int) -> Array:
    ranks = [HAND_RANKS[:, card] for card in range(PLANNED_CARDS) if subset >> card & 1]
    parts = np.zeros(len(HAND_RANKS), np.intp)
    for rank in ranks:
        parts = WITH_RANK[parts, rank]
    return parts


_PARTS = np.array([_part_of_each_hand(subset) for subset in _SUBSETS])


def plan_table(worth: Array, moves: Sequence[Sequence[tuple[Rank, int]]], reward: int) -> Array:
    """Return, by hand and by a pawn's state, the most worth that the cards can give the pawn.

    `moves[state]` has each rank with a state that it leads to. The cards are played in their best
    order, any may be left out, and each that is played adds `reward`.
    """
    # `ways[rank][n][state]`: the state after the rank's nth move, or -1 if it has fewer.
    ways: dict[Rank, list[Array]] = defaultdict(list)
    for state, options in enumerate(moves):
        for rank, after in options:
            if all(way[state] >= 0 for way in ways[rank]):
                ways[rank].append(np.full(len(moves), -1))
            next(way for way in ways[rank] if way[state] < 0)[state] = after
    plan = np.tile(worth.astype(np.int16), (len(HAND_SIZE), 1))
    for size in range(PLANNED_CARDS):
        hands = np.flatnonzero(size == HAND_SIZE)
        smaller = plan[hands]
        for rank, rows in ways.items():
            played = (np.where(row < 0, 0, smaller[:, row] + reward) for row in rows)
            best = reduce(np.maximum, played, smaller)
            for card in (rank, Rank.JOKER):
                larger = WITH_RANK[hands, RANK_NUMBER[card]]
                plan[larger] = np.maximum(plan[larger], best)
    return plan


def shared_plan(plan: Array, hands: Array, states: Array) -> Array:
    """Return the four pawns' greatest sum in a plan table, with each card given to one of them.

    `states` runs by pawn and then by choice. The pawns are taken not to hinder each other.
    """
    rows = _PARTS.take(hands, axis=1) * plan.shape[1]
    one, two, three, four = (plan.take(rows + state) for state in states)
    first = (one.take(_FIRST, axis=0) + two.take(_SECOND, axis=0)).max(axis=0)
    second = (three.take(_FIRST, axis=0) + four.take(_SECOND, axis=0)).max(axis=0)
    best: Array = (first + second[::-1]).max(axis=0)
    return best
