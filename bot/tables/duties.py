"""What the bot does at a table of its own accord: computer moves, notices and time-outs."""

from random import Random
from typing import Any

from bot.tables import presence, timing, turns
from bot.tables.service import Tables
from bot.tables.table import Moment, Table
from bot.tables.timing import Due, Duty
from bot.workers import Worker

SEED_BITS = 128


class Duties:
    def __init__(self, tables: Tables, think: Worker, rng: Random) -> None:
        self._tables = tables
        self._think = think
        self._rng = rng

    async def perform(self, table: Table, due: Due) -> None:
        """Thinks without holding the table, then acts only if the same thing is still due."""
        action = await self._choose(table, due)
        decision = table.to_move.get(due.seat)

        def step(latest: Table, moment: Moment) -> Table:
            if self._tables.next_due(latest) != due or latest.to_move.get(due.seat) != decision:
                return latest
            return _carry_out(latest, due, action, moment)

        await self._tables.change(table.id, step)

    async def _choose(self, table: Table, due: Due) -> Any:
        game = table.game
        match due.duty:
            case Duty.COMPUTER_MOVE:
                level = table.level_of(due.seat)
                return await self._think(game.choose, table.view(due.seat), level, self._own_rng())
            case Duty.TIME_OUT:
                return await self._think(game.out_of_time, table.view(due.seat), self._own_rng())
            case Duty.FORCED_MOVE:
                return game.only_move(table.view(due.seat))
        return None

    def _own_rng(self) -> Random:
        """The system's source can't be sent to another process; a seed from it can."""
        return Random(self._rng.getrandbits(SEED_BITS))


def _carry_out(table: Table, due: Due, action: Any, moment: Moment) -> Table:
    match due.duty:
        case Duty.COMPUTER_MOVE:
            return turns.take_turn(table, due.seat, action, moment)
        case Duty.FORCED_MOVE:
            return turns.play_forced(table, due.seat, action, moment)
        case Duty.TIME_OUT:
            return turns.miss(table, due.seat, action, moment)
        case Duty.NUDGE | Duty.REMIND:
            return timing.give_notice(table, due)
        case Duty.EXPIRE:
            return presence.expire(table, moment)
