"""Spread out the changes of many matches that come all at once."""

import asyncio
from collections.abc import Callable
from itertools import islice

from cachetools import TTLCache

from bot.clock import Clock
from bot.tables.table import Table
from bot.tasks import cancel_and_wait


class Throttle:
    """Pass the changes of `per_second` matches a second on to `show`, and queue the others."""

    def __init__(self, show: Callable[[Table], None], per_second: int, clock: Clock) -> None:
        self._show = show
        self._per_second = per_second
        self._passed: TTLCache[int, None] = TTLCache(per_second, 1, clock.steady)
        self._queued: dict[int, Table] = {}
        self._task: asyncio.Task[None] | None = None

    def offer(self, table: Table) -> None:
        has_room = table.id in self._passed or len(self._passed) < self._per_second
        if has_room and self._task is None:
            self._passed[table.id] = None
            self._show(table)
        else:
            self._queued[table.id] = table
            self._task = self._task or asyncio.create_task(self._drain())

    async def stop(self) -> None:
        await cancel_and_wait([self._task])

    async def _drain(self) -> None:
        await asyncio.sleep(1)
        while self._queued:
            for match_id in list(islice(self._queued, self._per_second)):
                self._show(self._queued.pop(match_id))
            await asyncio.sleep(1)
        self._task = None
