"""Do what the bot does at a table of its own accord: computer moves, notices and time-outs."""

from random import Random
from typing import Any

from bot.clock import Clock
from bot.engine.errors import IllegalError
from bot.store import jobs
from bot.store.jobs import Job
from bot.tables import holidays, plans, presence, timing, turns
from bot.tables.delivery import Deliveries
from bot.tables.outages import Outages
from bot.tables.scheduler import RETRY_SECONDS, ROUNDING, Scheduler
from bot.tables.service import Tables
from bot.tables.table import Moment, Table
from bot.tables.timing import Due, Duty
from bot.workers import Worker

SEED_BITS = 128


class Timekeeper:
    """Handle each match's timed job, by carrying out the duty that `timing` says is due."""

    def __init__(
        self,
        tables: Tables,
        scheduler: Scheduler,
        outages: Outages,
        deliveries: Deliveries,
        think: Worker,
        clock: Clock,
        rng: Random,
    ) -> None:
        self._tables = tables
        self._scheduler = scheduler
        self._outages = outages
        self._think = think
        self._clock = clock
        self._rng = rng
        self._deliveries = deliveries
        scheduler.register(jobs.MATCH, self._handle_job)

    async def perform(self, table: Table, due: Due) -> None:
        """Carry out a duty, unless the table moves on while the computer is thinking."""
        action = await self._choose(table, due)
        if _is_penalty(table, due):
            # This may wait for the front end, and other tables' computers must not.
            self._scheduler.let_next_start(Job(jobs.MATCH, table.id))
            await self._deliveries.before_penalty(table)
        decision = table.to_move.get(due.seat)

        def step(latest: Table, moment: Moment) -> Table:
            if self._tables.next_due(latest) != due or latest.to_move.get(due.seat) != decision:
                return latest
            if self._is_put_off(due):
                return latest
            return carry_out(latest, due, action, moment)

        await self._tables.change(table.id, step)

    async def _handle_job(self, match_id: int) -> None:
        try:
            table = await self._tables.get(match_id)
        except IllegalError:
            await self._tables.reschedule(match_id)  # The match is gone, so its job is dropped.
            return
        due, now = self._tables.next_due(table), self._clock.now()
        if due is not None and table.is_broken:
            if now < timing.closing_time(table):
                table.require_readable()
            await self._tables.change(match_id, presence.expire)
        elif due is None or due.at > now + ROUNDING:
            await self._tables.reschedule(match_id)
        elif self._is_put_off(due):
            await self._tables.reschedule(match_id, not_before=now + RETRY_SECONDS)
        else:
            await self.perform(table, due)

    def _is_put_off(self, due: Due) -> bool:
        self._outages.look_at_clock()
        return self._outages.clocks_are_stopped and due.duty is not Duty.COMPUTER_MOVE

    async def _choose(self, table: Table, due: Due) -> Any:
        game = table.game
        match due.duty:
            case Duty.COMPUTER_MOVE:
                level = table.level_of(due.seat)
                return await self._think(
                    game.choose, table.view(due.seat), level, own_rng(self._rng)
                )
            case Duty.TIME_OUT:
                return await self._think(game.out_of_time, table.view(due.seat), own_rng(self._rng))
            case Duty.FORCED_MOVE:
                return game.only_move(table.view(due.seat))
        return None


def own_rng(rng: Random) -> Random:
    """Return a generator that can be sent to another process, as the system's can't."""
    return Random(rng.getrandbits(SEED_BITS))


def _is_penalty(table: Table, due: Due) -> bool:
    is_alone = table.is_running and not timing.has_clock(table)
    return due.duty is Duty.TIME_OUT or (due.duty is Duty.EXPIRE and is_alone)


def carry_out(table: Table, due: Due, action: Any, moment: Moment) -> Table:
    """Return the table after a duty. `action` is the move that was chosen for it, if any."""
    match due.duty:
        case Duty.COMPUTER_MOVE:
            return turns.take_turn(table, due.seat, action, moment)
        case Duty.PLANNED_MOVE:
            return plans.play(table, due.seat, moment)
        case Duty.FORCED_MOVE:
            return turns.play_forced(table, due.seat, action, moment)
        case Duty.TIME_OUT:
            return turns.miss(table, due.seat, action, moment)
        case Duty.NUDGE | Duty.REMIND:
            return timing.give_notice(table, due)
        case Duty.END_HOLIDAY:
            return holidays.follow(table, max(moment.now, due.at))
        case Duty.WARN:
            return table.changed(warned_at=moment.now)
        case Duty.EXPIRE:
            return presence.expire(table, moment)
