"""Stop one table's clocks and start them again, in pure steps.

A player stops them by a pause. They also stand still while the table is blocked, which is when
it can't be shown to its players. A turn whose message was slow to come gets that time back.
"""

from dataclasses import replace

from bot.clock import MINUTE
from bot.engine.errors import IllegalError
from bot.store.play.match import Person, Player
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
    """End a pause, with the time that was left."""
    own_seat = table.seated_in_running(person.id).seat
    if not table.match.paused:
        return table
    table, length = table.changed(paused=False), moment.now - table.match.paused_at
    return _going_on(table, length, moment.now, watcher=own_seat)


def block(table: Table, moment: Moment) -> Table:
    """Stop the clocks of a running table that can't be shown."""
    if table.is_blocked or not table.is_running:
        return table
    return table.changed(blocked_at=moment.now)


def block_for_failure(table: Table, moment: Moment) -> Table:
    """Block a table that Discord fails to update, with a whole turn kept for whoever is to move.

    Nobody knows how long that went unnoticed, and no player can bring it about.
    """
    blocked = block(table, moment)
    return table if blocked is table else _with_new_turns(blocked, moment.now)


def unblock(table: Table, moment: Moment) -> Table:
    """Start the clocks of a blocked table again, as after a pause."""
    if table.match.blocked_at is None or not table.is_running:
        return table
    length = moment.now - table.match.blocked_at
    if table.match.paused:
        table = timing.refund_paused_time(table, moment.now)
    else:
        table = timing.refund(table, length, moment.now)
    return _going_on(table.changed(blocked_at=None, touched_at=moment.now), length, moment.now)


def give_back_wait(
    table: Table, moment: Moment, seat: int, decision: int, seconds: float, is_still_waiting: bool
) -> Table:
    """Give a turn back the time for which the bot kept its player waiting to see it."""
    if table.to_move.get(seat) != decision:
        return table
    record = table.match.seats[seat]
    table = table.with_seat(record, since=min(moment.now, record.since + seconds))
    return timing.top_up_clock(table, seat, moment.now) if is_still_waiting else table


def _going_on(table: Table, stopped_for: float, now: float, watcher: int | None = None) -> Table:
    """Let everyone who is to move have time for that, and call back those who may have gone."""
    if stopped_for > LONG_STOP:
        return _with_new_turns(with_relaxed_turns(table), now)
    for seat in table.to_move:
        table = timing.top_up_clock(table, seat, now)
        deadline = timing.turn_deadline(table, seat)
        is_pressing = deadline is not None and deadline - now <= LONG_STOP
        if is_pressing and seat != watcher and stopped_for >= timing.NUDGE_AFTER:
            table = timing.call_again(table, seat)
    return table


def with_relaxed_turns(table: Table) -> Table:
    """Give each player's next turn the relaxed clock."""
    players = (replace(each, has_relaxed_turn=True) for each in table.match.players)
    return table.changed(players=tuple(players))


def _with_new_turns(table: Table, now: float) -> Table:
    for seat in table.to_move:
        table = timing.restart_clock(table, seat, now)
    return table
