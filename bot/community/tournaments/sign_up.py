"""Let people enter a tournament, before its start or late, and start it, in pure steps."""

import math
from dataclasses import replace

from bot.community.time_zones.moments import FURTHEST
from bot.community.tournaments.scoring import SCORINGS
from bot.community.tournaments.swiss import round_robin_length
from bot.engine.errors import IllegalError
from bot.store.play.match import Person
from bot.store.tournaments.tournament import Attendance, Member, Stage, Terms, Tournament
from bot.tables.table import Moment

FEWEST_ENTRANTS, MOST_ENTRANTS = 3, 64
FEWEST_USUAL_ROUNDS = 3
MOST_USUAL_ROUNDS_IN_PAIRS = 4
"""More rounds of nearly an hour would not fit an evening."""


def create(terms: Terms, organiser: Person, now: float) -> Tournament:
    return Tournament(0, terms, organiser, now, now + terms.pace.times.lobby, terms.chosen_rounds)


def team_size(tournament: Tournament) -> int:
    return SCORINGS[tournament.terms.game].team_size


def fewest_people(tournament: Tournament) -> int:
    """Return how many people it takes to start. The last of them may have a computer partner."""
    return (FEWEST_ENTRANTS - 1) * team_size(tournament) + 1


def can_start(tournament: Tournament) -> bool:
    return len(tournament.members) >= fewest_people(tournament)


def takes_entries(tournament: Tournament) -> bool:
    """Return whether fewer than half the rounds have been played, and one is still to be paired."""
    played = tournament.round - (tournament.stage is Stage.ROUND)
    is_early = tournament.rounds is None or 2 * played < tournament.rounds
    return is_early and tournament.has_rounds_left and not tournament.is_over


def field_size(tournament: Tournament) -> int:
    """Return how many entrants those who have signed up make, or else the fewest that can start."""
    return max(FEWEST_ENTRANTS, math.ceil(len(tournament.members) / team_size(tournament)))


def rounds_for_field(tournament: Tournament) -> int:
    """Return how many rounds those who have signed up would play: never more than a round robin.

    Unless the organiser chose a number, it is enough for only one entrant to win them all.
    """
    size = field_size(tournament)
    usual = max(FEWEST_USUAL_ROUNDS, math.ceil(math.log2(size)))
    if team_size(tournament) > 1 and tournament.terms.pace.is_live:
        usual = min(usual, MOST_USUAL_ROUNDS_IN_PAIRS)
    return min(tournament.rounds or usual, round_robin_length(size))


def is_hosted_by(tournament: Tournament, user_id: int) -> bool:
    """Return whether this is a sign-up that the user has opened."""
    return tournament.stage is Stage.SIGN_UP and tournament.organiser.id == user_id


def is_drawn(tournament: Tournament, user_id: int) -> bool:
    """Return whether a user is in the standings, and so can't leave without a trace."""
    member = tournament.member(user_id)
    return member is not None and member.entrant is not None


def partner_of(tournament: Tournament, member: Member) -> Member | None:
    """Return the member who has agreed to be this one's partner, if anyone has."""
    asked = None if member.asked_id is None else tournament.member(member.asked_id)
    return asked if asked and asked.asked_id == member.user_id else None


def waiting(tournament: Tournament) -> list[Member]:
    """Return the members who have asked a partner, and have had no answer yet."""
    asking = (each for each in tournament.members if each.asked_id is not None)
    return [each for each in asking if partner_of(tournament, each) is None]


def askers(tournament: Tournament, user_id: int) -> list[Member]:
    """Return the members who are waiting for this user to be their partner."""
    return [each for each in waiting(tournament) if each.asked_id == user_id]


def groups(tournament: Tournament) -> list[tuple[Member, ...]]:
    """Return the newcomers as partners or still alone, in the order in which they signed up."""
    return [
        (each, partner) if partner else (each,)
        for each in tournament.newcomers
        if (partner := partner_of(tournament, each)) is None or partner.number > each.number
    ]


def join(tournament: Tournament, person: Person, moment: Moment) -> Tournament:
    joined, _ = _entered(tournament, person)
    if joined is tournament:
        raise IllegalError("already-entered")
    return joined


def ask_partner(
    tournament: Tournament, person: Person, moment: Moment, other: Person
) -> Tournament:
    """Sign a person up, and note whom they want as partner. If that is mutual, they are a pair."""
    if team_size(tournament) == 1:
        raise IllegalError("unknown-button")
    if other.id == person.id:
        raise IllegalError("own-partner")
    tournament, member = _entered(tournament, person)
    if partner := partner_of(tournament, member):
        raise IllegalError("you-have-a-partner", name=partner.name)
    asked = tournament.member(other.id)
    if asked and asked.entrant is not None:
        raise IllegalError("partner-in-standings", name=asked.name)
    if asked and partner_of(tournament, asked):
        raise IllegalError("has-a-partner", name=asked.name)
    if member.asked_id == other.id:
        raise IllegalError("already-asked", name=other.name)
    tournament = tournament.with_member(member := replace(member, asked_id=other.id))
    if partner_of(tournament, member):
        for user_id in (person.id, other.id):
            tournament = _without_wishes(tournament, askers(tournament, user_id))
    return tournament


def accept(tournament: Tournament, person: Person, moment: Moment, asker: int) -> Tournament:
    """Make a person the partner of the member with this number, who has asked them."""
    return ask_partner(tournament, person, moment, _asker(tournament, person, asker).person)


def decline(tournament: Tournament, person: Person, moment: Moment, asker: int) -> Tournament:
    return _without_wishes(tournament, [_asker(tournament, person, asker)])


def step_out(tournament: Tournament, person: Person, moment: Moment) -> Tournament:
    """Take out a person who has not been drawn yet. A partner of theirs stays, alone."""
    require_open(tournament)
    if is_drawn(tournament, person.id):
        raise IllegalError("tournament-started")
    staying = tuple(each for each in tournament.members if each.user_id != person.id)
    wishing = [each for each in staying if each.asked_id == person.id]
    return _without_wishes(replace(tournament, members=staying), wishing)


def may_wait_longer(tournament: Tournament) -> bool:
    times = tournament.terms.pace.times
    longest = times.longest_sign_up + (FURTHEST.total_seconds() if tournament.planned_for else 0)
    return tournament.due_at + times.lobby <= tournament.opened_at + longest


def wait_longer(tournament: Tournament, person: Person, moment: Moment) -> Tournament:
    """Put off the moment at which the tournament starts by itself."""
    require_sign_up(tournament)
    if not may_wait_longer(tournament):
        raise IllegalError("no-longer-sign-up")
    due = tournament.due_at + tournament.terms.pace.times.lobby
    return replace(tournament, due_at=due, is_reminded=False, is_put_off=False)


def start(tournament: Tournament, person: Person, moment: Moment) -> Tournament:
    require_sign_up(tournament)
    if not can_start(tournament):
        people, needed = len(tournament.members), fewest_people(tournament)
        raise IllegalError("too-few-entrants", count=people, needed=needed)
    return close(tournament, moment)


def close(tournament: Tournament, moment: Moment) -> Tournament:
    """End the sign-up, which fixes the number of rounds, or give up if there are too few."""
    if not can_start(tournament):
        return tournament.ended(Stage.LAPSED, moment.now)
    rounds = rounds_for_field(tournament)
    return replace(draw(tournament, moment), stage=Stage.BREAK, rounds=rounds, due_at=moment.now)


def draw(tournament: Tournament, moment: Moment) -> Tournament:
    """Make entrants of the newcomers, with partners and numbers by lot."""
    size, signed_up = team_size(tournament), groups(tournament)
    alone = [group[0] for group in signed_up if len(group) < size]
    moment.rng.shuffle(alone)
    entrants = [group for group in signed_up if len(group) == size]
    entrants += (tuple(alone[first : first + size]) for first in range(0, len(alone), size))
    moment.rng.shuffle(entrants)
    numbered = enumerate(entrants, len(tournament.entrants))
    drawn = {each.number: entrant for entrant, group in numbered for each in group}
    members = (
        replace(each, entrant=drawn.get(each.number, each.entrant), asked_id=None)
        for each in tournament.members
    )
    return replace(tournament, members=tuple(members))


def require_open(tournament: Tournament) -> None:
    if tournament.is_over:
        raise IllegalError("tournament-over")


def require_sign_up(tournament: Tournament) -> None:
    require_open(tournament)
    if tournament.stage is not Stage.SIGN_UP:
        raise IllegalError("tournament-started")


def _entered(tournament: Tournament, person: Person) -> tuple[Tournament, Member]:
    """Return the tournament with this person signed up, and their record in it."""
    require_open(tournament)
    if member := tournament.member(person.id):
        if member.entrant is not None:
            has_left = member.attendance is Attendance.WITHDREW
            raise IllegalError("withdrew-for-good" if has_left else "already-playing")
        return tournament, member
    if not takes_entries(tournament):
        raise IllegalError("too-late-to-enter")
    if len(tournament.newcomers) >= (MOST_ENTRANTS - len(tournament.entrants)) * team_size(
        tournament
    ):
        raise IllegalError("tournament-full", limit=len(tournament.members))
    # Posted requests name their sender by number, so a leaver's must not go to a newcomer.
    number = max(tournament.version, *(each.number + 1 for each in tournament.members), 0)
    member = Member(number, person.id, person.name)
    return tournament.with_member(member), member


def _asker(tournament: Tournament, person: Person, number: int) -> Member:
    require_open(tournament)
    for member in askers(tournament, person.id):
        if member.number == number:
            return member
    raise IllegalError("not-asked")


def _without_wishes(tournament: Tournament, members: list[Member]) -> Tournament:
    for member in members:
        tournament = tournament.with_member(replace(member, asked_id=None))
    return tournament
