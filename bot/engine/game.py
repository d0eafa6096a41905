"""Define the one protocol that every game implements."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from random import Random
from typing import Any, Protocol, TypeAlias, TypeVar, runtime_checkable

Json: TypeAlias = Any

MOST_RACERS = 12

RulesT = TypeVar("RulesT")
StateT = TypeVar("StateT")
ActionT = TypeVar("ActionT")
ViewT = TypeVar("ViewT")


class Level(StrEnum):
    """How strongly a computer plays."""

    EASY = "easy"
    NORMAL = "normal"
    EXPERT = "expert"


@dataclass(frozen=True, slots=True)
class Format:
    """What a table needs to know about a set of rules, whatever the game."""

    teams: tuple[int, ...]
    """The team of each seat."""
    solo_leaderboard: str = ""
    """Names the leaderboard of a solo form, which ranks by the lowest mean `rows` counter."""
    fair: bool = True
    """Whether every side has the same chances, so that the result can be rated."""
    pays_for_failing: bool = False
    """Whether playing badly on purpose wins, so that the result can't be rated either."""
    race_rounds: int = 0
    """How many rounds of its own each seat plays, if the match is a race."""
    computers: int = 0
    """How many seats, the last ones, are kept for computers."""

    @property
    def is_race(self) -> bool:
        """For wording and presentation. A table's rules ask for one of the traits below."""
        return bool(self.race_rounds)

    @property
    def moves_at_once(self) -> bool:
        """Whether each seat plays on its own board at its own speed, and waits for no other."""
        return self.is_race

    @property
    def drops_free_seats(self) -> bool:
        """Whether the match begins with just those who came, and no computer fills a free seat.

        Its options then have `people` and `computers`, which the lobby sets.
        """
        return self.is_race

    @property
    def seats(self) -> int:
        return len(self.teams)

    def can_begin_with(self, people: int) -> bool:
        """Return whether this many are enough. If seats are dropped, one person needs a rival."""
        return not self.drops_free_seats or people + self.computers > 1


@dataclass(frozen=True, slots=True)
class Result:
    winners: frozenset[int]
    """Seats. Empty in a draw, and when someone playing solo has failed."""
    drawn: bool = False
    tied: frozenset[int] = frozenset()
    """The seats that share a race's draw. The others have lost."""

    @classmethod
    def first(cls, seats: Iterable[int]) -> "Result":
        """Return a win for the seat that came first, or a draw between several."""
        best = frozenset(seats)
        return cls(best) if len(best) == 1 else cls(frozenset(), drawn=True, tied=best)

    def is_draw_for(self, seat: int) -> bool:
        return self.drawn and (seat in self.tied or not self.tied)


class Game(Protocol[RulesT, StateT, ActionT, ViewT]):
    """The rules of one game, as pure functions over immutable states.

    Chance is an action like any other, taken by seat `None`, so a log of actions replays a
    match without a random generator.
    """

    @property
    def name(self) -> str: ...

    @property
    def turn_seconds(self) -> int:
        """Return how long a turn may take in live play."""

    @property
    def resignation(self) -> ActionT | None:
        """Return what a leaver plays, at any moment, or `None` if a computer takes the seat."""

    def read_rules(self, options: Mapping[str, Json]) -> RulesT:
        """Build the rules from their options.

        An unknown name or a value out of range raises `MalformedError`.
        """

    def write_rules(self, rules: RulesT) -> Mapping[str, Json]:
        """Return the value of every option, so that stored rules depend on no default."""

    def format(self, rules: RulesT) -> Format: ...

    def start(self, rules: RulesT) -> StateT: ...

    def chance(self, state: StateT, rng: Random) -> ActionT | None:
        """Draw the deal or the lot that has to come before anybody can move, if there is one."""

    def to_move(self, state: StateT) -> Mapping[int, int]:
        """Return each seat that has to act, with a number for its decision that never recurs."""

    def apply(self, state: StateT, seat: int | None, action: ActionT) -> StateT:
        """Return the state after an action, or raise `IllegalError` or `MalformedError`."""

    def view(self, state: StateT, seat: int | None) -> ViewT:
        """Return all that the seat may know. Seat `None` is a spectator."""

    def result(self, state: StateT) -> Result | None: ...

    def is_early(self, state: StateT) -> bool:
        """Return whether the match is still at its beginning."""

    def has_played(self, state: StateT, seat: int) -> bool:
        """Return whether the seat has done enough for its loss to say who plays better."""

    def counters(self, state: StateT, seat: int) -> Mapping[str, int]:
        """Return named figures for the seat's record, such as rows or captures."""

    def choose(self, view: ViewT, level: Level, rng: Random) -> ActionT:
        """Choose a computer player's action."""

    def out_of_time(self, view: ViewT, rng: Random) -> ActionT:
        """Choose what is played for a person whose time ran out."""

    def only_move(self, view: ViewT) -> ActionT | None:
        """Return the action of a seat that has no choice, or `None` if it has one."""

    def dump_state(self, state: StateT) -> Json: ...

    def load_state(self, rules: RulesT, stored: Json) -> StateT: ...

    def dump_action(self, action: ActionT) -> str: ...

    def load_action(self, stored: str) -> ActionT: ...


@runtime_checkable
class HasPlans(Protocol):
    """For a game in which a waiting seat may choose its next move, from its view alone."""

    def next_decision(self, view: Any) -> int | None:
        """Return the number that `to_move` will give the seat, if it can choose that move yet."""

    def write_plan(self, view: Any, action: Any) -> str:
        """Return all that an action would do as things stand, or raise `IllegalError`."""

    def why_broken(self, view: Any, plan: str) -> str | None:
        """Return what keeps a plan from doing exactly that now, or `None` if nothing does."""

    def planned_action(self, plan: str) -> Any: ...


@runtime_checkable
class HasDeals(Protocol):
    """For a game whose chance is all deals, which no play affects, so that they can be repeated."""

    def deals_made(self, state: Any) -> int: ...

    def next_deal(self, state: Any, fixed: Sequence[Any], rng: Random) -> Any:
        """Do what `chance` does, but take the match's first deals from `fixed`."""


@runtime_checkable
class HasRaces(Protocol):
    """For a game whose `Format` can be a race."""

    def drawn_for(self, action: Any) -> int:
        """Return the seat for which chance has taken this action in a race."""


AnyGame: TypeAlias = Game[Any, Any, Any, Any]
