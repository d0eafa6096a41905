"""Record the end of each match, and hand it to each follower exactly once."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import TypeAlias

from bot.engine.game import AnyGame
from bot.faults import log_fault
from bot.store.database import Database, Transaction
from bot.store.play import match_ends, matches
from bot.store.records import scores
from bot.store.records.scores import Score
from bot.tables.outcomes import scores_of
from bot.tables.table import Table

CAUGHT_UP_AT_ONCE = 200

Follower: TypeAlias = Callable[[Transaction, Table, Sequence[Score]], Awaitable[None]]


class MatchEnds:
    """Store each match's end as an event, which followers such as the scorekeeper act on.

    A follower is called inside the match's last transaction, so what it writes is stored with
    the last move or not at all. One that is new gets all earlier ends when the bot starts.
    """

    def __init__(self, games: Mapping[str, AnyGame], database: Database) -> None:
        self._games = games
        self._database = database
        self._followers: dict[str, Follower] = {}

    def subscribe(self, name: str, follower: Follower) -> None:
        """Add a follower before the start. Its progress is stored under `name`, so keep that."""
        self._followers[name] = follower

    async def record(self, transaction: Transaction, table: Table) -> None:
        """Store the scores and the end of a match that is just over, and call the followers."""
        earned = scores_of(table)
        await scores.insert(transaction, earned)
        end = await match_ends.append(transaction, table.id)
        for name, follower in self._followers.items():
            await follower(transaction, table, earned)
            await match_ends.mark_read(transaction, name, end)

    async def catch_up(self) -> None:
        """Give each follower the ends that it has not had. Call it before any match can end."""
        for name, follower in self._followers.items():
            while ends := await match_ends.unread(self._database.reader, name, CAUGHT_UP_AT_ONCE):
                async with self._database.transaction() as transaction:
                    for end in ends:
                        await self._replay(transaction, end.match_id, follower)
                    await match_ends.mark_read(transaction, name, ends[-1])

    async def _replay(self, transaction: Transaction, match_id: int, follower: Follower) -> None:
        match = await matches.load(transaction, match_id)
        assert match is not None
        try:
            table = Table.of(match, self._games[match.setup.game])
        except Exception as error:
            log_fault(error, "counting an earlier result", match_id)
            return
        await follower(transaction, table, await scores.load(transaction, match_id))
