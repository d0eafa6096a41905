"""A copy of someone's data, its deletion, and that of a server's."""

import asyncio
import json
from collections.abc import Iterable
from contextlib import suppress

from bot.community.daily import Daily
from bot.community.sweeper import Sweeper
from bot.engine.errors import IllegalError
from bot.store import guilds, matches, messages, personal
from bot.store.database import Database
from bot.store.errors import StoreError
from bot.store.preferences import Preferences
from bot.store.records import Person
from bot.tables import presence
from bot.tables.ports import Clock
from bot.tables.service import Tables


class Privacy:
    def __init__(
        self,
        database: Database,
        preferences: Preferences,
        tables: Tables,
        daily: Daily,
        clock: Clock,
    ) -> None:
        self._database = database
        self._preferences = preferences
        self._tables = tables
        self._daily = daily
        self._clock = clock
        self.sweeper = Sweeper(database, clock, self._forget_cached)

    async def export(self, user_id: int) -> bytes:
        """JSON in UTF-8. A match comes with their seat's moves once those give nothing away."""
        reader = self._database.reader
        data = await personal.collect(reader, user_id)
        for match in data["matches"]:
            if match["ending"] and not await self._daily.lasts(match["guild_id"], match["event"]):
                match["seat_moves"] = await personal.moves_of_seat(
                    reader, match["match_id"], match["seat"]
                )
        copy = {"user_id": user_id, **data}
        return (await asyncio.to_thread(json.dumps, copy, indent=1, ensure_ascii=False)).encode()

    async def delete(self, user_id: int) -> None:
        """In every server. They first leave their open tables, as if by their own hand."""
        for match in await self._tables.open_for_user(user_id):
            with suppress(IllegalError):  # It ended in the meantime.
                await self._tables.act(match.id, Person(user_id, ""), presence.leave)
        async with self._database.transaction() as transaction:
            if await matches.open_for_user(transaction, user_id):
                raise IllegalError("still-seated")
            await self._daily.keep_attempts_spent(transaction, user_id)
            changed = await personal.erase(transaction, user_id)
        try:
            # Reads are served in order, so after this one none can put an old row in a cache.
            stale = await messages.stale_matches(self._database.reader)
        finally:
            self._forget_cached()
        for match_id in changed.intersection(stale):
            table = await self._tables.get(match_id)
            for display in self._tables.displays:
                display.show(table)
        with suppress(StoreError):
            await personal.empty_journal(self._database.reader)

    async def guild_removed(self, guild_id: int) -> None:
        if (await self._preferences.guild(guild_id)).removed_at is None:
            await self._preferences.change_guild(guild_id, removed_at=self._clock.now())
            await self.sweeper.look_again()

    async def guild_joined(self, guild_id: int) -> None:
        if (await self._preferences.guild(guild_id)).removed_at is not None:
            await self._preferences.change_guild(guild_id, removed_at=None)
            await self.sweeper.look_again()

    async def reconcile(self, present_guild_ids: Iterable[int]) -> None:
        """Takes every server that the bot is in: of all shards, and unavailable ones too."""
        present = set(present_guild_ids)
        for guild_id, is_removed in (await guilds.known(self._database.reader)).items():
            if is_removed and guild_id in present:
                await self.guild_joined(guild_id)
            elif not is_removed and guild_id not in present:
                await self.guild_removed(guild_id)

    def _forget_cached(self) -> None:
        self._tables.forget_cached()
        self._preferences.forget_cached()
