"""Close a season: ask a manager first, and then name its champions in the channel."""

from discord import ButtonStyle

from bot.community.records.seasons import Seasons
from bot.i18n import Text
from bot.store.records.seasons import Season
from cogs.button_text import packed, unpacked
from cogs.leaderboard.words import champion_lines
from cogs.services import Cog, on_tap
from cogs.ui.interactions.reply import Reply
from cogs.ui.pages.escaping import escaped
from cogs.ui.pages.page import Button, Page, button_id, lines, rows, small

TITLES_ANNOUNCED = 5
"""For each game. The rest are solo boards that few people play."""


class SeasonsCog(Cog):
    """Serve the buttons that close a season."""

    @on_tap("ask-season")
    async def ask(self, reply: Reply) -> None:
        """Offer to close the season under its number, as a button can't take a name."""
        reply.require_manager()
        seasons, text = self.community.seasons, await self.public_text(reply.guild_id)
        name = text("season-default-name", number=str(await seasons.running(reply.guild_id)))
        await ask_to_close(seasons, reply, name, hint=reply.text("season-naming"))

    @on_tap("season-close")
    async def close(self, reply: Reply, number: int, name: str) -> None:
        reply.require_manager()
        season = await self.community.seasons.close(reply.guild_id, number, unpacked(name))
        text = await self.public_text(reply.guild_id)
        await reply.announce(await self._news(reply, season, text))

    async def _news(self, reply: Reply, season: Season, text: Text) -> Page:
        closer = f"**{escaped(reply.person.name)}**"
        blocks = [
            lines(
                "### " + text("season-closed-title", name=escaped(season.name)),
                small(text("season-closed-by", name=closer)),
            )
        ]
        for game in self.tables.games:
            if titles := await self.community.seasons.titles(reply.guild_id, game, season):
                champions = champion_lines(titles[:TITLES_ANNOUNCED], text)
                blocks.append(lines(f"**{text(f'game-{game}')}**", champions))
        return Page([*blocks, text("season-begins")])


async def ask_to_close(seasons: Seasons, reply: Reply, name: str, hint: str = "") -> None:
    """Ask whether to close the running season. The answer names it, so it closes no other."""
    reply.require_manager()
    text = reply.text
    season = await seasons.check(reply.guild_id, await seasons.running(reply.guild_id), name)
    close = button_id("season-close", season.number, packed(season.name))
    buttons = [
        Button(text("button-close-season"), close, ButtonStyle.danger),
        Button(text("button-keep-season"), button_id("server-settings")),
    ]
    said = text("season-question", name=escaped(season.name))
    await reply.update_or_private(Page([said, small(hint), *rows(buttons)]))
