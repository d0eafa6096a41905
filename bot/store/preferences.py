"""Store what each user and each server has chosen."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from cachetools import LRUCache

from bot.i18n import DEFAULT_LANGUAGE, Text
from bot.store import rows
from bot.store.database import Database, Reader, Transaction
from bot.store.play.match import Pace
from bot.tasks import KeyedLocks

CACHED = 20_000
USUAL_QUIET_HOURS = 23 * 60, 8 * 60
_LEARNT_BY_SENDING = {"dm_channel_id", "dm_closed", "dm_explained"}


@dataclass(frozen=True, slots=True)
class UserPreferences:
    """One user's settings, and what the bot has learnt about reaching them."""

    id: int
    language: str | None = None
    discord_language: str = DEFAULT_LANGUAGE
    turns_by_dm: bool = True
    auto_play: bool | None = None
    """`None` until they choose, which leaves it to the table's pace."""
    takes_invitations: bool = True
    dm_channel_id: int | None = None
    dm_closed: bool = False
    dm_explained: bool = False
    shows_reactions: bool = True
    """Whether their panels show reactions, and offer to send one."""
    time_zone: str | None = None
    """Their own, for their quiet hours. `None` leaves it to each table's server."""
    quiet_from: int = USUAL_QUIET_HOURS[0]
    """In minutes after midnight."""
    quiet_until: int = USUAL_QUIET_HOURS[1]
    away_until: float = 0.0
    """The end of their latest holiday."""

    @property
    def text(self) -> Text:
        return Text(self.language or self.discord_language)

    @property
    def has_quiet_hours(self) -> bool:
        return self.quiet_from != self.quiet_until

    @property
    def takes_dms(self) -> bool:
        return self.turns_by_dm and not self.dm_closed

    def auto_plays_at(self, pace: Pace) -> bool:
        """Return whether their only move is played for them, at a table with this pace."""
        return not pace.is_live if self.auto_play is None else self.auto_play


@dataclass(frozen=True, slots=True)
class GuildPreferences:
    """One server's settings, and whether the bot is still in it."""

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
    allows_reactions: bool = True
    chose_utc: bool = False
    was_greeted: bool = False
    """Also if the bot was not allowed to write, as a greeting gets one try."""

    @property
    def text(self) -> Text:
        return Text(self.language or self.discord_language)

    @property
    def chosen_time_zone(self) -> str | None:
        """Its zone, unless that is only the default, which says nothing of when people sleep."""
        return self.time_zone if self.time_zone != "UTC" or self.chose_utc else None


_TABLES: dict[type, str] = {UserPreferences: "users", GuildPreferences: "guilds"}
T = TypeVar("T", UserPreferences, GuildPreferences)


class Preferences:
    """Own the rows of users and servers, and keep them in memory too, as every tap reads them.

    A row is loaded and written only while its lock is held, which keeps the memory true.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        self._cache: LRUCache[tuple[str, int], Any] = LRUCache(CACHED)
        self._locks = KeyedLocks()

    async def user(self, user_id: int) -> UserPreferences:
        return await self._get(UserPreferences, user_id)

    async def guild(self, guild_id: int) -> GuildPreferences:
        return await self._get(GuildPreferences, guild_id)

    async def change_user(self, user_id: int, **changes: Any) -> UserPreferences:
        """Set some of a user's preferences, and return them all."""
        async with self._writing(UserPreferences, user_id) as transaction:
            # A DM that was under way when someone deleted their data must not bring their id back.
            if changes.keys() <= _LEARNT_BY_SENDING and not await _is_known(transaction, user_id):
                return UserPreferences(user_id)
            return await _change(transaction, UserPreferences, user_id, changes)

    async def change_guild(self, guild_id: int, **changes: Any) -> GuildPreferences:
        """Set some of a server's preferences, and return them all."""
        async with self._writing(GuildPreferences, guild_id) as transaction:
            return await _change(transaction, GuildPreferences, guild_id, changes)

    @asynccontextmanager
    async def deleting_user(self, user_id: int) -> AsyncIterator[Transaction]:
        """Delete a user's preferences, in one transaction with the block."""
        async with self._writing(UserPreferences, user_id) as transaction:
            yield transaction
            await transaction.run("DELETE FROM users WHERE id = ?", (user_id,))

    @asynccontextmanager
    async def deleting_guild(self, guild_id: int) -> AsyncIterator[Transaction]:
        """Delete a server's preferences, in one transaction with the block."""
        async with self._writing(GuildPreferences, guild_id) as transaction:
            yield transaction
            await transaction.run("DELETE FROM guilds WHERE id = ?", (guild_id,))

    async def _get(self, kind: type[T], row_id: int) -> T:
        key = _TABLES[kind], row_id
        if key not in self._cache:
            async with self._locks[key]:
                if key not in self._cache:  # The lock's last holder may have loaded it.
                    self._cache[key] = await _load(self._database.reader, kind, row_id)
        preferences: T = self._cache[key]
        return preferences

    @asynccontextmanager
    async def _writing(self, kind: type, row_id: int) -> AsyncIterator[Transaction]:
        key = _TABLES[kind], row_id
        async with self._locks[key]:
            try:
                async with self._database.transaction() as transaction:
                    yield transaction
            finally:
                # Not after the commit only, as one whose caller is cancelled may go through.
                self._cache.pop(key, None)


async def _is_known(reader: Reader, user_id: int) -> bool:
    sql = """SELECT EXISTS (SELECT 1 FROM users WHERE id = :user)
        OR EXISTS (SELECT 1 FROM players WHERE user_id = :user)"""
    return bool(await reader.value(sql, {"user": user_id}))


async def _load(reader: Reader, kind: type[T], row_id: int) -> T:
    row = await reader.row(f"SELECT * FROM {_TABLES[kind]} WHERE id = ?", (row_id,))
    return kind(row_id) if row is None else rows.read(kind, row)


async def _change(
    transaction: Transaction, kind: type[T], row_id: int, changes: dict[str, Any]
) -> T:
    changed = replace(await _load(transaction, kind, row_id), **changes)
    await transaction.replace(_TABLES[kind], rows.columns(changed))
    return changed
