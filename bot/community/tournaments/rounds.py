"""Take a tournament from its first round to its end, in pure steps."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from bot.community.tournaments import scoring, sign_up, swiss
from bot.community.tournaments.ranking import histories, points_of
from bot.community.tournaments.scoring import Award
from bot.engine.errors import IllegalError
from bot.store.play.match import Ending, Person
from bot.store.tournaments.tournament import (
    Attendance,
    Member,
    Pairing,
    PairingKey,
    Stage,
    Tournament,
    Verdict,
)
from bot.tables.table import Moment, Table


def contenders(tournament: Tournament) -> list[swiss.Contender]:
    """Return the entrants who are to be paired for the next round."""
    points, met = points_of(tournament), defaultdict(set)
    for each in tournament.pairings:
        rival = swiss.BYE if each.second is None else each.second
        met[each.first].add(rival)
        met[rival].add(each.first)
    return [
        swiss.Contender(at, points[at], frozenset(met[at]), _bye_turn(at, history))
        for at, history in histories(tournament).items()
        if tournament.playing_for(at)
    ]


def has_next_round(tournament: Tournament) -> bool:
    """Return whether a round is left, in which two entrants would meet for the first time."""
    return tournament.has_rounds_left and swiss.has_new_pair(contenders(tournament))


def begin(pairs: Sequence[swiss.Pair], tournament: Tournament, moment: Moment) -> Tournament:
    """Begin the next round, with the leaders at its first table and the seats drawn by lot.

    If nobody could be paired, the tournament is finished.
    """
    if not pairs:
        return tournament.ended(Stage.FINISHED, moment.now)
    points, number = points_of(tournament), tournament.round + 1
    pairings: list[Pairing] = []
    for pair in sorted(pairs, key=lambda two: (swiss.BYE in two, -points[two[0]] - points[two[1]])):
        if swiss.BYE in pair:
            resting = Pairing(number, len(pairings), max(pair), None)
            pairings.append(_awarded(resting, scoring.bye(tournament.terms.game)))
        else:
            first, second = moment.rng.sample(pair, 2)
            pairings.append(Pairing(number, len(pairings), first, second))
    return replace(
        tournament,
        stage=Stage.ROUND,
        round=number,
        pairings=(*tournament.pairings, *pairings),
        due_at=moment.now + tournament.terms.round_seconds,
    )


def awaiting_table(tournament: Tournament) -> Pairing | None:
    """Return the first pairing whose table has yet to be opened, if the tournament goes on."""
    waiting = (each for each in tournament.open_pairings if each.match_id is None)
    return None if tournament.is_over else next(waiting, None)


def count_match(tournament: Tournament, key: PairingKey, table: Table) -> Tournament:
    """Score a match that is over, and leave out of the next rounds a side that went missing."""
    pairing = tournament.pairing(key)
    if pairing.verdict is not None:
        return tournament
    entrants = list(pairing.points)
    pairing = replace(pairing, movers=_movers(tournament, entrants, table))
    tournament = tournament.with_pairing(pairing)
    for team in scoring.absent_teams(table):
        for member in tournament.playing_for(entrants[team]):
            tournament = tournament.with_member(replace(member, attendance=Attendance.ABSENT))
    assert table.match.ended_at is not None
    award, now = scoring.award_of(table), table.match.ended_at
    if table.match.ending is Ending.CHANNEL_GONE:
        # A deleted thread says nothing of the next round's, and a lost channel closes it anyway.
        return _after_result(tournament.with_pairing(_awarded(pairing, award)), now)
    return score(tournament, key, award, now)


def score(tournament: Tournament, key: PairingKey, award: Award, now: float) -> Tournament:
    """Give a pairing its points. After a round's last, a break or the end follows."""
    tournament = tournament.with_pairing(_awarded(tournament.pairing(key), award))
    verdicts = {each.verdict for each in tournament.latest_pairings}
    if tournament.stage is Stage.ROUND and verdicts <= {Verdict.UNPLAYED, Verdict.BYE}:
        return tournament.ended(Stage.UNSHOWN, now)
    return _after_result(tournament, now)


def withdraw(tournament: Tournament, person: Person, moment: Moment) -> Tournament:
    """Take a person out for good. A partner of theirs plays on with a computer."""
    member = entered(tournament, person.id)
    if member.entrant is None:
        return sign_up.step_out(tournament, person, moment)
    return tournament.with_member(replace(member, attendance=Attendance.WITHDREW))


def come_back(tournament: Tournament, person: Person, moment: Moment) -> Tournament:
    """Have an entrant who went missing paired again, from the next round on."""
    member = entered(tournament, person.id)
    if member.attendance is not Attendance.ABSENT:
        raise IllegalError("not-absent")
    if not tournament.has_rounds_left:
        raise IllegalError("no-round-left")
    assert member.entrant is not None
    for each in tournament.entrants[member.entrant]:
        if each.attendance is Attendance.ABSENT:
            tournament = tournament.with_member(replace(each, attendance=Attendance.PRESENT))
    return tournament


def cancel(tournament: Tournament, person: Person, moment: Moment) -> Tournament:
    require_cancellable(tournament, person.id)
    return tournament.ended(Stage.CANCELLED, moment.now, by=person)


def require_cancellable(tournament: Tournament, user_id: int) -> None:
    """Refuse someone who has a stake in the result, even if they have withdrawn."""
    sign_up.require_open(tournament)
    if sign_up.is_drawn(tournament, user_id):
        may_withdraw = has_entered(tournament, user_id)
        raise IllegalError("entrant-cancels" if may_withdraw else "former-entrant-cancels")


def close_for_lost_channel(tournament: Tournament, moment: Moment) -> Tournament:
    return tournament if tournament.is_over else tournament.ended(Stage.UNSHOWN, moment.now)


def has_entered(tournament: Tournament, user_id: int) -> bool:
    """Return whether a user has signed up, and has not withdrawn since."""
    member = tournament.member(user_id)
    return member is not None and member.attendance is not Attendance.WITHDREW


def entered(tournament: Tournament, user_id: int) -> Member:
    """Return a user's record, or refuse unless they are in a tournament that is still open."""
    sign_up.require_open(tournament)
    member = tournament.member(user_id)
    if member is None or not has_entered(tournament, user_id):
        raise IllegalError("not-entered")
    return member


def pairing_of(tournament: Tournament, user_id: int) -> Pairing | None:
    """Return a user's pairing in the latest round, if they have one."""
    member = tournament.member(user_id)
    own = (each for each in tournament.latest_pairings if member and member.entrant in each.points)
    return next(own, None)


def _movers(tournament: Tournament, entrants: Sequence[int], table: Table) -> tuple[int, ...]:
    """Return the numbers of the members who made a move of their own at a table.

    Someone who has deleted their data has another alias there, and is known by their side.
    """
    moved = {
        (entrants[table.format.teams[each.seat]], max(each.user_id, 0))
        for each in table.match.players
        if each.moved_at
    }
    return tuple(m.number for m in tournament.members if (m.entrant, max(m.user_id, 0)) in moved)


def _bye_turn(entrant: int, history: Sequence[Pairing | None]) -> swiss.ByeTurn:
    if any(p is None or (p.verdict is Verdict.NO_SHOW and p.winner != entrant) for p in history):
        return swiss.ByeTurn.STAYED_AWAY
    has_played_all = all(each and each.verdict and each.verdict.is_played for each in history)
    return swiss.ByeTurn.PLAYED_ALL if has_played_all else swiss.ByeTurn.WENT_WITHOUT


def _after_result(tournament: Tournament, now: float) -> Tournament:
    if tournament.stage is not Stage.ROUND or tournament.open_pairings:
        return tournament
    if not has_next_round(tournament) and not tournament.newcomers:
        return tournament.ended(Stage.FINISHED, now)
    return replace(
        tournament, stage=Stage.BREAK, due_at=now + tournament.terms.pace.times.round_break
    )


def _awarded(pairing: Pairing, award: Award) -> Pairing:
    return replace(
        pairing,
        verdict=award.verdict,
        first_points=award.points[0],
        second_points=award.points[1],
        winner=None if award.winner is None else list(pairing.points)[award.winner],
    )
