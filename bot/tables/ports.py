"""What the tables are handed by the layers above."""

from collections.abc import Sequence
from typing import Protocol

from bot.store.database import Transaction
from bot.store.scores import Score
from bot.tables.table import Table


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
