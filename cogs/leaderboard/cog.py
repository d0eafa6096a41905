"""Handle `/leaderboard`, the turning of its pages, and its download."""

import asyncio

from discord import app_commands

from bot.community.records.leaderboards import Listing
from bot.community.tournaments.scoring import SCORINGS
from bot.engine.errors import IllegalError
from bot.i18n import Text
from bot.store.messages import EVERYONE
from bot.store.records.seasons import Season
from bot.store.records.standings import Board, BoardKind
from cogs.leaderboard.pages import DAILY, BoardChoices, board_name, daily_page, game_page
from cogs.leaderboard.sheets import board_sheet
from cogs.services import Cog, Services, on_tap, slash
from cogs.ui.interactions.options import choices
from cogs.ui.interactions.reply import Reply
from cogs.ui.pages.page import Page
from cogs.ui.pages.spreadsheet import sheets_page


class LeaderboardCog(Cog):
    """Show the leaderboards. In a button, a board is named as `board_name` has it.

    A name that fits no board, such as after a reset, gives way to the board by rating.
    """

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._boards = self.community.leaderboards
        self._seasons = self.community.seasons
        boards = [*choices("game", self.tables.games), *choices("choice-board", [DAILY])]
        app_commands.choices(game=boards)(self.leaderboard)

    @slash(in_dms=False)
    async def leaderboard(self, reply: Reply, game: str, private: bool = False) -> None:
        await self._boards.update_name(reply.guild_id, reply.person)
        text = reply.text if private else await self.public_text(reply.guild_id)
        page = await self._page(reply, text, game, await self._first_board(reply, game), 1)
        await (reply.private if private else reply.public)(page)

    @on_tap("board")
    async def choose(self, reply: Reply, game: str) -> None:
        await self.turn(reply, game, reply.value, 1)

    @on_tap("board-season")
    async def choose_season(self, reply: Reply, game: str) -> None:
        """Open a season on its first board that has a champion."""
        season = _season_of(reply.value, await self._seasons.closed(reply.guild_id))
        if season is None:
            board = await self._first_board(reply, game)
        elif titles := await self._seasons.titles(reply.guild_id, game, season):
            board = board_name(titles[0].board, season)
        else:
            board = str(season.number)
        await self.turn(reply, game, board, 1)

    @on_tap("board-own")
    async def find_own(self, reply: Reply, game: str, board: str) -> None:
        listing = await self._listing(reply, await self._offered(reply, game, board), board, 1)
        await self.turn(reply, game, board, await self._boards.page_of(listing))

    @on_tap("board-page")
    async def turn(self, reply: Reply, game: str, board: str, number: int) -> None:
        """Turn the page for whoever asked for the board. Anyone else gets a private copy."""
        if _is_asker(reply):
            text = await self.public_text(reply.guild_id)
            await reply.update(await self._page(reply, text, game, board, number))
        else:
            await reply.update_or_private(await self._page(reply, reply.text, game, board, number))

    @on_tap("board-download", slow=True)
    async def download(self, reply: Reply, game: str, board: str) -> None:
        """Send the whole board in private, or both of the daily code's."""
        if game == DAILY:
            season, listings = None, await self._daily_listings(reply, 1)
        else:
            offered = await self._offered(reply, game, board)
            season, listings = offered.season, [await self._listing(reply, offered, board, 1)]
        sheets = [
            await asyncio.to_thread(board_sheet, each.board, season, every, reply.text)
            for each in listings
            if (every := await self._boards.whole(each))
        ]
        if not sheets:
            raise IllegalError("board-empty")
        await reply.private(sheets_page(sheets, reply.text))

    async def _first_board(self, reply: Reply, game: str) -> str:
        """Return the board by rating, unless it is empty and there is a solo board."""
        guild_id = reply.guild_id
        solo = await self._boards.solo_boards(guild_id, game)
        if solo and not (await self._boards.by_rating(guild_id, game, reply.person.id)).players:
            return solo[0]
        return BoardKind.OVERALL

    async def _page(self, reply: Reply, text: Text, game: str, board: str, number: int) -> Page:
        guild_id, person = reply.guild_id, reply.person
        if game == DAILY:
            today, streaks = await self._daily_listings(reply, number)
            day = await self.community.daily.today(guild_id)
            return daily_page(today, streaks, day.ends_at, person, text)
        offered = await self._offered(reply, game, board)
        return game_page(await self._listing(reply, offered, board, number), offered, person, text)

    async def _daily_listings(self, reply: Reply, number: int) -> list[Listing]:
        boards = self._boards.daily_today, self._boards.daily_streaks
        return [await each(reply.guild_id, reply.person.id, number) for each in boards]

    async def _offered(self, reply: Reply, game: str, board: str) -> BoardChoices:
        if game not in self.tables.games:
            raise IllegalError("unknown-button")
        guild_id = reply.guild_id
        closed = await self._seasons.closed(guild_id)
        zone = await self.community.archive.zone(guild_id)
        if season := _season_of(board, closed):
            boards = await self._seasons.boards(guild_id, game, season)
            titles = await self._seasons.titles(guild_id, game, season)
            return BoardChoices(boards, closed, zone, season, titles)
        boards = [Board(guild_id, game, kind) for kind in (BoardKind.OVERALL, BoardKind.MONTH)]
        if game in SCORINGS:
            boards.append(Board(guild_id, game, BoardKind.LEAGUE))
        solo = await self._boards.solo_boards(guild_id, game)
        boards += (Board(guild_id, game, BoardKind.SOLO, label) for label in solo)
        return BoardChoices(boards, closed, zone)

    async def _listing(
        self, reply: Reply, offered: BoardChoices, name: str, number: int
    ) -> Listing:
        board = offered.by_name.get(name, offered.boards[0])
        guild_id, game, user_id = board.guild_id, board.game, reply.person.id
        if offered.season:
            return await self._boards.past(board, offered.season, user_id, number)
        if board.kind is BoardKind.MONTH:
            return await self._boards.this_month(guild_id, game, user_id, number)
        if board.kind is BoardKind.LEAGUE:
            return await self._boards.league(guild_id, game, user_id, number)
        if board.kind is BoardKind.SOLO:
            return await self._boards.solo(guild_id, game, board.label, user_id, number)
        return await self._boards.by_rating(guild_id, game, user_id, number)


def _season_of(board: str, closed: list[Season]) -> Season | None:
    number = board.partition("/")[0]
    return next((season for season in closed if str(season.number) == number), None)


def _is_asker(reply: Reply) -> bool:
    """Return whether the tapped message is the shared answer to this user's own command."""
    command = reply.tapped_message.interaction_metadata if reply.tapped_message else None
    return reply.audience == EVERYONE and command is not None and command.user.id == reply.person.id
