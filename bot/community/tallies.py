"""Add scores to a tally, and say what each kind of board makes of one."""

from collections import Counter
from dataclasses import replace

from bot.community import ratings
from bot.store.scores import Outcome, Score
from bot.store.standings import BoardKind, Tally

FEW_MATCHES = 5
"""With fewer than this, a rating or a mean is marked as unsure."""


def added(tally: Tally, score: Score) -> Tally:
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
    )


def figure(kind: BoardKind, tally: Tally) -> float:
    """Return the number that this kind of board shows, and ranks by."""
    match kind:
        case BoardKind.OVERALL:
            return ratings.displayed_rating(tally.skill)
        case BoardKind.MONTH:
            return tally.wins
        case BoardKind.SOLO:
            return tally.counters.get("rows", 0) / tally.matches
        case BoardKind.DAILY_PUZZLE:
            return tally.counters.get("rows", 0)
        case BoardKind.DAILY_STREAK:
            return tally.best_streak


def merit(kind: BoardKind, tally: Tally) -> float:
    """Return the figure, turned so that more is always better."""
    return (
        -figure(kind, tally)
        if kind in (BoardKind.SOLO, BoardKind.DAILY_PUZZLE)
        else figure(kind, tally)
    )


def has_few_matches(kind: BoardKind, tally: Tally) -> bool:
    if kind is BoardKind.OVERALL:
        return tally.rated < FEW_MATCHES
    return kind is BoardKind.SOLO and tally.matches < FEW_MATCHES
