"""Measure how long each player waited for the bot to show them their turn."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.clock import Clock
from bot.store.messages import EVERYONE
from bot.store.play.match import Notice, Player
from bot.tables import timing
from bot.tables.table import Table

ORDINARY_DELIVERY = 3
"""A message that is there within these seconds has not waited."""


class Owed(NamedTuple):
    """The time to give back to a seat."""

    seat: int
    decision: int
    seconds: float
    is_still_waiting: bool


@dataclass(slots=True)
class _Turn:
    seat: int
    decision: int
    played_on: int
    """Whose message has the buttons: the player's own panel, or the table."""
    ordinary: float
    """A shorter wait is not counted. Where time breaks a tie, every wait is."""
    is_timed: bool = False
    calls: int = 0
    is_seen: bool = False
    is_drawn: bool = False
    """Whether the message that it is played on has had its turn in the queue."""
    awaited: dict[int, int] = field(default_factory=dict)
    """The version of the match that each audience's messages have yet to show."""
    waiting_since: float = 0.0
    waited: float = 0.0


class TurnWaits:
    """Keep count for one match's open turns, in memory, so that an ordinary move costs no write.

    A turn waits for the message that it is played on, and for each call to it. Once its player has
    tapped that message or their panel, it waits for nothing, so their own taps win them no time.
    """

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._turns: dict[int, _Turn] = {}
        self._awaits_thread = False

    def follow(self, table: Table, is_on_panel: Callable[[int], bool]) -> None:
        """Begin the waits that a new version of the table brings, and forget the turns it ends."""
        self._awaits_thread = table.awaits_thread
        players = table.seated_players if timing.has_clock(table) and not table.is_broken else ()
        self._turns = {
            player.user_id: self._followed(table, player, decision, is_on_panel)
            for player in players
            if (decision := table.match.seats[player.seat].decision) is not None
        }

    @property
    def users(self) -> list[int]:
        """Those who have a turn."""
        return list(self._turns)

    def late_for(self, audience: int) -> list[int]:
        """Return the users whose turn this audience's message is late in showing."""
        limit = self._clock.steady() - ORDINARY_DELIVERY
        return [
            user_id
            for user_id, turn in self._turns.items()
            if turn.played_on == audience and audience in turn.awaited
            if not turn.is_drawn and turn.waiting_since < limit
        ]

    def note_tried(self, audience: int, version: int) -> None:
        """Note that an audience's messages have had their turn in the queue, however it went."""
        if self._awaits_thread:
            return  # Nothing is shown before the table has moved.
        for turn in self._turns.values():
            self._stop_awaiting(turn, audience, version)

    def note_tap(self, user_id: int, audience: int, version: int) -> None:
        """Note that a user's tap on an audience's message was dealt with, at this version."""
        turn = self._turns.get(user_id)
        if turn is None or audience not in (turn.played_on, user_id):
            return
        for awaited in list(turn.awaited):
            self._stop_awaiting(turn, awaited, version)
        turn.is_seen = not turn.awaited

    def take_owed(self, user_id: int) -> Owed | None:
        """Return what a player's turn is owed, if anything, and count afresh from now."""
        turn = self._turns.get(user_id)
        if turn is None or not (turn.waited or turn.awaited):
            return None
        now = self._clock.steady()
        seconds = turn.waited + (now - turn.waiting_since if turn.awaited else 0)
        turn.waited, turn.waiting_since = 0.0, now
        return Owed(turn.seat, turn.decision, seconds, bool(turn.awaited))

    def _followed(
        self, table: Table, player: Player, decision: int, is_on_panel: Callable[[int], bool]
    ) -> _Turn:
        seat, turn = table.match.seats[player.seat], self._turns.get(player.user_id)
        panel = player.user_id
        if turn is None or turn.decision != decision:
            played_on = panel if is_on_panel(player.seat) else EVERYONE
            ordinary = 0 if table.time_breaks_ties else ORDINARY_DELIVERY
            turn = _Turn(player.seat, decision, played_on, ordinary)
        was_timed, turn.is_timed = turn.is_timed, bool(timing.turn_deadline(table, player.seat))
        is_called = seat.notice is not Notice.NONE and seat.calls != turn.calls
        turn.calls = seat.calls
        if not turn.is_timed:
            turn.is_seen = False
            for awaited in list(turn.awaited):
                self._stop_awaiting(turn, awaited, table.match.version)
            return turn
        if not was_timed:
            self._await(turn, turn.played_on, table.match.version)
        if is_called and not turn.is_seen:
            self._await(turn, panel, table.match.version)
        return turn

    def _await(self, turn: _Turn, audience: int, version: int) -> None:
        if not turn.awaited:
            turn.waiting_since = self._clock.steady()
        turn.awaited[audience] = version

    def _stop_awaiting(self, turn: _Turn, audience: int, version: int) -> None:
        if audience not in turn.awaited or turn.awaited[audience] > version:
            return
        del turn.awaited[audience]
        turn.is_drawn |= audience == turn.played_on
        seconds = self._clock.steady() - turn.waiting_since
        if not turn.awaited and seconds > turn.ordinary:
            turn.waited += seconds
