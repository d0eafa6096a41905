"""Find the guess that breaks most of the codes that fit, and those in the fewest guesses in total.

Start at `strategy`. A *total* counts the guesses for every code of a set, the last included. A
code is *missed* if the board ends first, and then counts one row more than there are.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from bot.engine.codebreaker.code import Row
from bot.engine.codebreaker.rules import Rules

if TYPE_CHECKING:
    from bot.engine.codebreaker.solver.strategy import FittingCodes


def fitting_codes(rules: Rules, rows: Sequence[Row]) -> "FittingCodes":
    """Return the codes that fit the rows. Only a process that calls this loads NumPy."""
    from bot.engine.codebreaker.solver.strategy import FittingCodes

    return FittingCodes(rules, rows)
