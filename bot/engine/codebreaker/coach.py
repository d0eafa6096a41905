"""Give hints during a round, and review it afterwards."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import TYPE_CHECKING

from bot.engine.codebreaker.code import Code, Row, score
from bot.engine.codebreaker.computer import still_fitting
from bot.engine.codebreaker.rules import HOLES, Rules
from bot.engine.codebreaker.solver import fitting_codes
from bot.engine.errors import IllegalError

if TYPE_CHECKING:
    from bot.engine.codebreaker.solver.strategy import FittingCodes, Prospect

POOR_ACCURACY = 80
"""A guess that scores more loses less than a fifth of a row, which is a trifle."""


@dataclass(frozen=True, slots=True)
class Hint:
    fitting: int
    """How many codes still fit the rows."""
    guess: Code
    could_be_code: bool
    """A best guess is sometimes one that can't be the code, as it tells more."""
    is_proven: bool
    """Otherwise the guess is good, and must not be called the best."""
    missed: int = 0
    """How many of the codes that fit would still be unbroken after the top row."""


@dataclass(frozen=True, slots=True)
class RowReview:
    """One guess, compared with the best one."""

    row: Row
    fitting_before: int
    fitting_after: int
    could_be_code: bool
    """False if an earlier row had ruled it out, or if the mode forbids such a code."""
    ruled_out_by: int | None
    """The first earlier row that the guess contradicts, counted from 1."""
    best_guess: Code
    """The guess itself, when none was better or it broke the code."""
    best_could_be_code: bool
    most_left: int
    """How many codes the least helpful pins would have left."""
    best_most_left: int
    """The same after `best_guess`."""
    missed: int
    """How many of the codes that fitted can't be broken in time after this guess."""
    best_missed: int
    """The same after `best_guess`."""
    cost: float
    """Expected rows lost against the best guess. Never negative, and 0 for a winning guess."""
    luck: float
    """Expected rows saved by getting these pins and not others. Negative is bad luck."""
    accuracy: float | None
    """100 for a best guess, down to 0 for one that wastes a whole row or risks a sure break.

    A guess that hit the code while others still fitted was lucky, and has none.
    """
    is_proven: bool
    """Otherwise `best_guess` is only a good guess, and the figures are estimates."""

    @property
    def is_poor(self) -> bool:
        return self.accuracy is not None and self.accuracy <= POOR_ACCURACY


@dataclass(frozen=True, slots=True)
class Review:
    """How much of a round's length was skill, and how much was luck.

    Its figures add up: `len(rows) + rows_left == expected_rows + cost - luck`. A code that
    stays unbroken counts as one row more than the board has, as it does in a match.
    """

    rows: tuple[RowReview, ...]
    is_broken: bool
    expected_rows: float
    """What best play takes on average, over all codes."""
    rows_left: float
    """What best play would still have needed on average. 0 once the code is broken."""

    @property
    def cost(self) -> float:
        """Return the expected rows lost by the choice of guesses, which is the part of skill."""
        return sum(row.cost for row in self.rows)

    @property
    def luck(self) -> float:
        """Return the rows saved by the way that the pins fell. Negative is bad luck."""
        return sum(row.luck for row in self.rows)

    @property
    def accuracy(self) -> float | None:
        """Return the mean accuracy of the guesses that have one."""
        figures = [row.accuracy for row in self.rows if row.accuracy is not None]
        return fmean(figures) if figures else None


def hint(rules: Rules, rows: Sequence[Row]) -> Hint:
    """Return the expert's next guess, and how many codes still fit."""
    fitting = still_fitting(rules, rows)
    best = fitting.best()
    return Hint(len(fitting), best.guess, best.guess in fitting, best.is_proven, best.missed)


def review(rules: Rules, rows: Sequence[Row], code: Code) -> Review:
    """Review a round that is over. It may have been given up at any row, or before the first."""
    steps = [fitting_codes(rules, rows[:count]) for count in range(len(rows) + 1)]
    if code not in steps[-1]:
        raise IllegalError("no-code-fits")
    is_broken = any(row.guess == code for row in rows)
    reviewed = tuple(
        _review_row(row, rows[:index], steps[index], steps[index + 1])
        for index, row in enumerate(rows)
    )
    return Review(
        rows=reviewed,
        is_broken=is_broken,
        expected_rows=_expected_rows(steps[0]),
        rows_left=0 if is_broken else _expected_rows(steps[-1]),
    )


def review_last_row(rules: Rules, rows: Sequence[Row]) -> RowReview:
    """Review only the last of these rows, which takes a part of the time of a whole review."""
    earlier = rows[:-1]
    return _review_row(rows[-1], earlier, fitting_codes(rules, earlier), fitting_codes(rules, rows))


def _review_row(
    row: Row, earlier: Sequence[Row], before: "FittingCodes", after: "FittingCodes"
) -> RowReview:
    best, has_won = before.best(), row.pins.black == HOLES
    if not best.is_proven:
        best = replace(before.after(best.guess), is_proven=False)  # Judged as the row will be.
    # No guess could have done better than one that won, so it is priced as the best one.
    played = best if has_won else before.after(row.guess)
    is_worse = _is_worse(played, best)
    cost = max(0, played.total - best.total) / len(before) if is_worse else 0
    if has_won and len(before) > 1:
        accuracy = None
    elif played.missed > best.missed:
        wasted = before.after(earlier[-1].guess)  # A repeated guess tells nothing.
        accuracy = 100 * _share_of_chance(played, best, wasted)
    else:
        accuracy = 100 * max(0.0, 1 - cost)
    best_guess = best.guess if is_worse else row.guess
    rows_left = 0 if has_won else _expected_rows(after)
    contradicted = (
        number
        for number, (guess, pins) in enumerate(earlier, start=1)
        if score(row.guess, guess) != pins
    )
    return RowReview(
        row=row,
        fitting_before=len(before),
        fitting_after=len(after),
        could_be_code=row.guess in before,
        ruled_out_by=next(contradicted, None),
        best_guess=best_guess,
        best_could_be_code=best_guess in before,
        most_left=before.most_left(row.guess),
        best_most_left=before.most_left(best_guess),
        missed=played.missed,
        best_missed=best.missed if is_worse else played.missed,
        cost=cost,
        luck=_expected_rows(before) + cost - 1 - rows_left,
        accuracy=accuracy,
        is_proven=best.is_proven and played.is_proven,
    )


def _is_worse(played: "Prospect", best: "Prospect") -> bool:
    """Compare by the chance to break the code, and by rows only if both are sure to."""
    if played.missed or best.missed:
        return played.missed > best.missed
    return played.total > best.total


def _share_of_chance(played: "Prospect", best: "Prospect", wasted: "Prospect") -> float:
    """Place a guess's chance between that of a wasted row, at 0, and the best one, at 1."""
    # A slow guess that keeps the break sure can score near 0, and must not rank under a risky one.
    if not best.missed or played.missed >= wasted.missed:
        return 0
    return (wasted.missed - played.missed) / (wasted.missed - best.missed)


def _expected_rows(fitting: "FittingCodes") -> float:
    return fitting.best().total / len(fitting)
