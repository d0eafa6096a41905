"""Find finished matches, and decide who may replay them."""

from datetime import tzinfo

from bot.community.time_zones import calendar
from bot.engine.errors import IllegalError
from bot.store.database import Database
from bot.store.play import archive, matches
from bot.store.play.match import LoggedMove
from bot.store.privacy import guilds
from bot.tables.service import Tables
from bot.tables.table import Table

LIST_LENGTH = 25


class Archive:
    """Lets people find the matches that they played, or that were shown in their channel."""

    def __init__(self, database: Database, tables: Tables) -> None:
        self._database = database
        self._tables = tables

    async def recent(
        self, guild_id: int, channel_id: int, user_id: int, limit: int = LIST_LENGTH
    ) -> list[Table]:
        """Return a user's own matches in this server and this channel's shared ones, newest first.

        Half of the list is kept for their own, which a busy channel would push out.
        """
        reader = self._database.reader
        own = await archive.played_by(reader, guild_id, user_id, limit)
        public = await archive.shared_in(reader, guild_id, channel_id, limit)
        kept = own[: limit // 2]
        others = sorted({*own, *public} - {*kept}, reverse=True)[: limit - len(kept)]
        return [await self._tables.get(each) for each in sorted(kept + others, reverse=True)]

    async def servers_of(self, user_id: int, limit: int) -> list[int]:
        """Return the servers in which a user has played, the most recent first."""
        return await guilds.played_in(self._database.reader, user_id, limit)

    async def zone(self, guild_id: int) -> tzinfo:
        """Return the time zone in which a server's matches are dated."""
        return await calendar.zone_of(self._database.reader, guild_id)

    async def open(
        self, match_id: int, guild_id: int | None, channel_id: int, user_id: int
    ) -> tuple[Table, list[LoggedMove]]:
        """Return a finished match and its log, or refuse if the user may not see it.

        In a DM, which has no `guild_id`, they may see their own matches of any server.
        """
        table = await self._tables.get(match_id)
        is_finished = table.has_started and table.is_over
        is_of_server = guild_id in (None, table.match.setup.guild_id)
        if not (is_finished and is_of_server and table.is_visible_to(user_id, channel_id)):
            raise IllegalError("no-replay")
        return table, await matches.load_log(self._database.reader, match_id)
