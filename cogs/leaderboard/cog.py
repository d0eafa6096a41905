"""Handle `/leaderboard`, and the turning of its pages."""

import discord
from discord import app_commands

from bot.community import leaderboards
from bot.engine.errors import IllegalError
from bot.i18n import Text
from bot.store.standings import BoardKind
from cogs.leaderboard.pages import DAILY, daily_page, game_page
from cogs.services import Cog, Services, on_tap
from cogs.ui.interactions.options import choices, describe, say
from cogs.ui.interactions.reply import Reply
from cogs.ui.pages.page import Page


class LeaderboardCog(Cog):
    """Show the leaderboards. In a button, a solo board is named by its label, others by kind."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._boards = services.app.community.leaderboards
        boards = [*choices("game", self.tables.games), *choices("choice-board", [DAILY])]
        app_commands.choices(game=boards)(self.leaderboard)

    @app_commands.command(description=say("about-leaderboard"))
    @describe("leaderboard", "game")
    async def leaderboard(self, interaction: discord.Interaction, game: str) -> None:
        async with self.answering(interaction) as reply:
            await self._boards.update_name(reply.guild_id, reply.person)
            text = await self.public_text(reply.guild_id)
            board = await self._first_board(reply, game)
            await reply.public(await self._page(reply, text, game, board, 1))

    @on_tap("board")
    async def choose(self, reply: Reply, game: str) -> None:
        await self.turn(reply, game, "".join(reply.values), 1)

    @on_tap("board-own")
    async def find_own(self, reply: Reply, game: str, board: str) -> None:
        listing = await self._listing(reply, game, board, 1)
        number = await self._boards.page_of(listing.board, reply.person.id)
        await self.turn(reply, game, board, number)

    @on_tap("board-page")
    async def turn(self, reply: Reply, game: str, board: str, number: int) -> None:
        """Turn the page for whoever asked for the board. Anyone else gets a private copy."""
        if _is_asker(reply):
            text = await self.public_text(reply.guild_id)
            await reply.update(await self._page(reply, text, game, board, number))
        else:
            await reply.update_or_private(await self._page(reply, reply.text, game, board, number))

    async def _first_board(self, reply: Reply, game: str) -> str:
        """Return the board by rating, unless it is empty and there is a solo board."""
        solo = await self._boards.solo_boards(reply.guild_id, game)
        if solo and not (await self._listing(reply, game, BoardKind.OVERALL, 1)).players:
            return solo[0]
        return BoardKind.OVERALL

    async def _page(self, reply: Reply, text: Text, game: str, board: str, number: int) -> Page:
        guild_id, person = reply.guild_id, reply.person
        if game == DAILY:
            today = await self._boards.daily_today(guild_id, person.id, number)
            streaks = await self._boards.daily_streaks(guild_id, person.id, number)
            day = await self.app.community.daily.today(guild_id)
            return daily_page(today, streaks, day.ends_at, person, text)
        listing = await self._listing(reply, game, board, number)
        return game_page(listing, await self._boards.solo_boards(guild_id, game), person, text)

    async def _listing(
        self, reply: Reply, game: str, board: str, number: int
    ) -> leaderboards.Listing:
        """Read a page of a board. One that a reset has emptied gives way to the one by rating."""
        if game not in self.tables.games:
            raise IllegalError("unknown-button")
        guild_id, user_id = reply.guild_id, reply.person.id
        if board == BoardKind.MONTH:
            return await self._boards.this_month(guild_id, game, user_id, number)
        if board in await self._boards.solo_boards(guild_id, game):
            return await self._boards.solo(guild_id, game, board, user_id, number)
        return await self._boards.by_rating(guild_id, game, user_id, number)


def _is_asker(reply: Reply) -> bool:
    """Return whether the tapped message is the shared answer to this user's own command."""
    command = reply.tapped_message.interaction_metadata if reply.tapped_message else None
    return reply.audience.is_shared and command is not None and command.user.id == reply.person.id
