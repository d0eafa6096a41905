"""Number the codes, so that numpy can score thousands at once."""

from functools import cache
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from bot.engine.codebreaker.code import POSSIBLE_PINS
from bot.engine.codebreaker.rules import COLOURS, HOLES

Codes: TypeAlias = NDArray[np.int16]
"""Numbers of codes, rising."""
Answers: TypeAlias = NDArray[np.uint8]
"""Indexes into `POSSIBLE_PINS`."""
Counts: TypeAlias = NDArray[np.intp]

MOST_CODES: int = (COLOURS[-1] + 1) ** HOLES
ANSWERS = len(POSSIBLE_PINS)
BROKEN = ANSWERS - 1
_BLACK_WEIGHT = HOLES + 1
_ANSWER_OF_WEIGHT = np.zeros(HOLES * _BLACK_WEIGHT + 1, np.uint8)
_ANSWER_OF_WEIGHT[[black * _BLACK_WEIGHT + white for black, white in POSSIBLE_PINS]] = range(
    ANSWERS
)


class Plan(NamedTuple):
    """A guess, and what comes of a set of codes if the best guesses follow it."""

    guess: int
    total: float
    missed: int
    is_proven: bool


class CodeSpace:
    """Every possible guess with so many colours. Get one from `space_for`.

    A code's number is its pegs read in base `colours`. An empty hole is one more colour here.
    """

    def __init__(self, colours: int) -> None:
        self.colours = colours
        self.shape = (colours,) * HOLES
        self.guesses: Codes = np.arange(colours**HOLES, dtype=np.int16)
        self.pegs = np.stack(np.unravel_index(self.guesses, self.shape))
        """`pegs[hole, code]`."""
        self._earlier = np.stack(
            [(self.pegs[:hole] == self.pegs[hole]).sum(axis=0) for hole in range(HOLES)]
        )
        in_place = self.pegs[:, None, :] == np.arange(colours)[:, None]
        is_matched = in_place.sum(axis=0)[:, None, :] > np.arange(HOLES)[:, None]
        # [hole, colour, earlier pegs of that colour, other code]: one peg's share of the pins.
        self._weights = ((_BLACK_WEIGHT - 1) * in_place[:, :, None] + is_matched).astype(np.uint8)

    def secrets(self, repeats: bool) -> Codes:
        return self.guesses if repeats else self.guesses[~self._earlier.any(axis=0)]

    def answers(self, codes: Codes, guesses: Codes | None = None) -> Answers:
        """Return the pins as `[code, guess]`, by default for every guess."""
        shares = self._weights if guesses is None else self._weights.take(guesses, axis=-1)
        weights = np.zeros((len(codes), shares.shape[-1]), np.uint8)
        for hole in range(HOLES):
            weights += shares[hole, self.pegs[hole, codes], self._earlier[hole, codes]]
        return _ANSWER_OF_WEIGHT[weights]

    def answers_to(self, guess: int, codes: Codes) -> Answers:
        # The pins are the same when code and guess change places.
        return self.answers(self.guesses[guess : guess + 1]).ravel().take(codes)

    def split(self, codes: Codes, guess: int) -> list[Codes]:
        """Return the parts that the guess tells apart, without a code that it breaks."""
        answers = self.answers_to(guess, codes)
        return [codes[answers == answer] for answer in np.unique(answers) if answer != BROKEN]


@cache
def space_for(colours: int) -> CodeSpace:
    return CodeSpace(colours)


def part_sizes(answers: Answers) -> Counts:
    """Count the codes by `[guess, answer]`, leaving out the answer that ends the round."""
    guesses = answers.shape[1]
    cells = answers + np.arange(0, guesses * ANSWERS, ANSWERS)
    sizes = np.bincount(cells.ravel("K"), minlength=guesses * ANSWERS)
    return sizes.reshape(guesses, ANSWERS)[:, :BROKEN]
