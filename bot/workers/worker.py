"""Define how work is handed to a worker, and the simplest workers."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor
from typing import Any, Protocol, TypeVar

T = TypeVar("T")


class Worker(Protocol):
    """A worker is anything that can be handed a function to run off the event loop."""

    async def __call__(self, function: Callable[..., T], *arguments: Any) -> T:
        """Return `function(*arguments)`, or raise its error."""


class ExecutorWorker:
    """Run each job in an executor, or in a thread if none is given."""

    def __init__(self, executor: Executor | None = None) -> None:
        self._executor = executor

    async def __call__(self, function: Callable[..., T], *arguments: Any) -> T:
        if self._executor is None:
            return await asyncio.to_thread(function, *arguments)
        return await asyncio.wrap_future(self._executor.submit(function, *arguments))


class OneAtATime:
    """Hand a worker one job at a time, so that whoever uses it directly waits for one at most."""

    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._turn = asyncio.Lock()

    async def __call__(self, function: Callable[..., T], *arguments: Any) -> T:
        async with self._turn:
            return await self._worker(function, *arguments)
