"""Keep all the messages of one match current, with a loop for each audience."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial

from bot.store.messages import UNKNOWN, MessageKind, Slot
from bot.store.privacy.personal import is_erased
from bot.tables import clocks, timing
from bot.tables.table import Table
from bot.tables.turns import StaleError
from cogs.ui.interactions.audience import SHARED, Audience
from cogs.ui.interactions.reply import Reply
from cogs.ui.sync.blocker import Blocker
from cogs.ui.sync.panel_updater import PanelUpdater, Selection
from cogs.ui.sync.posted import PostedMessages
from cogs.ui.sync.table_updater import TABLE, TableUpdater, awaits_thread
from cogs.ui.sync.tools import SyncTools
from cogs.ui.sync.turn_waits import TurnWaits
from cogs.ui.sync.update_loop import UpdateLoop
from cogs.ui.transport.failures import DeliveryError
from cogs.ui.transport.limiter import Priority


@dataclass(slots=True)
class Tap:
    """A tap is what a button's handler works with, before its message is rewritten."""

    table: Table
    """The table as it was when the tap came."""
    selection: Selection | None = None
    """The handler sets this to have the panel show how far a move has now been tapped."""


class MatchMessages:
    """Join one match's audiences: each has a loop for when to write, and an updater for what.

    The shared audience has a `TableUpdater`, and each player a `PanelUpdater`. A message is
    written either by its loop, after `show`, or as the answer to a `tap` or in `present`.
    """

    def __init__(self, match_id: int, tools: SyncTools) -> None:
        self._match_id = match_id
        self._tools = tools
        self._tables = tools.app.tables
        self._posted = PostedMessages(match_id, tools.app.database)
        self._table_updater = TableUpdater(self._posted, tools)
        self._blocker = Blocker(match_id, self._table_updater, tools.app)
        self._panel_updaters: dict[int, PanelUpdater] = {}
        self._loops: dict[Audience, UpdateLoop] = {}
        self._version = 0
        """The newest version that the loops were asked to show."""
        self._to_move: list[Audience] = []
        self._waits = TurnWaits(tools.presenters, tools.app.clock)
        self._tapping: set[asyncio.Task[object]] = set()
        """The tasks of the taps that have not been answered yet."""

    def note_stored(self, table: Table) -> None:
        """Start timing how long a new version's turns wait. `show` may come much later."""
        self._waits.follow(table)

    def show(self, table: Table) -> None:
        """Have every audience's messages brought up to this version, or to a newer one."""
        self._version = max(self._version, table.match.version)
        self._to_move = [
            Audience(p.user_id) for p in table.seated_players if p.seat in table.to_move
        ]
        self._wake_panels(table)
        self._loop(SHARED).wake()

    async def rewrite_all(self) -> None:
        """Have the table and the panels written again, whatever they are thought to show.

        It returns once each loop has had one try.
        """
        await self._posted.load()
        self._posted.mark_all_unknown()
        self.show(await self._tables.get(self._match_id))
        await asyncio.gather(*(loop.tried() for loop in list(self._loops.values())))

    async def try_table(self) -> None:
        """Write the table again to see if that works, and stop or start its clocks accordingly."""
        await self._posted.load()
        self._posted[TABLE] = self._posted[TABLE]._replace(shown=UNKNOWN)
        self.show(await self._tables.get(self._match_id))
        await self._loop(SHARED).tried()

    async def check_before_penalty(self, table: Table) -> None:
        """Put off a penalty unless its player could have moved. Discord is asked if in doubt."""
        # A move that was tapped in time may be in the queue. Later taps are not waited for.
        if self._tapping:
            await asyncio.wait(self._tapping)
        due = self._tables.next_due(table)
        late = table.holder(due.seat) if due and due.duty is timing.Duty.TIME_OUT else None
        if late and await self._give_back_wait(late.user_id):
            return
        is_suspect = table.is_blocked or self._table_updater.known_cause(table)
        if is_suspect or not self._tools.sender.availability.is_known_to_be_up:
            await self.try_table()
        await self._blocker.follow(patience=0)

    async def give_back_waits(self) -> None:
        """Give every turn what it has waited so far, which a stop would otherwise forget."""
        for user_id in self._waits.users:
            await self._give_back_wait(user_id)

    def cancel_retries(self) -> None:
        for loop in self._loops.values():
            loop.cancel_retry()

    def note_watching(self, table: Table, user_id: int) -> None:
        """Note that a player has seen whatever they have to decide now, so needs no nudge."""
        if player := table.player(user_id):
            self._panel_updater(user_id).note_watching(table.to_move.get(player.seat))

    async def table_message_id(self) -> int:
        """Return the id of the table's message, or 0 while there is none."""
        await self._posted.load()
        return self._posted[TABLE].message_id

    async def present(self, reply: Reply, table: Table, audience: Audience) -> None:
        """Answer with a new message for this audience: the table, or a panel."""
        updater = (
            self._table_updater if audience.is_shared else self._panel_updater(audience.user_id)
        )
        async with self._holding_loop(reply, table, audience) as loop, loop.lock:
            await updater.present(await self._tables.get(table.id), reply)
            loop.wake()

    @asynccontextmanager
    async def tap(self, reply: Reply, table: Table) -> AsyncIterator[Tap]:
        """Run a handler's block, then answer by rewriting the message that was tapped."""
        audience, tap = reply.audience, Tap(table)
        slot = TABLE if audience.is_shared else Slot(MessageKind.PANEL, audience.user_id)
        turn = self._tools.sender.taps.turn(Priority.ANSWER)
        if task := asyncio.current_task():
            self._tapping.add(task)
            task.add_done_callback(self._tapping.discard)
        async with self._holding_loop(reply, table, audience) as loop, turn as give_up_place:
            if self._is_tapped(slot, reply):
                self._posted.mark_unknown_after_restart(slot)
            with suppress(StaleError):
                yield tap
            if loop.lock.locked():
                # Otherwise the taps on one slow message would take every table's places.
                give_up_place()
                await reply.acknowledge()
            async with loop.lock:
                await self._answer(reply, tap)
            # Most taps are one step of a move, and their answer is all that there is to show.
            if not self._is_tapped(slot, reply) or self._table_updater.obstacle:
                loop.wake()
            if table.is_blocked:
                self._loop(SHARED).wake()

    @asynccontextmanager
    async def _holding_loop(
        self, reply: Reply, table: Table, audience: Audience
    ) -> AsyncIterator[UpdateLoop]:
        """Leave an audience's message to the answer in this block, which has no rate limit."""
        loop = self._loop(audience)
        with loop.held(), self._tools.sender.counting_answer():
            # Before any move: a failure to read must not be reported once that is stored.
            await self._posted.load()
            try:
                yield loop
            finally:
                self._waits.note_tap(reply.person.id, audience, table.match.version)
            if table.venue.is_near(reply.channel_id):
                self._panel_updater(reply.person.id).keep_channel_token(reply)

    async def _answer(self, reply: Reply, tap: Tap) -> None:
        table = await self._tables.get(self._match_id)
        if reply.audience.is_shared:
            await self._table_updater.answer(table, reply)
        else:
            await self._panel_updater(reply.audience.user_id).answer(table, reply, tap.selection)
        self._waits.note_tap(reply.person.id, reply.audience, table.match.version)

    async def _give_back_wait(self, user_id: int) -> bool:
        """Give a player's turn the time that it has waited, and return whether it had."""
        if (owed := self._waits.take_owed(user_id)) is None:
            return False
        await self._tables.change(
            self._match_id, lambda table, moment: clocks.give_back_wait(table, moment, *owed)
        )
        return True

    def _is_tapped(self, slot: Slot, reply: Reply) -> bool:
        return (
            reply.tapped_message is not None
            and reply.tapped_message.id == self._posted[slot].message_id
        )

    def _loop(self, audience: Audience) -> UpdateLoop:
        if audience not in self._loops:
            self._loops[audience] = UpdateLoop(
                f"match {self._match_id}",
                self._tools.tasks,
                update=partial(self._update, audience),
                after_update=self._save_progress,
                # Whoever is to move gets their panel before the table changes.
                goes_after=lambda: map(self._loop, self._to_move if audience.is_shared else ()),
                turn=lambda: self._tools.sender.updates.turn(self._priority(audience)),
            )
        return self._loops[audience]

    def _priority(self, audience: Audience) -> Priority:
        return Priority.PANEL if audience in self._to_move else Priority.TABLE

    def _panel_updater(self, user_id: int) -> PanelUpdater:
        if user_id not in self._panel_updaters:
            self._panel_updaters[user_id] = PanelUpdater(user_id, self._posted, self._tools)
        return self._panel_updaters[user_id]

    def _wake_panels(self, table: Table) -> None:
        for player in table.match.players:
            if not is_erased(player.user_id):
                self._loop(Audience(player.user_id)).wake()

    async def _update(self, audience: Audience) -> None:
        # Before the message is drawn, so that its countdown is right. What it waits from here on
        # is given back only if the turn runs out, since a redraw would add to the overload.
        for user_id in self._waits.late_for(audience):
            await self._give_back_wait(user_id)
        version = self._version
        try:
            with self._blocker.watching(audience):
                await self._write(audience)
        except DeliveryError:
            await self._blocker.follow()
            raise
        finally:
            self._waits.note_tried(audience, version)
        await self._blocker.follow()

    async def _write(self, audience: Audience) -> None:
        await self._posted.load()
        table = await self._tables.get(self._match_id)
        if audience.is_shared:
            known = self._table_updater.obstacle
            await self._table_updater.update(table)
            obstacle = self._table_updater.obstacle
            if awaits_thread(table) or (obstacle and obstacle is not known):
                self._wake_panels(table)
        elif awaits_thread(table):
            return  # A panel links to the table, which is about to move.
        elif player := table.player(audience.user_id):
            updater = self._panel_updater(player.user_id)
            if table.has_started and not table.is_broken:
                await updater.update(table, player)
            if obstacle := self._table_updater.obstacle:
                await updater.tell_of(table, player, obstacle)

    async def _save_progress(self) -> None:
        """Mark the match as shown once every loop is current, so that a restart skips it."""
        is_shown = all(loop.is_current for loop in self._loops.values())
        if is_shown and self._table_updater.obstacle:
            is_shown = not self._table_updater.owes_result(await self._tables.get(self._match_id))
        await self._posted.save_if_needed(self._version if is_shown else 0)
