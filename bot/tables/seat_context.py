"""Gather all that one seat may know of a match, which is all that its messages are built from."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from bot.engine.game import Result
from bot.i18n import Text
from bot.names import name_of
from bot.store.occasion import Policy
from bot.store.records import Player
from bot.tables import timing
from bot.tables.table import Table

ViewT = TypeVar("ViewT")


@dataclass(frozen=True, slots=True)
class SeatContext(Generic[ViewT]):
    """A seat's context is a started match as that seat, or a spectator, may know it."""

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

    @property
    def decision(self) -> int | None:
        """What this seat has to decide."""
        return None if self.seat is None else self.decisions.get(self.seat)


def context_of(table: Table, text: Text, player: Player | None = None) -> SeatContext[Any]:
    """Return what a player may know. With no player, or one who has left, it is a spectator's."""
    seat = player.seat if player is not None and player.holds_seat else None
    seats = range(table.format.seats)
    return SeatContext(
        id=table.id,
        policy=table.policy,
        text=text,
        seat=seat,
        view=table.view(seat),
        names=seat_names(table, text),
        users=tuple(holder.user_id if holder else None for holder in map(table.holder, seats)),
        decisions={} if table.match.paused else table.to_move,
        deadlines={each: due for each in seats if (due := timing.turn_deadline(table, each))},
        result=table.result,
        is_over=table.is_over,
    )


def seat_names(table: Table, text: Text) -> tuple[str, ...]:
    seats = table.format.seats
    # Where no computer stands in, a seat keeps the name of whoever left it.
    named = table.seated_players if table.computer_stands_in else table.match.players
    people = {player.seat: name_of(player.name, text) for player in named}
    return tuple(
        people.get(seat) or text("computer-numbered" if seats > 2 else "computer", number=seat + 1)
        for seat in range(seats)
    )
