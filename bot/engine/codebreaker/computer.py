"""Choose the computer's guesses."""

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING

from bot.engine.codebreaker.code import Code, Row
from bot.engine.codebreaker.rules import HOLES, Rules
from bot.engine.codebreaker.solver import fitting_codes
from bot.engine.errors import IllegalError
from bot.engine.game import Level

if TYPE_CHECKING:
    from bot.engine.codebreaker.solver.strategy import FittingCodes

CHANCE_TO_OVERLOOK_A_ROW = 0.5


def choose_guess(rules: Rules, rows: Sequence[Row], level: Level, rng: Random) -> Code:
    """Choose the next guess at this level, never one that was already played.

    The expert's choice does not depend on `rng`.
    """
    fitting = still_fitting(rules, rows)
    if level is Level.EXPERT:
        return fitting.best().guess
    if level is Level.EASY:
        heeded = [row for row in rows[:-1] if rng.random() >= CHANCE_TO_OVERLOOK_A_ROW]
        fitting = fitting_codes(rules, [*heeded, *rows[-1:]])
    played = {row.guess for row in rows}
    while (guess := rng.choice(fitting)) in played:
        pass
    return guess


def choose_unforeseeable_guess(
    rules: Rules, rows: Sequence[Row], level: Level, rng: Random
) -> Code:
    """Choose as `choose_guess` does, so that no maker can know which codes will take longest.

    The expert looks at the board with its colours and holes shuffled, and shuffles its guess
    back. That is a best guess whatever the shuffle, so each row can have a new one.
    """
    if level is not Level.EXPERT:
        return choose_guess(rules, rows, level, rng)
    colours = dict(zip(rules.pegs, rng.sample(rules.pegs, len(rules.pegs)), strict=True))
    holes = rng.sample(range(HOLES), HOLES)
    shuffled = [Row(tuple(colours[guess[hole]] for hole in holes), pins) for guess, pins in rows]
    chosen = choose_guess(rules, shuffled, level, rng)
    real_colours = {shown: real for real, shown in colours.items()}
    return tuple(real_colours[chosen[holes.index(hole)]] for hole in range(HOLES))


def still_fitting(rules: Rules, rows: Sequence[Row]) -> "FittingCodes":
    """Return the codes that fit the rows, or raise `IllegalError` if none is left to guess."""
    fitting = fitting_codes(rules, rows)
    if any(row.pins.black == HOLES for row in rows):
        raise IllegalError("code-already-broken")
    return fitting
