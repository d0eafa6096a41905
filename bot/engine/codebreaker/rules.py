"""Read the options that are agreed before a match."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from bot.engine.errors import MalformedError
from bot.engine.game import MOST_RACERS, Json
from bot.engine.options import check_options, check_range

HOLES = 4
EMPTY = 0
COLOURS = range(6, 9)
ROWS = range(8, 13)
ROUNDS = range(2, 11)
RACE_ROUNDS = range(1, 11)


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
        check_range("rounds", self.rounds, RACE_ROUNDS if self.is_race else ROUNDS)

    @property
    def is_race(self) -> bool:
        return isinstance(self, RaceRules)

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


@dataclass(frozen=True, slots=True)
class RaceRules(Rules):
    """The options of a race, in which each seat has `rounds` codes of its own to break."""

    rounds: int = 3
    race: bool = True
    people: int = MOST_RACERS
    """At most. Once it has begun, exactly."""
    computers: int = 0

    def __post_init__(self) -> None:
        Rules.__post_init__(self)
        check_range("computers", self.computers, range(MOST_RACERS))
        check_range("people", self.people, range(1 if self.computers else 2, MOST_RACERS + 1))
        if self.solo or self.unbroken_to_maker:
            raise MalformedError("not-in-a-race", name="solo" if self.solo else "unbroken_to_maker")

    @property
    def seats(self) -> int:
        return min(self.people + self.computers, MOST_RACERS)


def read_rules(options: Mapping[str, Json]) -> Rules:
    kind = RaceRules if options.get("race") else Rules
    check_options(kind, options)
    return kind(**options)
