"""Stop, start or close a match by how its messages fared: shown, late, failed or refused.

The front end only reports what happened. An *audience* is a user's id, or `EVERYONE`.
"""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any
from weakref import WeakValueDictionary

from bot.clock import Clock
from bot.store.messages import EVERYONE
from bot.store.play.match import Person
from bot.store.play.venue import Venue
from bot.tables import clocks, presence, timing, turns
from bot.tables.service import Tables
from bot.tables.table import Moment, Table
from bot.tables.turn_waits import TurnWaits

PATIENCE = 5
"""For how many seconds writes may fail, which is three tries, before the clocks stop."""


class Delivery:
    """Take the reports on one match's messages, and stop its clocks or give time back by them.

    The table is blocked by an obstacle in its channel, and by Discord failing to take the table or
    the panel of someone who is to move. A DM that is refused is no failure, as the table is there.
    """

    def __init__(self, match_id: int, tables: Tables, clock: Clock) -> None:
        self._match_id = match_id
        self._tables = tables
        self._clock = clock
        self._waits = TurnWaits(clock)
        self._taps: set[asyncio.Task[object]] = set()
        self._failing_since: dict[int, float] = {}
        self._has_obstacle: bool | None = None
        """`None` until the table has been tried."""

    def note_stored(self, table: Table, is_on_panel: Callable[[int], bool]) -> None:
        """Begin to time how long a new version's turns wait for their panel, or for the table."""
        self._waits.follow(table, is_on_panel)

    def note_tap(self) -> None:
        """Note that the running task handles a tap, which may be a move that was made in time."""
        if task := asyncio.current_task():
            self._taps.add(task)
            task.add_done_callback(self._taps.discard)

    def note_answered(self, user_id: int, audience: int, version: int) -> None:
        """Note that a user's tap on an audience's message was dealt with, at this version."""
        self._waits.note_tap(user_id, audience, version)

    async def play(self, person: Person, decision: int, action: Any) -> Table:
        """Make a person's move. If time breaks a tie, their wait is given back first."""

        def step(table: Table, person: Person, moment: Moment) -> Table:
            turns.mover(table, person.id, decision)
            if table.time_breaks_ties and (owed := self._waits.take_owed(person.id)):
                table = clocks.give_back_wait(table, moment, *owed)
            return turns.play(table, person, moment, decision, action)

        return await self._tables.act(self._match_id, person, step)

    async def write_begins(self, audience: int) -> None:
        """Give back what turns have waited, before the message is drawn with their countdowns.

        A wait from here on is given back only if the turn runs out, since a redraw would add to
        the overload.
        """
        for user_id in self._waits.late_for(audience):
            await self._give_back_wait(user_id)

    def note_tried(self, audience: int, version: int) -> None:
        """Note that an audience's messages have had their turn in the queue, however it went."""
        self._waits.note_tried(audience, version)

    async def write_ended(self, audience: int, has_failed: bool) -> None:
        """Note how a write went. It has failed if Discord is worth another try."""
        if has_failed:
            self._failing_since.setdefault(audience, self._clock.steady())
        else:
            self._failing_since.pop(audience, None)
        await self._block_or_unblock(PATIENCE)

    def note_obstacle(self, is_there: bool) -> None:
        self._has_obstacle = is_there

    async def start_not_shown(self) -> None:
        """Close a table that its players could not be brought to, unless one of them has moved."""
        await self._tables.change(self._match_id, presence.close_unshown)

    async def channel_gone(self) -> None:
        await self._tables.change(self._match_id, presence.close_for_lost_channel)

    async def moved_to(self, venue: Venue) -> Table:
        return await self._tables.change(self._match_id, lambda at, _: at.changed(venue=venue))

    async def warning_goes_out(self) -> Table:
        """Count the days of an idle warning from now, if it has been held up."""
        return await self._tables.change(self._match_id, presence.renew_late_warning)

    async def stopping(self) -> None:
        """Give every turn what it has waited so far, which a stop would otherwise forget."""
        for user_id in self._waits.users:
            await self._give_back_wait(user_id)

    async def before_penalty(self, table: Table, test: Callable[[Table], Awaitable[None]]) -> None:
        """Put off a penalty unless its player could have moved."""
        # Later taps are not waited for.
        if self._taps:
            await asyncio.wait(self._taps)
        due = self._tables.next_due(table)
        late = table.holder(due.seat) if due and due.duty is timing.Duty.TIME_OUT else None
        if not (late and await self._give_back_wait(late.user_id)):
            await test(table)
            await self._block_or_unblock(patience=0)

    async def _give_back_wait(self, user_id: int) -> bool:
        """Give a player's turn the time that it has waited, and return whether it had."""
        if (owed := self._waits.take_owed(user_id)) is None:
            return False
        await self._tables.change(
            self._match_id, lambda table, moment: clocks.give_back_wait(table, moment, *owed)
        )
        return True

    async def _block_or_unblock(self, patience: float) -> None:
        table = await self._tables.get(self._match_id)
        if not table.is_running or table.is_broken or not table.venue.is_shared:
            return
        failing = [since for at, since in self._failing_since.items() if _is_needed(table, at)]
        if not table.is_blocked:
            if self._has_obstacle:
                await self._tables.change(table.id, clocks.block)
            elif any(self._clock.steady() - since >= patience for since in failing):
                await self._tables.change(table.id, clocks.block_for_failure)
        elif self._has_obstacle is False and not failing:
            await self._tables.change(table.id, clocks.unblock)


class Deliveries:
    """Hand out each match's `Delivery`, which lasts as long as the front end holds on to it."""

    def __init__(self, tables: Tables, clock: Clock) -> None:
        self.test_table: Callable[[Table], Awaitable[None]] | None = None
        """Set by the front end. It tries a table that it is in doubt of, and reports on that."""
        self._tables = tables
        self._clock = clock
        self._in_use: WeakValueDictionary[int, Delivery] = WeakValueDictionary()

    def of(self, match_id: int) -> Delivery:
        return self._in_use.setdefault(match_id, Delivery(match_id, self._tables, self._clock))

    async def before_penalty(self, table: Table) -> None:
        if self.test_table and table.venue.is_shared:
            await self.of(table.id).before_penalty(table, self.test_table)

    async def channel_deleted(self, guild_id: int, channel_id: int) -> None:
        """End the tables of a deleted channel, as one at rest would never find out."""
        for table in await self._tables.shared_in(guild_id, channel_id):
            await self.of(table.match_id).channel_gone()


def _is_needed(table: Table, audience: int) -> bool:
    player = table.player(audience)
    if player is None:
        return audience == EVERYONE
    return player.holds_seat and player.seat in table.to_move
