"""Count cards: say how likely a hidden hand is to hold a rank, given the cards not yet seen."""

import numpy as np

from bot.engine.tokken.computer.hands import NO_RANK, Array

MOST_UNSEEN = 6
"""In one hand."""
_LARGEST_DECK = 110
_HALF = NO_RANK // 2
_HALF_MASKS = 1 << _HALF
_IN_HALF_MASK = (np.arange(_HALF_MASKS) >> np.arange(_HALF)[:, None] & 1).astype(np.float32)


def _chances() -> Array:
    """Return the chance of drawing a wanted card, by pool size, cards drawn and cards wanted."""
    sizes = np.arange(_LARGEST_DECK + 1)
    pool, drawn, wanted = np.ix_(sizes, np.arange(MOST_UNSEEN), sizes)
    misses = (1 - wanted / (pool - drawn).clip(1)).clip(0).cumprod(axis=1)
    return np.asarray(np.insert(1 - misses, 0, 0, axis=1), np.float32)


_CHANCES = _chances()


class Pool:
    """The unseen cards from which hidden hands come, for each of many choices.

    >>> from bot.engine.tokken.computer.hands import BITS, ONE_CARD
    >>> ace_and_three_twos = ONE_CARD[[0]] + 3 * ONE_CARD[[1]]
    >>> Pool(ace_and_three_twos).chance(np.array([0, 1, 2, 4]), BITS[0]).tolist()
    [0.0, 0.25, 0.5, 1.0]
    """

    def __init__(self, counts: Array) -> None:
        """Take the number of cards by choice and rank."""
        self._first_row = counts.sum(axis=1) * (MOST_UNSEEN + 1)
        # How many cards each mask has, tabulated for its two halves apart to keep that small.
        self._halves = (counts.reshape(-1, _HALF).astype(np.float32) @ _IN_HALF_MASK).astype(
            np.uint8
        )
        self._lower = np.arange(len(counts)) * (2 * _HALF_MASKS)

    def chance(self, cards: Array | int, masks: Array | int) -> Array:
        """Return the chance that so many cards include one of a mask's ranks, by choice last."""
        wanted = self._halves.take(self._lower + (masks & (_HALF_MASKS - 1)))
        wanted += self._halves.take(self._lower + (_HALF_MASKS + (masks >> _HALF)))
        chances: Array = _CHANCES.take((self._first_row + cards) * (_LARGEST_DECK + 1) + wanted)
        return chances
