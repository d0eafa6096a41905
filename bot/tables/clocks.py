"""Start and stop the clocks of a match, and give back the time in which nobody could move.

    What stopped the clock                  What gives the time back
    a player's pause                        `touch`, and then `resume`
    a table that can't be shown             `unblock`
    a holiday that the match waits for      `touch`, and then `start_after_holiday`
    a turn's message that was slow to come  `give_back_wait`
    an outage of the whole bot              `give_back_outage`

All but the last are pure steps. `timing` says when a running clock runs out.

Giving time back moves a seat's `since` on, and so keeps that time out of its thinking time.
Whatever else moves `since` adds the difference to it.
"""

import math
from collections.abc import Iterable, Sequence, Set
from dataclasses import replace

from bot.clock import HOUR, MINUTE
from bot.engine.errors import IllegalError
from bot.store import jobs
from bot.store.database import Transaction
from bot.store.play import downtime, match_times
from bot.store.play.match import Notice, Pace, Person, Player
from bot.store.play.match_times import MatchTimes
from bot.store.play.occasion import POLICIES, OccasionKind
from bot.store.tournaments import tournaments
from bot.tables import quiet_hours, timing
from bot.tables.table import Moment, Table

PAUSES_EACH = 3
SHORTEST_TURN = 30
"""After a stop, whoever is to move has at least this long, for a tap or two."""
LONG_STOP = 15 * MINUTE
"""After a longer stop, people may be anywhere."""
LONGEST_DAILY_AFTER_OUTAGE = HOUR
"""An attempt is prolonged to at most this long after an outage, as the daily post waits for it."""


def follow_turns(table: Table, now: float) -> Table:
    """Start the clock of each seat that faces a new decision, and stop the others'."""
    to_move = table.to_move
    for seat in table.match.seats:
        if seat.decision != to_move.get(seat.number):
            table = restart(table, [seat.number], now)
            record = table.match.seats[seat.number]
            table = table.with_seat(record, decision=to_move.get(seat.number), forced=False)
    return table


def restart(table: Table, seats: Iterable[int], now: float) -> Table:
    """Give these seats a whole turn. Call it before a seat passes to or from a computer."""
    for seat in seats:
        table = _counted_until(table, seat, now)
        table = table.with_seat(table.match.seats[seat], notice=Notice.NONE)
    return table


def with_relaxed_turns(table: Table) -> Table:
    """Give each player's next turn the relaxed clock."""
    players = (replace(each, has_relaxed_turn=True) for each in table.match.players)
    return table.changed(players=tuple(players))


def uncounted(table: Table, seat: int, now: float) -> Table:
    """Keep the turn so far out of a seat's thinking time."""
    return _give_back(table, [seat], math.inf, now)


def touch(table: Table, now: float) -> Table:
    """Note that a person has acted, which keeps a match from closing as idle.

    A table on hold gets back the time since the last touch. A lobby's life is not prolonged.
    """
    if table.is_on_hold:
        table = _give_back(table, _on_the_clock(table), now - table.match.touched_at, now)
    return table if table.is_lobby else table.changed(touched_at=now)


def pause(table: Table, person: Person, moment: Moment) -> Table:
    player = table.seated_in_running(person.id)
    if not table.allows_pause:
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
    if (blocked := block(table, moment)) is table:
        return table
    blocked = _give_back(blocked, table.to_move, math.inf, moment.now)
    return restart(blocked, table.to_move, moment.now)


def unblock(table: Table, moment: Moment) -> Table:
    """Start the clocks of a blocked table again, as after a pause."""
    if table.match.blocked_at is None or not table.is_running:
        return table
    length = moment.now - table.match.blocked_at
    if not table.is_on_hold:  # If it is, the touch gives this time back.
        table = _give_back(table, _on_the_clock(table), length, moment.now)
    return _going_on(touch(table, moment.now).changed(blocked_at=None), length, moment.now)


def start_after_holiday(table: Table, waited_for: Set[int], now: float) -> Table:
    """Call whoever is to move anew, and give the match its whole idle time.

    The seats that a duel has `waited_for` go on with the time that they had, or each holiday would
    win them a turn's length. The others could not know when it would end, and get a whole turn.
    """
    table = with_relaxed_turns(touch(table, now))
    for seat in waited_for & table.to_move.keys():
        table = _topped_up(table, seat, now, timing.TIME_TO_ANSWER)
        table = table.with_seat(table.match.seats[seat], notice=Notice.NONE)
    return restart(table, table.to_move.keys() - waited_for, now)


def give_back_wait(
    table: Table, moment: Moment, seat: int, decision: int, seconds: float, is_still_waiting: bool
) -> Table:
    """Give a turn back the time for which the bot kept its player waiting to see it."""
    if table.to_move.get(seat) != decision:
        return table
    table = _give_back(table, [seat], seconds, moment.now)
    return _topped_up(table, seat, moment.now) if is_still_waiting else table


async def give_back_outage(
    transaction: Transaction, match_ids: Sequence[int], seconds: float, now: float, redraw: bool
) -> None:
    """Give the `seconds` of an outage back to these matches, and to every open tournament.

    They are negative if the host's clock was set back, and then nothing is left later than `now`.
    Jobs keep their times: one that comes early finds nothing due, and sets a new time.

    With `redraw`, the tables that show a countdown become stale. The others keep their version,
    so that a message which is being written meanwhile still counts as current.
    """
    lost = max(0.0, seconds)
    unplayable = await downtime.record(transaction, now - seconds, now) if redraw else lost
    matches, turns, last_moves = times = await match_times.load(transaction, match_ids)
    ahead = {each.id for each in matches if each.touched_at > now}
    ahead |= {each.match_id for each in turns if each.since > now}
    for match in matches:
        closes_at = _closing_after_outage(match, lost, unplayable, now)
        match.version += redraw and (match.people > 1 or closes_at != match.closes_at)
        match.closes_at = closes_at
        is_warned = match.warned_at > match.touched_at
        match.warned_at = _later(match.warned_at, lost, now) if is_warned else 0
        match.touched_at = _later(match.touched_at, lost, now)
        match.paused_at = min(match.paused_at, now)
        match.blocked_at = match.blocked_at and min(match.blocked_at, now)
    for turn in turns:
        turn.since = _later(turn.since, lost, now)
        # Nobody is watching a live match any more, so its last call is made again.
        if lost > LONG_STOP and Pace(turn.pace).is_live and turn.notice:
            turn.notice -= 1
    # So that whoever was watching when their turn came still counts as such.
    for move in last_moves:
        move.moved_at = _later(move.moved_at, lost, now)
    await match_times.save(transaction, times)
    await jobs.bring_forward(transaction, [jobs.Job(jobs.MATCH, each) for each in ahead], now)
    await tournaments.postpone_all(transaction, lost)
    # Or a crash would have the same outage given back again.
    await downtime.beat(transaction, now)


def _closing_after_outage(
    match: MatchTimes, lost: float, unplayable: float, now: float
) -> float | None:
    """Return a match's new closing time. `unplayable` leaves out a wrong clock being set right."""
    if match.closes_at is None:
        return None
    if match.day_closes_at is not None:
        latest = now + LONGEST_DAILY_AFTER_OUTAGE
        return max(match.day_closes_at, _later(match.closes_at, unplayable, latest))
    return match.closes_at + lost * POLICIES[OccasionKind(match.occasion)].is_binding


def _later(time: float, seconds: float, latest: float) -> float:
    return min(time + seconds, latest)


def _on_the_clock(table: Table) -> list[int]:
    return [seat.number for seat in table.match.seats if seat.decision is not None]


def _give_back(table: Table, seats: Iterable[int], seconds: float, now: float) -> Table:
    """Give these seats some time back, up to a whole turn."""
    for seat in seats:
        record = table.match.seats[seat]
        table = table.with_seat(record, since=_later(record.since, seconds, now))
    return table


def _topped_up(table: Table, seat: int, now: float, least: float = SHORTEST_TURN) -> Table:
    # A racer may have less than that left in all, and must not be charged for time still to come.
    since = min(now, now + least - timing.turn_length(table, seat))
    return _counted_until(table, seat, max(table.match.seats[seat].since, since))


def _counted_until(table: Table, seat: int, time: float) -> Table:
    """Have a seat's clock run from `time`, and add what it had run by then to its thinking time."""
    match, record = table.match, table.match.seats[seat]
    stopped_at = min(time, match.blocked_at or time, match.touched_at if table.is_on_hold else time)
    is_thinking = record.decision is not None and not table.is_played_for(seat)
    seconds = max(0.0, stopped_at - record.since) if is_thinking else 0.0
    return table.with_seat(record, since=time, thinking_time=record.thinking_time + seconds)


def _going_on(table: Table, stopped_for: float, now: float, watcher: int | None = None) -> Table:
    """Let everyone who is to move have time for that, and call back those who may have gone."""
    if stopped_for > LONG_STOP:
        # Someone has chosen the moment to go on, and must not catch the others out with it.
        return restart(with_relaxed_turns(table), table.to_move, now)
    asleep = {table.seated(each).seat for each in quiet_hours.sleepers(table.quiet_hours, now)}
    for seat in table.to_move:
        table = _topped_up(table, seat, now)
        record, deadline = table.match.seats[seat], timing.turn_deadline(table, seat)
        is_pressing = deadline is not None and deadline - now <= LONG_STOP
        if is_pressing and seat not in (watcher, *asleep) and stopped_for >= timing.NUDGE_AFTER:
            notice = max(record.notice, Notice.NUDGED)
            table = table.with_seat(record, notice=notice, calls=record.calls + 1)
    return table
