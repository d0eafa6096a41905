"""Take a tournament from its creation to its start, in pure steps."""

import math
from dataclasses import replace

from bot.community.tournaments.scoring import SCORINGS
from bot.community.tournaments.swiss import round_robin_length
from bot.engine.errors import IllegalError
from bot.store.play.match import Person
from bot.store.tournaments.tournament import Member, Stage, Terms, Tournament
from bot.tables.table import Moment

FEWEST_ENTRANTS, MOST_ENTRANTS = 3, 64
FEWEST_USUAL_ROUNDS = 3
MOST_USUAL_ROUNDS_IN_PAIRS = 4
"""More rounds of nearly an hour would not fit an evening."""


def create(terms: Terms, organiser: Person, rounds: int | None, now: float) -> Tournament:
    return Tournament(0, terms, organiser, now, now + terms.pace.times.lobby, rounds)


def team_size(tournament: Tournament) -> int:
    return SCORINGS[tournament.terms.game].team_size


def fewest_people(tournament: Tournament) -> int:
    """Return how many people it takes to start. The last of them may have a computer partner."""
    return (FEWEST_ENTRANTS - 1) * team_size(tournament) + 1


def can_start(tournament: Tournament) -> bool:
    return len(tournament.members) >= fewest_people(tournament)


def rounds_for_field(tournament: Tournament) -> int:
    """Return how many rounds those who have signed up would play: never more than a round robin.

    Unless the organiser chose a number, it is enough for only one entrant to win them all.
    """
    size = max(FEWEST_ENTRANTS, math.ceil(len(tournament.members) / team_size(tournament)))
    usual = max(FEWEST_USUAL_ROUNDS, math.ceil(math.log2(size)))
    if team_size(tournament) > 1 and tournament.terms.pace.is_live:
        usual = min(usual, MOST_USUAL_ROUNDS_IN_PAIRS)
    return min(tournament.rounds or usual, round_robin_length(size))


def is_hosted_by(tournament: Tournament, user_id: int) -> bool:
    """Return whether this is a sign-up that the user has opened."""
    return tournament.stage is Stage.SIGN_UP and tournament.organiser.id == user_id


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
    """Return the partners and those who are still alone, in the order in which they signed up."""
    return [
        (each, partner) if partner else (each,)
        for each in tournament.members
        if (partner := partner_of(tournament, each)) is None or partner.number > each.number
    ]


def join(tournament: Tournament, person: Person, moment: Moment) -> Tournament:
    require_sign_up(tournament)
    if tournament.member(person.id):
        raise IllegalError("already-entered")
    return _entered(tournament, person)[0]


def ask_partner(
    tournament: Tournament, person: Person, moment: Moment, other: Person
) -> Tournament:
    """Sign a person up, and note whom they want as partner. If that is mutual, they are a pair."""
    require_sign_up(tournament)
    if team_size(tournament) == 1:
        raise IllegalError("unknown-button")
    if other.id == person.id:
        raise IllegalError("own-partner")
    tournament, member = _entered(tournament, person)
    if partner := partner_of(tournament, member):
        raise IllegalError("you-have-a-partner", name=partner.name)
    if (asked := tournament.member(other.id)) and partner_of(tournament, asked):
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
    """Take a person off the sign-up. A partner of theirs stays on it, alone."""
    require_sign_up(tournament)
    staying = tuple(each for each in tournament.members if each.user_id != person.id)
    wishing = [each for each in staying if each.asked_id == person.id]
    return _without_wishes(replace(tournament, members=staying), wishing)


def may_wait_longer(tournament: Tournament) -> bool:
    times = tournament.terms.pace.times
    return tournament.due_at + times.lobby <= tournament.opened_at + times.longest_sign_up


def wait_longer(tournament: Tournament, person: Person, moment: Moment) -> Tournament:
    """Put off the moment at which the tournament starts by itself."""
    require_sign_up(tournament)
    if not may_wait_longer(tournament):
        raise IllegalError("no-longer-sign-up")
    return replace(tournament, due_at=tournament.due_at + tournament.terms.pace.times.lobby)


def start(tournament: Tournament, person: Person, moment: Moment) -> Tournament:
    require_sign_up(tournament)
    if not can_start(tournament):
        people, needed = len(tournament.members), fewest_people(tournament)
        raise IllegalError("too-few-entrants", count=people, needed=needed)
    return close(tournament, moment)


def close(tournament: Tournament, moment: Moment) -> Tournament:
    """End the sign-up: draw partners and numbers by lot, or give up if there are too few."""
    if not can_start(tournament):
        return tournament.ended(Stage.LAPSED, moment.now)
    size, signed_up = team_size(tournament), groups(tournament)
    alone = [group[0] for group in signed_up if len(group) < size]
    moment.rng.shuffle(alone)
    entrants = [group for group in signed_up if len(group) == size]
    entrants += (tuple(alone[first : first + size]) for first in range(0, len(alone), size))
    moment.rng.shuffle(entrants)
    drawn = {each.number: entrant for entrant, group in enumerate(entrants) for each in group}
    members = (replace(m, entrant=drawn[m.number], asked_id=None) for m in tournament.members)
    return replace(
        tournament,
        stage=Stage.BREAK,
        rounds=rounds_for_field(tournament),
        members=tuple(members),
        due_at=moment.now,
    )


def require_open(tournament: Tournament) -> None:
    if tournament.is_over:
        raise IllegalError("tournament-over")


def require_sign_up(tournament: Tournament) -> None:
    require_open(tournament)
    if tournament.stage is not Stage.SIGN_UP:
        raise IllegalError("tournament-started")


def _entered(tournament: Tournament, person: Person) -> tuple[Tournament, Member]:
    """Return the tournament with this person signed up, and their record in it."""
    if member := tournament.member(person.id):
        return tournament, member
    if len(tournament.members) >= (most := MOST_ENTRANTS * team_size(tournament)):
        raise IllegalError("tournament-full", limit=most)
    # Posted requests name their sender by number, so a leaver's must not go to a newcomer.
    number = max(tournament.version, *(each.number + 1 for each in tournament.members), 0)
    member = Member(number, person.id, person.name)
    return tournament.with_member(member), member


def _asker(tournament: Tournament, person: Person, number: int) -> Member:
    require_sign_up(tournament)
    for member in askers(tournament, person.id):
        if member.number == number:
            return member
    raise IllegalError("not-asked")


def _without_wishes(tournament: Tournament, members: list[Member]) -> Tournament:
    for member in members:
        tournament = tournament.with_member(replace(member, asked_id=None))
    return tournament
