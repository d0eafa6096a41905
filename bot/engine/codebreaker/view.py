"""Describe a match as one seat, or a spectator, may know it."""

from dataclasses import dataclass

from bot.engine.codebreaker.code import Code, Pins, Row
from bot.engine.codebreaker.rules import HOLES, Rules


@dataclass(frozen=True, slots=True)
class RoundView:
    maker: int | None
    """`None` in a solo game or a race."""
    breaker: int
    is_set: bool
    """Whether the code has been hidden yet."""
    code: Code | None
    """Known to its maker, and to everyone once the round is over."""
    rows: tuple[Row, ...]
    is_over: bool

    @property
    def is_broken(self) -> bool:
        return bool(self.rows) and self.rows[-1].pins.black == HOLES


@dataclass(frozen=True, slots=True)
class Racer:
    """How far a seat has got in a race, which all may know."""

    costs: tuple[int, ...]
    """The rows that each round counts as, once it is over."""
    pins: tuple[Pins, ...]
    """Those of the round that is not."""
    is_racing: bool
    has_left: bool

    @property
    def rows(self) -> int:
        return sum(self.costs) + len(self.pins)


@dataclass(frozen=True, slots=True)
class View:
    """All that one seat may know. Messages and computer players get nothing else."""

    rules: Rules
    seat: int | None
    rounds: tuple[RoundView, ...]
    """Those played so far, the current one last.

    In a race they are the seat's own. A spectator gets everyone's that are over, the latest last.
    """
    points: tuple[int, ...]
    """Each seat's penalty points from the rounds that are over. A race has `racers` instead."""
    resigned: int | None = None
    racers: tuple[Racer, ...] = ()

    @property
    def round(self) -> RoundView:
        return self.rounds[-1]

    @property
    def is_over(self) -> bool:
        return self.round.is_over

    @property
    def turn(self) -> int | None:
        if self.is_over:
            return None
        return self.round.breaker if self.round.is_set else self.round.maker
