"""The routine that brings a match's messages up to its newest version."""

import asyncio
import logging
from weakref import WeakValueDictionary

from cachetools import LRUCache

from bot.engine.errors import IllegalError
from bot.faults import log_fault
from bot.i18n import Text
from bot.store import messages
from bot.store.database import Database
from bot.store.errors import StoreError
from bot.store.messages import EVERYONE
from bot.store.personal import is_erased
from bot.store.preferences import Preferences
from bot.tables.service import Tables
from bot.tables.table import Table
from bot.tasks import cancel_and_wait
from cogs.ui.pages.page import Page
from cogs.ui.sync.match_messages import Lane, MatchMessages
from cogs.ui.sync.panel_updater import PanelUpdater
from cogs.ui.sync.table_updater import TableUpdater
from cogs.ui.transport.failures import DeliveryError, Failure, unless_refused
from cogs.ui.transport.permissions import permission_names
from cogs.ui.transport.sender import DiscordSender

MIRRORS = 2000
FIRST_RETRY_SECONDS, LONGEST_RETRY_SECONDS = 2, 300
MENDS_PER_SECOND = 4
LONGEST_HEAD_START = 1
"""Seconds for which the table waits for the panel of whoever is to move."""

log = logging.getLogger(__name__)


class MessageSync:
    """A lane that is busy when new versions come skips to the newest: nothing queues."""

    def __init__(
        self,
        tables: Tables,
        database: Database,
        preferences: Preferences,
        sender: DiscordSender,
        table_lane: TableUpdater,
        player_lane: PanelUpdater,
    ) -> None:
        self._tables = tables
        self._database = database
        self._preferences = preferences
        self._sender = sender
        self._table_lane = table_lane
        self._player_lane = player_lane
        self._mirrors: WeakValueDictionary[int, MatchMessages] = WeakValueDictionary()
        self._recent: LRUCache[int, MatchMessages] = LRUCache(MIRRORS)
        self._tasks: set[asyncio.Task[None]] = set()
        self._mending: asyncio.Task[None] | None = None

    def mirror(self, match_id: int) -> MatchMessages:
        mirror = self._mirrors.get(match_id) or MatchMessages(match_id, self._database)
        self._mirrors[match_id] = self._recent[match_id] = mirror
        return mirror

    def show(self, table: Table) -> None:
        mirror = self.mirror(table.id)
        mirror.version = max(mirror.version, table.match.version)
        mirror.called = [each.user_id for each in table.people if each.seat in table.to_move]
        for player in table.match.players:
            self.wake(mirror, player.user_id)
        self.wake(mirror, EVERYONE)

    def wake(self, mirror: MatchMessages, audience: int) -> None:
        lane = mirror.lanes[audience]
        lane.is_dirty = True
        if lane.task is not None and lane.is_resting:
            lane.task.cancel()
            lane.task, lane.is_resting = None, False
        if lane.task is None and not lane.taps:
            lane.task = asyncio.create_task(self._follow(mirror, audience))
            self._tasks.add(lane.task)
            lane.task.add_done_callback(self._tasks.discard)

    def mend_stale(self) -> None:
        """What a stop or an outage left behind, a few matches a second."""
        if self._mending is not None:
            self._mending.cancel()
        self._mending = asyncio.create_task(self._mend_stale())

    async def stop(self, seconds: float) -> None:
        """What isn't shown by then stays marked as stale, for the next start."""
        lanes = [lane for mirror in self._mirrors.values() for lane in mirror.lanes.values()]
        await cancel_and_wait([self._mending, *(lane.task for lane in lanes if lane.is_resting)])
        await cancel_and_wait(self._tasks, seconds)
        await cancel_and_wait(self._tasks)  # Those that the last ones woke.

    async def _mend_stale(self) -> None:
        try:
            stale = await messages.stale_matches(self._database.reader)
        except StoreError as error:
            log.warning("Stale messages have to wait for their next move: %s", error)
            return
        for index, match_id in enumerate(stale):
            if index and index % MENDS_PER_SECOND == 0:
                await asyncio.sleep(1)
            try:
                mirror = self.mirror(match_id)
                await mirror.load()
                mirror.distrust()
                self.show(await self._tables.get(match_id))
            except Exception as error:
                log_fault(error, "mending the messages", match_id)

    async def _follow(self, mirror: MatchMessages, audience: int) -> None:
        lane, delay = mirror.lanes[audience], FIRST_RETRY_SECONDS
        while lane.is_dirty and not lane.taps:
            if audience == EVERYONE:
                await _give_way_to_panels(mirror)
                if lane.taps:
                    break
            lane.is_dirty = lane.has_failed = False
            try:
                await self._sync(mirror, audience)
                await mirror.mark_if_caught_up(lane)
            except (DeliveryError, StoreError) as error:
                log.info("The messages of match %d have to wait: %s", mirror.match_id, error)
                lane.is_dirty = lane.is_resting = True
                await asyncio.sleep(max(delay, getattr(error, "retry_after", 0)))
                lane.is_resting, delay = False, min(2 * delay, LONGEST_RETRY_SECONDS)
            except IllegalError:
                log.info("Match %d was deleted before it was shown.", mirror.match_id)
            except Exception as error:
                lane.has_failed = True
                log_fault(error, "showing the match", mirror.match_id)
        lane.task = None

    async def _sync(self, mirror: MatchMessages, audience: int) -> None:
        await mirror.load()
        lane = mirror.lanes[audience]
        async with lane.lock:
            table = await self._tables.get(mirror.match_id)
            if audience == EVERYONE:
                await self._sync_table(mirror, table)
            elif not is_erased(audience) and (player := table.player(audience)):
                if table.has_started and not table.is_broken:
                    await self._player_lane.sync(mirror, table, player)
                await self._tell_obstacle(mirror, table, lane, audience)

    async def _sync_table(self, mirror: MatchMessages, table: Table) -> None:
        """An obstacle is tried again at the next move, not by a timer: Discord counts each 403."""
        known = mirror.obstacle
        try:
            await self._table_lane.sync(mirror, table)
            mirror.obstacle = None
        except DeliveryError as error:
            if error.failure is Failure.CHANNEL_GONE:
                await self._tables.close_for_lost_channel(table.id)
            elif error.failure in (Failure.NO_PERMISSION, Failure.THREAD_LOCKED):
                mirror.obstacle = error.failure
            else:
                raise
        if mirror.obstacle is not None and known is None:
            log.warning("Match %d can't be shown: %s.", table.id, self._obstacle(mirror, table))
            for player in table.people:
                mirror.lanes[player.user_id].knows_obstacle = False
                self.wake(mirror, player.user_id)

    async def _tell_obstacle(
        self, mirror: MatchMessages, table: Table, lane: Lane, user_id: int
    ) -> None:
        token = next(filter(self._sender.live, (lane.in_channel, lane.token, lane.voice)), None)
        if mirror.obstacle is None or lane.knows_obstacle or token is None:
            return
        text = (await self._preferences.user(user_id)).text
        channel = f"<#{table.match.setup.channel_id}>"
        said = text("obstacle", channel=channel, cause=self._obstacle(mirror, table, text))
        with unless_refused():
            await self._sender.send_ephemeral(token, Page([said]))
        lane.knows_obstacle = True

    def _obstacle(self, mirror: MatchMessages, table: Table, text: Text | None = None) -> str:
        text = text or Text()
        if mirror.obstacle is Failure.THREAD_LOCKED:
            return text("obstacle-locked")
        missing = self._sender.missing_permissions(table.match.setup.channel_id)
        return text("obstacle-permissions", permissions=permission_names(missing, text))


async def _give_way_to_panels(mirror: MatchMessages) -> None:
    lanes = [mirror.lanes[user_id] for user_id in mirror.called]
    if busy := [lane.task for lane in lanes if lane.task and not lane.is_resting]:
        await asyncio.wait(busy, timeout=LONGEST_HEAD_START)
