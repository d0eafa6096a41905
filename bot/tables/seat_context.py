"""Gather all that one seat may know of a match, which is all that its messages are built from."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from bot.engine.game import Result
from bot.i18n import Text
from bot.store.play.match import Plan, Player
from bot.store.play.occasion import Policy
from bot.tables import plans, timing
from bot.tables.recap import Recap
from bot.tables.table import Table
from bot.tables.table_names import Holding, computer_name, holdings, seat_names
from bot.tables.turns import MISSES_ALLOWED

ViewT = TypeVar("ViewT")


class Draft(NamedTuple):
    """The taps that have been made so far toward a plan."""

    taps: str = ""
    is_outdated: bool = False
    """Whether the last tap was for a move that the board has changed since."""


@dataclass(frozen=True, slots=True)
class SeatContext(Generic[ViewT]):
    """A started match as one seat or a spectator may know it, so that no page can leak more."""

    id: int
    policy: Policy
    text: Text
    """The messages in the reader's language."""
    seat: int | None
    """`None` for a spectator."""
    view: ViewT
    names: tuple[str, ...]
    users: tuple[int | None, ...]
    """Who holds each seat."""
    decisions: Mapping[int, int]
    """The number of the decision that each seat may make now. During a pause there is none."""
    deadlines: Mapping[int, float]
    result: Result | None
    is_over: bool
    holdings: tuple[Holding, ...]
    log_length: int
    timed_out: frozenset[int]
    """The seats that have run out of time once too often."""
    times: Mapping[int, int] = field(default_factory=dict)
    """The seconds that each person took who has finished a live race."""
    recap: Recap[ViewT] = field(default_factory=Recap)
    offers_auto_play: bool = False
    """Whether a turn with only one move should offer to have such turns played."""
    plan: Plan | None = None
    """This seat's latest."""
    plannable: int | None = None
    """The coming decision that this seat may plan now."""
    draft: Draft | None = None
    """The plan that its player is making, or was making when their turn came."""

    @property
    def is_planning(self) -> bool:
        return self.draft is not None and self.plannable is not None

    @property
    def decision(self) -> int | None:
        """What this seat has to decide."""
        return None if self.seat is None else self.decisions.get(self.seat)

    def name_then(self, seat: int, entries_ago: int) -> str:
        """Return who held a seat at an entry of the move log, where 0 is the latest."""
        entry = self.log_length - 1 - entries_ago
        held = (each.name for each in self.holdings if each.seat == seat and entry in each.entries)
        was_held = any(each.seat == seat for each in self.holdings)
        stand_in = computer_name(seat, len(self.names), self.text)
        return next(held, stand_in if was_held else self.names[seat])

    def was_seated(self, entries_ago: int) -> bool:
        """Return whether the reader had their seat by an entry of the log. A substitute may not."""
        starts = (each.entries.start for each in self.holdings if each.seat == self.recap.seat)
        return all(self.log_length - 1 - entries_ago >= start for start in starts if start)

    def all_who_played(self, seat: int) -> str:
        """Name a seat by its first holder and its last, for a figure that they made together."""
        held = (each.name for each in self.holdings if each.seat == seat and each.entries)
        return " / ".join(dict.fromkeys((next(held, self.names[seat]), self.names[seat])))


def context_of(table: Table, text: Text, player: Player | None = None) -> SeatContext[Any]:
    """Return what a player may know. With no player, or one who has left, it is a spectator's."""
    player = player if player is not None and player.holds_seat else None
    seat = player.seat if player else None
    decisions = {} if table.match.paused else dict(table.to_move)
    if player and _is_about_to_be_played(table, player):
        decisions.pop(player.seat, None)
    seats = range(table.format.seats)
    return SeatContext(
        id=table.id,
        policy=table.policy,
        text=text,
        seat=seat,
        view=table.view(seat),
        names=seat_names(table, text),
        users=tuple(holder.user_id if holder else None for holder in map(table.holder, seats)),
        decisions=decisions,
        deadlines={each: due for each in seats if (due := timing.turn_deadline(table, each))},
        result=table.result,
        is_over=table.is_over,
        holdings=holdings(table, text),
        log_length=table.match.log_length,
        timed_out=frozenset(p.seat for p in table.seated_players if p.misses > MISSES_ALLOWED),
        times={at: time for at, time in table.race_times.items() if at not in decisions},
        plan=player.plan if player else None,
        plannable=plans.plannable(table, player) if player else None,
    )


def _is_about_to_be_played(table: Table, player: Player) -> bool:
    """Return whether a player has left their move to the bot, so that nothing is asked of them."""
    has_stand_in = bool(player.away_until) and table.is_computer(player.seat)
    return table.has_plan_due(player.seat) or (has_stand_in and not table.match.waits_for_holiday)
