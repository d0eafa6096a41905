"""`/rules`, and turning its pages."""

from collections.abc import Mapping, Sequence

import discord
from discord import app_commands

from bot.engine.errors import IllegalError
from bot.i18n import Text
from cogs.codebreaker import lessons as codebreaker
from cogs.services import Cog, on_press
from cogs.tokken import lessons as tokken
from cogs.ui.interactions.options import choices, describe, say
from cogs.ui.interactions.reply import Reply
from cogs.ui.pages.guide import Lesson, guide_page
from cogs.ui.pages.page import Page

GUIDES: Mapping[str, Sequence[Lesson]] = {
    "codebreaker": codebreaker.LESSONS,
    "tokken": tokken.LESSONS,
}


class RulesCog(Cog):
    @app_commands.command(description=say("about-rules"))
    @app_commands.allowed_contexts(guilds=True, dms=True)
    @describe("rules", "game")
    @app_commands.choices(game=choices("game", GUIDES))
    async def rules(self, interaction: discord.Interaction, game: str) -> None:
        async with self.answering(interaction) as reply:
            await self.open_guide(reply, game)

    @on_press("open-guide")
    async def open_guide(self, reply: Reply, game: str) -> None:
        await reply.private(_page(game, 1, reply.text))

    @on_press("guide")
    async def turn_page(self, reply: Reply, game: str, number: int) -> None:
        await reply.conclude(_page(game, number, reply.text))


def _page(game: str, number: int, text: Text) -> Page:
    lessons = GUIDES.get(game, ())
    if not 1 <= number <= len(lessons):
        raise IllegalError("unknown-button")
    return guide_page(game, lessons, number, text)
