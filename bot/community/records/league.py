"""Add a season's tournaments up to its league table.

A tournament gives a point for each entrant who played and finished below you, so a large field
is worth more than a small one, and signing up is worth nothing. It takes `FEWEST_ENTRANTS` who
played, so one accomplice gives nothing, and only the `BEST_TOURNAMENTS` count, so each further
one gives that many points at most.
"""

import math
from collections import defaultdict
from typing import NamedTuple

from bot.community.tournaments.ranking import ranking
from bot.community.tournaments.sign_up import FEWEST_ENTRANTS
from bot.store.database import Reader
from bot.store.play.match import Person
from bot.store.privacy.personal import is_erased
from bot.store.records import seasons, standings
from bot.store.records.standings import Board
from bot.store.tournaments import tournaments
from bot.store.tournaments.tournament import Tournament

BEST_TOURNAMENTS = 10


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


async def table(reader: Reader, board: Board) -> list[Entry]:
    """Return everyone in a league, the best first. A tournament is in the season of its end."""
    closed = await seasons.closed(reader, board.guild_id)
    ends = [-math.inf, *(each.closed_at for each in closed), math.inf]
    since, until = ends[: board.season + 1][-2:]
    results, names = defaultdict(list), {}
    for each in await tournaments.with_titles(reader, board.guild_id, board.game, since, until):
        for person, points in points_from(each).items():
            if not is_erased(person.id):
                results[person.id].append(points)
                names[person.id] = person.name
    names |= await standings.names(reader, board.guild_id, names)
    entries = (
        Entry(Person(user_id, names[user_id]), sorted(points, reverse=True))
        for user_id, points in sorted(results.items())
    )
    return sorted(entries, key=lambda each: (each.merit, len(each.results)), reverse=True)
