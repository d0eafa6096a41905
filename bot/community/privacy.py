"""Give people a copy of their data, and delete it when they ask."""

import asyncio
import json
from contextlib import suppress

from bot.community.daily import Daily
from bot.community.tournaments.director import Director
from bot.community.tournaments.service import Tournaments
from bot.engine.errors import IllegalError
from bot.store import personal, tournaments
from bot.store.database import Database
from bot.store.errors import StoreError
from bot.store.records import Person
from bot.tables import presence
from bot.tables.service import Tables


class Privacy:
    """Export and delete what is stored about one user, across all servers."""

    def __init__(
        self,
        database: Database,
        tables: Tables,
        daily: Daily,
        service: Tournaments,
        director: Director,
    ) -> None:
        self._database = database
        self._tables = tables
        self._daily = daily
        self._tournaments = service
        self._director = director

    async def export(self, user_id: int) -> bytes:
        """Return a user's data as JSON. Their moves are left out while those hold a secret."""
        reader = self._database.reader
        data = await personal.collect(reader, user_id)
        secret = await self._daily.secret_attempts(user_id)
        for match in data["matches"]:
            if match["ending"] and match["match_id"] not in secret:
                match["seat_moves"] = await personal.own_moves(reader, match["match_id"], user_id)
        copy = {"user_id": user_id, **data}
        return (await asyncio.to_thread(json.dumps, copy, indent=1, ensure_ascii=False)).encode()

    async def delete(self, user_id: int) -> None:
        """Delete a user's data. They first leave their tournaments and tables, as if by choice."""
        showing_name = await self._tournaments.open_naming(user_id)
        await self._director.keep_out(user_id)
        for match in await self._tables.open_matches_of(user_id):
            with suppress(IllegalError):  # It ended in the meantime.
                await self._tables.act(match.id, Person(user_id, ""), presence.remove_nameless)
        async with self._tables.erasing(user_id) as transaction:
            await self._daily.keep_attempts_spent(transaction, user_id)
            await personal.erase_records(transaction, user_id)
            await tournaments.erase_user(transaction, user_id)
        for tournament in showing_name:
            self._tournaments.announce(tournament.id)
        with suppress(StoreError):
            await personal.empty_journal(self._database.reader)
