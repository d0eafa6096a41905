"""Turns a match's scores into standings, inside its last transaction."""

from collections.abc import Sequence

from bot.store.database import Transaction
from bot.store.scores import Score
from bot.tables.table import Table


class Scorekeeper:
    async def score(self, transaction: Transaction, table: Table, scores: Sequence[Score]) -> None:
        return
