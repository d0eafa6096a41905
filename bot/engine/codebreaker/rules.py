"""Read the options that are agreed before a match."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from bot.engine.game import Json
from bot.engine.options import check_options, check_range

HOLES = 4
EMPTY = 0
COLOURS = range(6, 9)
ROWS = range(8, 13)
ROUNDS = range(2, 11)


class Mode(StrEnum):
    """What a code may hold: repeated colours, empty holes, both or neither."""

    BEGINNER = "beginner"
    CLASSIC = "classic"
    EXPERT = "expert"
    GAPS = "gaps"

    @property
    def options(self) -> dict[str, bool]:
        """Return the options of `Rules` that this mode stands for."""
        return {
            "repeats": self in (Mode.CLASSIC, Mode.EXPERT),
            "empty": self in (Mode.EXPERT, Mode.GAPS),
        }


@dataclass(frozen=True, slots=True)
class Rules:
    """The options of a match. Field names are stored with it, so they can't change."""

    repeats: bool = True
    empty: bool = False
    colours: int = 6
    rows: int = 10
    rounds: int = 2
    unbroken_to_maker: bool = False
    solo: bool = False
    """One seat and one round, against a code drawn by chance."""

    def __post_init__(self) -> None:
        check_range("colours", self.colours, COLOURS)
        check_range("rows", self.rows, ROWS)
        check_range("rounds", self.rounds, ROUNDS)

    @property
    def mode(self) -> Mode:
        if self.repeats:
            return Mode.EXPERT if self.empty else Mode.CLASSIC
        return Mode.GAPS if self.empty else Mode.BEGINNER

    @property
    def pegs(self) -> range:
        """Return every peg that a hole can hold, with `EMPTY` where that is allowed."""
        return range(EMPTY if self.empty else 1, self.colours + 1)

    @property
    def seats(self) -> int:
        return 1 if self.solo else 2

    @property
    def round_count(self) -> int:
        return 1 if self.solo else self.rounds

    @property
    def unbroken_points(self) -> int:
        return self.rows + 1


def read_rules(options: Mapping[str, Json]) -> Rules:
    check_options(Rules, options)
    return Rules(**options)
