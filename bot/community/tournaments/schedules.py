"""Look for a way to play some more rounds in which nobody meets twice.

No quick method is known that always finds one, so this searches at random, and gives up in the end.
"""

from collections.abc import Collection, Mapping
from random import Random
from typing import TypeAlias

Pair: TypeAlias = tuple[int, int]
"""Two entrants' numbers, the lower first."""

STEPS_PER_SEAT = 25
MOST_ATTEMPTS = 12
SEATS_PER_FIND, SEATS_IN_ALL = 5000, 25_000
"""How many seats the attempts may have between them, which keeps a search to a second or two."""


class Search:
    """Find schedules for one field, until its effort is spent.

    >>> square = [(0, 1), (1, 2), (2, 3), (0, 3)]
    >>> sorted(map(sorted, Search(range(4)).find(square, 2)))
    [[(0, 1), (2, 3)], [(0, 3), (1, 2)]]
    """

    def __init__(self, entrants: Collection[int]) -> None:
        self._entrants = entrants
        self._seats_left = SEATS_IN_ALL
        self._rng = Random(0)

    def find(self, pairs: Collection[Pair], rounds: int) -> list[set[Pair]] | None:
        """Return that many rounds that each pair everyone, with none of the pairs used twice."""
        rivals: dict[int, set[int]] = {each: set() for each in self._entrants}
        for one, other in pairs:
            rivals[one].add(other)
            rivals[other].add(one)
        if min(map(len, rivals.values())) < rounds:
            return None
        seats = rounds * len(rivals)
        for _ in range(min(MOST_ATTEMPTS, min(SEATS_PER_FIND, self._seats_left) // seats)):
            self._seats_left -= seats
            if found := _attempt(rivals, rounds, self._rng):
                return found
        return None


def _attempt(rivals: Mapping[int, set[int]], rounds: int, rng: Random) -> list[set[Pair]] | None:
    """Fill one empty seat after another, each time undoing at most one pair to make room."""
    facing: list[dict[int, int]] = [{} for _ in range(rounds)]
    round_of: dict[frozenset[int], int] = {}
    unused = {each: set(theirs) for each, theirs in rivals.items()}
    unseated = [set(rivals) for _ in range(rounds)]
    gaps = [(number, each) for number in range(rounds) for each in rivals]

    def undo(number: int, pair: frozenset[int]) -> None:
        for each in pair:
            unused[each].add(facing[number].pop(each))
            unseated[number].add(each)
            gaps.append((number, each))
        del round_of[pair]

    for _ in range(STEPS_PER_SEAT * len(gaps)):
        if not gaps:
            break
        number, one = gaps.pop(rng.randrange(len(gaps)))
        if one in facing[number]:
            continue
        waiting = unseated[number] & rivals[one]
        other = rng.choice(list(unused[one] & waiting or unused[one] | waiting))
        pair = frozenset((one, other))
        if pair in round_of:
            undo(round_of[pair], pair)
        elif other in facing[number]:
            undo(number, frozenset((other, facing[number][other])))
        round_of[pair] = number
        for each, rival in ((one, other), (other, one)):
            facing[number][each] = rival
            unused[each].remove(rival)
            unseated[number].remove(each)
    if any(unseated):
        return None
    return [{(one, other) for one, other in seats.items() if one < other} for seats in facing]
