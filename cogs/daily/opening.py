"""Open someone's daily attempt: in this server, or in a DM for one of theirs."""

import asyncio
from collections.abc import Sequence

import discord

from bot.engine.errors import IllegalError
from bot.names import plain
from bot.store.play.match import Person
from bot.store.play.venue import Venue, VenueKind
from cogs.services import Services
from cogs.ui.interactions.reply import Reply, shown_name
from cogs.ui.pages.page import Button, Page, button_id, rows
from cogs.ui.transport.failures import DeliveryError

MOST_SERVERS = 10
"""Each server that a user may be in costs a request."""


async def open_daily(services: Services, reply: Reply, game: str) -> None:
    if reply.is_in_dm:
        await open_by_dm(services, reply, game, await _likely_servers(services, reply.person.id))
    else:
        venue = Venue(VenueKind.PRIVATE, reply.channel_id)
        await _present(services, reply, game, reply.guild_id, venue, reply.person)


async def open_by_dm(services: Services, reply: Reply, game: str, guild_ids: Sequence[int]) -> None:
    """Open an attempt in the one server among these that the user is in, or ask which."""
    if not reply.is_in_dm:
        raise IllegalError("unknown-button")
    members = await _memberships(services, reply.person.id, guild_ids)
    if not members:
        raise IllegalError("no-server-for-daily", game=game)
    if len(members) == 1:
        (member,), venue = members, Venue(VenueKind.DM, reply.channel_id)
        person = Person(member.id, shown_name(member))
        await _present(services, reply, game, member.guild.id, venue, person)
        return
    guilds = (each.guild for each in members)
    servers = (Button(plain(each.name), button_id("daily-of", each.id, game)) for each in guilds)
    await reply.private(Page([reply.text("which-server", game=game), *rows(servers, per_row=1)]))


async def _likely_servers(services: Services, user_id: int) -> list[int]:
    """Return the servers in which a user has played, and all the others if there are few."""
    played_in = await services.app.community.archive.servers_of(user_id, MOST_SERVERS)
    servers = services.access.servers()
    others = [each.id for each in servers] if len(servers) <= MOST_SERVERS else []
    return list(dict.fromkeys([*played_in, *others]))


async def _memberships(
    services: Services, user_id: int, guild_ids: Sequence[int]
) -> list[discord.Member]:
    try:
        found = await asyncio.gather(*(services.access.member(at, user_id) for at in guild_ids))
    except DeliveryError:
        raise IllegalError("servers-unknown") from None
    return [member for member in found if member is not None]


async def _present(
    services: Services, reply: Reply, game: str, guild_id: int, venue: Venue, person: Person
) -> None:
    daily = services.app.community.daily
    table = await daily.open(guild_id, game, venue, person, reply.interaction.id)
    await services.responder.present(reply, table)
