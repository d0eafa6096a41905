"""Open someone's attempt at the daily code: of this server, or in a DM of one of theirs."""

import asyncio
from collections.abc import Sequence

import discord

from bot.engine.errors import IllegalError
from bot.names import plain
from bot.store.play.match import Person
from bot.store.play.venue import Venue, VenueKind
from cogs.services import Cog, on_tap
from cogs.ui.interactions.reply import Reply, shown_name
from cogs.ui.pages.page import Button, Page, button_id, rows
from cogs.ui.transport.failures import DeliveryError

MOST_SERVERS = 10
"""Each server that a user may be in costs a request."""


class DailyCog(Cog):
    """Serve every button that leads to the daily code."""

    @on_tap("post-play")
    async def open_from_post(self, reply: Reply, _day: str) -> None:
        """Open today's attempt, however old the post is."""
        await self.open(reply)

    @on_tap("daily-of")
    async def open_chosen(self, reply: Reply, guild_id: int) -> None:
        await self._open_by_dm(reply, [guild_id])

    @on_tap("new-daily")
    async def open(self, reply: Reply) -> None:
        if reply.is_in_dm:
            await self._open_by_dm(reply, await self._likely_servers(reply.person.id))
        else:
            venue = Venue(VenueKind.PRIVATE, reply.channel_id)
            await self._present(reply, reply.guild_id, venue, reply.person)

    async def _open_by_dm(self, reply: Reply, guild_ids: Sequence[int]) -> None:
        """Open an attempt in the one server among these that the user is in, or ask which."""
        if not reply.is_in_dm:
            raise IllegalError("unknown-button")
        members = await self._memberships(reply.person.id, guild_ids)
        if not members:
            raise IllegalError("no-server-for-daily")
        if len(members) == 1:
            (member,), venue = members, Venue(VenueKind.DM, reply.channel_id)
            await self._present(
                reply, member.guild.id, venue, Person(member.id, shown_name(member))
            )
            return
        servers = (Button(plain(m.guild.name), button_id("daily-of", m.guild.id)) for m in members)
        await reply.private(Page([reply.text("which-server"), *rows(servers, per_row=1)]))

    async def _likely_servers(self, user_id: int) -> list[int]:
        """Return the servers in which a user has played, and all the others if there are few."""
        played_in = await self.community.archive.servers_of(user_id, MOST_SERVERS)
        servers = self.services.access.servers()
        others = [each.id for each in servers] if len(servers) <= MOST_SERVERS else []
        return list(dict.fromkeys([*played_in, *others]))

    async def _memberships(self, user_id: int, guild_ids: Sequence[int]) -> list[discord.Member]:
        access = self.services.access
        try:
            found = await asyncio.gather(*(access.member(at, user_id) for at in guild_ids))
        except DeliveryError:
            raise IllegalError("servers-unknown") from None
        return [member for member in found if member is not None]

    async def _present(self, reply: Reply, guild_id: int, venue: Venue, person: Person) -> None:
        table = await self.community.daily.open(guild_id, venue, person, reply.interaction.id)
        await self.responder.present(reply, table)
