"""Seats, teams and house rules."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.engine.errors import MalformedError, excerpt
from bot.engine.game import Json
from bot.engine.options import check_options

HOUSE_RULES = ("queen_enters", "safe_start", "jack_needs_own", "fill_home", "no_jokers", "short")
HAND_SIZES = (5, 4, 4)


@dataclass(frozen=True, slots=True)
class Rules:
    seats: int = 4
    teams_of_three: bool = False
    queen_enters: bool = False
    safe_start: bool = False
    jack_needs_own: bool = False
    fill_home: bool = False
    no_jokers: bool = False
    short: bool = False

    def __post_init__(self) -> None:
        if self.seats not in (4, 6):
            raise MalformedError("seat-count", count=excerpt(self.seats))
        if self.teams_of_three and self.seats != 6:
            raise MalformedError("teams-of-three-need-six")

    @property
    def team_count(self) -> int:
        return 2 if self.teams_of_three else self.seats // 2

    @property
    def house_rules(self) -> tuple[str, ...]:
        """The names of those in force."""
        return tuple(name for name in HOUSE_RULES if getattr(self, name))

    def team_of(self, seat: int) -> int:
        return seat % self.team_count

    def members(self, team: int) -> range:
        return range(team, self.seats, self.team_count)

    def partner_of(self, seat: int) -> int:
        """The next teammate clockwise, who gets this seat's passed card."""
        return (seat + self.team_count) % self.seats

    def giver_to(self, seat: int) -> int:
        return (seat - self.team_count) % self.seats


def read_rules(options: Mapping[str, Json]) -> Rules:
    check_options(Rules, options)
    return Rules(**options)
