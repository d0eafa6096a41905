"""Rank a tournament's entrants by their points, and then by their rivals' points.

Unplayed rounds count as in article 16 of FIDE's tie-break rules: one's own as a rival with one's
own points, and a rival's rounds after their last as draws.
"""

from collections import Counter
from typing import NamedTuple

from bot.community.tournaments.scoring import SCORINGS
from bot.store.tournaments.tournament import Pairing, Tournament, Verdict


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


def histories(tournament: Tournament) -> dict[int, list[Pairing | None]]:
    """Return each entrant's pairing in each round so far, with `None` where they had none."""
    found = {(at, each.round): each for each in tournament.pairings for at in each.points}
    numbers = range(1, tournament.round + 1)
    return {at: [found.get((at, number)) for number in numbers] for at in tournament.entrants}


def ranking(tournament: Tournament) -> list[Placing]:
    """Return all the entrants, the best first. Those who have withdrawn keep what they scored."""
    points, played = points_of(tournament), histories(tournament)
    draw = 0 if tournament.has_first_rules else SCORINGS[tournament.terms.game].draw
    as_rival = {at: points[at] + draw * _rounds_after_last(each) for at, each in played.items()}
    merits = {}
    for at, history in played.items():
        rivals = beaten = 0
        for pairing in history:
            if pairing and pairing.verdict is None:
                continue
            if (rival := _rival(tournament, pairing, at)) is not None:
                worth = as_rival[rival]
            else:
                worth = 0 if tournament.has_first_rules else points[at]
            rivals += worth
            beaten += worth if pairing and pairing.winner == at else 0
        merits[at] = points[at], rivals, beaten
    return sorted(
        Placing(1 + sum(other > merit for other in merits.values()), entrant, *merit)
        for entrant, merit in merits.items()
    )


def _rounds_after_last(history: list[Pairing | None]) -> int:
    return next((count for count, each in enumerate(reversed(history)) if each), len(history))


def _rival(tournament: Tournament, pairing: Pairing | None, entrant: int) -> int | None:
    """Return whom an entrant met in a round that has been scored, unless it went unplayed."""
    if pairing is None or pairing.verdict in (None, Verdict.VOID):
        return None
    if not (pairing.verdict.is_played or tournament.has_first_rules):
        return None
    return pairing.second if entrant == pairing.first else pairing.first
