"""Define how work is handed to a worker, and how to share one."""

import asyncio
from collections.abc import Callable
from typing import Any, Protocol, TypeVar

T = TypeVar("T")


class Worker(Protocol):
    """Run a function off the event loop. `asyncio.to_thread` is the simplest of these."""

    async def __call__(self, function: Callable[..., T], /, *arguments: Any) -> T:
        """Return `function(*arguments)`, or raise its error."""


class OneAtATime:
    """Hand a worker one job at a time, so that whoever uses it directly waits for one at most."""

    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._turn = asyncio.Lock()

    async def __call__(self, function: Callable[..., T], *arguments: Any) -> T:
        async with self._turn:
            return await self._worker(function, *arguments)
