"""Find a board's lines: in the fold's totals, or in a league that has just been added up."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from bot.community.records import tallies
from bot.community.records.league import Leagues
from bot.store.database import Reader
from bot.store.member_lists import BARRED, UNRANKED
from bot.store.play.match import Person
from bot.store.records import standings
from bot.store.records.standings import Selection, Standing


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
class StoredLines:
    """A board's lines, with the provisional ones last. It reads only those that are asked for."""

    reader: Reader
    listed: Selection

    async def size(self) -> int:
        apart = await standings.size(self.reader, self._apart) if self.listed.least_matches else 0
        return await standings.size(self.reader, self.listed) + apart

    async def part(self, skip: int, count: int) -> list[Line]:
        lines = await self._best(self.listed, skip, count)
        if self.listed.least_matches and len(lines) < count:
            skip = 0 if lines else skip - await standings.size(self.reader, self.listed)
            lines += await self._best(self._apart, max(0, skip), count - len(lines))
        return lines

    async def of(self, user_id: int) -> Line | Absence:
        listed = self.listed
        standing = await standings.load(self.reader, listed.board, user_id)
        if standing is None:
            return Absence.UNRATED if listed.least_rated else Absence.NO_RESULT
        if standing.tally.rated < listed.least_rated:
            return Absence.UNRATED
        if standing.tally.played_at < listed.played_since:
            return Absence.IDLE
        part = self._apart if listed.is_provisional(standing.tally) else listed
        return _line(part, standing, await standings.rank(self.reader, part, standing))

    async def above(self, line: Line) -> int:
        """Count the lines before this one, or return 0 if it has gone."""
        if (own := await standings.load(self.reader, self.listed.board, line.person.id)) is None:
            return 0
        part = self._apart if line.is_apart else self.listed
        ranked = await standings.size(self.reader, self.listed) if line.is_apart else 0
        return ranked + await standings.listed_before(self.reader, part, own)

    @property
    def _apart(self) -> Selection:
        return self.listed._replace(provisional=True)

    async def _best(self, listed: Selection, skip: int, count: int) -> list[Line]:
        found = await standings.best(self.reader, listed, skip, count)
        # The first line may share its rank with lines of the page before.
        ranks = {
            (first.merit, first.tally.cost): await standings.rank(self.reader, listed, first)
            for first in found[:1]
        }
        return [
            _line(listed, standing, ranks.setdefault((standing.merit, standing.tally.cost), place))
            for place, standing in enumerate(found, skip + 1)
        ]


@dataclass(frozen=True, slots=True)
class LeagueLines:
    """A league's lines, which answer as `StoredLines` do."""

    lines: list[Line]

    @classmethod
    async def read(cls, reader: Reader, leagues: Leagues, listed: Selection) -> Self:
        guild_id = listed.board.guild_id
        hidden = set(await UNRANKED.everyone(reader, guild_id))
        if listed.without_barred:
            hidden.update(await BARRED.everyone(reader, guild_id))
        table = await leagues.table(listed.board)
        ranks: dict[tuple[int, ...], int] = {}
        lines = [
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
        return cls(lines)

    async def size(self) -> int:
        return len(self.lines)

    async def part(self, skip: int, count: int) -> list[Line]:
        return self.lines[skip:][:count]

    async def of(self, user_id: int) -> Line | Absence:
        return next((each for each in self.lines if each.person.id == user_id), Absence.NO_RESULT)

    async def above(self, line: Line) -> int:
        people = [each.person.id for each in self.lines]
        return people.index(line.person.id) if line.person.id in people else 0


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
