"""Back the database up each day, and delete the bot's own copies when their time is up."""

import asyncio
import logging
from contextlib import suppress

from bot.clock import DAY, HOUR, Clock
from bot.store import copies, deletions, files
from bot.store.copies import Copy, Kind
from bot.store.database import Database
from bot.store.deletions import Deletion
from bot.store.errors import StoreError
from bot.store.jobs import Job
from bot.tables.scheduler import Scheduler

JOB = Job("backup", 0)
LONGEST_KEPT = 28 * DAY
"""With a look each day, no copy then holds deleted data for 30 days."""
RETRY_SECONDS = HOUR

log = logging.getLogger(__name__)


class Backups:
    """Keep the newest `count` daily backups. With a count of 0, none is made.

    Any copy goes four weeks after a deletion whose data it still holds. An upgrade's copy and a
    replaced database go after four weeks in any case, as they may be older than the list of those.
    """

    def __init__(self, database: Database, scheduler: Scheduler, clock: Clock, count: int) -> None:
        self._database = database
        self._scheduler = scheduler
        self._clock = clock
        self._count = count
        scheduler.register(JOB.kind, self._handle_job)

    async def start(self) -> None:
        """Have the copies looked at once jobs run."""
        found = copies.find(self._database.path)
        files.make_private(path for each in found for path in files.with_journals(each.path))
        files.make_private([deletions.list_path(self._database.path)])
        if self._count or found:
            with suppress(StoreError):  # A full disk doesn't keep the bot from starting.
                await self._scheduler.schedule(JOB, self._clock.now())

    async def _handle_job(self, _: int) -> None:
        # First, so that neither a failure nor a kill has it tried again at once.
        await self._scheduler.schedule(JOB, self._clock.now() + RETRY_SECONDS)
        try:
            copies.delete_unfinished(self._database.path)
            try:
                due = await self._back_up_if_due()
            finally:
                # Beside a damaged database, the copies are all that is left.
                if not self._database.is_damaged:
                    await asyncio.to_thread(self._delete_expired)
        except (OSError, StoreError) as error:
            log.error("The daily backup failed, and is tried again in an hour. %s", error)
        else:
            await self._scheduler.schedule(JOB, due)

    async def _back_up_if_due(self) -> float | None:
        """Return when to look again."""
        now, path = self._clock.now(), self._database.path
        if not self._count:
            return now + DAY if copies.find(path) else None
        # By distance, so that a backup which a wrong clock has dated ahead holds up no other.
        daily = [each for each in copies.find(path) if each.kind is Kind.DAILY]
        daily.sort(key=lambda each: abs(now - each.made_at))
        if daily and 0 <= now - daily[0].made_at < DAY:
            return daily[0].made_at + DAY
        target = copies.new_path(path, Kind.DAILY, now)
        await self._database.back_up(target)
        log.info("Backed the database up to %s", target)
        for surplus in daily[self._count - 1 :]:
            await asyncio.to_thread(surplus.delete)
        return now + DAY

    def _delete_expired(self) -> None:
        limit, path = self._clock.now() - LONGEST_KEPT, self._database.path
        old_deletions = {each for each in deletions.listed(path) if each.at <= limit}
        for copy in copies.find(path):
            is_too_old = copy.kind is not Kind.DAILY and copy.made_at <= limit
            if is_too_old or _lacks_any(copy, old_deletions):
                copy.delete()
                log.info("Deleted %s, so that it keeps no deleted data.", copy.path)


def _lacks_any(copy: Copy, old_deletions: set[Deletion]) -> bool:
    done = deletions.done_in_copy(copy.path) if old_deletions else set()
    if done is None:
        return any(each.at >= copy.made_at for each in old_deletions)
    return not old_deletions <= done
