"""Rank a tournament's entrants by their points, and then by their opponents' points."""

from collections import Counter
from typing import NamedTuple

from bot.store.privacy.personal import is_erased
from bot.store.tournaments.tournament import Stage, Tournament, Verdict

PODIUM = 3


class Placing(NamedTuple):
    place: int
    """From 1. Entrants whom nothing tells apart share one."""
    entrant: int
    points: int
    rivals_points: int
    """The points of all the rivals whom they have met, which break a tie."""
    beaten_points: int
    """The same for those whom they have beaten. In a round robin only this can break one."""


def points_of(tournament: Tournament) -> Counter[int]:
    """Return each entrant's points so far."""
    points: Counter[int] = Counter()
    for pairing in tournament.pairings:
        points.update(pairing.points)
    return points


def ranking(tournament: Tournament) -> list[Placing]:
    """Return all the entrants, the best first. Those who have withdrawn keep what they scored."""
    points, rivals, beaten = points_of(tournament), Counter[int](), Counter[int]()
    for each in tournament.pairings:
        if each.second is not None and each.verdict not in (None, Verdict.VOID):
            for own, rival in ((each.first, each.second), (each.second, each.first)):
                rivals[own] += points[rival]
                beaten[own] += points[rival] * (each.winner == own)
    merits = {at: (points[at], rivals[at], beaten[at]) for at in tournament.entrants}
    return sorted(
        Placing(1 + sum(other > merit for other in merits.values()), entrant, *merit)
        for entrant, merit in merits.items()
    )


def podium(tournament: Tournament) -> list[Placing]:
    """Return who has earned a title in a finished tournament. That takes showing up for a match."""
    if tournament.stage is not Stage.FINISHED:
        return []
    came = {
        entrant
        for each in tournament.pairings
        for entrant in each.points
        if each.verdict in (Verdict.PLAYED, Verdict.STOPPED)
        or (each.verdict is Verdict.NO_SHOW and each.winner == entrant)
    }
    return [each for each in ranking(tournament) if each.place <= PODIUM and each.entrant in came]


def titles(tournament: Tournament) -> dict[int, int]:
    """Return the place on the podium of each user who has one."""
    return {
        member.user_id: rank.place
        for rank in podium(tournament)
        for member in tournament.entrants[rank.entrant]
        if not is_erased(member.user_id)
    }
