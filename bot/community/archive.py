"""Finished matches, and who may replay them."""

from datetime import tzinfo

from bot.community import calendar
from bot.engine.errors import IllegalError
from bot.store import archive, matches
from bot.store.database import Database
from bot.store.records import LoggedMove
from bot.tables.service import Tables
from bot.tables.table import Table

LIST_LENGTH = 25


class Archive:
    def __init__(self, database: Database, tables: Tables) -> None:
        self._database = database
        self._tables = tables

    async def recent(
        self, guild_id: int, channel_id: int, user_id: int, limit: int = LIST_LENGTH
    ) -> list[Table]:
        """Their own in this server and the public ones of this channel, newest first.

        Half of the list is kept for their own, which a busy channel would push out.
        """
        reader = self._database.reader
        own = await archive.played_by(reader, guild_id, user_id, limit)
        public = await archive.public_in(reader, guild_id, channel_id, limit)
        kept = own[: limit // 2]
        others = sorted({*own, *public} - {*kept}, reverse=True)[: limit - len(kept)]
        return [await self._tables.get(each) for each in sorted(kept + others, reverse=True)]

    async def zone(self, guild_id: int) -> tzinfo:
        """To date that server's matches in."""
        return await calendar.zone_of(self._database.reader, guild_id)

    @staticmethod
    def is_public_in(table: Table, channel_id: int) -> bool:
        setup = table.match.setup
        return not setup.private and setup.channel_id == channel_id

    @classmethod
    def may_see(cls, table: Table, guild_id: int | None, channel_id: int, user_id: int) -> bool:
        """In a DM, which has no `guild_id`, their own matches of any server."""
        is_finished = table.has_started and table.is_over
        if not is_finished or guild_id not in (None, table.match.setup.guild_id):
            return False
        return cls.is_public_in(table, channel_id) or table.player(user_id) is not None

    async def open(
        self, match_id: int, guild_id: int | None, channel_id: int, user_id: int
    ) -> tuple[Table, list[LoggedMove]]:
        """The match and its log, for `Table.history`, if they may see it."""
        table = await self._tables.get(match_id)
        if not self.may_see(table, guild_id, channel_id, user_id):
            raise IllegalError("no-replay")
        return table, await matches.load_log(self._database.reader, match_id)
