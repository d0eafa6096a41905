"""Read a server's leaderboards, a page at a time and always with the asker's own line."""

import math
import sys
from dataclasses import dataclass
from datetime import date

from bot.clock import DAY, Clock
from bot.community.daily import attempts
from bot.community.records import tallies
from bot.community.records.board_lines import Absence, LeagueLines, Line, StoredLines
from bot.community.records.counting import FEW_MATCHES
from bot.community.records.league import Leagues
from bot.community.time_zones import calendar
from bot.store.database import Database
from bot.store.member_lists import UNRANKED
from bot.store.play.match import Person
from bot.store.privacy import deletions
from bot.store.records import seasons, standings
from bot.store.records.seasons import Season
from bot.store.records.standings import Board, BoardKind, Selection

PAGE_SIZE = 10
NOBODY = 0
"""As the asker, it has no line of its own."""
IDLE_DAYS = 90
"""After this many days without a match, someone is left off the rating board."""


@dataclass(frozen=True, slots=True)
class Listing:
    """One page of a board, as one person asked for it."""

    listed: Selection
    number: int
    """From 1."""
    pages: int
    players: int
    lines: tuple[Line, ...]
    own: Line | None
    """On whichever page it stands. `None` if the asker isn't on this board."""
    absence: Absence | None
    """Why the asker isn't, if so."""

    @property
    def board(self) -> Board:
        return self.listed.board


class Leaderboards:
    """Read the leaderboards. Asked for a page past either end, it gives the nearest."""

    def __init__(self, database: Database, puzzle: attempts.Daily, clock: Clock) -> None:
        self._database = database
        self._daily = puzzle
        self._clock = clock
        self._leagues = Leagues(database)

    async def by_rating(self, guild_id: int, game: str, user_id: int, page: int = 1) -> Listing:
        return await self._page(Board(guild_id, game, BoardKind.OVERALL), user_id, page)

    async def this_month(self, guild_id: int, game: str, user_id: int, page: int = 1) -> Listing:
        today = await calendar.date_at(self._database.reader, guild_id, self._clock.now())
        season = await seasons.running(self._database.reader, guild_id)
        board = Board(guild_id, game, BoardKind.MONTH, calendar.month_label(today), season)
        return await self._page(board, user_id, page)

    async def solo_boards(self, guild_id: int, game: str) -> list[str]:
        """Return the labels of the solo boards, such as `classic-6`, the most played first."""
        reader = self._database.reader
        season = await seasons.running(reader, guild_id)
        return [each.label for each in await standings.solo_boards(reader, guild_id, game, season)]

    async def solo(
        self, guild_id: int, game: str, label: str, user_id: int, page: int = 1
    ) -> Listing:
        season = await seasons.running(self._database.reader, guild_id)
        return await self._page(Board(guild_id, game, BoardKind.SOLO, label, season), user_id, page)

    async def league(self, guild_id: int, game: str, user_id: int, page: int = 1) -> Listing:
        season = await seasons.running(self._database.reader, guild_id)
        board = Board(guild_id, game, BoardKind.LEAGUE, season=season)
        return await self._page(board, user_id, page)

    async def past(self, board: Board, season: Season, user_id: int, page: int = 1) -> Listing:
        """Return a board of a closed season, without those who were idle when it closed."""
        return await self._page(board, user_id, page, season)

    async def champions(self, board: Board, season: Season) -> tuple[Person, ...]:
        """Return the first on a closed season's board, of those who may have a title and a win."""
        reader, listed = self._database.reader, await self._selection(board, season)
        if season.needs_record:
            least = 0 if board.kind in tallies.BY_WINS else FEW_MATCHES
            listed = listed._replace(least_matches=least, without_barred=True)
        source = await self._source(listed)
        lines = [line for line in await source.part(0, PAGE_SIZE) if not line.is_apart]
        if season.needs_record:
            earlier = (await seasons.closed(reader, board.guild_id))[: season.number - 1]
            since = earlier[-1].closed_at if earlier else 0
            afresh = await deletions.among(reader, {line.person.id for line in lines}, since)
            lines = [line for line in lines if line.person.id not in afresh]
        return tuple(line.person for line in lines if line.rank == lines[0].rank and line.wins)

    async def page_of(self, listing: Listing) -> int:
        """Return the number of the page on which the asker's line stands, or 1 if none does."""
        if listing.own is None:
            return 1
        source = await self._source(listing.listed)
        return await source.above(listing.own) // PAGE_SIZE + 1

    async def whole(self, listing: Listing) -> list[Line]:
        """Return the lines of all a board's pages."""
        source = await self._source(listing.listed)
        return await source.part(0, sys.maxsize)

    async def daily_on(self, guild_id: int, day: date) -> Listing:
        """Return the first page of a day's board, as nobody in particular reads it."""
        return await self._page(attempts.day_board(guild_id, day), NOBODY, 1)

    async def daily_today(self, guild_id: int, user_id: int, page: int = 1) -> Listing:
        today = await self._daily.today(guild_id)
        return await self._page(attempts.day_board(guild_id, today.date), user_id, page)

    async def daily_streaks(self, guild_id: int, user_id: int, page: int = 1) -> Listing:
        return await self._page(attempts.streak_board(guild_id), user_id, page)

    async def update_name(self, guild_id: int, person: Person) -> None:
        """Bring a name up to date. Of someone who is on no board, nothing is stored."""
        stored = await standings.name_of(self._database.reader, guild_id, person.id)
        if person.name and stored not in (None, person.name):
            async with self._database.transaction() as transaction:
                await standings.rename(transaction, guild_id, person)

    async def _selection(self, board: Board, closed: Season | None) -> Selection:
        if board.kind not in tallies.BY_RATING:
            return Selection(board, season=board.season)
        return Selection(
            board,
            least_rated=1,
            played_since=(closed.closed_at if closed else self._clock.now()) - IDLE_DAYS * DAY,
            season=board.season or await seasons.running(self._database.reader, board.guild_id),
            least_matches=FEW_MATCHES if closed is None or closed.needs_record else 0,
        )

    async def _page(
        self, board: Board, user_id: int, number: int, closed: Season | None = None
    ) -> Listing:
        listed = await self._selection(board, closed)
        source = await self._source(listed)
        players = await source.size()
        pages = max(1, math.ceil(players / PAGE_SIZE))
        number = min(max(number, 1), pages)
        lines = await source.part((number - 1) * PAGE_SIZE, PAGE_SIZE)
        is_unranked = await UNRANKED.has(self._database.reader, board.guild_id, user_id)
        found = Absence.UNRANKED if is_unranked else await source.of(user_id)
        own, absence = (None, found) if isinstance(found, Absence) else (found, None)
        return Listing(listed, number, pages, players, tuple(lines), own, absence)

    async def _source(self, listed: Selection) -> StoredLines | LeagueLines:
        if listed.board.kind is BoardKind.LEAGUE:
            return await LeagueLines.read(self._database.reader, self._leagues, listed)
        return StoredLines(self._database.reader, listed)
