"""The one task that sleeps until the next stored deadline."""

import asyncio
import logging
import math
from collections.abc import Callable

from bot.engine.errors import IllegalError
from bot.faults import log_fault
from bot.store import deadlines
from bot.store.database import Database
from bot.store.errors import StoreError
from bot.tables import presence
from bot.tables.duties import Duties
from bot.tables.ports import Clock
from bot.tables.service import Tables
from bot.tables.timing import Duty, closing_time
from bot.tasks import cancel_and_wait

AT_ONCE = 32
"""How many matches are served side by side."""
RETRY_SECONDS = 10
BROKEN_RETRY_SECONDS = 600
HEARTBEAT_SECONDS = 15
HEARTBEATS_PER_WAIT = 8
"""A crash gives back too much by at most this fraction of the nearest wait, never too little."""
NOTICEABLE_OUTAGE = 20
ROUNDING = 0.001
"""A stored time can come back a hair later than it was."""

log = logging.getLogger(__name__)


class Timekeeper:
    def __init__(self, database: Database, tables: Tables, duties: Duties, clock: Clock) -> None:
        self.on_clocks_moved: Callable[[], None] = lambda: None
        """Tables that show a deadline have become stale."""
        self._database = database
        self._tables = tables
        self._duties = duties
        self._clock = clock
        self._task: asyncio.Task[None] | None = None
        self._serving: dict[int, asyncio.Task[None]] = {}
        self._awaited: deadlines.Deadline | None = None
        """What the task is asleep for. `None` while it is awake."""
        self._look_again = False
        self._is_running = False
        self._beat_at = -math.inf
        self._is_online = False
        self._stopped_since: float | None = None
        """Since when nobody could move, for want of Discord or of the database."""
        tables.on_deadline = self._reconsider

    async def start(self) -> None:
        """The bot counts as down from its last heartbeat until `back_online`."""
        last_seen = await deadlines.last_heartbeat(self._database.reader)
        self._stopped_since = self._clock.now() if last_seen is None else last_seen
        self._is_running = True

    async def stop(self) -> None:
        if not self._is_running:
            return
        self._is_running = False
        await cancel_and_wait([self._task, *self._serving.values()])
        self._serving.clear()
        await self._beat()

    def went_offline(self) -> None:
        """Nobody can move, so nobody runs out of time."""
        self._is_online = False
        self._stop_clocks(self._clock.now())

    async def back_online(self) -> None:
        self._is_online = True
        await self._restart_clocks()
        self._wake()

    def _stop_clocks(self, since: float) -> None:
        if self._stopped_since is None:
            self._stopped_since = since

    async def _restart_clocks(self) -> None:
        """Gives back the outage. If that can't be stored, the clocks stay stopped."""
        if not self._is_online or self._stopped_since is None:
            return
        try:
            async with self._database.transaction() as transaction:
                now = self._clock.now()
                lost = max(0.0, now - (self._stopped_since or now))
                redraw = lost >= NOTICEABLE_OUTAGE
                await deadlines.give_back(transaction, lost, now, redraw)
        except Exception as error:
            self._report(error, "restarting the clocks")
            return
        self._tables.forget_cached()
        self._stopped_since = None if self._is_online else now
        if redraw:
            self.on_clocks_moved()

    def _report(self, error: Exception, doing: str, match_id: int | None = None) -> None:
        if not isinstance(error, StoreError):
            log_fault(error, doing, match_id)
            return
        log.warning("The clocks are stopped: %s", error)
        # People's moves may have been refused ever since the last heartbeat.
        self._stop_clocks(self._clock.now() - HEARTBEAT_SECONDS)

    def _reconsider(self, match_id: int, due: float | None) -> None:
        if match_id in self._serving:
            return
        awaited = self._awaited
        if awaited is None or awaited.match_id == match_id or (due and due < awaited.due):
            self._wake()

    def _wake(self) -> None:
        if not self._is_running:
            return
        self._look_again = True
        if self._task is not None and self._awaited is not None:
            self._task.cancel()
            self._task = self._awaited = None
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._run())

    async def _run(self) -> None:
        previous, heartbeat = None, 0.0
        while True:
            self._look_again = False
            await self._restart_clocks()
            upcoming = await self._start_what_is_due()
            if self._clock.now() - self._beat_at >= HEARTBEAT_SECONDS:
                await self._beat()
            if self._look_again:
                continue
            if upcoming is None:
                return
            wait = upcoming.due - self._clock.now()
            if upcoming != previous:
                # The heartbeat only needs to be fine enough for the deadline that comes next.
                previous, heartbeat = upcoming, max(HEARTBEAT_SECONDS, wait / HEARTBEATS_PER_WAIT)
            must_retry = self._is_online and self._stopped_since is not None
            self._awaited = upcoming
            await self._clock.sleep(min(wait, RETRY_SECONDS if must_retry else heartbeat))
            self._awaited = None

    async def _start_what_is_due(self) -> deadlines.Deadline | None:
        """Returns the deadline to sleep for. A match that has been served wakes the task too."""
        # One that is finished during the read may come back with the deadline just served.
        being_served = set(self._serving)
        try:
            earliest = await deadlines.earliest(self._database.reader, AT_ONCE + 1)
        except Exception as error:
            self._report(error, "reading the deadlines")
            return deadlines.Deadline(0, self._clock.now() + RETRY_SECONDS)
        for deadline in earliest:
            if deadline.match_id in being_served:
                continue
            if deadline.due > self._clock.now() + ROUNDING:
                return deadline
            if len(self._serving) < AT_ONCE:
                self._serving[deadline.match_id] = asyncio.create_task(
                    self._serve(deadline.match_id)
                )
        return None

    async def _serve(self, match_id: int) -> None:
        try:
            try:
                await self._do_what_is_due(match_id)
            except StoreError:
                raise
            except Exception as error:
                log_fault(error, "running the clock", match_id)
                await self._postpone(match_id, self._clock.now() + BROKEN_RETRY_SECONDS)
        except Exception as error:
            self._report(error, "running the clock", match_id)
            await self._clock.sleep(RETRY_SECONDS)
        finally:
            del self._serving[match_id]
            self._wake()

    async def _do_what_is_due(self, match_id: int) -> None:
        """Always moves the match's deadline on, or the task would spin."""
        try:
            table = await self._tables.get(match_id)
        except IllegalError:
            return  # Deleted just now, and its deadline with it.
        due, now = self._tables.next_due(table), self._clock.now()
        if due is not None and table.is_broken:
            if now < closing_time(table):
                table.require_readable()
            await self._tables.change(match_id, presence.expire)
        elif due is None:
            async with self._database.transaction() as transaction:
                await deadlines.put(transaction, match_id, None)
        elif due.at > now + ROUNDING:
            await self._postpone(match_id, due.at, table.match.version)
        elif self._stopped_since is not None and due.duty is not Duty.COMPUTER_MOVE:
            await self._postpone(match_id, now + RETRY_SECONDS, table.match.version)
        else:
            await self._duties.perform(table, due)

    async def _postpone(self, match_id: int, until: float, version: int | None = None) -> None:
        async with self._database.transaction() as transaction:
            was_current = await deadlines.postpone(transaction, match_id, until, version)
        if not was_current:
            self._tables.forget(match_id)

    async def _beat(self) -> None:
        self._beat_at = self._clock.now()
        try:
            async with self._database.transaction() as transaction:
                await deadlines.beat(transaction, self._stopped_since or self._beat_at)
        except Exception as error:
            self._report(error, "storing the heartbeat")
