"""Handle `/rules`, and the turning of its pages."""

from collections.abc import Sequence

import discord
from discord import app_commands

from bot.engine.errors import IllegalError
from cogs.services import Cog, Services, on_tap
from cogs.ui.interactions.options import choices, describe, say
from cogs.ui.interactions.reply import Reply
from cogs.ui.pages.guide import guide_page
from cogs.ui.pages.page import Page
from cogs.ui.pages.presenter import Starter


class RulesCog(Cog):
    """Show each registered game's guide, a page at a time."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        app_commands.choices(game=choices("game", services.presenters))(self.rules)

    @app_commands.command(description=say("about-rules"))
    @app_commands.allowed_contexts(guilds=True, dms=True)
    @describe("rules", "game")
    async def rules(self, interaction: discord.Interaction, game: str) -> None:
        async with self.answering(interaction) as reply:
            await self.open_guide(reply, game)

    @on_tap("open-guide")
    async def open_guide(self, reply: Reply, game: str) -> None:
        await reply.private(self._page(game, 1, reply))

    @on_tap("guide")
    async def turn_page(self, reply: Reply, game: str, number: int) -> None:
        await reply.update_or_private(self._page(game, number, reply))

    def _page(self, game: str, number: int, reply: Reply) -> Page:
        presenter = self.services.presenters.get(game)
        if presenter is None or not 1 <= number <= len(presenter.lessons):
            raise IllegalError("unknown-button")
        starter = play_starter(presenter.starters, reply.interaction.guild_id is not None)
        return guide_page(game, presenter.lessons, number, reply.text, starter)


def play_starter(starters: Sequence[Starter], in_server: bool) -> str | None:
    """Return the starter behind Play: the first that needs no server, or else one that works."""
    anywhere = [starter for starter in starters if not starter.needs_server]
    usable = anywhere or (starters if in_server else ())
    return usable[0].name if usable else None
