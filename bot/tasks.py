"""Locks by key, and background tasks that end together."""

import asyncio
from collections.abc import Coroutine, Hashable, Iterable
from typing import Any
from weakref import WeakValueDictionary


class KeyedLocks:
    """Hand out one lock for each key, and forget it once nobody holds or awaits it."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()

    def __getitem__(self, key: Hashable) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())


async def cancel_and_wait(tasks: Iterable[asyncio.Task[Any] | None], seconds: float = 0) -> None:
    """Give the tasks `seconds` to finish, cancel the rest, and return when all have ended."""
    running = [task for task in tasks if task is not None]
    if running and seconds:
        await asyncio.wait(running, timeout=seconds)
    for task in running:
        task.cancel()
    await asyncio.gather(*running, return_exceptions=True)


class Tasks:
    """Keep the tasks that nobody awaits, so that they can be ended together."""

    NAME = "background work"
    """What `asyncio.all_tasks` calls them, so that a test can wait for their end."""

    def __init__(self) -> None:
        self._running: set[asyncio.Task[None]] = set()

    def start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work, name=self.NAME)
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        return task

    async def stop(self, seconds: float) -> None:
        """Give the tasks `seconds` to finish, and cancel the rest."""
        await cancel_and_wait(self._running, seconds)
        await cancel_and_wait(self._running)  # Those that the last ones started.
