"""Judge a guess by the sizes of its parts alone, which is quick and usually close to the best."""

import numpy as np
from numpy.typing import NDArray

from bot.engine.codebreaker.solver.space import (
    BROKEN,
    MOST_CODES,
    Codes,
    CodeSpace,
    Counts,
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


def rough_totals(sizes: Counts) -> NDArray[np.float64]:
    """Estimate, for each guess of `sizes[guess, answer]`, the guesses that its parts will take."""
    return np.asarray(_TOTALS[sizes].sum(axis=1) / _PRECISION)


def estimate_totals(space: CodeSpace, codes: Codes, guesses: Codes) -> NDArray[np.float64]:
    """Estimate the total after opening with each of the guesses."""
    sizes = np.zeros((len(guesses), BROKEN), np.intp)
    for start in range(0, len(codes), _CODES_AT_ONCE):
        sizes += part_sizes(space.answers(codes[start : start + _CODES_AT_ONCE], guesses))
    return len(codes) + rough_totals(sizes)
