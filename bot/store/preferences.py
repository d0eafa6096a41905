"""Store what each user and each server has chosen."""

import json
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import asdict, dataclass, replace
from typing import Any, TypeVar

from cachetools import LRUCache

from bot.i18n import DEFAULT_LANGUAGE, Text
from bot.store.database import Database, Reader, Transaction
from bot.store.play.match import Pace
from bot.tasks import KeyedLocks

CACHED = 20_000
_LEARNT_BY_SENDING = {"dm_channel_id", "dm_closed", "dm_explained"}

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class UserPreferences:
    """These are one user's settings, and what the bot has learnt about reaching them."""

    id: int
    language: str | None = None
    discord_language: str = DEFAULT_LANGUAGE
    turns_by_dm: bool = True
    auto_play: bool = False
    takes_invitations: bool = True
    dm_channel_id: int | None = None
    dm_closed: bool = False
    dm_explained: bool = False

    @property
    def text(self) -> Text:
        return Text(self.language or self.discord_language)

    @property
    def takes_dms(self) -> bool:
        return self.turns_by_dm and not self.dm_closed


@dataclass(frozen=True, slots=True)
class GuildPreferences:
    """These are one server's settings, and whether the bot is still in it."""

    id: int
    language: str | None = None
    discord_language: str = DEFAULT_LANGUAGE
    time_zone: str = "UTC"
    pace: Pace = Pace.LIVE
    channel_ids: tuple[int, ...] = ()
    """Where tables may be opened. Empty means everywhere."""
    preset: str = "tokken"
    board: str = "tokken"
    deal: str = "two_decks"
    house_rules: tuple[str, ...] = ()
    """The server's default Tokken has these switches on and all others off, whatever `preset`."""
    uses_threads: bool = False
    """Whether each table moves to a thread of its own when it starts."""
    private_solos: bool = False
    """Whether a solo game is private unless its player says otherwise."""
    removed_at: float | None = None
    """When the bot was removed from the server."""
    used_without_bot_at: float | None = None
    """About when it last used a command while the bot was no member, which Discord allows."""

    @property
    def text(self) -> Text:
        return Text(self.language or self.discord_language)


class Preferences:
    """Own the rows of users and servers, and keep them in memory too, as every tap reads them.

    A row is loaded and written only while its lock is held, which keeps the memory true.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        self._cache: LRUCache[tuple[str, int], Any] = LRUCache(CACHED)
        self._locks = KeyedLocks()

    async def user(self, user_id: int) -> UserPreferences:
        return await self._get("users", user_id, _load_user)

    async def guild(self, guild_id: int) -> GuildPreferences:
        return await self._get("guilds", guild_id, _load_guild)

    async def change_user(self, user_id: int, **changes: Any) -> UserPreferences:
        """Set some of a user's preferences, and return them all."""
        async with self._writing("users", user_id) as transaction:
            # A DM that was under way when someone deleted their data must not bring their id back.
            if changes.keys() <= _LEARNT_BY_SENDING and not await _is_known(transaction, user_id):
                return UserPreferences(user_id)
            user = replace(await _load_user(transaction, user_id), **changes)
            await transaction.replace("users", _as_row(user))
        return user

    async def change_guild(self, guild_id: int, **changes: Any) -> GuildPreferences:
        """Set some of a server's preferences, and return them all."""
        async with self._writing("guilds", guild_id) as transaction:
            guild = replace(await _load_guild(transaction, guild_id), **changes)
            await transaction.replace("guilds", _as_row(guild))
        return guild

    @asynccontextmanager
    async def deleting_user(self, user_id: int) -> AsyncIterator[Transaction]:
        """Delete a user's preferences, in one transaction with the block."""
        async with self._writing("users", user_id) as transaction:
            yield transaction
            await transaction.run("DELETE FROM users WHERE id = ?", (user_id,))

    @asynccontextmanager
    async def deleting_guild(self, guild_id: int) -> AsyncIterator[Transaction]:
        """Delete a server's preferences, in one transaction with the block."""
        async with self._writing("guilds", guild_id) as transaction:
            yield transaction
            await transaction.run("DELETE FROM guilds WHERE id = ?", (guild_id,))

    async def _get(self, table: str, row_id: int, load: Callable[[Reader, int], Awaitable[T]]) -> T:
        key = table, row_id
        if key not in self._cache:
            async with self._locks[key]:
                self._cache[key] = await load(self._database.reader, row_id)
        preferences: T = self._cache[key]
        return preferences

    @asynccontextmanager
    async def _writing(self, table: str, row_id: int) -> AsyncIterator[Transaction]:
        async with self._locks[table, row_id]:
            try:
                async with self._database.transaction() as transaction:
                    yield transaction
            finally:
                self._cache.pop((table, row_id), None)


def _as_row(preferences: UserPreferences | GuildPreferences) -> dict[str, Any]:
    return {
        name: json.dumps(value) if isinstance(value, tuple) else value
        for name, value in asdict(preferences).items()
    }


async def _is_known(reader: Reader, user_id: int) -> bool:
    sql = """SELECT EXISTS (SELECT 1 FROM users WHERE id = :user)
        OR EXISTS (SELECT 1 FROM players WHERE user_id = :user)"""
    return bool(await reader.value(sql, {"user": user_id}))


async def _load_user(reader: Reader, user_id: int) -> UserPreferences:
    row = await reader.row("SELECT * FROM users WHERE id = ?", (user_id,))
    if row is None:
        return UserPreferences(user_id)
    switches = ("turns_by_dm", "auto_play", "takes_invitations", "dm_closed", "dm_explained")
    return UserPreferences(**_columns(row, {name: bool(row[name]) for name in switches}))


async def _load_guild(reader: Reader, guild_id: int) -> GuildPreferences:
    row = await reader.row("SELECT * FROM guilds WHERE id = ?", (guild_id,))
    if row is None:
        return GuildPreferences(guild_id)
    lists = {name: tuple(json.loads(row[name])) for name in ("channel_ids", "house_rules")}
    switches = {name: bool(row[name]) for name in ("uses_threads", "private_solos")}
    return GuildPreferences(**_columns(row, {"pace": Pace(row["pace"]), **lists, **switches}))


def _columns(row: sqlite3.Row, converted: dict[str, Any]) -> dict[str, Any]:
    return {**dict(row), **converted}
