"""Say why a match is played, and what its players may therefore do."""

from dataclasses import dataclass
from enum import StrEnum

from bot.clock import DAY


class OccasionKind(StrEnum):
    ORDINARY = "ordinary"
    PRACTICE = "practice"
    DAILY = "daily"
    TOURNAMENT = "tournament"
    SWAP = "swap"
    """A rematch with the same deals, in which the two sides have exchanged seats."""


@dataclass(frozen=True, slots=True)
class Policy:
    """What one kind of occasion allows. The defaults are an ordinary match's."""

    is_scored: bool = True
    """Whether the result goes into people's records at all."""
    is_rated: bool = True
    allows_hints: bool = False
    allows_rematch: bool = True
    allows_pause: bool = True
    allows_leaving: bool = True
    is_binding: bool = False
    """Whether each side owes the match, as others wait for its result.

    Leaving it always loses, it can't be ended by agreement, and it ends when a side is missing.
    An outage puts off its closing time.
    """
    is_limited: bool = True
    """Whether it is one of the open tables of which a member may have only so many."""
    idle_time_limit: float = 14 * DAY
    """The seconds after which a started match closes, if no person has touched it."""


POLICIES = {
    OccasionKind.ORDINARY: Policy(),
    OccasionKind.PRACTICE: Policy(is_scored=False, is_rated=False, allows_hints=True),
    OccasionKind.DAILY: Policy(
        is_rated=False,
        allows_rematch=False,
        allows_pause=False,
        allows_leaving=False,
        is_limited=False,
    ),
    OccasionKind.TOURNAMENT: Policy(
        allows_rematch=False, allows_pause=False, is_binding=True, is_limited=False
    ),
    OccasionKind.SWAP: Policy(is_scored=False, is_rated=False),
}


@dataclass(frozen=True, slots=True)
class Occasion:
    """Why a match is played. Rules of conduct ask its policy, not its kind.

    >>> Occasion(OccasionKind.DAILY, "2026-12-25").policy.allows_rematch
    False
    """

    kind: OccasionKind
    key: str = ""
    """Which occasion of that kind, if there are several: for a daily puzzle, its date."""

    @property
    def policy(self) -> Policy:
        return POLICIES[self.kind]


ORDINARY = Occasion(OccasionKind.ORDINARY)
PRACTICE = Occasion(OccasionKind.PRACTICE)
SWAP = Occasion(OccasionKind.SWAP)
