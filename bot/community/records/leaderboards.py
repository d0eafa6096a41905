"""Read a server's leaderboards, a page at a time and always with the asker's own line."""

import math
import sys
from dataclasses import dataclass
from datetime import date
from enum import StrEnum

from bot.clock import DAY, Clock
from bot.community.daily import attempts
from bot.community.records import tallies
from bot.community.records.counting import FEW_MATCHES
from bot.community.records.league import Leagues
from bot.community.time_zones import calendar
from bot.store.database import Database
from bot.store.member_lists import BARRED, UNRANKED
from bot.store.play.match import Person
from bot.store.privacy import deletions
from bot.store.records import seasons, standings
from bot.store.records.seasons import Season
from bot.store.records.standings import Board, BoardKind, Selection, Standing

PAGE_SIZE = 10
NOBODY = 0
"""As the asker, it has no line of its own."""
IDLE_DAYS = 90
"""After this many days without a match, someone is left off the rating board."""


class Absence(StrEnum):
    """Why someone is not listed on a board."""

    NO_RESULT = "no-result"
    UNRATED = "unrated"
    IDLE = "idle"
    UNRANKED = "unranked"


@dataclass(frozen=True, slots=True)
class Line:
    rank: int
    """Equal figures share a rank."""
    person: Person
    figure: float
    """The rating, wins that count, points, rows or longest streak. Whole, but for mean rows."""
    wins: int
    """In a league, the tournaments that gave points, of the `matches` that were played."""
    matches: int
    few_matches: bool
    is_apart: bool = False
    """A provisional rating is listed after all others, and its rank is only among its like."""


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
        lines = await self._lines(listed, 0, PAGE_SIZE)
        if season.needs_record:
            earlier = (await seasons.closed(reader, board.guild_id))[: season.number - 1]
            since = earlier[-1].closed_at if earlier else 0
            afresh = await deletions.among(reader, {line.person.id for line in lines}, since)
            lines = [line for line in lines if line.person.id not in afresh]
        return tuple(line.person for line in lines if line.rank == lines[0].rank and line.wins)

    async def page_of(self, listing: Listing) -> int:
        """Return the number of the page on which the asker's line stands, or 1 if none does."""
        reader = self._database.reader
        if listing.own is None:
            return 1
        if listing.board.kind is BoardKind.LEAGUE:
            people = [line.person.id for line in await self._league_lines(listing.listed)]
            own_id = listing.own.person.id
            return people.index(own_id) // PAGE_SIZE + 1 if own_id in people else 1
        if (own := await standings.load(reader, listing.board, listing.own.person.id)) is None:
            return 1
        part = listing.listed._replace(provisional=listing.own.is_apart)
        above = await standings.size(reader, listing.listed) if part.provisional else 0
        return (above + await standings.listed_before(reader, part, own)) // PAGE_SIZE + 1

    async def whole(self, listing: Listing) -> list[Line]:
        """Return the lines of all a board's pages."""
        listed = listing.listed
        parts = [listed, listed._replace(provisional=True)] if listed.least_matches else [listed]
        return [line for part in parts for line in await self._lines(part, 0, sys.maxsize)]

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
        reader, listed = self._database.reader, await self._selection(board, closed)
        if board.kind is BoardKind.LEAGUE:
            return await self._league_page(listed, user_id, number)
        apart = listed._replace(provisional=True)
        ranked = await standings.size(reader, listed)
        players = ranked + (await standings.size(reader, apart) if listed.least_matches else 0)
        number, pages = _nearest_page(number, players)
        skip = (number - 1) * PAGE_SIZE
        lines = await self._lines(listed, skip, PAGE_SIZE) if skip < ranked else []
        if players > ranked and len(lines) < PAGE_SIZE:
            lines += await self._lines(apart, max(0, skip - ranked), PAGE_SIZE - len(lines))
        standing = await standings.load(reader, board, user_id)
        own, absence = None, await self._absence(listed, user_id, standing)
        if standing and not absence:
            part = apart if listed.is_provisional(standing.tally) else listed
            own = _line(part, standing, await standings.rank(reader, part, standing))
        return Listing(listed, number, pages, players, tuple(lines), own, absence)

    async def _league_page(self, listed: Selection, user_id: int, number: int) -> Listing:
        every = await self._league_lines(listed)
        number, pages = _nearest_page(number, len(every))
        lines = every[(number - 1) * PAGE_SIZE :][:PAGE_SIZE]
        own = next((line for line in every if line.person.id == user_id), None)
        absence = None if own else await self._absence(listed, user_id, None)
        return Listing(listed, number, pages, len(every), tuple(lines), own, absence)

    async def _league_lines(self, listed: Selection) -> list[Line]:
        reader, guild_id = self._database.reader, listed.board.guild_id
        hidden = set(await UNRANKED.everyone(reader, guild_id))
        if listed.without_barred:
            hidden.update(await BARRED.everyone(reader, guild_id))
        table = await self._leagues.table(listed.board)
        ranks: dict[tuple[int, ...], int] = {}
        return [
            Line(
                rank=ranks.setdefault(entry.merit, place),
                person=entry.person,
                figure=entry.points,
                wins=sum(map(bool, entry.results)),
                matches=len(entry.results),
                few_matches=False,
            )
            for place, entry in enumerate((e for e in table if e.person.id not in hidden), 1)
        ]

    async def _lines(self, listed: Selection, skip: int, count: int) -> list[Line]:
        if listed.board.kind is BoardKind.LEAGUE:
            return (await self._league_lines(listed))[skip:][:count]
        reader = self._database.reader
        found = await standings.best(reader, listed, skip, count)
        # The first line may share its rank with lines of the page before.
        ranks = {
            (first.merit, first.tally.cost): await standings.rank(reader, listed, first)
            for first in found[:1]
        }
        return [
            _line(listed, standing, ranks.setdefault((standing.merit, standing.tally.cost), place))
            for place, standing in enumerate(found, skip + 1)
        ]

    async def _absence(
        self, listed: Selection, user_id: int, standing: Standing | None
    ) -> Absence | None:
        if await UNRANKED.has(self._database.reader, listed.board.guild_id, user_id):
            return Absence.UNRANKED
        if standing is None:
            return Absence.UNRATED if listed.least_rated else Absence.NO_RESULT
        if standing.tally.rated < listed.least_rated:
            return Absence.UNRATED
        return Absence.IDLE if standing.tally.played_at < listed.played_since else None


def _nearest_page(number: int, players: int) -> tuple[int, int]:
    """Return the number of the nearest page that there is, and how many there are."""
    pages = max(1, math.ceil(players / PAGE_SIZE))
    return min(max(number, 1), pages), pages


def _line(listed: Selection, standing: Standing, rank: int) -> Line:
    kind, tally = listed.board.kind, tallies.carried_to(standing.tally, listed.season)
    return Line(
        rank=rank,
        person=standing.person,
        figure=tallies.figure(kind, tally),
        wins=tally.wins,
        matches=tally.matches,
        few_matches=listed.provisional or tallies.has_few_matches(kind, tally),
        is_apart=listed.provisional,
    )
