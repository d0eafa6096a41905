"""Pair one round of a Swiss tournament, as the cheapest matching of its entrants.

In order of weight: nobody has two byes, nobody meets twice, the bye goes to a low score, and like
scores meet.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple, TypeAlias

BYE = -1
"""With an odd number of entrants, the one who is paired with this has the bye."""

Pair: TypeAlias = tuple[int, int]
"""Two entrants' numbers, the lower first."""

# Each is more than all the lesser costs of a round can add up to.
_BYE_POINT, _OFF_SCHEDULE, _REPEAT = 10**10, 10**15, 10**18


class Contender(NamedTuple):
    """An entrant who is to be paired, in a form that can be sent to a worker."""

    number: int
    points: int
    met: frozenset[int]
    """The rivals so far, with `BYE` after a bye."""


def round_robin_length(size: int) -> int:
    """Return the number of rounds in which each of so many entrants meets every other.

    >>> round_robin_length(5), round_robin_length(6)
    (5, 5)
    """
    return size if size % 2 else size - 1


def has_new_pair(contenders: Sequence[Contender]) -> bool:
    """Return whether another round would let two entrants meet who have not, with no second bye."""
    may_rest = {each.number for each in contenders if BYE not in each.met}
    return any(
        len(contenders) % 2 == 0 or bool(may_rest - {one.number, other.number})
        for one, other in combinations(contenders, 2)
        if other.number not in one.met
    )


def pair_round(contenders: Sequence[Contender], size: int, rounds: int) -> list[Pair]:
    """Pair these entrants, of the `size` who started a tournament of that many rounds.

    `has_new_pair` must hold for them. It takes up to a second, so it is work for a worker.
    """
    # Imported here, since it is large and only the worker that pairs has a use for it.
    import networkx

    costs = _costs(contenders)
    if rounds > _rounds_without_dead_end(size):
        scheduled = min(_schedule(size), key=lambda pairs: _cost_of_round(pairs, costs))
        costs = {
            pair: cost + _OFF_SCHEDULE * (pair not in scheduled) for pair, cost in costs.items()
        }
    graph: networkx.Graph[int] = networkx.Graph()
    graph.add_weighted_edges_from((*pair, cost) for pair, cost in costs.items())
    return sorted((min(pair), max(pair)) for pair in networkx.min_weight_matching(graph))


def _costs(contenders: Sequence[Contender]) -> dict[Pair, int]:
    costs = {
        (one.number, other.number): (one.points - other.points) ** 2
        + _REPEAT * (other.number in one.met)
        for one, other in combinations(sorted(contenders), 2)
    }
    for each in contenders if len(contenders) % 2 else ():
        if BYE not in each.met:
            costs[BYE, each.number] = each.points * _BYE_POINT
    return costs


def _rounds_without_dead_end(size: int) -> int:
    """Return for how many rounds any way of pairing still leaves everyone a new rival.

    One round later, the field may have fallen into two odd halves that have met each other in
    full. A longer tournament therefore takes its rounds from a round robin's schedule.

    >>> [_rounds_without_dead_end(size) for size in (4, 6, 7, 8, 10)]
    [3, 3, 5, 5, 5]
    """
    half = (size + 1) // 2
    return half if half % 2 else half + 1


def _schedule(size: int) -> Iterator[set[Pair]]:
    """Yield the rounds of a round robin: one entrant stays put, and the others move round."""
    fixed, *ring = [BYE] * (size % 2) + list(range(size))
    for turn in range(len(ring)):
        seats = [fixed, *ring[turn:], *ring[:turn]]
        facing = zip(seats, reversed(seats), strict=True)
        yield {(one, other) for one, other in facing if one < other}


def _cost_of_round(pairs: set[Pair], costs: Mapping[Pair, int]) -> int:
    """Return what a scheduled round costs. A pair that can't be had counts as a repeat."""
    return sum(costs.get(pair, _REPEAT) for pair in pairs)
