"""Handle `/stats`."""

from contextlib import suppress
from functools import partial

import discord

from bot.engine.errors import IllegalError
from bot.store.errors import StoreError
from bot.store.play.match import Person
from bot.store.play.venue import NO_SERVER
from cogs.services import Cog, slash
from cogs.stats.page import GameSection, stats_page
from cogs.ui.interactions.reply import Reply, shown_name
from cogs.ui.transport.failures import DeliveryError


class StatsCog(Cog):
    """Show the user their own record in this server or the DM, or another member's."""

    @slash()
    async def stats(self, reply: Reply, player: discord.User | None = None) -> None:
        asker = Person(reply.person.id, shown_name(reply.interaction.user))
        person = Person(player.id, shown_name(player)) if player else asker
        in_server = reply.scope_id != NO_SERVER
        if not in_server and person.id != asker.id:
            raise IllegalError("stats-own-in-dm")
        # Someone who has left the server comes with another name than they had in it.
        if isinstance(player or reply.interaction.user, discord.Member):
            await self.community.leaderboards.update_name(reply.scope_id, person)
        sections = [await self._section(reply, game, person) for game in self.tables.games]
        page = partial(stats_page, person, asker, text=reply.text, in_server=in_server)
        sent = await reply.private(page(sections))
        # Reviews take seconds, so they follow the answer. If they fail, it is still true.
        with suppress(DeliveryError, StoreError):
            for index, section in enumerate(sections):
                if section.trend.unreviewed:
                    await self.community.accuracy.catch_up(reply.scope_id, section.game, person.id)
                    sections[index] = await self._section(reply, section.game, person)
                    await reply.revise(sent, page(sections))

    async def _section(self, reply: Reply, game: str, person: Person) -> GameSection:
        stats, against = self.community.stats, None
        if person.id != reply.person.id:
            against = await stats.against(reply.scope_id, game, reply.person.id, person.id)
        trend = await self.community.accuracy.trend(reply.scope_id, game, person.id)
        streak = await self.community.daily.streak(reply.scope_id, game, person.id)
        record = await stats.of(reply.scope_id, game, person.id)
        return GameSection(game, record, against, trend, streak)
