"""`/help`: one phone screen, from which a game is a tap away."""

import discord
from discord import ButtonStyle, app_commands

from bot.i18n import Text
from cogs.rules.cog import GUIDES
from cogs.services import Cog
from cogs.ui.interactions.options import say
from cogs.ui.pages.page import Block, Button, Page, Row, press_id, rows

STARTERS = (("solo", "duel", "daily"), ("tokken",))
"""A row for each game. The verb `new-<name>` belongs to that game's cog."""


class HelpCog(Cog):
    @app_commands.command(name="help", description=say("about-help"))
    @app_commands.allowed_contexts(guilds=True, dms=True)
    async def help_command(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as reply:
            await reply.private(_page(reply.text, in_server=interaction.guild_id is not None))


def _page(text: Text, in_server: bool) -> Page:
    start: list[Block] = [*_starters(text)] if in_server else [text("help-in-dm")]
    guides = (
        Button(text("help-button-rules", game=text(f"game-{game}")), press_id("open-guide", game))
        for game in GUIDES
    )
    return Page([text("help-games"), *start, text("help-commands"), *rows(guides)])


def _starters(text: Text) -> list[Row]:
    def button(name: str) -> Button:
        return Button(text(f"help-button-{name}"), press_id(f"new-{name}"), ButtonStyle.primary)

    return [Row(tuple(map(button, names))) for names in STARTERS]
