"""Keep a result or a position from being posted twice, across taps, panels and restarts."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.engine.errors import IllegalError
from bot.store.database import Database
from bot.store.play import shares
from bot.store.play.shares import Share
from bot.tasks import KeyedLocks


class Sharing:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._locks = KeyedLocks()

    @asynccontextmanager
    async def once(self, share: Share) -> AsyncIterator[None]:
        """Run the block that posts a share, or refuse if it has been posted already.

        If the block fails, the share can be tried again. A second tap waits to learn which it is.
        """
        async with self._locks[share]:
            async with self._database.transaction() as transaction:
                if not await shares.add(transaction, share):
                    raise IllegalError("already-shared")
            try:
                yield
            except BaseException:
                async with self._database.transaction() as transaction:
                    await shares.remove(transaction, share)
                raise
