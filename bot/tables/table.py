"""Join a stored match to its game, as one immutable value."""

import json
import math
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field, replace
from functools import cached_property
from random import Random
from typing import Any, NamedTuple, Self

from bot.engine.game import AnyGame, HasDeals, Result
from bot.store.play.match import Ending, LoggedMove, MadeBy, Match
from bot.tables.roster import Roster


class Moment(NamedTuple):
    """The time and the chance that a step is given, so that it can stay pure."""

    now: float
    rng: Random


class FirstMatch(NamedTuple):
    """The match that a swap plays again."""

    table: "Table"
    deals: tuple[Any, ...]
    """Those that the swap has yet to reach are secret, and are in none of its views."""


class BrokenError(Exception):
    """A match's stored rules or state can't be read. Its cause says why."""


@dataclass(frozen=True)
class Table(Roster):
    """One version of a match, with its game's state, in which it makes the moves.

    It never changes: each step returns a new one. It hands out views, and keeps the game's
    whole state inside.
    """

    _state: Any
    unsaved: tuple[LoggedMove, ...] = ()
    """The moves that have been made since it was stored."""
    first: FirstMatch | None = field(default=None, compare=False, repr=False)
    """Only for a swap. It comes from that match's own rows, unless those are gone."""

    @classmethod
    def of(cls, match: Match, game: AnyGame) -> Self:
        rules = game.read_rules(match.setup.options)
        if match.state is None:
            return cls(match, game, rules, None)
        if game.format(rules).seats != len(match.seats):
            raise ValueError("the stored rules are for another number of seats")
        return cls(match, game, rules, game.load_state(rules, json.loads(match.state)))

    @classmethod
    def broken(cls, match: Match, game: AnyGame, fault: Exception) -> Self:
        """Return a table for a match that can't be read. It can only be listed and ended."""
        return cls(match, game, game.read_rules({}), None, _fault=fault)

    @cached_property
    def to_move(self) -> Mapping[int, int]:
        """Each seat that has to act, with a number that no other decision in the match has."""
        faced = self.game.to_move(self._state) if self.is_running and not self.is_broken else {}
        return {seat: self.decision_number(seat, number) for seat, number in faced.items()}

    @property
    def result(self) -> Result | None:
        """The game's own result, or that of a concession, of which the game knows nothing."""
        if self.match.conceded_by is None:
            result = None if self._state is None else self.game.result(self._state)
            return self._by_time(result.tied) if result and result.tied else result
        teams = self.format.teams
        others = set(teams) - {self.match.conceded_by}
        winners = set(filter(self.players_in, others)) or others
        return Result(frozenset(seat for seat, team in enumerate(teams) if team in winners))

    @property
    def is_early(self) -> bool:
        return self.game.is_early(self._state)

    @property
    def deals_made(self) -> int:
        assert isinstance(self.game, HasDeals)
        return self.game.deals_made(self._state)

    def view(self, seat: int | None) -> Any:
        """Return all that a seat may know of the game. `None` is a spectator."""
        if seat not in self._views:
            self.require_readable()
            self._views[seat] = self.game.view(self._state, seat)
        return self._views[seat]

    def decision_number(self, seat: int, number: int) -> int:
        """Return the table's number for a decision that the game gives this number."""
        return number * len(self.match.seats) + seat

    def has_played(self, seat: int) -> bool:
        """Return whether the game has seen enough of a seat, whoever made its moves."""
        return self.game.has_played(self._state, seat)

    def counters(self, seat: int) -> Mapping[str, int]:
        return self.game.counters(self._state, seat)

    def require_readable(self) -> None:
        if self.is_broken:
            raise BrokenError from self._fault

    def history(self, log: Sequence[LoggedMove]) -> Iterator[Self]:
        """Yield the table as it stood after each entry of its move log."""
        state = self.game.start(self.rules)
        for length, (seat, action, _) in enumerate(log, 1):
            state = self.game.apply(state, seat, self.game.load_action(action))
            conceded_by = self.match.conceded_by if length == self.match.log_length else None
            yield replace(self, _state=state).changed(log_length=length, conceded_by=conceded_by)

    def started(self, moment: Moment, opening: Sequence[Any] = ()) -> Self:
        """Return the table with its game begun. `opening` fixes what chance does first."""
        table = replace(self, _state=self.game.start(self.rules))
        for action in opening:
            table = table._logged(None, action)
        return table._after_chance(moment)

    def applied(
        self, seat: int | None, action: Any, moment: Moment, by: MadeBy | None = None
    ) -> Self:
        """Return the table after a seat's action, and after whatever chance then does."""
        return self._logged(seat, action, by)._after_chance(moment)

    @cached_property
    def _views(self) -> dict[int | None, Any]:
        return {}

    def _by_time(self, tied: Set[int]) -> Result:
        """Break a tie between people. A computer takes no time, so a tie with one stays a draw.

        Whoever ran out of time is the slowest, or staying away would be quicker than playing.
        """
        late = {each.seat: math.inf for each in self.seated_players if each.misses}
        times = {at: late.get(at, time) for at, time in self.race_times.items() if at in tied}
        slower = {seat for seat, time in times.items() if time > min(times.values())}
        return Result.first(tied - slower)

    def _logged(self, seat: int | None, action: Any, by: MadeBy | None = None) -> Self:
        state = self.game.apply(self._state, seat, action)
        unsaved = (*self.unsaved, LoggedMove(seat, self.game.dump_action(action), by))
        table = replace(self, _state=state, unsaved=unsaved)
        return table.changed(log_length=self.match.log_length + 1)

    def _chance(self, rng: Random) -> Any:
        if self.first and isinstance(self.game, HasDeals):
            return self.game.next_deal(self._state, self.first.deals, rng)
        return self.game.chance(self._state, rng)

    def _after_chance(self, moment: Moment) -> Self:
        table = self
        while (action := table._chance(moment.rng)) is not None:
            table = table._logged(None, action)
        stored = self.game.dump_state(table._state)
        table = table.changed(state=json.dumps(stored, separators=(",", ":"), ensure_ascii=False))
        return table if table.result is None else table.ended(Ending.PLAYED, moment.now)
