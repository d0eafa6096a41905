"""Wake the loops of one match's audiences, and answer taps on its messages."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial

from bot.clock import DAY
from bot.engine.errors import IllegalError
from bot.store.messages import EVERYONE, Subject
from bot.store.play.match import Ending
from bot.store.privacy.personal import is_erased
from bot.tables import timing
from bot.tables.table import Table
from bot.tables.turns import StaleError
from cogs.ui.interactions.reply import Reply
from cogs.ui.sync.plan import TABLE
from cogs.ui.sync.player_messages import HalfMove, PlayerMessages
from cogs.ui.sync.table_messages import TableMessages
from cogs.ui.sync.tools import SyncTools
from cogs.ui.sync.update_loop import UpdateLoop
from cogs.ui.transport.failures import DeliveryError
from cogs.ui.transport.limiter import Priority

RESULT_IS_OWED_FOR = 7 * DAY
"""For so long each start tries again to post a result that was refused."""


@dataclass(slots=True)
class Tap:
    table: Table
    """As it was when the tap came."""
    half_move: HalfMove | None = None
    """The handler sets this to have the panel show how far a move has now been tapped."""


class MatchMessages:
    """Give each audience of a match a loop. An audience is a player's id, or `EVERYONE`.

    A message is written by its loop, after `show`, or as an answer, in `tap` or `present`.
    """

    def __init__(self, match_id: int, tools: SyncTools) -> None:
        self.delivery = tools.app.deliveries.of(match_id)
        self._match_id = match_id
        self._tools = tools
        self._tables = tools.app.tables
        self._posted = tools.posted.of(Subject.match(match_id))
        self._shared = TableMessages(self._posted, self.delivery, tools, self._priority(EVERYONE))
        self._players: dict[int, PlayerMessages] = {}
        self._loops: dict[int, UpdateLoop] = {}
        self._version = 0
        """The newest version that the loops were asked to show."""
        self._to_move: list[int] = []
        self._is_attended = True
        self._owes_result = False

    def show(self, table: Table) -> None:
        """Have every audience's messages brought up to this version, or to a newer one."""
        self._version = max(self._version, table.match.version)
        self._to_move = [p.user_id for p in table.seated_players if p.seat in table.to_move]
        is_live = table.match.setup.pace.is_live and timing.has_clock(table)
        self._is_attended = is_live or table.match.touched_at >= self._tools.app.outages.ended_at
        self._wake_players(table)
        self._loop(EVERYONE).wake()

    async def show_latest(self) -> None:
        self.show(await self._tables.get(self._match_id))

    async def redraw(self) -> None:
        """Have the table and the panels written again, and wait until each has had one try."""
        await self._posted.load()
        table = await self._tables.get(self._match_id)
        self._shared.reconciler.doubt(TABLE)
        for each in (self._player(player.user_id) for player in table.match.players):
            each.reconciler.doubt(each.slot)
        self.show(table)
        await asyncio.gather(*(loop.tried() for loop in list(self._loops.values())))

    async def try_table(self) -> None:
        """Write the table again to see if that works, which stops or starts its clocks."""
        await self._posted.load()
        self._shared.reconciler.doubt(TABLE)
        self.show(await self._tables.get(self._match_id))
        await self._loop(EVERYONE).tried()

    async def try_table_if_in_doubt(self, table: Table) -> None:
        is_suspect = table.is_blocked or self._shared.known_cause(table)
        if is_suspect or not self._tools.sender.availability.is_known_to_be_up:
            await self.try_table()

    def cancel_retries(self) -> None:
        for loop in self._loops.values():
            loop.cancel_retry()

    def note_watching(self, table: Table, user_id: int) -> None:
        """Note that a player has seen whatever they have to decide now, so needs no nudge."""
        if player := table.player(user_id):
            self._player(user_id).note_watching(table.to_move.get(player.seat))

    async def table_message_id(self) -> int:
        """Return the id of the table's message, or 0 while there is none."""
        await self._posted.load()
        return self._posted[TABLE].message_id

    async def present(self, reply: Reply, table: Table, audience: int) -> None:
        """Answer with a new message for this audience: the table, or a panel."""
        messages = self._shared if audience == EVERYONE else self._player(audience)
        async with self._answering(reply, table, audience), (loop := self._loop(audience)).lock:
            await messages.present(await self._tables.get(table.id), reply)
            loop.wake()

    @asynccontextmanager
    async def tap(self, reply: Reply, table: Table) -> AsyncIterator[Tap]:
        """Run a handler's block, then answer by rewriting the message that was tapped."""
        audience, tap = reply.audience, Tap(table)
        loop, tapped_id = self._loop(audience), reply.tapped_message and reply.tapped_message.id
        messages = self._shared if audience == EVERYONE else self._player(audience)
        self.delivery.note_tap()
        async with self._answering(reply, table, audience):
            slot = TABLE if isinstance(messages, TableMessages) else messages.slot
            # It may show what a restart has forgotten, such as a code that was being tapped in.
            if self._posted[slot].message_id == tapped_id and slot in self._posted.untouched:
                messages.reconciler.doubt(slot)
            try:
                with suppress(StaleError):
                    yield tap
            except IllegalError:
                # Only this answer can mend an ephemeral panel. The refusal then follows it.
                if isinstance(messages, PlayerMessages) and messages.has_forgotten(reply):
                    async with loop.lock:
                        await messages.answer(await self._tables.get(table.id), reply, None)
                raise
            if loop.lock.locked():
                await reply.acknowledge()
            async with loop.lock:
                latest = await self._tables.get(self._match_id)
                if isinstance(messages, TableMessages):
                    await messages.answer(latest, reply)
                else:
                    await messages.answer(latest, reply, tap.half_move)
                self.delivery.note_answered(reply.person.id, audience, latest.match.version)
            # Most taps are one step of a move, and their answer is all that there is to show.
            if self._posted[slot].message_id != tapped_id or self._shared.obstacle:
                loop.wake()
            if table.is_blocked:
                self._loop(EVERYONE).wake()

    @asynccontextmanager
    async def _answering(self, reply: Reply, table: Table, audience: int) -> AsyncIterator[None]:
        """Leave an audience's message to the answer in this block, which has no rate limit."""
        with self._loop(audience).held(), self._tools.queue.answering():
            # Before any move: a failure to read must not be reported once that is stored.
            await self._posted.load()
            try:
                yield
            finally:
                self.delivery.note_answered(reply.person.id, audience, table.match.version)
            if table.venue.is_near(reply.channel_id):
                self._player(reply.person.id).keep_channel_token(reply)

    def _loop(self, audience: int) -> UpdateLoop:
        if audience not in self._loops:
            self._loops[audience] = UpdateLoop(
                f"match {self._match_id}",
                self._tools,
                update=partial(self._update, audience),
                priority=self._priority(audience),
                after_update=self._note_progress,
                # Whoever is to move gets their panel before the table changes.
                goes_after=lambda: map(self._loop, self._to_move if audience == EVERYONE else ()),
            )
        return self._loops[audience]

    def _priority(self, audience: int) -> Callable[[], Priority]:
        def priority() -> Priority:
            if not self._is_attended:
                return Priority.REDRAW
            return Priority.PANEL if audience in self._to_move else Priority.TABLE

        return priority

    def _player(self, user_id: int) -> PlayerMessages:
        if user_id not in self._players:
            self._players[user_id] = PlayerMessages(
                user_id, self._posted, self.delivery, self._tools, self._priority(user_id)
            )
        return self._players[user_id]

    def _wake_players(self, table: Table) -> None:
        for player in table.match.players:
            if not is_erased(player.user_id):
                self._loop(player.user_id).wake()

    async def _update(self, audience: int) -> None:
        await self.delivery.write_begins(audience)
        version = self._version
        try:
            await self._posted.load()
            table = await self._tables.get(self._match_id)
            if audience == EVERYONE:
                await self._update_shared(table)
            else:
                await self._update_player(table, audience)
        except DeliveryError:
            await self.delivery.write_ended(audience, has_failed=True)
            raise
        finally:
            self.delivery.note_tried(audience, version)
        await self.delivery.write_ended(audience, has_failed=False)

    async def _update_shared(self, table: Table) -> None:
        known = self._shared.obstacle
        await self._shared.update(table)
        obstacle, age = (
            self._shared.obstacle,
            self._tools.app.clock.now() - (table.match.ended_at or 0),
        )
        is_refused = obstacle is not None and table.match.ending is Ending.PLAYED
        self._owes_result = is_refused and age < RESULT_IS_OWED_FOR
        if table.awaits_thread or (obstacle and obstacle is not known):
            self._wake_players(table)

    async def _update_player(self, table: Table, user_id: int) -> None:
        # A panel links to the table, so it waits while that is about to move.
        if not table.awaits_thread and (player := table.player(user_id)):
            if table.has_started and not table.is_broken:
                await self._player(user_id).update(table, player)
            if obstacle := self._shared.obstacle:
                await self._player(user_id).tell_of(table, player, obstacle)

    def _note_progress(self) -> None:
        if all(loop.is_current for loop in self._loops.values()) and not self._owes_result:
            self._tools.posted.note_shown(self._posted.subject, self._version)
