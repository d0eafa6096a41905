"""Join a stored match to its game, as one immutable value."""

import json
import math
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field, replace
from functools import cached_property
from random import Random
from typing import Any, NamedTuple, Self

from bot.engine.errors import IllegalError
from bot.engine.game import AnyGame, Format, HasDeals, Level, Result
from bot.store.play.match import (
    Ending,
    LoggedMove,
    MadeBy,
    Match,
    Person,
    Player,
    PlayerStatus,
    Seat,
)
from bot.store.play.occasion import Occasion, Policy
from bot.store.play.venue import Venue, VenueKind
from bot.tables.quiet_hours import QuietHours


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
class Table:
    """One version of a match, with its game's rules and state.

    It never changes: each step returns a new one. It hands out views, and keeps the game's
    whole state inside.
    """

    match: Match
    game: AnyGame
    rules: Any
    _state: Any
    unsaved: tuple[LoggedMove, ...] = ()
    """The moves that have been made since it was stored."""
    _fault: Exception | None = None
    quiet_hours: Mapping[int, QuietHours] = field(default_factory=dict, compare=False)
    """By user, for the players of a relaxed match who have any. They come from the preferences."""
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

    @property
    def is_broken(self) -> bool:
        return self._fault is not None

    @property
    def id(self) -> int:
        return self.match.id

    @cached_property
    def format(self) -> Format:
        return self.game.format(self.rules)

    @property
    def has_partners(self) -> bool:
        """Whether any seats share a team. If not, everyone plays alone."""
        return len(set(self.format.teams)) < self.format.seats

    @property
    def venue(self) -> Venue:
        return self.match.venue

    @property
    def occasion(self) -> Occasion:
        return self.match.setup.occasion

    @property
    def policy(self) -> Policy:
        return self.occasion.policy

    @property
    def computer_stands_in(self) -> bool:
        """Whether a computer plays on for someone who leaves. If not, they resign."""
        return self.game.resignation is None

    @property
    def has_started(self) -> bool:
        return self._state is not None or self.is_broken

    @property
    def is_over(self) -> bool:
        return self.match.ending is not None

    @property
    def is_lobby(self) -> bool:
        return not self.has_started and not self.is_over

    @property
    def is_running(self) -> bool:
        return self.has_started and not self.is_over

    @cached_property
    def seated_players(self) -> tuple[Player, ...]:
        """The players who hold a seat, in seat order."""
        holders = (player for player in self.match.players if player.holds_seat)
        return tuple(sorted(holders, key=lambda player: player.seat))

    @property
    def free_seats(self) -> list[int]:
        """The seats that no person holds. Once the match has begun, computers play them."""
        held = {player.seat for player in self.seated_players}
        kept = 0 if self.has_started else self.format.computers
        return [seat for seat in range(len(self.match.seats) - kept) if seat not in held]

    @property
    def dropped_seats(self) -> list[int]:
        """The seats of a lobby that its match would begin without."""
        return self.free_seats if self.format.drops_free_seats and not self.has_started else []

    @property
    def given_up_seats(self) -> list[int]:
        """The free seats that a person has left, which a newcomer may take."""
        once_held = {player.seat for player in self.match.players if self.computer_stands_in}
        return [seat for seat in self.free_seats if seat in once_held]

    @property
    def computer_seats(self) -> list[int]:
        """The seats that no person has held, and that stay in the match."""
        others = {player.seat for player in self.match.players}.union(self.dropped_seats)
        return [seat.number for seat in self.match.seats if seat.number not in others]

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
    def time_breaks_ties(self) -> bool:
        """Whether the quicker of two equals wins, so that no wait for the bot may be counted."""
        return self.format.moves_at_once and self.match.setup.pace.is_live

    @property
    def race_times(self) -> Mapping[int, int]:
        """By seat, the seconds that each person has taken in a live race, up to their last move."""
        if not self.time_breaks_ties:
            return {}
        seats = self.match.seats
        return {each.seat: round(seats[each.seat].thinking_time) for each in self.seated_players}

    @property
    def allows_pause(self) -> bool:
        """Where seats move at once, a pause would hold up all, and give time to think for free."""
        return self.policy.allows_pause and not self.format.moves_at_once

    @property
    def is_early(self) -> bool:
        return self.game.is_early(self._state)

    @property
    def deals_made(self) -> int:
        assert isinstance(self.game, HasDeals)
        return self.game.deals_made(self._state)

    @property
    def awaits_thread(self) -> bool:
        return self.venue.kind is VenueKind.BEFORE_THREAD and self.is_running and not self.is_broken

    @property
    def is_on_hold(self) -> bool:
        """Whether its players have stopped its clocks, by a pause or a holiday."""
        return self.match.paused or self.match.waits_for_holiday

    @property
    def is_blocked(self) -> bool:
        """Whether the table can't be shown to its players, so that its clocks stand still."""
        return self.match.blocked_at is not None

    @property
    def invited_players(self) -> tuple[Player, ...]:
        """Those who have yet to answer their invitation."""
        return tuple(each for each in self.seated_players if each.status is PlayerStatus.INVITED)

    @property
    def joined_players(self) -> tuple[Player, ...]:
        """Those who hold a seat by their own choice."""
        return tuple(p for p in self.seated_players if p.status is not PlayerStatus.INVITED)

    def view(self, seat: int | None) -> Any:
        """Return all that a seat may know of the game. `None` is a spectator."""
        self.require_readable()
        return self.game.view(self._state, seat)

    def decision_number(self, seat: int, number: int) -> int:
        """Return the table's number for a decision that the game gives this number."""
        return number * len(self.match.seats) + seat

    def has_plan_due(self, seat: int) -> bool:
        """Return whether it is the seat's turn, and its player's plan for that holds."""
        plan = holder.open_plan if (holder := self.holder(seat)) else None
        return plan is not None and plan.decision == self.match.seats[seat].decision

    def is_played_for(self, seat: int) -> bool:
        """Return whether the bot makes the seat's present move, so that nobody is waited for."""
        return self.is_computer(seat) or self.match.seats[seat].forced or self.has_plan_due(seat)

    def has_played(self, seat: int) -> bool:
        """Return whether the game has seen enough of a seat, whoever made its moves."""
        return self.game.has_played(self._state, seat)

    def counters(self, seat: int) -> Mapping[str, int]:
        return self.game.counters(self._state, seat)

    def player(self, user_id: int) -> Player | None:
        """Return this user's record at the table, even if they have left it."""
        return next((player for player in self.match.players if player.user_id == user_id), None)

    def named(self, person: Person) -> Person:
        """Return the person, under the name that they have here if they came without one."""
        player = self.player(person.id)
        return person if person.name or player is None else Person(person.id, player.name)

    def holder(self, seat: int) -> Player | None:
        return next((player for player in self.seated_players if player.seat == seat), None)

    def players_in(self, team: int) -> tuple[Player, ...]:
        """Return the players who hold a seat in this team."""
        teams = self.format.teams
        return tuple(player for player in self.seated_players if teams[player.seat] == team)

    def is_computer(self, seat: int) -> bool:
        holder = self.holder(seat)
        return holder is None or holder.status is PlayerStatus.AWAY

    def level_of(self, seat: int) -> Level:
        """Return the level of the computer in this seat, which stays the same for a match.

        A person's stand-in is always normal. Every team with a person gets the same partners.
        """
        setup, teams = self.match.setup, self.format.teams
        if any(player.seat == seat for player in self.match.players):
            return Level.NORMAL
        is_partner = any(teams[player.seat] == teams[seat] for player in self.match.players)
        return setup.partner_level if is_partner and setup.partner_level else setup.level

    def is_visible_to(self, user_id: int, channel_id: int) -> bool:
        """Return whether a user may see the match: they sat at it, or are where it is shown."""
        return self.venue.is_shared_in(channel_id) or self.player(user_id) is not None

    def seated(self, user_id: int) -> Player:
        """Return this user's record, or refuse if they hold no seat."""
        player = self.player(user_id)
        if player is None:
            raise IllegalError("not-seated")
        if not player.holds_seat:
            raise IllegalError("you-conceded" if player.concedes else "you-left")
        return player

    def seated_in_running(self, user_id: int) -> Player:
        """Return this user's record, or refuse unless they hold a seat in a running match."""
        self.require_running()
        return self.seated(user_id)

    def require_readable(self) -> None:
        if self.is_broken:
            raise BrokenError from self._fault

    def require_running(self) -> None:
        if self.match.ending is Ending.TIME_UP and not self.policy.is_binding:
            raise IllegalError("time-up", game=self.game.name)
        if not self.is_running:
            raise IllegalError("match-over" if self.is_over else "not-started")

    def history(self, log: Sequence[LoggedMove]) -> Iterator[Self]:
        """Yield the table as it stood after each entry of its move log."""
        state = self.game.start(self.rules)
        for length, (seat, action, _) in enumerate(log, 1):
            state = self.game.apply(state, seat, self.game.load_action(action))
            conceded_by = self.match.conceded_by if length == self.match.log_length else None
            yield replace(self, _state=state).changed(log_length=length, conceded_by=conceded_by)

    def changed(self, **changes: Any) -> Self:
        """Return the table with these fields of its `Match` replaced."""
        return replace(self, match=replace(self.match, **changes))

    def with_setup(self, **changes: Any) -> Self:
        """Return the table with these fields of its `Setup` replaced, which can't be its rules."""
        return self.changed(setup=replace(self.match.setup, **changes))

    def with_player(self, player: Player, **changes: Any) -> Self:
        others = (other for other in self.match.players if other.user_id != player.user_id)
        players = sorted((*others, replace(player, **changes)), key=lambda each: each.user_id)
        return self.changed(players=tuple(players))

    def with_seat(self, seat: Seat, **changes: Any) -> Self:
        seats = list(self.match.seats)
        seats[seat.number] = replace(seat, **changes)
        return self.changed(seats=tuple(seats))

    def ended(self, ending: Ending, now: float, by: Person | None = None) -> Self:
        return self.changed(ending=ending, ended_at=now, ended_by=by, paused=False)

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
