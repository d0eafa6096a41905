"""Handle the buttons that lead to the daily code or the daily deal, and Share on their results."""

from discord import ButtonStyle

from bot.community.daily.attempts import day_of, is_deal
from bot.engine.codebreaker.game import CODEBREAKER
from bot.engine.errors import IllegalError
from bot.engine.tokken.game import TOKKEN
from bot.store.play.shares import Share
from bot.tables.seat_context import context_of
from bot.tables.table import Table
from cogs.daily.opening import open_by_dm, open_daily
from cogs.services import Cog, on_tap
from cogs.ui.interactions.reply import Reply
from cogs.ui.pages import deal_words, words
from cogs.ui.pages.page import Block, Button, Page, button_id, lines, rows, small


class DailyCog(Cog):
    @on_tap("new-daily", "post-play")
    async def open_code(self, reply: Reply, _day: str = "") -> None:
        """Open today's attempt, however old the post is."""
        await open_daily(self.services, reply, CODEBREAKER.name)

    @on_tap("new-deal")
    async def open_deal(self, reply: Reply) -> None:
        await open_daily(self.services, reply, TOKKEN.name)

    @on_tap("daily-of")
    async def open_chosen(self, reply: Reply, guild_id: int, game: str = CODEBREAKER.name) -> None:
        await open_by_dm(self.services, reply, game, [guild_id])

    @on_tap("share")
    async def share(self, reply: Reply, table: Table) -> None:
        """Post a code with its whole board, or a deal with only its score, as all play that."""
        player, daily = table.seated(reply.person.id), self.community.daily
        day, guild_id = day_of(table.occasion), table.match.setup.guild_id
        if day is None or table.result is None:
            raise IllegalError("unknown-button")
        if reply.interaction.guild_id != guild_id:
            raise IllegalError("share-in-server", game=table.game.name)
        if await self.community.moderation.is_void(table.id):
            raise IllegalError("share-void")
        reply.require_may_post()
        text = await self.public_text(guild_id)
        board: list[Block] = []
        if is_deal(table):
            score = await self.community.daily_deal.score(table)
            told = deal_words.shared_lines(score, words.who(table, player.user_id, text), text)
            play = Button(text("button-play-deal"), button_id("new-deal"), ButtonStyle.primary)
        else:
            presenter, context = self.services.presenters.of(table), context_of(table, text)
            told = lines(small(text("share-own-code")), presenter.verdict(context))
            play = Button(text("button-play-daily"), button_id("new-daily"), ButtonStyle.primary)
            board = [presenter.board(context)]
        said = lines(
            "### " + text("share-title", title=words.title(table, text), day=text.day(day)),
            told,
            small(text("share-streak", count=await daily.streak_with(table, player.user_id))),
        )
        async with self.community.sharing.once(Share(table.id)):
            await reply.public(Page([said, *board, *rows([play])]))
