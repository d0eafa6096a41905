"""What the tables are handed by the layers above."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from typing import Any, Protocol, TypeVar

from bot.store.database import Transaction
from bot.store.scores import Score
from bot.tables.table import Table

T = TypeVar("T")


class Display(Protocol):
    def show(self, table: Table) -> None:
        """A new version has been stored. Returns at once."""


class Scorer(Protocol):
    async def score(self, transaction: Transaction, table: Table, scores: Sequence[Score]) -> None:
        """Called inside a match's last transaction, after its scores were written."""


class Clock(Protocol):
    def now(self) -> float:
        """Seconds since 1970."""

    async def sleep(self, seconds: float) -> None: ...


class Aside(Protocol):
    async def __call__(self, function: Callable[..., T], *arguments: Any) -> T:
        """Calls it off the event loop."""


class Thinker:
    """Keeps long calculations off the event loop: in `workers` if given, else in a thread."""

    def __init__(self, workers: Executor | None = None) -> None:
        self._workers = workers

    async def __call__(self, function: Callable[..., T], *arguments: Any) -> T:
        if self._workers is None:
            return await asyncio.to_thread(function, *arguments)
        return await asyncio.wrap_future(self._workers.submit(function, *arguments))
