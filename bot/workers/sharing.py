"""Share one worker between quick jobs and long ones."""

import asyncio
from collections.abc import Callable
from typing import Any, TypeVar

from bot.workers import Worker

T = TypeVar("T")


class OneAtATime:
    """Hand a worker one job at a time, so that whoever uses it directly waits for one at most."""

    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._turn = asyncio.Lock()

    async def __call__(self, function: Callable[..., T], *arguments: Any) -> T:
        async with self._turn:
            return await self._worker(function, *arguments)
