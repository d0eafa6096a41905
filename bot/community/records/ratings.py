"""Compute ratings, for each server and game. No other module does.

The model works in the points that are shown, on about Elo's scale: between two settled
ratings, 400 points are odds of ten to one. A team is as strong as the sum of its seats.

Points that are lost to a computer, or to someone who may gain no more, reach nobody. Winning them
back from others would sink a whole server. So each player has a second skill, *among people*, which
moves only as far as a person was paid, and counts for the others at the higher of the two. And
someone who may gain no more takes nothing from a better player, or they could sink the leader.
"""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from openskill.models import BradleyTerryFull

from bot.engine.game import Level
from bot.store.privacy.personal import is_erased
from bot.store.records.rating_changes import Limit
from bot.store.records.results import MatchResult, Participant
from bot.store.records.scores import Outcome
from bot.store.records.standings import Skill, Tally

COMPUTERS: Mapping[str, Mapping[Level, int]] = {
    "codebreaker": {Level.EASY: 820, Level.NORMAL: 1000, Level.EXPERT: 1070},
    "tokken": {Level.EASY: 810, Level.NORMAL: 1000, Level.EXPERT: 1200},
}
"""Spaced by their results against each other: see docs/computers.md."""
DEFAULT_COMPUTERS: Mapping[Level, int] = {Level.EASY: 700, Level.NORMAL: 1000, Level.EXPERT: 1200}
LEAD_OVER_COMPUTERS = 250
"""Beating computers alone lifts nobody further than this above their rating.

It is less by as much as the player's own computer partners are stronger than those rivals.
"""
MOST_WINS_AT_ONCE = 2
"""However many teams a winner has beaten, the match is worth no more than this many wins."""
FORGETTING = 200
"""Matches in which a rating loses this many points, and wins them back, leave 1/e of its error."""
COMPUTER_SIGMA = 1.0
NEWCOMER = Skill(mu=1000.0, sigma=150.0)

_MODEL = BradleyTerryFull(mu=NEWCOMER.mu, sigma=NEWCOMER.sigma, beta=125.0, tau=5.0)
_RANKS = {Outcome.WON: (0.0, 1.0), Outcome.DRAWN: (0.0, 0.0), Outcome.LOST: (1.0, 0.0)}


class Rated(NamedTuple):
    skill: Skill
    held_by: Limit | None = None
    among_people: Skill | None = None
    """`None` if it is the same as `skill`."""


def computer_rating(game: str, level: Level) -> int:
    return COMPUTERS.get(game, DEFAULT_COMPUTERS)[level]


def skills_after(
    result: MatchResult, before: Mapping[int, Tally], rooms: Mapping[int, float]
) -> dict[int, Rated]:
    """Return the new skill of each person whom a result rates, given everyone's tally before it.

    `rooms` has the most that each may gain, for those who have a limit.
    """
    skills = {key: tally.skill or NEWCOMER for key, tally in before.items()}
    among = {key: tally.among_people or skills[key] for key, tally in before.items()}
    counted = {key: max(skills[key], among[key]) for key in before}
    people = [each for each in result.participants if not is_erased(each.user_id)]
    after = {each.user_id: _from_frozen(result, each, skills) for each in people if each.after}
    rated = {each.user_id: each for each in people if each.rivals and not each.after}
    in_full = {key: _rate(result, rated[key], counted | {key: skills[key]}) for key in rated}
    kept = _shares_kept(in_full, skills, rooms)
    for key, person in rated.items():
        met = [each for each in rated.values() if result.teams[each.seat] in person.rivals]
        paid = max((kept[each.user_id] for each in met if each.user_id in kept), default=1)
        share = kept.get(key, paid)
        skill, held_by, _ = in_full[key]
        if share < 1 and (key in kept or _is_spared(person, skills[key], met, counted)):
            # It makes the rating no surer either, or later losses would hardly move it.
            skill = _toward(skills[key], skill, share)
            held_by = Limit.ONE_PERSON if key in kept else Limit.WINNER
        among_people = among[key]
        if person.allowance is None:
            among_people = skill
        elif met:
            moved = _rate(result, person, counted | {key: among_people}).skill
            among_people = _toward(among_people, moved, share)
        after[key] = Rated(skill, held_by, None if among_people == skill else among_people)
    return after


def in_next_season(skill: Skill) -> Skill:
    """Return a skill whose uncertainty has gone halfway back to a newcomer's."""
    return skill._replace(sigma=max(skill.sigma, (skill.sigma + NEWCOMER.sigma) / 2))


def _shares_kept(
    in_full: Mapping[int, Rated], skills: Mapping[int, Skill], rooms: Mapping[int, float]
) -> dict[int, float]:
    """Return, for each person who gains, the share of that gain which their limit leaves them."""
    gains = {key: rated.skill.mu - skills[key].mu for key, rated in in_full.items()}
    return {key: min(1, rooms.get(key, math.inf) / gain) for key, gain in gains.items() if gain > 0}


def _is_spared(
    loser: Participant, skill: Skill, met: Sequence[Participant], counted: Mapping[int, Skill]
) -> bool:
    """Return whether a loss is cut down as far as the winners' gain was.

    It is if they are weaker. It is not where a deletion has cut their allowance, or whoever
    returns after one could never lose.
    """
    return all(
        counted[each.user_id].mu < skill.mu and each.allowance == loser.allowance for each in met
    )


def _from_frozen(result: MatchResult, person: Participant, skills: Mapping[int, Skill]) -> Rated:
    """Rate a match with a deleted player, or one from before the fold, which can't be done in full.

    The skill that it gave is frozen, and moves only by the difference that voids have made since.
    """
    assert person.after is not None
    then = {each.user_id: each.before or skills[each.user_id] for each in result.participants}
    now = {key: then[key] if is_erased(key) else skills[key] for key in then}
    mu, sigma = person.after
    same_gain = mu + (now[person.user_id].mu - then[person.user_id].mu)
    if not person.rivals:  # It is part of the opening balance, so its gain is all that is known.
        return Rated(Skill(same_gain, sigma))
    new, old = _rate(result, person, now).skill, _rate(result, person, then).skill
    rated = Skill(mu + (new.mu - old.mu), sigma + (new.sigma - old.sigma))
    if person.held_by:
        held = max if person.held_by is Limit.WINNER else min
        rated = rated._replace(mu=held(rated.mu, same_gain))
    among = person.among_people
    return Rated(rated, person.held_by, among and among._replace(mu=among.mu + (rated.mu - mu)))


def _rate(result: MatchResult, person: Participant, skills: Mapping[int, Skill]) -> Rated:
    """Rate a person by their own outcome, as a leaver has lost even if their team has won."""
    assert person.score is not None
    outcome, skill = person.score.outcome, skills[person.user_id]
    held = {each.seat: skills[each.user_id] for each in result.participants if each.holds_seat}
    strengths = [
        held.get(seat) or Skill(rating, COMPUTER_SIGMA)
        for seat, rating in enumerate(result.computers)
    ]
    partners = [seat for seat in _seats_of(result, person.score.team) if seat != person.seat]
    weight = _weight(len(set(result.teams)), len(person.rivals), outcome)
    losers = {
        p.score.team for p in result.participants if p.score and p.score.outcome is Outcome.LOST
    }
    # Those who share the first place share the win over each who came behind them.
    behind = losers.intersection(person.rivals) if outcome is Outcome.DRAWN else set()
    shared_win = Outcome.WON, weight / (1 + len(person.rivals) - len(behind))
    rated = Rated(skill)
    for team in person.rivals:
        against, share = shared_win if team in behind else (outcome, weight)
        skill, seats = rated.skill, _seats_of(result, team)
        ours, theirs = [skill, *(strengths[at] for at in partners)], [strengths[at] for at in seats]
        rated = rated._replace(skill=_toward(skill, _first_after(ours, theirs, against), share))
        if not any(seat in held for seat in seats):
            helpers = [strengths[at] for at in partners if at not in held]
            if rated.skill.mu > (most := max(skill.mu, _ceiling(theirs, helpers))):
                rated = Rated(rated.skill._replace(mu=most), Limit.COMPUTERS)
    return rated


def _weight(teams: int, rivals: int, outcome: Outcome) -> float:
    """Return how much the result against each rival counts.

    Wins and losses are scaled alike, so that no size of table pays better than another. A loss
    with no single winner is one loss, shared among the rivals.

    >>> _weight(3, 2, Outcome.WON), _weight(6, 5, Outcome.WON), _weight(6, 1, Outcome.LOST)
    (1.0, 0.4, 0.4)
    """
    weight = min(1.0, MOST_WINS_AT_ONCE / (teams - 1))
    return weight / rivals if outcome is Outcome.LOST else weight


def _toward(before: Skill, after: Skill, weight: float) -> Skill:
    return Skill(
        *((1 - weight) * old + weight * new for old, new in zip(before, after, strict=True))
    )


def _ceiling(rivals: Sequence[Skill], partners: Sequence[Skill]) -> float:
    """Return the highest rating that beating these computers, with those as partners, can give."""
    best = max(each.mu for each in rivals)
    return best + LEAD_OVER_COMPUTERS - sum(max(0, each.mu - best) for each in partners)


def _seats_of(result: MatchResult, team: int) -> list[int]:
    return [seat for seat, its_team in enumerate(result.teams) if its_team == team]


def _first_after(ours: Sequence[Skill], theirs: Sequence[Skill], outcome: Outcome) -> Skill:
    teams = [[_MODEL.rating(*skill) for skill in team] for team in (ours, theirs)]
    first = _MODEL.rate(teams, ranks=list(_RANKS[outcome]))[0][0]
    return Skill(first.mu, first.sigma)
