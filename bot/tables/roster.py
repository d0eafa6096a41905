"""Read and change all of a match but its game's state: its terms, its people and how it stands."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self

from bot.engine.errors import IllegalError
from bot.engine.game import AnyGame, Format, Level
from bot.store.play.match import Ending, Match, Person, Player, PlayerStatus, Seat
from bot.store.play.occasion import Occasion, Policy
from bot.store.play.venue import Venue, VenueKind
from bot.tables.quiet_hours import QuietHours


@dataclass(frozen=True)
class Roster:
    """The part of a `Table` that never looks at a card or a code."""

    match: Match
    game: AnyGame
    rules: Any
    _fault: Exception | None = field(default=None, kw_only=True)
    quiet_hours: Mapping[int, QuietHours] = field(default_factory=dict, compare=False, kw_only=True)
    """By user, for the players of a relaxed match who have any. They come from the preferences."""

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
        return self.match.state is not None or self.is_broken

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

    def has_plan_due(self, seat: int) -> bool:
        """Return whether it is the seat's turn, and its player's plan for that holds."""
        plan = holder.open_plan if (holder := self.holder(seat)) else None
        return plan is not None and plan.decision == self.match.seats[seat].decision

    def is_played_for(self, seat: int) -> bool:
        """Return whether the bot makes the seat's present move, so that nobody is waited for."""
        return self.is_computer(seat) or self.match.seats[seat].forced or self.has_plan_due(seat)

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

    def require_running(self) -> None:
        if self.match.ending is Ending.TIME_UP and not self.policy.is_binding:
            raise IllegalError("time-up", game=self.game.name)
        if not self.is_running:
            raise IllegalError("match-over" if self.is_over else "not-started")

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
