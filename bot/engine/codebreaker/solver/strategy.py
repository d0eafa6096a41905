"""Offer the solver in the game's own terms: rules, rows and codes."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from bot.engine.codebreaker.code import POSSIBLE_PINS, Code, Row
from bot.engine.codebreaker.rules import EMPTY, Rules
from bot.engine.codebreaker.solver.book import SEARCHED_UP_TO, book_for, look_up
from bot.engine.codebreaker.solver.estimate import estimate_totals
from bot.engine.codebreaker.solver.search import ExactSearch
from bot.engine.codebreaker.solver.space import Codes, part_sizes, space_for
from bot.engine.codebreaker.solver.symmetry import Symmetry
from bot.engine.errors import IllegalError


@dataclass(frozen=True, slots=True)
class BestGuess:
    guess: Code
    total: float
    """Guesses from here on, summed over the codes that fit."""
    is_proven: bool
    """Otherwise the guess is a good one and the total an estimate."""


class FittingCodes:
    """The codes that could still be the secret after some rows.

    >>> FittingCodes(Rules()).best()
    BestGuess(guess=(1, 1, 2, 3), total=5625, is_proven=True)
    """

    def __init__(self, rules: Rules, rows: Iterable[Row] = ()) -> None:
        self._repeats = rules.repeats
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

    def best(self) -> BestGuess:
        """Return the guess that breaks these codes in the fewest guesses in total."""
        guess, total, is_proven = self._solve(self._codes)
        return BestGuess(self._code(guess), total, is_proven)

    def most_telling(self) -> Code:
        """Return the code that fits and, as a guess, leaves the fewest codes on average."""
        return self._code(_most_telling(self._space.colours, self._codes.tobytes()))

    def total_after(self, guess: Code) -> float:
        """Return the total with this guess next and the best ones after it.

        It is exact only when `best` is proven.
        """
        number = self._number(guess)
        if not self.best().is_proven:
            return float(estimate_totals(self._space, self._codes, np.array([number]))[0])
        parts = self._space.split(self._codes, number)
        return len(self) + sum(self._solve(part)[1] for part in parts)

    def _solve(self, codes: Codes) -> tuple[int, float, bool]:
        return _solve(self._space.colours, self._repeats, codes.tobytes())

    def _number(self, code: Code) -> int:
        return int(np.ravel_multi_index(tuple(map(self._pegs.index, code)), self._space.shape))

    def _code(self, number: int) -> Code:
        return tuple(self._pegs[peg] for peg in self._space.pegs[:, number])


@lru_cache(maxsize=2048)
def _solve(colours: int, repeats: bool, packed_codes: bytes) -> tuple[int, float, bool]:
    """Return the best guess, its total, and whether both are proven."""
    space, codes = space_for(colours), np.frombuffer(packed_codes, np.int16)
    if len(codes) <= SEARCHED_UP_TO:
        return *ExactSearch(space, codes, {}).solve(), True
    symmetry = Symmetry(space, codes)
    if known := look_up(book_for(colours, repeats), symmetry):
        return *known, True
    guesses = space.guesses[symmetry.distinct_guesses()]
    totals = estimate_totals(space, codes, guesses)
    return int(guesses[totals.argmin()]), float(totals.min()), False


@lru_cache(maxsize=2048)
def _most_telling(colours: int, packed_codes: bytes) -> int:
    space, codes = space_for(colours), np.frombuffer(packed_codes, np.int16)
    guesses = np.intersect1d(codes, space.guesses[Symmetry(space, codes).distinct_guesses()])
    return int(guesses[(part_sizes(space.answers(codes, guesses)) ** 2).sum(axis=1).argmin()])
