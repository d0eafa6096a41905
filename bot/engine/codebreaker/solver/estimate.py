"""Judge a guess by the sizes of its parts alone, which is quick and usually close to the best."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from bot.engine.codebreaker.solver.space import (
    BROKEN,
    MOST_CODES,
    Codes,
    CodeSpace,
    Counts,
    Plan,
    part_sizes,
)

# Exact totals grow about like this with the number of codes. Whole numbers keep ties exact, so
# that every machine picks the same guess.
_PRECISION = 1000
_SIZES = np.arange(MOST_CODES + 1)
_FITTED = _SIZES * (1.1 + 0.46 * np.log(_SIZES.clip(1)))
_TOTALS = (np.maximum(_FITTED, 2 * _SIZES - 1) * _PRECISION).round().astype(np.int64)
_TOTALS[1] = _PRECISION
_CODES_AT_ONCE = 128
_BROKEN_WITHIN: dict[float, tuple[int, int]] = {
    0: (0, 0),
    1: (1, 1),
    2: (3, 14),
    3: (20, 165),
    4: (230, 1000),
}
"""By rows left: about how many codes are sure to be broken, and how many can be at most."""


def ranked(sizes: Counts, left: float) -> Counts:
    """Order the guesses of `sizes[guess, answer]`, best first, given the rows left after them."""
    totals, missed = _by_size(left)
    return np.asarray(np.lexsort((totals[sizes].sum(axis=1), missed[sizes].sum(axis=1))))


def estimate(space: CodeSpace, codes: Codes, guesses: Codes, left: float) -> Plan:
    """Return the likeliest of the guesses. With at most two rows left, its figures are exact."""
    sizes = np.zeros((len(guesses), BROKEN), np.intp)
    for start in range(0, len(codes), _CODES_AT_ONCE):
        sizes += part_sizes(space.answers(codes[start : start + _CODES_AT_ONCE], guesses))
    best = ranked(sizes, left - 1)[0]
    total, missed = (int(table[sizes[best]].sum()) / _PRECISION for table in _by_size(left - 1))
    return Plan(int(guesses[best]), len(codes) + total, round(missed), left <= 2)


@cache
def _by_size(left: float) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """Estimate the total and the missed codes of a set, by its size and in thousandths."""
    if left not in _BROKEN_WITHIN:
        return _TOTALS, np.zeros_like(_TOTALS)
    sure, most = _BROKEN_WITHIN[left]
    doubtful = (_SIZES - sure).clip(0)
    missed = _PRECISION * doubtful**2 // (doubtful + most - sure).clip(1)
    return np.minimum(_TOTALS, _PRECISION * int(left) * _SIZES + missed), missed
