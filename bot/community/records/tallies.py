"""Add scores to a tally, and say what each kind of board makes of one."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from bot.community.records import ratings
from bot.community.records.counting import FEW_MATCHES
from bot.engine.codebreaker.rules import ROWS
from bot.store.records.scores import Outcome, Score
from bot.store.records.standings import BoardKind, Tally

UNBROKEN_ROWS = max(ROWS) + 1
"""What an unbroken code counts as on a leaderboard: more than any broken one, on any board."""
BROKEN_IN = "broken_in_"
BY_RATING = (BoardKind.OVERALL, BoardKind.SEASON_RATING)
BY_WINS = (BoardKind.MONTH, BoardKind.SEASON_WINS)


def added(tally: Tally, score: Score, season: int) -> Tally:
    """Return the tally with one more score. A carried win leaves a streak as it is."""
    streaks = {Outcome.WON: tally.streak + 1, Outcome.CARRIED: tally.streak}
    streak = streaks.get(score.outcome, 0)
    return replace(
        tally,
        matches=tally.matches + 1,
        wins=tally.wins + (score.outcome is Outcome.WON),
        draws=tally.draws + (score.outcome is Outcome.DRAWN),
        losses=tally.losses + (score.outcome is Outcome.LOST),
        streak=streak,
        best_streak=max(tally.best_streak, streak),
        counters=Counter(tally.counters) + Counter(score.counters),
        played_at=max(tally.played_at, score.scored_at),
        played_in=season,
    )


def carried_to(tally: Tally, season: int) -> Tally:
    """Return a tally of the board by rating as it is in a season: only the rating carries over."""
    for number in range(tally.played_in + 1, season + 1) if tally.played_in else ():
        skill = tally.skill and ratings.in_next_season(tally.skill)
        kept = Tally(rated=tally.rated, skill=skill, played_at=tally.played_at, lost=tally.lost)
        among_people = tally.among_people and ratings.in_next_season(tally.among_people)
        tally = replace(kept, among_people=among_people, played_in=number)
    return tally


def rows_to_solve(counters: Mapping[str, int]) -> dict[int, int]:
    """Return how many codes were broken in each number of rows, in rising order."""
    counts = (
        (int(name.removeprefix(BROKEN_IN)), count)
        for name, count in counters.items()
        if name.startswith(BROKEN_IN)
    )
    return dict(sorted(counts))


def figure(kind: BoardKind, tally: Tally) -> float:
    """Return the number that this kind of board shows."""
    match kind:
        case BoardKind.OVERALL | BoardKind.SEASON_RATING:
            return (tally.skill or ratings.NEWCOMER).rating
        case BoardKind.MONTH | BoardKind.SEASON_WINS:
            return tally.wins + tally.cost
        case BoardKind.SOLO | BoardKind.DAILY_PUZZLE:
            return _mean_rows(tally, tally.matches)
        case BoardKind.DAILY_STREAK:
            return tally.best_streak
        case BoardKind.LEAGUE:
            raise ValueError("A league has no tallies.")


def merit(kind: BoardKind, tally: Tally) -> float:
    """Return what a board ranks by, highest first. A mean of few games is filled up first."""
    if kind is BoardKind.SOLO:
        return -_mean_rows(tally, max(tally.matches, FEW_MATCHES))
    return -figure(kind, tally) if kind is BoardKind.DAILY_PUZZLE else figure(kind, tally)


def has_few_matches(kind: BoardKind, tally: Tally) -> bool:
    if kind in BY_RATING:
        return tally.rated < FEW_MATCHES
    return kind is BoardKind.SOLO and tally.matches < FEW_MATCHES


def _mean_rows(tally: Tally, games: int) -> float:
    """Return the mean rows of this many games. One that was not played counts as unbroken.

    So giving up never gains a place, and one lucky game is not enough for a good mean.

    >>> _mean_rows(Tally(counters={"broken_in_1": 1}), 5)
    10.6
    """
    broken = rows_to_solve(tally.counters)
    total = sum(rows * count for rows, count in broken.items())
    total += UNBROKEN_ROWS * (games - sum(broken.values()))
    # Rounded as it is shown, so that figures that look equal share a rank.
    return (200 * total + games) // (2 * games) / 100
