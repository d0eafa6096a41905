"""Add a season's tournaments up to its league table.

A tournament gives a point for each entrant who played and finished below you, so a large field
is worth more than a small one, and signing up is worth nothing. It takes `FEWEST_ENTRANTS` who
played, so one accomplice gives nothing, and only the `BEST_TOURNAMENTS` count, so each further
one gives that many points at most.
"""

import math
from collections import defaultdict
from typing import NamedTuple

from cachetools import LRUCache

from bot.community.tournaments.ranking import ranking
from bot.community.tournaments.sign_up import FEWEST_ENTRANTS
from bot.store.database import Database
from bot.store.play.match import Person
from bot.store.privacy.personal import is_erased
from bot.store.records import seasons, standings
from bot.store.records.standings import Board
from bot.store.tournaments import tournaments
from bot.store.tournaments.tournament import Tournament

BEST_TOURNAMENTS = 10
CACHED = 2000


class Entry(NamedTuple):
    person: Person
    results: list[int]
    """The points from each tournament that they played, the most first."""

    @property
    def points(self) -> int:
        return sum(self.results[:BEST_TOURNAMENTS])

    @property
    def merit(self) -> tuple[int, ...]:
        """A tie goes to the next best result. A sum of the others could be farmed."""
        return self.points, *filter(None, self.results[BEST_TOURNAMENTS:])


def points_from(tournament: Tournament) -> dict[Person, int]:
    """Return the points of each member who made a move in a match that two sides played."""
    movers = {
        number
        for each in tournament.pairings
        if each.verdict and each.verdict.is_played
        for number in each.movers
    }
    players = [each for each in tournament.members if each.number in movers]
    field = {each.entrant for each in players}
    if len(field) < FEWEST_ENTRANTS:
        return {}
    places = [each for each in ranking(tournament) if each.entrant in field]
    return {
        member.person: sum(other.place > placing.place for other in places)
        for placing in places
        for member in tournament.entrants[placing.entrant]
        if member.number in movers
    }


class Leagues:
    """Read league tables. A large tournament takes milliseconds, so its points are remembered."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._known: LRUCache[int, tuple[int, dict[Person, int]]] = LRUCache(CACHED)

    async def table(self, board: Board) -> list[Entry]:
        """Return everyone in a league, the best first. A tournament counts when it ends."""
        reader, guild_id = self._database.reader, board.guild_id
        closed = await seasons.closed(reader, guild_id)
        ends = [-math.inf, *(each.closed_at for each in closed), math.inf]
        since, until = ends[: board.season + 1][-2:]
        versions = await tournaments.with_titles(reader, guild_id, board.game, since, until)
        results, names = defaultdict(list), {}
        for tournament_id, version in versions.items():
            for person, points in (await self._points(tournament_id, version)).items():
                if not is_erased(person.id):
                    results[person.id].append(points)
                    names[person.id] = person.name
        names |= await standings.names(reader, guild_id, names)
        entries = (
            Entry(Person(user_id, names[user_id]), sorted(points, reverse=True))
            for user_id, points in sorted(results.items())
        )
        return sorted(entries, key=lambda each: (each.merit, len(each.results)), reverse=True)

    async def _points(self, tournament_id: int, version: int) -> dict[Person, int]:
        known_version, points = self._known.get(tournament_id, (None, {}))
        if known_version != version:
            tournament = await tournaments.load(self._database.reader, tournament_id)
            points = points_from(tournament) if tournament else {}
            self._known[tournament_id] = version, points
        return points
