"""What each user and each server has chosen. Read on nearly every tap, so kept in memory too."""

import json
import sqlite3
from collections.abc import Awaitable, Callable
from dataclasses import asdict, dataclass, replace
from typing import Any, TypeVar

from cachetools import LRUCache

from bot.i18n import DEFAULT_LANGUAGE, Text
from bot.store.database import Database, Reader
from bot.store.records import Pace

CACHED = 10_000
_LEARNT_BY_SENDING = {"dm_channel_id", "dm_closed", "dm_explained"}

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class UserPreferences:
    id: int
    language: str | None = None
    discord_language: str = DEFAULT_LANGUAGE
    turns_by_dm: bool = True
    auto_play: bool = False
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
    id: int
    language: str | None = None
    discord_language: str = DEFAULT_LANGUAGE
    time_zone: str = "UTC"
    pace: Pace = Pace.LIVE
    channel_ids: tuple[int, ...] = ()
    """Where tables may be opened. Empty means everywhere."""
    house_rules: tuple[str, ...] = ()
    removed_at: float | None = None
    """When the bot was removed from the server."""

    @property
    def text(self) -> Text:
        return Text(self.language or self.discord_language)


class Preferences:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._users: LRUCache[int, UserPreferences] = LRUCache(CACHED)
        self._guilds: LRUCache[int, GuildPreferences] = LRUCache(CACHED)
        self._times_forgotten = 0

    async def user(self, user_id: int) -> UserPreferences:
        return await self._cached(self._users, user_id, _load_user)

    async def guild(self, guild_id: int) -> GuildPreferences:
        return await self._cached(self._guilds, guild_id, _load_guild)

    async def change_user(self, user_id: int, **changes: Any) -> UserPreferences:
        """A DM that was under way when someone deleted their data doesn't bring their id back."""
        async with self._database.transaction() as transaction:
            if changes.keys() <= _LEARNT_BY_SENDING and not await _is_known(transaction, user_id):
                return UserPreferences(user_id)
            user = replace(await _load_user(transaction, user_id), **changes)
            await transaction.run(*_replacement("users", asdict(user)))
        self._users[user_id] = user
        return user

    async def change_guild(self, guild_id: int, **changes: Any) -> GuildPreferences:
        async with self._database.transaction() as transaction:
            guild = replace(await _load_guild(transaction, guild_id), **changes)
            await transaction.run(*_replacement("guilds", asdict(guild)))
        self._guilds[guild_id] = guild
        return guild

    def forget_cached(self) -> None:
        """To be called after rows were deleted behind this object's back."""
        self._users.clear()
        self._guilds.clear()
        self._times_forgotten += 1

    async def _cached(
        self, cache: LRUCache[int, T], key: int, load: Callable[[Reader, int], Awaitable[T]]
    ) -> T:
        while key not in cache:
            times_forgotten = self._times_forgotten
            loaded = await load(self._database.reader, key)
            if times_forgotten == self._times_forgotten:
                cache.setdefault(key, loaded)
        return cache[key]


def _replacement(table: str, columns: dict[str, Any]) -> tuple[str, list[Any]]:
    values = [
        json.dumps(value) if isinstance(value, tuple) else value for value in columns.values()
    ]
    marks = ", ".join("?" * len(columns))
    return f"REPLACE INTO {table} ({', '.join(columns)}) VALUES ({marks})", values


async def _is_known(reader: Reader, user_id: int) -> bool:
    sql = """SELECT EXISTS (SELECT 1 FROM users WHERE id = :user)
        OR EXISTS (SELECT 1 FROM players WHERE user_id = :user)"""
    return bool(await reader.value(sql, {"user": user_id}))


async def _load_user(reader: Reader, user_id: int) -> UserPreferences:
    row = await reader.row("SELECT * FROM users WHERE id = ?", (user_id,))
    if row is None:
        return UserPreferences(user_id)
    switches = ("turns_by_dm", "auto_play", "dm_closed", "dm_explained")
    return UserPreferences(**_columns(row, {name: bool(row[name]) for name in switches}))


async def _load_guild(reader: Reader, guild_id: int) -> GuildPreferences:
    row = await reader.row("SELECT * FROM guilds WHERE id = ?", (guild_id,))
    if row is None:
        return GuildPreferences(guild_id)
    lists = {name: tuple(json.loads(row[name])) for name in ("channel_ids", "house_rules")}
    return GuildPreferences(**_columns(row, {"pace": Pace(row["pace"]), **lists}))


def _columns(row: sqlite3.Row, converted: dict[str, Any]) -> dict[str, Any]:
    return {**dict(row), **converted}
