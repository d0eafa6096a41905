"""Bring people who want the same game to the same table."""

from bot.engine.errors import IllegalError
from bot.engine.game import Level
from bot.store.play.match import Setup
from bot.tables import lobby
from bot.tables.table import Table
from cogs.services import Cog, Services, on_tap
from cogs.table.listing import can_see, entry, join_button
from cogs.table.venue import check_venue, venue_here
from cogs.ui.interactions.reply import Reply
from cogs.ui.pages.page import Button, Page, button_id, digest, lines, rows

MOST_OFFERED = 3


class WaitingCog(Cog):
    """Serve the buttons that join a table from a list, or open one's own after all."""

    async def find(self, reply: Reply, match_id: int) -> Table:
        reply.match_id = match_id
        table = await self.tables.get(match_id)
        is_here = table.match.setup.guild_id == reply.interaction.guild_id
        if not (table.player(reply.person.id) or (is_here and can_see(reply, table.venue))):
            raise IllegalError("no-such-table")
        reply.require_newer_than(table.match)
        return table

    @on_tap("join-listed")
    async def join(self, reply: Reply, table: Table, changes: int) -> None:
        guild = await self.app.preferences.guild(table.match.setup.guild_id)
        await check_venue(reply, self.services.access, guild, table.venue)
        player = table.player(reply.person.id)
        if player and player.must_rejoin:
            raise IllegalError("rules-changed")  # A list doesn't show the rules to accept.
        table = await self.tables.act(table.id, reply.person, lobby.join, None, changes)
        waits = "joined-rematch" if table.match.starts_itself else "joined-lobby"
        key = waits if table.is_lobby else "joined-match"
        await reply.update_or_private(reply.text(key, link=await self.responder.link(table)))

    @on_tap("open-own")
    async def open_own(self, reply: Reply, table: Table, level: str, wanted: str) -> None:
        """Open a lobby like the one that was offered, as long as that is still what was wanted."""
        offered = table.match.setup
        if _wish(offered) != wanted or level not in list(Level):
            raise IllegalError("offer-outdated")
        guild = await self.app.preferences.guild(reply.guild_id)
        venue = venue_here(reply, guild, private=False)
        await check_venue(reply, self.services.access, guild, venue)
        setup = Setup(
            game=offered.game,
            guild_id=guild.id,
            options=offered.options,
            pace=offered.pace,
            level=Level(level),
            occasion=offered.occasion,
            request_id=reply.interaction.id,
        )
        table = await self.tables.open(setup, venue, {0: reply.person}, host=reply.person)
        await self.responder.present(reply, table)


async def offer_waiting(services: Services, reply: Reply, setup: Setup) -> bool:
    """Answer with the lobbies that wait for a match like this, and return whether any do."""
    tables, text = services.app.tables, reply.text
    alike = [
        await tables.get(match.id)
        for match in await tables.open_matches_in(setup.guild_id)
        if match.state is None
        and _wish(match.setup) == _wish(setup)
        and can_see(reply, match.venue)
        and not services.access.known_cause(setup.guild_id, match.venue)
    ]
    fitting = [each for each in alike if _is_open_to(each, reply.person.id)]
    if not fitting:
        return False
    fitting.sort(
        key=lambda each: (not each.venue.is_in(reply.channel_id), len(each.free_seats), each.id)
    )
    offered = fitting[:MOST_OFFERED]
    entries = [entry(reply, each, await services.responder.link(each)) for each in offered]
    own = Button(
        text("button-open-own"),
        button_id("open-own", offered[0].id, setup.level, _wish(setup)),
    )
    said = lines(text("tables-waiting", count=len(offered)), *entries)
    await reply.private(
        Page([said, *rows(join_button(each, text) for each in offered), *rows([own])])
    )
    return True


def _is_open_to(table: Table, user_id: int) -> bool:
    """Return whether a lobby would be glad of this user. A rematch waits only for its own."""
    is_stranger = table.match.setup.rematch_of is not None and not table.player(user_id)
    return lobby.may_join(table, user_id) and not is_stranger


def _wish(setup: Setup) -> str:
    """Return a digest of what two people have to want alike to share a table."""
    rules = sorted(setup.options.items())
    return digest((setup.game, rules, setup.pace.value, setup.occasion.kind.value))
