"""Record the end of each match, and hand it to each follower exactly once."""

from collections.abc import Awaitable, Callable, Sequence
from typing import TypeAlias

from bot.store.database import Transaction
from bot.store.play import match_ends
from bot.store.records import scores
from bot.store.records.scores import Score
from bot.tables.outcomes import scores_of
from bot.tables.table import Table

Follower: TypeAlias = Callable[[Transaction, Table, Sequence[Score]], Awaitable[None]]


class MatchEnds:
    """Store each match's end, and have followers such as the scorekeeper act on it.

    A follower is called inside the match's last transaction, so what it writes is stored with
    the last move or not at all.
    """

    def __init__(self) -> None:
        self._followers: list[Follower] = []

    def subscribe(self, follower: Follower) -> None:
        self._followers.append(follower)

    async def record(self, transaction: Transaction, table: Table) -> None:
        """Store the scores and the end of a match that is just over, and call the followers."""
        earned = scores_of(table)
        await scores.insert(transaction, earned)
        await match_ends.append(transaction, table.id)
        for follower in self._followers:
            await follower(transaction, table, earned)
