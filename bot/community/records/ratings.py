"""Rate players, for each server and game.

The model works in the points that are shown, on about Elo's scale: between two settled
ratings, 400 points are odds of ten to one. A team is as strong as the sum of its seats.
"""

from collections.abc import Mapping, Sequence

from openskill.models import BradleyTerryFull

from bot.engine.game import Level
from bot.store.database import Database
from bot.store.play.match import Player
from bot.store.records import rating_changes
from bot.store.records.ledger import Step
from bot.store.records.rating_changes import RatingChange
from bot.store.records.scores import Outcome, Score
from bot.store.records.standings import Skill
from bot.tables.table import Table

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
COMPUTER_SIGMA = 1.0
NEWCOMER = Skill(mu=1000.0, sigma=150.0)

_MODEL = BradleyTerryFull(mu=NEWCOMER.mu, sigma=NEWCOMER.sigma, beta=125.0, tau=5.0)
_RANKS = {Outcome.WON: (0.0, 1.0), Outcome.DRAWN: (0.0, 0.0), Outcome.LOST: (1.0, 0.0)}


class Ratings:
    """Look up what matches did to ratings."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def changes(self, match_id: int) -> dict[int, RatingChange]:
        """Return each player's change by user id. An unrated match has none."""
        return await rating_changes.of_match(self._database.reader, match_id)


def displayed_rating(skill: Skill | None) -> int:
    """Return the rating that players see.

    It is the mean alone: with the uncertainty taken off, a loss could raise it.
    """
    return round((skill or NEWCOMER).mu)


def computer_rating(game: str, level: Level) -> int:
    return COMPUTERS.get(game, DEFAULT_COMPUTERS)[level]


def rate(table: Table, score: Score, skills: Mapping[int, Skill]) -> Skill | None:
    """Return the new skill of the one who scored, or `None` if the match leaves it as it is.

    `skills` has everyone who sat at the table, as they were before. Each person is rated by
    their own outcome, since a leaver has lost even if their team went on to win.
    """
    if not (table.policy.is_rated and table.format.fair) or score.outcome not in _RANKS:
        return None
    player = table.player(score.user_id)
    assert player is not None
    if is_unrated_by_forfeit(table, player):
        return None
    partners = [seat for seat in _seats_of(table, score.team) if seat != player.seat]
    skill = skills[score.user_id]
    rivals = _rivals(table, score)
    weight = _weight(len(set(table.format.teams)), len(rivals), score.outcome)
    for team in rivals:
        seats = _seats_of(table, team)
        ours = [skill, *(_strength(table, seat, skills) for seat in partners)]
        theirs = [_strength(table, seat, skills) for seat in seats]
        rated = _toward(skill, _first_after(ours, theirs, score.outcome), weight)
        if all(table.holder(seat) is None for seat in seats):
            helpers = [_strength(table, at, skills) for at in partners if not table.holder(at)]
            rated = rated._replace(mu=min(rated.mu, max(skill.mu, _ceiling(theirs, helpers))))
        skill = rated
    return skill


def without(skill: Skill, step: Step, seasons_since: int) -> Skill:
    """Return a skill less the points and the certainty that one match gave it.

    >>> without(Skill(1040.0, 100.0), Step(40.0, 125.0, 100.0), seasons_since=0).mu
    1000.0
    """
    if step.sigma_before is None or step.sigma_after is None:
        return skill._replace(mu=skill.mu - step.gain)
    before, after = step.sigma_before, step.sigma_after
    for _ in range(seasons_since):
        before, after = (max(each, (each + NEWCOMER.sigma) / 2) for each in (before, after))
    # What a match tells of a player adds to the inverse of the variance.
    precision = skill.sigma**-2 - (after**-2 - before**-2)
    return Skill(skill.mu - step.gain, max(precision, max(before, NEWCOMER.sigma) ** -2) ** -0.5)


def is_unrated_by_forfeit(table: Table, player: Player) -> bool:
    """Return whether someone else gave up so early that the match says nothing of this player.

    It holds for a loss as for a win, or those who stayed could only lose rating.
    """
    has_stayed = player.holds_seat and not player.forfeited_early
    return has_stayed and any(each.forfeited_early for each in table.match.players)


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


def _rivals(table: Table, score: Score) -> list[int]:
    """Return the teams to rate against. Losers have not met each other, only the winner.

    A win by concession is a win over the team that conceded, and over no other.
    """
    teams, conceded_by = table.format.teams, table.match.conceded_by
    if conceded_by is not None and score.outcome is Outcome.WON:
        return [conceded_by]
    others = set(teams) - {score.team}
    winners = {teams[seat] for seat in table.result.winners} if table.result else set()
    return sorted(others & winners or others)


def _seats_of(table: Table, team: int) -> list[int]:
    return [seat for seat, its_team in enumerate(table.format.teams) if its_team == team]


def _strength(table: Table, seat: int, skills: Mapping[int, Skill]) -> Skill:
    if holder := table.holder(seat):
        return skills[holder.user_id]
    return Skill(computer_rating(table.match.setup.game, table.level_of(seat)), COMPUTER_SIGMA)


def _first_after(ours: Sequence[Skill], theirs: Sequence[Skill], outcome: Outcome) -> Skill:
    teams = [[_MODEL.rating(*skill) for skill in team] for team in (ours, theirs)]
    first = _MODEL.rate(teams, ranks=list(_RANKS[outcome]))[0][0]
    return Skill(first.mu, first.sigma)
