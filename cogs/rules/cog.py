"""Handle `/rules`, and the turning of its pages."""

import discord
from discord import app_commands

from bot.engine.errors import IllegalError
from bot.i18n import Text
from cogs.services import Cog, Services, on_tap
from cogs.ui.interactions.options import choices, describe, say
from cogs.ui.interactions.reply import Reply
from cogs.ui.pages.guide import guide_page
from cogs.ui.pages.page import Page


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
        await reply.private(self._page(game, 1, reply.text))

    @on_tap("guide")
    async def turn_page(self, reply: Reply, game: str, number: int) -> None:
        await reply.update_or_private(self._page(game, number, reply.text))

    def _page(self, game: str, number: int, text: Text) -> Page:
        presenter = self.services.presenters.get(game)
        if presenter is None or not 1 <= number <= len(presenter.lessons):
            raise IllegalError("unknown-button")
        return guide_page(game, presenter.lessons, number, text)
