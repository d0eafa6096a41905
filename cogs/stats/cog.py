"""Handle `/stats`."""

import discord
from discord import app_commands

from bot.store.records import Person
from cogs.services import Cog
from cogs.stats.page import Chapter, stats_page
from cogs.ui.interactions.options import describe, say
from cogs.ui.interactions.reply import Reply, shown_name


class StatsCog(Cog):
    """Show the user their own record in this server, or another member's."""

    @app_commands.command(description=say("about-stats"))
    @describe("stats", "player")
    async def stats(
        self, interaction: discord.Interaction, player: discord.User | None = None
    ) -> None:
        async with self.answering(interaction) as reply:
            community = self.app.community
            person = Person(player.id, shown_name(player)) if player else reply.person
            # Someone who has left the server comes with another name than they had in it.
            if isinstance(player or interaction.user, discord.Member):
                await community.leaderboards.update_name(reply.guild_id, person)
            chapters = [await self._chapter(reply, game, person) for game in self.tables.games]
            streak = await community.daily.streak(reply.guild_id, person.id)
            await reply.private(stats_page(person, reply.person, chapters, streak, reply.text))

    async def _chapter(self, reply: Reply, game: str, person: Person) -> Chapter:
        stats, against = self.app.community.stats, None
        if person.id != reply.person.id:
            against = await stats.against(reply.guild_id, game, reply.person.id, person.id)
        return Chapter(game, await stats.of(reply.guild_id, game, person.id), against)
