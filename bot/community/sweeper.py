"""The task that deletes the data of servers from which the bot was removed."""

import asyncio
from collections.abc import Callable

from bot.faults import log_fault
from bot.store import guilds
from bot.store.database import Database
from bot.tables.ports import Clock
from bot.tables.timing import DAY

KEPT_AFTER_REMOVAL = 30 * DAY
WAIT_AFTER_START = 600
"""Time to hear of a server that invited the bot back while it was down."""
RETRY_SECONDS = 600
MATCHES_AT_ONCE = 50


class Sweeper:
    def __init__(self, database: Database, clock: Clock, on_deleted: Callable[[], None]) -> None:
        self._database = database
        self._clock = clock
        self._on_deleted = on_deleted
        self._task: asyncio.Task[None] | None = None
        self._not_before = 0.0

    def start(self) -> None:
        self._not_before = self._clock.now() + WAIT_AFTER_START
        self._task = asyncio.create_task(self._run())

    async def stop(self) -> None:
        await self._replace_task(None)

    async def look_again(self) -> None:
        if self._task is not None:
            await self._replace_task(asyncio.create_task(self._run()))

    async def _replace_task(self, task: asyncio.Task[None] | None) -> None:
        old, self._task = self._task, task
        if old is not None:
            old.cancel()
            await asyncio.gather(old, return_exceptions=True)

    async def _run(self) -> None:
        while True:
            try:
                removal = await guilds.earliest_removal(self._database.reader)
                if removal is None:
                    return
                await self._serve(removal)
            except Exception as error:
                log_fault(error, "deleting a server's data")
                await self._clock.sleep(RETRY_SECONDS)

    async def _serve(self, removal: guilds.Removal) -> None:
        due = max(removal.removed_at + KEPT_AFTER_REMOVAL, self._not_before)
        if due > self._clock.now():
            await self._clock.sleep(due - self._clock.now())
            return
        try:
            async with self._database.transaction() as transaction:
                if await guilds.earliest_removal(transaction) == removal:
                    await guilds.delete_some(transaction, removal.guild_id, MATCHES_AT_ONCE)
        finally:
            self._on_deleted()
