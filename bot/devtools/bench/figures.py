"""Present a measurement beside its baseline and its goal, as a line of text or as JSON."""

import math
import operator
import os
import platform
from collections.abc import AsyncIterator, Iterable, Sequence
from typing import NamedTuple

COMPARISONS = {"<=": operator.le, "<": operator.lt, ">=": operator.ge}


class Goal(NamedTuple):
    sign: str
    bound: float


class Figure(NamedTuple):
    """Compare one measured value with its goal and its baseline."""

    key: str
    value: float
    goal: Goal | None = None
    baseline: float | None = None
    note: str = ""
    """A few words on what the baseline is, or else on what the figure is."""

    @property
    def is_met(self) -> bool:
        return self.goal is None or COMPARISONS[self.goal.sign](self.value, self.goal.bound)

    def as_json(self) -> dict[str, float | None]:
        """Return the value and the baseline by their JSON keys, with None for what isn't finite."""
        values = {self.key: self.value, f"{self.key}_baseline": self.baseline}
        return {
            key: round(value, 3) if math.isfinite(value) else None
            for key, value in values.items()
            if value is not None
        }

    def __str__(self) -> str:
        goal = "" if self.goal is None else f"{self.goal.sign} {_written(self.goal.bound)}"
        verdict = ("met" if self.is_met else "MISSED") if goal else ""
        note = self.note if self.baseline is None else f"{_written(self.baseline)} {self.note}"
        return f"{self.key:<42}{_written(self.value):>9}  {goal:<11}{verdict:<7}{note}".rstrip()


Measurements = AsyncIterator[Iterable[Figure]]
"""The figures of one measurement after another, so that each is printed as soon as it is made."""


def percentile(values: Sequence[float], share: float) -> float:
    """Return the least value that this share of the values doesn't exceed, or NaN if empty.

    >>> percentile([4, 1, 3, 2], 0.5)
    2
    """
    return sorted(values)[math.ceil(share * len(values)) - 1] if values else math.nan


def ratio(part: float, whole: float) -> float:
    return part / whole if whole else math.nan


def machine() -> str:
    python = f"{platform.python_implementation()} {platform.python_version()}"
    return f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, {python}"


def _written(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"
