"""Handle `/stats`."""

from contextlib import suppress
from functools import partial

import discord

from bot.engine.errors import IllegalError
from bot.store.errors import StoreError
from bot.store.play.match import Person
from bot.store.play.venue import NO_SERVER
from cogs.services import Cog, slash
from cogs.stats.page import Chapter, stats_page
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
        chapters = [await self._chapter(reply, game, person) for game in self.tables.games]
        streak = await self.community.daily.streak(reply.scope_id, person.id)
        page = partial(
            stats_page, person, asker, daily=streak, text=reply.text, in_server=in_server
        )
        sent = await reply.private(page(chapters))
        # Reviews take seconds, so they follow the answer. If they fail, it is still true.
        with suppress(DeliveryError, StoreError):
            for index, chapter in enumerate(chapters):
                if chapter.trend.unreviewed:
                    await self.community.accuracy.catch_up(reply.scope_id, chapter.game, person.id)
                    chapters[index] = await self._chapter(reply, chapter.game, person)
                    await reply.revise(sent, page(chapters))

    async def _chapter(self, reply: Reply, game: str, person: Person) -> Chapter:
        stats, against = self.community.stats, None
        if person.id != reply.person.id:
            against = await stats.against(reply.scope_id, game, reply.person.id, person.id)
        trend = await self.community.accuracy.trend(reply.scope_id, game, person.id)
        return Chapter(game, await stats.of(reply.scope_id, game, person.id), against, trend)
