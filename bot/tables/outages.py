"""Stop all clocks while nobody can move, and give that time back afterwards."""

import asyncio
import logging
import math
from collections.abc import Callable

from bot.clock import Clock
from bot.faults import log_fault
from bot.store.database import Database
from bot.store.errors import StoreError
from bot.store.play import downtime
from bot.store.play.downtime import Outage
from bot.tables.service import Tables

HEARTBEAT_SECONDS = 15
NOTICEABLE_OUTAGE = 20
"""From this many seconds on, the countdowns in the messages are redrawn."""
NOTICEABLE_LATENESS = 10
"""A wake-up that is this much later than planned means that the bot was frozen or overloaded."""
NOTICEABLE_STEP = 2
"""The time of day moves this far from the steady time only if the host sleeps or is set."""

log = logging.getLogger(__name__)


class Outages:
    """Track the times when nobody can move, for want of the bot, of Discord or of the database.

    A stored heartbeat tells, after a crash, when the outage began. While the bot runs, a sleeping
    host or a step of its clock shows at the next look at the clock.
    """

    def __init__(self, database: Database, tables: Tables, clock: Clock) -> None:
        self.ended_at = 0.0
        """When time was last given back."""
        self._database = database
        self._tables = tables
        self._clock = clock
        self._listeners: list[Callable[[], None]] = []
        self._giving_back = asyncio.Lock()
        self._beat_at = -math.inf
        self._is_online = False
        self._stopped_since: float | None = None
        self._looked_at, self._next_look_by = 0.0, math.inf
        self._lead_then: float | None = None

    @property
    def is_online(self) -> bool:
        return self._is_online

    @property
    def clocks_are_stopped(self) -> bool:
        return self._stopped_since is not None

    @property
    def ongoing(self) -> Outage | None:
        """The outage so far, while the clocks are stopped. It is stored only once it is over."""
        since = self._stopped_since
        return None if since is None else Outage(since, self._clock.now())

    @property
    def awaits_database(self) -> bool:
        """Whether only a failed write keeps the clocks stopped, so that it is worth a retry."""
        return self._is_online and self.clocks_are_stopped

    def subscribe(self, listener: Callable[[], None]) -> None:
        """Have `listener` called when so much time was given back that countdowns are stale."""
        self._listeners.append(listener)

    async def start(self) -> None:
        """Count the bot as down from its last heartbeat until `back_online` is called."""
        last_seen = await downtime.last_heartbeat(self._database.reader)
        self._stopped_since = self._clock.now() if last_seen is None else last_seen

    def went_offline(self) -> None:
        self._is_online = False
        self._stop_clocks(self._clock.now())

    async def back_online(self) -> None:
        self._is_online = True
        await self.catch_up()

    async def catch_up(self) -> None:
        """Give back an outage that has only just ended, before the scheduler has woken to it."""
        self.look_at_clock()
        await self.restart_clocks()

    def expect_look_within(self, seconds: float) -> None:
        """Note that `look_at_clock` will be called within this time, if all is well."""
        self._looked_at, self._lead_then = self._clock.now(), self._lead()
        self._next_look_by = self._looked_at + seconds + NOTICEABLE_LATENESS

    def look_at_clock(self) -> None:
        """Count the time since the last look as an outage, if the clock has jumped meanwhile."""
        step = 0 if self._lead_then is None else self._lead() - self._lead_then
        has_jumped = abs(step) > NOTICEABLE_STEP
        if has_jumped or self._clock.now() > self._next_look_by:
            log.warning(
                "The host has slept or its clock has jumped: %+d s in one step."
                if has_jumped
                else "The bot was frozen or overloaded: %d s passed in one step.",
                self._clock.now() - self._looked_at,
            )
            # The size of a step forward is known, but not when in a wait a freeze began.
            is_exact = step > NOTICEABLE_STEP and self._clock.now() - step <= self._next_look_by
            self._stop_clocks(self._clock.now() - step if is_exact else self._looked_at)
            self.expect_look_within(math.inf)

    def note_past_outage(self, seconds: float) -> None:
        """Have an outage given back that was noticed only once it was over."""
        self._stop_clocks(self._clock.now() - seconds)

    def report(self, error: Exception, doing: str, match_id: int | None = None) -> None:
        """Log an error, and stop the clocks if it means that moves can't be stored."""
        if not isinstance(error, StoreError):
            log_fault(error, doing, match_id)
            return
        log.warning("The clocks are stopped: %s", error)
        # People's moves may have been refused ever since the last heartbeat.
        self._stop_clocks(self._clock.now() - HEARTBEAT_SECONDS)

    async def restart_clocks(self) -> None:
        """Give back an outage that is over. If that can't be stored, the clocks stay stopped."""
        async with self._giving_back:
            if not self._is_online or self._stopped_since is None:
                return
            now = self._clock.now()
            lost = now - self._stopped_since
            redraw = abs(lost) >= NOTICEABLE_OUTAGE
            try:
                await self._tables.give_back_time(lost, now, redraw)
            except Exception as error:
                self.report(error, "restarting the clocks")
                return
            self.ended_at = now
            self._stopped_since = None if self._is_online else now
        for listener in self._listeners if redraw else ():
            listener()

    async def beat_if_due(self) -> None:
        if abs(self._clock.now() - self._beat_at) >= HEARTBEAT_SECONDS:
            await self.beat()

    async def beat(self) -> None:
        """Store the last moment at which people could move."""
        self.look_at_clock()
        self._beat_at = self._clock.now()
        try:
            async with self._database.transaction() as transaction:
                await downtime.beat(transaction, self._stopped_since or self._beat_at)
        except Exception as error:
            self.report(error, "storing the heartbeat")

    def _lead(self) -> float:
        return self._clock.now() - self._clock.steady()

    def _stop_clocks(self, since: float) -> None:
        if self._stopped_since is None or since < self._stopped_since:
            self._stopped_since = since
