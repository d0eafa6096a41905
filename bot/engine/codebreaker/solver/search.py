"""Find the best guess by branch and bound over all guesses, even those that can't be the code."""

from functools import cache
from math import inf

import numpy as np
from numpy.typing import NDArray

from bot.engine.codebreaker.solver.book import SEARCHED_UP_TO, Book, Solution, look_up
from bot.engine.codebreaker.solver.estimate import ranked
from bot.engine.codebreaker.solver.space import (
    ANSWERS,
    BROKEN,
    MOST_CODES,
    Answers,
    Codes,
    CodeSpace,
    Counts,
    Plan,
    part_sizes,
)
from bot.engine.codebreaker.solver.symmetry import Symmetry

# Four blacks get two bits, so that a count of bits gives a guess's `reach`.
_BITS = np.array([1 << answer for answer in range(BROKEN)] + [3 << BROKEN], np.uint16)
_MISS = 10**5
"""Added for each code that stays unbroken. It outweighs any total."""
_NO_LIMIT = 10**10
_GUESSES_WORTH_A_SYMMETRY_CHECK = 100
_MOST_WORK = 4 * 10**8
"""Near the top of the board, in pairs of a code and a guess that are looked at."""
_WORK_FOR_A_SET = 10**5
_WORK_TO_COUNT_PARTS = 30


class ExactSearch:
    """Solves one set of codes, and remembers what it proves about the subsets.

    Inside, a set is an array of indexes into `codes`, and `left` is the number of rows for it.
    A guess's *reach* is the number of answers that it can get, plus one if it may be the code.
    At best each part then has one code broken at once and the others a row later, so `n` codes
    take at least `3n - reach` guesses.
    """

    def __init__(self, space: CodeSpace, codes: Codes, book: Book) -> None:
        self._space = space
        self._codes = codes
        self._book = book
        self._everything = np.arange(len(codes), dtype=np.int16)
        self._answers = space.answers(codes)
        self._bits = _BITS[self._answers]
        self._floors: dict[tuple[bytes, float], int] = {}
        self._solved: dict[tuple[bytes, float], int] = {}
        """The best guess of each set whose floor is its total."""
        self._book_depths: dict[bytes, int] = {}
        self._work_left = inf
        self._has_skipped = False

    def solve(self) -> Solution:
        """Return the guess with the least total on a board without a top."""
        members = self._everything
        total = self._total(members, inf, _NO_LIMIT)
        return Solution(self._solved[members.tobytes(), inf], total, self._depth(members))

    def solve_within(self, left: int, favourite: int) -> Plan:
        """Return the guess that breaks most codes in so many rows: the favourite, if it does.

        The plan is not proven if the work ran out before every hopeful guess was tried, or if the
        favourite is sure to break the code and another guess is sure to as well, and quicker.
        """
        members, answers = self._everything, self._answers[:, favourite]
        self._work_left = _MOST_WORK
        sizes = np.bincount(answers, minlength=ANSWERS)[:BROKEN]
        ideals = _ideal_totals(ANSWERS - 1, left - 1)
        total = self._total_after(members, left, answers, sizes, ideals, _NO_LIMIT)
        missed = total // _MISS
        limit = missed * _MISS if missed else total
        least = self._total(members, left, limit)
        if least // _MISS < missed:
            guess = self._solved[members.tobytes(), left]
            return Plan(guess, least % _MISS, least // _MISS, not self._has_skipped)
        return Plan(favourite, total % _MISS, missed, least >= limit and not self._has_skipped)

    def _depth(self, members: Codes) -> int:
        """Return the most rows that a code of a solved set takes."""
        key = members.tobytes()
        if len(members) <= 2 or key in self._book_depths:
            return self._book_depths.get(key, len(members))
        answers = self._answers[members, self._solved[key, inf]]
        return 1 + max(self._depth(members[answers == each]) for each in set(answers.tolist()))

    def _reach(self, members: Codes) -> NDArray[np.uint8]:
        self._work_left -= _WORK_FOR_A_SET + len(members) * len(self._space.guesses)
        return np.asarray(np.bitwise_count(np.bitwise_or.reduce(self._bits.take(members, axis=0))))

    def _floor(self, members: Codes, left: float) -> int:
        """Return the best lower bound on the total that is known or cheap."""
        key = members.tobytes(), left
        if key in self._floors:
            return self._floors[key]
        if left <= 2:
            self._solved[key], floor = self._finish(members, left)
        else:
            size, reach = len(members), self._reach(members)
            guess = int(reach.argmax())
            most = int(reach[guess])
            floor = 3 * size - most
            if most >= size:
                # No part holds more than two codes, so the bound is met.
                self._solved[key] = guess
            elif size > SEARCHED_UP_TO and (known := look_up(self._book, self._symmetry(members))):
                self._solved[key], floor, self._book_depths[key[0]] = known
        self._floors[key] = floor
        return floor

    def _finish(self, members: Codes, left: float) -> tuple[int, int]:
        """Return the best guess and its total with one or two rows left, which needs no search."""
        size, fitting = len(members), self._codes[members]
        if left <= 1:
            return int(fitting[0]), int(_ideal_totals(1, left)[size])
        # Each answer breaks one code. Among equals, a guess that fits may save a row.
        merit = 2 * self._reach(members)
        merit[fitting] -= 1
        guess = int(merit.argmax())
        broken, fits = divmod(int(merit[guess]), 2)
        return guess, 2 * broken - fits + (size - broken) * (3 + _MISS)

    def _symmetry(self, members: Codes) -> Symmetry:
        return Symmetry(self._space, self._codes[members])

    def _total(self, members: Codes, left: float, limit: int) -> int:
        """Return the least total if that is under `limit`, else a bound of `limit` or more."""
        key, floor = (members.tobytes(), left), self._floor(members, left)
        if floor >= limit or key in self._solved:
            return floor
        reach, answers = self._reach(members), self._answers.take(members, axis=0)
        # No guess splits a part of this set more ways than the best one splits the whole.
        ideals = _ideal_totals(min(int(reach.max()), ANSWERS - 1), left - 1)

        def try_guess(guess: int, sizes: Counts) -> None:
            nonlocal limit
            total = self._total_after(members, left, answers[:, guess], sizes, ideals, limit)
            if total < limit:
                self._solved[key], limit = guess, total

        # One likely guess goes first, as its total rules out most of the others at a glance.
        first = int(reach.argmax())
        try_guess(first, np.bincount(answers[:, first], minlength=ANSWERS)[:BROKEN])
        if limit > floor:
            guesses = np.flatnonzero(reach > max(3 * len(members) - limit, 1))
            self._work_left -= _WORK_TO_COUNT_PARTS * len(members) * len(guesses)
            sizes = part_sizes(answers.take(guesses, axis=1))
            bounds = len(members) + ideals[sizes].sum(axis=1)
            hopeful = np.flatnonzero(bounds < limit)
            if len(hopeful) > _GUESSES_WORTH_A_SYMMETRY_CHECK:
                hopeful = hopeful[self._symmetry(members).distinct_guesses()[guesses[hopeful]]]
            for rank, index in enumerate(hopeful[ranked(sizes[hopeful], left - 1)].tolist()):
                if bounds[index] >= limit:
                    continue
                if rank and self._work_left < 0:
                    self._has_skipped = True
                    break
                try_guess(int(guesses[index]), sizes[index])
        self._floors[key] = limit
        return limit

    def _total_after(
        self,
        members: Codes,
        left: float,
        answers: Answers,
        sizes: Counts,
        ideals: Counts,
        limit: int,
    ) -> int:
        """Return `_total` for one first guess. Bounds sharpen in steps, largest part first."""
        ideal: list[int] = ideals[sizes].tolist()
        total = len(members) + sum(ideal)
        parts = []
        for size, answer in sorted(zip(sizes.tolist(), range(BROKEN), strict=True), reverse=True):
            if size <= 2 or total >= limit:
                break
            part = members[answers == answer]
            floor = max(self._floor(part, left - 1), ideal[answer])
            total += floor - ideal[answer]
            parts.append((part, floor))
        for part, floor in parts:
            if total >= limit:
                break
            total += self._total(part, left - 1, limit - total + floor) - floor
        return total


@cache
def _ideal_totals(branches: int, left: float) -> Counts:
    """Return, by number of codes, the total if every guess might win or split `branches` ways."""
    rows = [0]
    while len(rows) <= MOST_CODES and rows[-1] < left:
        rows += [rows[-1] + 1] * min(branches ** rows[-1], MOST_CODES)
    rows += [rows[-1] + 1 + _MISS] * MOST_CODES
    return np.cumsum(rows[: MOST_CODES + 1])
