"""Offer the solver in the game's own terms: rules, rows and codes."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import inf

import numpy as np

from bot.engine.codebreaker.code import POSSIBLE_PINS, Code, Row
from bot.engine.codebreaker.rules import EMPTY, Rules
from bot.engine.codebreaker.solver.book import SEARCHED_UP_TO, Solution, book_for, look_up
from bot.engine.codebreaker.solver.estimate import estimate
from bot.engine.codebreaker.solver.search import ExactSearch
from bot.engine.codebreaker.solver.space import Codes, Plan, part_sizes, space_for
from bot.engine.codebreaker.solver.symmetry import Symmetry
from bot.engine.errors import IllegalError

_MOST_PAIRS = 2_500_000
"""Near the top, a set is searched if its codes times the possible guesses are no more."""
_ESTIMATED_DEPTH = 6
"""With so many rows left, a guess that was chosen by estimate is taken to miss no code."""


@dataclass(frozen=True, slots=True)
class Prospect:
    """A guess, and what comes of the codes that fit if the best guesses follow it."""

    guess: Code
    total: float
    """Guesses from here on, summed over the codes that fit."""
    missed: int
    """How many of those codes are still unbroken after the top row."""
    is_proven: bool
    """Otherwise the figures are estimates, and a guess from `best` is only a good one."""


class FittingCodes:
    """The codes that could still be the secret after some rows.

    >>> FittingCodes(Rules()).best()
    Prospect(guess=(1, 1, 2, 3), total=5625, missed=0, is_proven=True)
    """

    def __init__(self, rules: Rules, rows: Sequence[Row] = ()) -> None:
        self._repeats = rules.repeats
        self._left = rules.rows - len(rows)
        self._space = space_for(len(rules.pegs))
        # Ties go to the lowest numbers, and a colour reads better than an empty hole.
        self._pegs = sorted(rules.pegs, key=lambda peg: peg == EMPTY)
        codes = self._space.secrets(rules.repeats)
        for guess, pins in rows:
            answer = POSSIBLE_PINS.index(pins) if pins in POSSIBLE_PINS else -1
            codes = codes[self._space.answers_to(self._number(guess), codes) == answer]
        if not len(codes):
            raise IllegalError("no-code-fits")
        self._codes = codes

    def __len__(self) -> int:
        return len(self._codes)

    def __getitem__(self, index: int) -> Code:
        return self._code(int(self._codes[index]))

    def __contains__(self, code: Code) -> bool:
        return self._number(code) in self._codes

    def best(self) -> Prospect:
        """Return the guess with the best chance to break the code, and then the least total."""
        plan = self._solve(self._codes, self._left)
        return Prospect(self._code(plan.guess), plan.total, plan.missed, plan.is_proven)

    def most_telling(self) -> Code:
        """Return the code that fits and, as a guess, leaves the fewest codes on average."""
        return self._code(_most_telling(self._space.colours, self._codes.tobytes()))

    def most_left(self, guess: Code) -> int:
        """Return how many codes this guess leaves at worst."""
        return max(map(len, self._space.split(self._codes, self._number(guess))), default=0)

    def after(self, guess: Code) -> Prospect:
        """Return what comes of playing this guess next."""
        space, number = self._space, self._number(guess)
        is_searched = (
            len(self) * len(space.guesses) <= _MOST_PAIRS and self._left < _ESTIMATED_DEPTH
        )
        if not (is_searched or self.best().is_proven):
            plan = estimate(space, self._codes, np.array([number]), self._left)
            return Prospect(guess, plan.total, plan.missed, plan.is_proven)
        plans = [self._solve(part, self._left - 1) for part in space.split(self._codes, number)]
        return Prospect(
            guess,
            total=len(self) + sum(plan.total for plan in plans),
            missed=sum(plan.missed for plan in plans),
            is_proven=all(plan.is_proven for plan in plans),
        )

    def _solve(self, codes: Codes, left: int) -> Plan:
        return _solve(self._space.colours, self._repeats, codes.tobytes(), left)

    def _number(self, code: Code) -> int:
        return int(np.ravel_multi_index(tuple(map(self._pegs.index, code)), self._space.shape))

    def _code(self, number: int) -> Code:
        return tuple(self._pegs[peg] for peg in self._space.pegs[:, number])


@lru_cache(maxsize=2048)
def _solve(colours: int, repeats: bool, packed_codes: bytes, left: int) -> Plan:
    """Return the plan with the least total, unless another misses fewer codes in the rows left."""
    space, codes = space_for(colours), np.frombuffer(packed_codes, np.int16)
    if left <= 0:
        return Plan(int(codes[0]), len(codes), len(codes), is_proven=True)
    plan, depth = _solve_without_top(colours, repeats, packed_codes)
    if depth <= left:
        return plan
    if len(codes) * len(space.guesses) <= _MOST_PAIRS:
        return ExactSearch(space, codes, {}).solve_within(left, plan.guess)
    guesses = space.guesses[Symmetry(space, codes).distinct_guesses()]
    kept, best = (estimate(space, codes, each, left) for each in (np.array([plan.guess]), guesses))
    return best if best.missed < kept.missed else kept


@lru_cache(maxsize=2048)
def _solve_without_top(colours: int, repeats: bool, packed_codes: bytes) -> tuple[Plan, int]:
    """Return the plan with the least total, and the most rows that it takes."""
    space, codes = space_for(colours), np.frombuffer(packed_codes, np.int16)
    known: Solution | None
    if len(codes) <= SEARCHED_UP_TO:
        known = ExactSearch(space, codes, {}).solve()
    else:
        symmetry = Symmetry(space, codes)
        known = look_up(book_for(colours, repeats), symmetry)
        if known is None:
            guesses = space.guesses[symmetry.distinct_guesses()]
            return estimate(space, codes, guesses, inf), _ESTIMATED_DEPTH
    return Plan(known.guess, known.total, missed=0, is_proven=True), known.depth


@lru_cache(maxsize=2048)
def _most_telling(colours: int, packed_codes: bytes) -> int:
    space, codes = space_for(colours), np.frombuffer(packed_codes, np.int16)
    guesses = np.intersect1d(codes, space.guesses[Symmetry(space, codes).distinct_guesses()])
    return int(guesses[(part_sizes(space.answers(codes, guesses)) ** 2).sum(axis=1).argmin()])
