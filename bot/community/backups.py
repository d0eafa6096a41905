"""Back the database up each day, and delete the bot's own copies when their time is up."""

import asyncio
import logging

from bot.clock import DAY, HOUR, Clock
from bot.store.database import Database
from bot.store.disk import copies, files
from bot.store.disk.copies import Copy, Kind
from bot.store.errors import StoreError
from bot.store.jobs import Job
from bot.store.privacy import deletions
from bot.store.privacy.deletions import Deletion
from bot.tables.scheduler import Scheduler

JOB = Job("backup", 0)
LONGEST_KEPT = 28 * DAY
"""With a look each day, no copy then holds deleted data for 30 days."""
RETRY_SECONDS = HOUR

log = logging.getLogger(__name__)


class Backups:
    """Keep the newest `count` daily backups. With a count of 0, none is made.

    Any copy goes four weeks after a deletion that it has not had. An upgrade's copy and a replaced
    database go after four weeks in any case, as they may lack a deletion that was never listed.
    """

    def __init__(self, database: Database, scheduler: Scheduler, clock: Clock, count: int) -> None:
        self.is_failing = False
        self._database = database
        self._scheduler = scheduler
        self._clock = clock
        self._count = count
        scheduler.register(JOB.kind, self._handle_job)

    async def start(self) -> None:
        """Make the copies private, and have them looked at once jobs run."""
        path = self._database.path
        files.make_private(deletions.list_paths(path))
        try:
            if self._count or copies.find(path):
                await self._scheduler.schedule(JOB, self._clock.now())
            copies.delete_unfinished(path)
            for copy in copies.find(path):
                files.make_private(files.with_journals(copy.path))
        except (OSError, StoreError) as error:
            log.error("The backups can't be looked after: %s", error)

    async def _handle_job(self, _: int) -> None:
        # First, so that neither a failure nor a kill has it tried again at once.
        await self._scheduler.schedule(JOB, self._clock.now() + RETRY_SECONDS)
        try:
            try:
                due = await self._back_up_if_due()
            except StoreError:
                # Only now is it known that the copies aren't all that is left of a damaged file.
                if self._database.is_damaged or not await asyncio.to_thread(self._tidy):
                    raise
                due = await self._back_up_if_due()  # In the room that they have freed.
            if not self._database.is_damaged:
                await asyncio.to_thread(self._tidy)
        except (OSError, StoreError) as error:
            log.error("The daily backup failed, and is tried again in an hour. %s", error)
            self.is_failing = True
        else:
            self.is_failing = False
            await self._scheduler.schedule(JOB, due)

    async def _back_up_if_due(self) -> float | None:
        """Return when to look again."""
        now, path = self._clock.now(), self._database.path
        if not self._count:
            return now + DAY if copies.find(path) else None
        for daily in self._daily_backups():
            if 0 <= now - daily.made_at < DAY:
                return daily.made_at + DAY
        target = copies.new_path(path, Kind.DAILY, now)
        await self._database.back_up(target)
        log.info("Backed the database up to %s", target)
        return now + DAY

    def _daily_backups(self) -> list[Copy]:
        """Return them nearest to now first, so that none dated ahead by a wrong clock lasts."""
        daily = (each for each in copies.find(self._database.path) if each.kind is Kind.DAILY)
        now = self._clock.now()
        return sorted(daily, key=lambda each: abs(now - each.made_at))

    def _tidy(self) -> bool:
        """Delete the copies that are too many or too old, and return whether there were any."""
        limit, path = self._clock.now() - LONGEST_KEPT, self._database.path
        old_deletions = {each for each in deletions.listed(path) if each.at <= limit}
        unwanted = set(self._daily_backups()[self._count :] if self._count else ())
        for copy in copies.find(path):
            is_too_old = copy.kind is not Kind.DAILY and copy.made_at <= limit
            if is_too_old or _lacks_any(copy, old_deletions):
                log.info("Deleting %s, so that it keeps no deleted data.", copy.path)
                unwanted.add(copy)
        for copy in unwanted:
            copy.delete()
        return bool(unwanted)


def _lacks_any(copy: Copy, old_deletions: set[Deletion]) -> bool:
    done = deletions.done_in_copy(copy.path) if old_deletions else set()
    if done is None:
        return any(each.at >= copy.made_at for each in old_deletions)
    return not old_deletions <= done
