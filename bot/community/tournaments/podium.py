"""Decide who has a title in a finished tournament. That takes a record, and good standing."""

from typing import NamedTuple

from bot.community.tournaments.ranking import Placing, ranking
from bot.store.privacy.personal import is_erased
from bot.store.tournaments.tournament import Attendance, Member, Stage, Tournament, Verdict

PLACES = 3


class Step(NamedTuple):
    place: int
    """On the podium. It is better than in the standings if someone above was passed over."""
    placing: Placing
    members: tuple[Member, ...]
    """Those of the entrant who have the title."""


class Podium(NamedTuple):
    steps: list[Step]
    passed_over: list[Member]
    """Those whose points would have put them on it."""

    @property
    def titles(self) -> dict[int, int]:
        """The place of each user who has one."""
        return {
            member.user_id: step.place
            for step in self.steps
            for member in step.members
            if not is_erased(member.user_id)
        }


def podium_of(tournament: Tournament) -> Podium:
    """Return the first three places. One that nobody of an entrant may have passes to the next."""
    podium, places_above = Podium([], []), list[int]()
    with_record = _with_record(tournament)
    for placing in ranking(tournament) if tournament.stage is Stage.FINISHED else ():
        place = 1 + sum(each < placing.place for each in places_above)
        if place > PLACES:
            break
        members = tournament.entrants[placing.entrant]
        titled = tuple(m for m in members if m.in_good_standing and m.number in with_record)
        if titled:
            podium.steps.append(Step(place, placing, titled))
        podium.passed_over.extend(each for each in members if each not in titled)
        if titled or (tournament.has_first_rules and all(m.in_good_standing for m in members)):
            places_above.append(placing.place)
    return podium


def _with_record(tournament: Tournament) -> set[int]:
    """Return the numbers of the members who have made a move in a match that counts.

    A side that won before it could make any has a record too, if it stayed to the end.
    """
    counted = [p for p in tournament.pairings if p.verdict not in (Verdict.VOID, Verdict.BYE)]
    movers = {number for each in counted for number in each.movers}
    for winner in {each.winner for each in counted if each.winner is not None}:
        members = tournament.entrants[winner]
        if movers.isdisjoint(each.number for each in members):
            movers |= {each.number for each in members if each.attendance is Attendance.PRESENT}
    return movers
