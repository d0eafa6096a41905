"""Delete a server's data, some time after the bot was removed from it."""

import asyncio
from collections.abc import Iterable

from bot.clock import DAY, Clock
from bot.community.privacy.scrubber import Scrubber
from bot.store import jobs
from bot.store.database import Database
from bot.store.jobs import Job
from bot.store.preferences import Preferences
from bot.store.privacy import guilds
from bot.store.privacy.deletions import DataOwner, Deletion
from bot.tables.scheduler import Scheduler
from bot.tables.service import Tables

DELETE_SERVER = "delete-server"
"""The kind of this module's timed job."""
KEPT_AFTER_REMOVAL = 30 * DAY
WAIT_AFTER_START = 600
"""Time to hear of a server that invited the bot back while it was down."""
MATCHES_AT_ONCE = 50


class Sweeper:
    """Note which servers have removed the bot, and delete their data unless it is invited back."""

    def __init__(
        self,
        database: Database,
        preferences: Preferences,
        tables: Tables,
        scheduler: Scheduler,
        scrubber: Scrubber,
        clock: Clock,
    ) -> None:
        self._database = database
        self._preferences = preferences
        self._tables = tables
        self._scheduler = scheduler
        self._scrubber = scrubber
        self._clock = clock
        self._lock = asyncio.Lock()
        self._not_before = 0.0
        scheduler.register(DELETE_SERVER, self._delete_some)

    def begin_grace_period(self) -> None:
        """Delete nothing for a while, as the bot has only just started."""
        self._not_before = self._clock.now() + WAIT_AFTER_START

    async def guild_removed(self, guild_id: int) -> None:
        async with self._lock:
            if (await self._preferences.guild(guild_id)).removed_at is None:
                now = self._clock.now()
                # The job comes first: one without a removal is harmless, but not the reverse.
                await self._schedule(guild_id, now + KEPT_AFTER_REMOVAL)
                await self._preferences.change_guild(guild_id, removed_at=now)

    async def guild_joined(self, guild_id: int) -> None:
        async with self._lock:
            if (await self._preferences.guild(guild_id)).removed_at is not None:
                await self._preferences.change_guild(guild_id, removed_at=None)
                await self._schedule(guild_id, None)

    async def used_without_bot(self, guild_id: int) -> None:
        """Keep the data of a server that has only the commands, for as long as it uses them."""
        await self.guild_joined(guild_id)
        if not await self._was_used_without_bot(guild_id, within=DAY):
            await self._preferences.change_guild(guild_id, used_without_bot_at=self._clock.now())

    async def reconcile(self, present_guild_ids: Iterable[int]) -> None:
        """Catch up on the removals and returns that happened while the bot was down.

        Pass every server that the bot is in: those of all shards, and unavailable ones too.
        """
        present = set(present_guild_ids)
        for guild_id, is_removed in (await guilds.known(self._database.reader)).items():
            if is_removed and guild_id in present:
                await self.guild_joined(guild_id)
            elif not (
                is_removed
                or guild_id in present
                or await self._was_used_without_bot(guild_id, within=KEPT_AFTER_REMOVAL)
            ):
                await self.guild_removed(guild_id)

    async def delete_at_once(self, guild_id: int, deletion: Deletion) -> None:
        """Repeat the deletion of a server's data, which a restore has brought back."""
        async with self._lock:
            while await self._tables.delete_in_guild(guild_id, MATCHES_AT_ONCE):
                pass
            await self._delete_rest(guild_id, deletion)

    async def _was_used_without_bot(self, guild_id: int, within: float) -> bool:
        used_at = (await self._preferences.guild(guild_id)).used_without_bot_at
        return used_at is not None and self._clock.now() - used_at < within

    async def _delete_some(self, guild_id: int) -> None:
        """Delete a few matches, so that others can play in between, and at last the rest."""
        async with self._lock:
            if (await self._preferences.guild(guild_id)).removed_at is None:
                await self._schedule(guild_id, None)
            elif self._clock.now() < self._not_before:
                await self._schedule(guild_id, self._not_before)
            elif await self._tables.delete_in_guild(guild_id, MATCHES_AT_ONCE):
                await self._schedule(guild_id, self._clock.now())  # Behind the jobs that wait.
            else:
                deletion = Deletion.of(DataOwner.SERVER, guild_id, self._clock.now())
                await self._delete_rest(guild_id, deletion)
                await self._scrubber.settle()

    async def _delete_rest(self, guild_id: int, deletion: Deletion) -> None:
        async with self._preferences.deleting_guild(guild_id) as transaction:
            await guilds.delete_records(transaction, guild_id)
            await jobs.put(transaction, Job(DELETE_SERVER, guild_id), None)
            await self._scrubber.note(transaction, deletion)

    async def _schedule(self, guild_id: int, due: float | None) -> None:
        await self._scheduler.schedule(Job(DELETE_SERVER, guild_id), due)
