"""Work out what a table waits for, and until when."""

from collections.abc import Iterator
from enum import IntEnum, auto
from typing import NamedTuple

from bot.clock import DAY, HOUR
from bot.store.play.match import Ending, Notice, Pace, Player, Seat
from bot.tables.quiet_hours import Night
from bot.tables.table import Table

NUDGE_AFTER = 20
REMIND_AT_SHARE = 0.75
TIME_TO_ANSWER = HOUR
"""What a call leaves at least, if quiet hours have moved it or it follows a holiday."""
IDLE_WARNING = 3 * DAY
"""How long before a started match closes as idle its players are warned."""


class Duty(IntEnum):
    """What the bot does at a table of its own accord. Of two that are due together, the first."""

    END_HOLIDAY = auto()
    COMPUTER_MOVE = auto()
    PLANNED_MOVE = auto()
    FORCED_MOVE = auto()
    NUDGE = auto()
    REMIND = auto()
    TIME_OUT = auto()
    WARN = auto()
    EXPIRE = auto()


class Due(NamedTuple):
    at: float
    duty: Duty
    seat: int = 0


def has_clock(table: Table) -> bool:
    """Return whether turns are timed, which they are only while another person waits."""
    return table.is_running and len(table.seated_players) > 1


def turn_seconds(table: Table, pace: Pace) -> int:
    """Return how long a turn of this table's game takes at a pace."""
    return pace.times.turn or table.game.turn_seconds


def turn_length(table: Table, seat: int) -> float:
    """Return how long a seat's turn may take. A racer has the time of one turn a round, in all."""
    length = turn_seconds(table, _pace_of(table, seat))
    if not table.format.moves_at_once:
        return length
    left = table.format.race_rounds * length - table.match.seats[seat].thinking_time
    return min(length, max(0, left))


def turn_deadline(table: Table, seat: int) -> float | None:
    record = table.match.seats[seat]
    if record.decision is None or table.is_computer(seat) or not _is_clock_running(table):
        return None
    return record.since + turn_length(table, seat)


def is_waited_for(table: Table, player: Player) -> bool:
    """Return whether a player is on a holiday that the match waits out, and so gets no call."""
    return table.match.waits_for_holiday and bool(player.away_until)


def is_reminded(table: Table, seat: int) -> bool:
    """Return whether the seat has had its last call for this decision."""
    return table.match.seats[seat].notice is Notice.REMINDED


def is_nearly_out_of_time(table: Table, seat: int) -> bool:
    """Return whether the seat has been reminded, and not just ahead of its quiet hours."""
    return is_reminded(table, seat) and not _night_at(table, seat, _usual_reminder(table, seat))


def closing_time(table: Table) -> float:
    if table.is_lobby:
        return table.match.touched_at + table.match.setup.pace.times.lobby
    idle_at = _idle_time(table)
    return min(idle_at, table.match.setup.closes_at or idle_at)


def is_warned(table: Table) -> bool:
    """Return whether the players were told that it would close as idle, and have not touched it."""
    return table.match.warned_at > table.match.touched_at


def has_closed_as_idle(table: Table) -> bool:
    match = table.match
    if match.ending not in (Ending.EXPIRED, Ending.PLAYED) or not is_warned(table):
        return False
    # A job can run a hair early.
    return (match.ended_at or 0) + 1 >= _idle_time(table)


def next_due(table: Table, computer_delay: float, now: float) -> Due | None:
    """Return the first duty. `now` only keeps a call that is overdue out of quiet hours."""
    return None if table.is_over else min(_all_due(table, computer_delay, now))


def give_notice(table: Table, due: Due) -> Table:
    """Note that a seat is owed a nudge or a reminder. Its player's messages then deliver it."""
    seat = table.match.seats[due.seat]
    notice = Notice.NUDGED if due.duty is Duty.NUDGE else Notice.REMINDED
    return table.with_seat(seat, notice=notice, calls=seat.calls + 1)


def _is_clock_running(table: Table) -> bool:
    return has_clock(table) and not table.is_on_hold and not table.is_blocked


def _pace_of(table: Table, seat: int) -> Pace:
    holder = table.holder(seat)
    return Pace.RELAXED if holder and holder.has_relaxed_turn else table.match.setup.pace


def _idle_time(table: Table) -> float:
    """Return when a started match closes as idle. A warning that came late still has its days."""
    idle_at = table.match.touched_at + table.policy.idle_time_limit
    return max(idle_at, table.match.warned_at + _warning_time(table))


def _warning_time(table: Table) -> float:
    return min(IDLE_WARNING, table.policy.idle_time_limit / 2)


def _warning(table: Table) -> Due | None:
    """Return when to warn of an idle match. A lobby and a set closing time show a countdown."""
    if table.is_lobby or is_warned(table) or closing_time(table) == table.match.setup.closes_at:
        return None
    at = _idle_time(table) - _warning_time(table)
    # If that still leaves someone asleep, they get it without a sound.
    for player in table.seated_players:
        at = _once_awake(table, player.seat, at, now=at)
    return Due(at, Duty.WARN)


def _all_due(table: Table, computer_delay: float, now: float) -> Iterator[Due]:
    for player in table.seated_players:
        if player.away_until:
            yield Due(player.waits_until or player.away_until, Duty.END_HOLIDAY, player.seat)
    if _can_close(table):
        yield _warning(table) or Due(closing_time(table), Duty.EXPIRE)
    if not (table.match.waits_for_holiday and table.computer_stands_in):
        yield from _due_at_seats(table, computer_delay, now)


def _can_close(table: Table) -> bool:
    """Return whether no holiday keeps it open. A pause must not wipe out an absentee's lead."""
    has_stand_in = table.computer_stands_in and any(p.away_until for p in table.seated_players)
    return not table.match.waits_for_holiday and not (has_stand_in and table.match.paused)


def _due_at_seats(table: Table, computer_delay: float, now: float) -> Iterator[Due]:
    for seat in table.match.seats:
        if seat.decision is None or table.match.paused:
            continue
        if table.is_computer(seat.number):
            yield Due(seat.since + computer_delay, Duty.COMPUTER_MOVE, seat.number)
        elif table.has_plan_due(seat.number):
            yield Due(seat.since + computer_delay, Duty.PLANNED_MOVE, seat.number)
        elif seat.forced:
            yield Due(seat.since + computer_delay, Duty.FORCED_MOVE, seat.number)
        elif nudge := _nudge(table, seat, now):
            yield nudge
        elif _is_clock_running(table):
            yield _next_on_the_clock(table, seat, now)


def _nudge(table: Table, seat: Seat, now: float) -> Due | None:
    """Return when to tell a player that it is their turn, unless they know it already.

    Someone whom the others have left is told too, as they may still be waiting for them.
    """
    player = table.holder(seat.number)
    assert player is not None
    # Someone whose own move left them to move again knows that it is their turn.
    knows = seat.notice is not Notice.NONE or player.moved_at == seat.since
    if knows or len(table.match.players) == 1 or is_waited_for(table, player):
        return None
    is_watching = seat.since - player.moved_at < NUDGE_AFTER
    at_once = not _pace_of(table, seat.number).is_live and not is_watching
    at = _once_awake(table, seat.number, seat.since + (0 if at_once else NUDGE_AFTER), now)
    # A late nudge must neither put off the reminder, and so the time-out, nor come on top of it.
    if _is_clock_running(table):
        reminder = _next_on_the_clock(table, seat, now)
        if reminder.at <= max(at, now):
            return reminder
    return Due(at, Duty.NUDGE, seat.number)


def _next_on_the_clock(table: Table, seat: Seat, now: float) -> Due:
    """Return the reminder, and after it the time-out, which quiet hours never move."""
    length = turn_length(table, seat.number)
    if seat.notice is Notice.REMINDED:
        return Due(seat.since + length, Duty.TIME_OUT, seat.number)
    at = _usual_reminder(table, seat.number)
    if night := _night_at(table, seat.number, at):
        at = night.begins - TIME_TO_ANSWER
    # Changed hours can leave it overdue at night. Waking someone is better than not warning them.
    morning = _once_awake(table, seat.number, at, now)
    is_in_time = morning + TIME_TO_ANSWER <= seat.since + length
    return Due(morning if is_in_time else at, Duty.REMIND, seat.number)


def _usual_reminder(table: Table, seat: int) -> float:
    return table.match.seats[seat].since + REMIND_AT_SHARE * turn_length(table, seat)


def _night_at(table: Table, seat: int, moment: float) -> Night | None:
    holder = table.holder(seat)
    hours = table.quiet_hours.get(holder.user_id) if holder else None
    return hours.night_at(moment) if hours else None


def _once_awake(table: Table, seat: int, at: float, now: float) -> float:
    """Return `at`, or the end of the quiet hours that a call for that time would fall in."""
    night = _night_at(table, seat, max(at, now))
    return night.ends if night else at
