"""Sum up the arena's results and times."""

from collections.abc import Iterable
from statistics import NormalDist
from typing import NamedTuple

Z_95 = NormalDist().inv_cdf(0.975)


class ThinkingTime(NamedTuple):
    moves: int = 0
    seconds: float = 0
    longest: float = 0

    @classmethod
    def total(cls, efforts: Iterable["ThinkingTime"]) -> "ThinkingTime":
        moves, seconds, longest = zip(cls(), *efforts, strict=True)
        return cls(sum(moves), sum(seconds), max(longest))

    @property
    def mean(self) -> float:
        return self.seconds / max(self.moves, 1)


class WinRecord(NamedTuple):
    won: int
    drawn: int
    lost: int

    @property
    def rate(self) -> float:
        """Return the share of games won, with a draw as half a win."""
        return (self.won + self.drawn / 2) / sum(self)

    @property
    def interval(self) -> tuple[float, float]:
        """Return Wilson's 95% interval for the rate, which also holds near 0 and 100%."""
        doubt = Z_95**2 / sum(self)
        middle = self.rate + doubt / 2
        margin = (doubt * self.rate * (1 - self.rate) + doubt**2 / 4) ** 0.5
        return max((middle - margin) / (1 + doubt), 0), min((middle + margin) / (1 + doubt), 1)
