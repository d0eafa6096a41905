"""Stop one table's clocks and start them again, in pure steps.

A player stops them by a pause. They also stand still while the table is blocked, which is when
it can't be shown to its players.
"""

from dataclasses import replace

from bot.clock import MINUTE
from bot.engine.errors import IllegalError
from bot.store.records import Person, Player
from bot.tables import timing
from bot.tables.table import Moment, Table

PAUSES_EACH = 3
LONG_STOP = 15 * MINUTE
"""After a longer stop, people may be anywhere, and someone has chosen the moment to go on."""


def pause(table: Table, person: Person, moment: Moment) -> Table:
    player = table.seated_in_running(person.id)
    if not table.policy.allows_pause:
        raise IllegalError("no-pause")
    if table.match.paused:
        return table
    if not has_pauses_left(player):
        raise IllegalError("no-pauses-left", count=PAUSES_EACH)
    table = table.with_player(player, pauses=player.pauses + 1)
    return table.changed(paused=True, paused_at=moment.now)


def has_pauses_left(player: Player) -> bool:
    return player.pauses < PAUSES_EACH


def resume(table: Table, person: Person, moment: Moment) -> Table:
    """End a pause, with the time that was left. Whoever may have walked away is called back."""
    own_seat = table.seated_in_running(person.id).seat
    if not table.match.paused:
        return table
    table, length = table.changed(paused=False), moment.now - table.match.paused_at
    if length > LONG_STOP:
        return _with_new_turns(_with_relaxed_turns(table), moment.now)
    for seat in table.to_move:
        table = timing.top_up_clock(table, seat, moment.now)
        deadline = timing.turn_deadline(table, seat)
        is_pressing = deadline is not None and deadline - moment.now <= LONG_STOP
        if is_pressing and seat != own_seat and length >= timing.NUDGE_AFTER:
            table = timing.call_again(table, seat)
    return table


def block(table: Table, moment: Moment) -> Table:
    """Stop the clocks of a running table that can't be shown."""
    if table.is_blocked or not table.is_running:
        return table
    return table.changed(blocked_at=moment.now)


def unblock(table: Table, moment: Moment) -> Table:
    """Start the clocks afresh, as nobody knows how long the trouble went unnoticed."""
    if table.match.blocked_at is None or not table.is_running:
        return table
    if moment.now - table.match.blocked_at > LONG_STOP:
        table = _with_relaxed_turns(table)
    return _with_new_turns(table, moment.now).changed(blocked_at=None, touched_at=moment.now)


def _with_relaxed_turns(table: Table) -> Table:
    players = (replace(each, has_relaxed_turn=True) for each in table.match.players)
    return table.changed(players=tuple(players))


def _with_new_turns(table: Table, now: float) -> Table:
    for seat in table.to_move:
        table = timing.restart_clock(table, seat, now)
    return table
