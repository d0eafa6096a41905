"""Pair one round of a Swiss tournament, as the cheapest matching of its entrants.

In order of weight: nobody has two byes, nobody meets twice, the bye goes to someone who has played
every round, the later rounds need no second meeting, the bye goes to a low score, and like scores
meet.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import IntEnum
from heapq import heappop, heappush
from itertools import chain, combinations, islice
from typing import NamedTuple, TypeAlias

from bot.community.tournaments import schedules

BYE = -1
"""With an odd number of entrants, the one who is paired with this has the bye."""

Pair: TypeAlias = schedules.Pair
Costs: TypeAlias = Mapping[Pair, int]

# Each is more than all the lesser costs of a round can add up to.
_BYE_POINT, _BYE_TURN, _REPEAT = 10**10, 10**15, 10**18
_EFFORT = 3000
"""Bounds how many rounds are tried after a dead end. Each costs about its tables squared."""


class ByeTurn(IntEnum):
    """In which order entrants get the bye, whatever their points."""

    PLAYED_ALL = 0
    WENT_WITHOUT = 1
    """They had an unplayed round that was not their doing."""
    STAYED_AWAY = 2


class Contender(NamedTuple):
    """An entrant who is to be paired, in a form that can be sent to a worker."""

    number: int
    points: int
    met: frozenset[int]
    """The rivals so far, with `BYE` after a bye."""
    bye_turn: ByeTurn = ByeTurn.PLAYED_ALL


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


def pair_round(contenders: Sequence[Contender], later_rounds: int) -> list[Pair]:
    """Pair these entrants, so that as many as can be of the later rounds need no second meeting.

    `has_new_pair` must hold for them. It can take a second or two, so it is work for a worker.
    """
    costs = _costs(contenders)
    best = _cheapest(costs)
    if _total(best, costs) >= _REPEAT:
        return best
    limit = (_total(best, costs) // _BYE_TURN + 1) * _BYE_TURN
    new = {pair: cost for pair, cost in costs.items() if cost < _REPEAT}
    search, choices = schedules.Search(list(chain(*best))), Counter(chain(*new))
    for ahead in range(min(later_rounds, min(choices.values()) - 1), 0, -1):
        if search.find(new.keys() - best, ahead):
            return best
        if schedule := search.find(new, ahead + 1):
            scheduled = min(schedule, key=lambda pairs: _total(pairs, new))
            for pairs in islice(_next_best(best, new), _EFFORT // len(best) ** 2):
                if _total(pairs, new) >= min(limit, _total(scheduled, new)):
                    break
                if search.find(new.keys() - pairs, ahead):
                    return pairs
            if _total(scheduled, new) < limit:
                return sorted(scheduled)
    return best


def _costs(contenders: Sequence[Contender]) -> Costs:
    costs = {
        (one.number, other.number): (one.points - other.points) ** 2
        + _REPEAT * (other.number in one.met)
        for one, other in combinations(sorted(contenders), 2)
    }
    for each in contenders if len(contenders) % 2 else ():
        if BYE not in each.met:
            costs[BYE, each.number] = each.bye_turn * _BYE_TURN + each.points * _BYE_POINT
    return costs


def _total(pairs: Iterable[Pair], costs: Costs) -> int:
    return sum(costs[pair] for pair in pairs)


def _cheapest(costs: Costs) -> list[Pair]:
    """Return the cheapest way to pair as many as possible."""
    # Imported here, since it is large and only the worker that pairs has a use for it.
    import networkx

    graph: networkx.Graph[int] = networkx.Graph()
    graph.add_weighted_edges_from((*pair, cost) for pair, cost in costs.items())
    return sorted((min(pair), max(pair)) for pair in networkx.min_weight_matching(graph))


def _next_best(best: list[Pair], costs: Costs) -> Iterator[list[Pair]]:
    """Yield the other ways to pair everyone, the cheapest first (Murty's method)."""
    found: list[tuple[int, list[Pair], int, Costs]] = []
    pairs, kept, allowed = best, 0, costs
    while True:
        # Every other round shares the pairs before some place with this one, and not that pair.
        for place in range(kept, len(pairs)):
            taken = set(chain(*pairs[:place]))
            allowed = {p: costs[p] for p in allowed if taken.isdisjoint(p)}
            without = {p: costs[p] for p in allowed if p != pairs[place]}
            if len(other := pairs[:place] + _cheapest(without)) == len(best):
                heappush(found, (_total(other, costs), other, place, without))
        if not found:
            return
        _, pairs, kept, allowed = heappop(found)
        yield pairs
