"""Make a deletion final: list it beside the database, and wipe what is left of it in the files."""

import asyncio
import logging
from contextlib import suppress

from bot.clock import HOUR, MINUTE, Clock
from bot.store import jobs
from bot.store.database import Database, Transaction
from bot.store.errors import StoreError
from bot.store.jobs import Job
from bot.store.privacy import deletions
from bot.store.privacy.deletions import Deletion
from bot.tables.outages import Outages
from bot.tables.scheduler import Scheduler

JOB = Job("scrub", 0)
SCRUB_AFTER = 6 * HOUR
"""Moves wait while the database is rebuilt, so one rebuild serves all deletions in this time."""
RETRY_SECONDS = 10 * MINUTE
NOTICEABLE_WAIT = 1

log = logging.getLogger(__name__)


class Scrubber:
    """Follow up each deletion, with `note` in its transaction and `settle` after the commit."""

    def __init__(
        self, database: Database, scheduler: Scheduler, outages: Outages, clock: Clock
    ) -> None:
        self.is_failing = False
        self._database = database
        self._scheduler = scheduler
        self._outages = outages
        self._clock = clock
        self._rebuilt_after: set[Deletion] | None = None
        scheduler.register(JOB.kind, self._handle_job)

    async def note(self, transaction: Transaction, deletion: Deletion) -> None:
        await deletions.note_done(transaction, deletion)
        if not await jobs.exists(transaction, JOB):
            await jobs.put(transaction, JOB, self._clock.now() + SCRUB_AFTER)

    async def settle(self) -> None:
        """Return once no restore can undo the deletions so far, or raise `StoreError`."""
        await self.list_all()
        with suppress(StoreError):  # The timed job does it again.
            await self._database.empty_log()

    async def list_all(self) -> None:
        """Add the database's deletions to the file beside it."""
        done = await deletions.done(self._database.reader)
        await asyncio.to_thread(deletions.add_to_list, self._database.path, done)

    async def finish(self) -> None:
        """Scrub now if that is owed, because the bot may stay stopped for more than a day."""
        with suppress(StoreError):
            if await jobs.exists(self._database.reader, JOB):
                await self._handle_job(JOB.subject)

    async def _handle_job(self, _: int) -> None:
        await self._scheduler.schedule(JOB, self._clock.now() + RETRY_SECONDS)
        done = await deletions.done(self._database.reader)
        try:
            if done != self._rebuilt_after:
                await self._rebuild()
                self._rebuilt_after = done
            if not await self._database.empty_log():
                return
            await self.list_all()
        except StoreError as error:
            log.error("Traces of deleted data can't be wiped yet: %s", error)
            self.is_failing = True
            return
        self.is_failing = False
        async with self._database.transaction() as transaction:
            is_all = await deletions.done(transaction) == done
            await jobs.put(transaction, JOB, None if is_all else self._clock.now() + SCRUB_AFTER)

    async def _rebuild(self) -> None:
        began = self._clock.steady()
        await self._database.rebuild()
        if (seconds := self._clock.steady() - began) > NOTICEABLE_WAIT:
            self._outages.note_past_outage(seconds)
