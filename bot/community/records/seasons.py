"""Close a server's season, and find the boards and champions of those that are closed.

The running season has no name yet. The daily code's boards and streaks belong to no season.
"""

import unicodedata
from typing import NamedTuple

from bot.clock import Clock
from bot.community.records.leaderboards import Leaderboards
from bot.community.records.scorekeeper import Scorekeeper
from bot.community.tournaments.scoring import SCORINGS
from bot.engine.errors import IllegalError
from bot.names import is_blank, plain
from bot.store.database import Database, Reader
from bot.store.play.match import Person
from bot.store.records import results, seasons, standings
from bot.store.records.seasons import Season
from bot.store.records.standings import Board, BoardKind

LONGEST_NAME = 32


class SeasonTitle(NamedTuple):
    """The first place on one board of a closed season, which people may share."""

    board: Board
    champions: tuple[Person, ...]


class Seasons:
    """Close seasons, and read them. Each has its own boards from the start, so none is moved."""

    def __init__(
        self, database: Database, leaderboards: Leaderboards, scorekeeper: Scorekeeper, clock: Clock
    ) -> None:
        self._database = database
        self._leaderboards = leaderboards
        self._scorekeeper = scorekeeper
        self._clock = clock

    async def closed(self, guild_id: int) -> list[Season]:
        """Return a server's closed seasons, oldest first."""
        return await seasons.closed(self._database.reader, guild_id)

    async def running(self, guild_id: int) -> int:
        """Return the number of the season that is being played."""
        return await seasons.running(self._database.reader, guild_id)

    async def check(self, guild_id: int, number: int, name: str) -> Season:
        """Return the season as closing it now would leave it, or refuse with the reason."""
        return await self._closable(self._database.reader, guild_id, number, name)

    async def close(self, guild_id: int, number: int, name: str) -> Season:
        """Close the season of this number, which is refused if it is no longer the running one.

        A match that is under way counts in the season in which it ends, except for a solo.
        """
        async with self._database.transaction() as transaction:
            season = await self._closable(transaction, guild_id, number, name)
            await seasons.close(transaction, guild_id, season)
            await self._scorekeeper.cut_off_solos(transaction, guild_id, season)
        # Its champions are announced next, and a void that is under way may change them.
        await self._scorekeeper.catch_up(guild_id)
        return season

    async def boards(self, guild_id: int, game: str, season: Season) -> list[Board]:
        """Return a game's boards in a closed season: by rating, by wins, league and solo."""
        kinds = [BoardKind.SEASON_RATING, BoardKind.SEASON_WINS]
        # The earliest seasons had no league, and keep the titles that they closed with.
        if game in SCORINGS and season.needs_record:
            kinds.append(BoardKind.LEAGUE)
        contests = [Board(guild_id, game, kind, season=season.number) for kind in kinds]
        reader = self._database.reader
        return contests + await standings.solo_boards(reader, guild_id, game, season.number)

    async def titles(self, guild_id: int, game: str, season: Season) -> list[SeasonTitle]:
        """Return each board's champions as of now, so a void or a bar passes a title on."""
        titles = []
        for board in await self.boards(guild_id, game, season):
            if champions := await self._leaderboards.champions(board, season):
                titles.append(SeasonTitle(board, champions))
        return titles

    async def _closable(self, reader: Reader, guild_id: int, number: int, name: str) -> Season:
        closed, name = await seasons.closed(reader, guild_id), " ".join(name.split())
        if number != len(closed) + 1:
            raise IllegalError("season-already-closed")
        if is_blank(name):
            raise IllegalError("season-name-blank")
        if len(name) > LONGEST_NAME:
            raise IllegalError("season-name-long", limit=LONGEST_NAME)
        if not await results.any_in_season(reader, guild_id, number):
            raise IllegalError("season-empty")
        if _folded(name) in (_folded(each.name) for each in closed):
            raise IllegalError("season-name-taken", name=name)
        return Season(number, name, self._clock.now())


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", plain(name)).casefold()
