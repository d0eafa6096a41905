"""Find the best guess by branch and bound over all guesses, even those that can't be the code."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from bot.engine.codebreaker.solver.book import SEARCHED_UP_TO, Book, Solution, look_up
from bot.engine.codebreaker.solver.estimate import rough_totals
from bot.engine.codebreaker.solver.space import (
    ANSWERS,
    BROKEN,
    MOST_CODES,
    Answers,
    Codes,
    CodeSpace,
    Counts,
    part_sizes,
)
from bot.engine.codebreaker.solver.symmetry import Symmetry

# Four blacks get two bits, so that a count of bits gives a guess's `reach`.
_BITS = np.array([1 << answer for answer in range(BROKEN)] + [3 << BROKEN], np.uint16)
_NO_LIMIT = 10**6
_GUESSES_WORTH_A_SYMMETRY_CHECK = 100


class ExactSearch:
    """Solves one set of codes, and remembers what it proves about the subsets.

    Inside, a set is an array of indexes into `codes`. A guess's *reach* is the number of
    answers that it can get, plus one if it may be the code. At best each part then has one code
    broken at once and the others a row later, so `n` codes take at least `3n - reach` guesses.
    """

    def __init__(self, space: CodeSpace, codes: Codes, book: Book) -> None:
        self._space = space
        self._codes = codes
        self._book = book
        self._answers = space.answers(codes)
        self._bits = _BITS[self._answers]
        self._floors: dict[bytes, int] = {}
        self._solved: dict[bytes, Solution] = {}

    def solve(self) -> Solution:
        members = np.arange(len(self._codes), dtype=np.int16)
        self._total(members, _NO_LIMIT)
        return self._solved[members.tobytes()]

    def _reach(self, members: Codes) -> NDArray[np.uint8]:
        return np.asarray(np.bitwise_count(np.bitwise_or.reduce(self._bits.take(members, axis=0))))

    def _floor(self, members: Codes) -> int:
        """Return the best lower bound on the total that is known or cheap."""
        key = members.tobytes()
        floor = self._floors.get(key)
        if floor is None:
            size, reach = len(members), self._reach(members)
            guess = int(reach.argmax())
            most = int(reach[guess])
            floor = 3 * size - most
            if most >= size:
                # No part holds more than two codes, so the bound is met.
                self._solved[key] = Solution(guess, floor)
            elif size > SEARCHED_UP_TO and (known := look_up(self._book, self._symmetry(members))):
                self._solved[key], floor = known, known.total
            self._floors[key] = floor
        return floor

    def _symmetry(self, members: Codes) -> Symmetry:
        return Symmetry(self._space, self._codes[members])

    def _total(self, members: Codes, limit: int) -> int:
        """Return the least total if that is under `limit`, else a bound of `limit` or more."""
        key, floor = members.tobytes(), self._floor(members)
        if floor >= limit or key in self._solved:
            return floor
        reach, answers = self._reach(members), self._answers.take(members, axis=0)
        # No guess splits a part of this set more ways than the best one splits the whole.
        ideals = _ideal_totals(min(int(reach.max()), ANSWERS - 1))

        def try_guess(guess: int, sizes: Counts) -> None:
            nonlocal limit
            total = self._total_after(members, answers[:, guess], sizes, ideals, limit)
            if total < limit:
                self._solved[key], limit = Solution(guess, total), total

        # One likely guess goes first, as its total rules out most of the others at a glance.
        first = int(reach.argmax())
        try_guess(first, np.bincount(answers[:, first], minlength=ANSWERS)[:BROKEN])
        if limit > floor:
            guesses = np.flatnonzero(reach > max(3 * len(members) - limit, 1))
            sizes = part_sizes(answers.take(guesses, axis=1))
            bounds = len(members) + ideals[sizes].sum(axis=1)
            hopeful = np.flatnonzero(bounds < limit)
            if len(hopeful) > _GUESSES_WORTH_A_SYMMETRY_CHECK:
                hopeful = hopeful[self._symmetry(members).distinct_guesses()[guesses[hopeful]]]
            for index in hopeful[rough_totals(sizes[hopeful]).argsort(kind="stable")].tolist():
                if bounds[index] < limit:
                    try_guess(int(guesses[index]), sizes[index])
        self._floors[key] = limit
        return limit

    def _total_after(
        self, members: Codes, answers: Answers, sizes: Counts, ideals: Counts, limit: int
    ) -> int:
        """Return `_total` for one first guess. Bounds sharpen in steps, largest part first."""
        ideal: list[int] = ideals[sizes].tolist()
        total = len(members) + sum(ideal)
        parts = []
        for size, answer in sorted(zip(sizes.tolist(), range(BROKEN), strict=True), reverse=True):
            if size <= 2 or total >= limit:
                break
            part = members[answers == answer]
            floor = max(self._floor(part), ideal[answer])
            total += floor - ideal[answer]
            parts.append((part, floor))
        for part, floor in parts:
            if total >= limit:
                break
            total += self._total(part, limit - total + floor) - floor
        return total


@cache
def _ideal_totals(branches: int) -> Counts:
    """Return, by number of codes, the total if every guess might win or split `branches` ways."""
    rows = [0]
    while len(rows) <= MOST_CODES:
        rows += [rows[-1] + 1] * min(branches ** rows[-1], MOST_CODES)
    return np.cumsum(rows[: MOST_CODES + 1])
