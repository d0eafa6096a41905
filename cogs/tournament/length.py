"""Work out how long a round may take, and say how long the whole tournament will."""

import math
from typing import Any

from bot.clock import DAY, MINUTE
from bot.community.tournaments import sign_up
from bot.i18n import Text
from bot.store.play.match import Pace
from bot.store.tournaments.tournament import Tournament
from cogs.ui.pages import lengths
from cogs.ui.pages.page import sentences
from cogs.ui.pages.presenter import AnyPresenter

LONG_MATCH = 1.7
"""At least nine matches in ten take at most this many times the usual length."""
SLOWEST_TABLE = 0.25
"""The slowest of n tables takes about 1 + this × ln(n) times the usual length."""


def round_limit(presenter: AnyPresenter, rules: Any, pace: Pace) -> int:
    """Return the pace's limit for a round, or a longer one if these rules need that."""
    step = 10 * MINUTE if pace.is_live else 7 * DAY
    needed = LONG_MATCH * (lengths.seconds(presenter, rules, pace) or 0)
    return max(pace.times.round, math.ceil(needed / step) * step)


def length_words(tournament: Tournament, presenter: AnyPresenter, rules: Any, text: Text) -> str:
    """Say how many rounds those who have signed up would play, and how long that takes."""
    pace, limit = tournament.terms.pace, tournament.terms.round_seconds
    count, tables = sign_up.rounds_for_field(tournament), sign_up.field_size(tournament) // 2
    match = lengths.seconds(presenter, rules, pace) or limit
    usual_round = min(limit, match * (1 + SLOWEST_TABLE * math.log(tables)))
    breaks = (count - 1) * pace.times.round_break
    usual, most = (_span(count * each + breaks, pace, text) for each in (usual_round, limit))
    return sentences(
        text("tournament-live", count=count, minutes=limit // MINUTE)
        if pace.is_live
        else text("tournament-relaxed", count=count, days=limit // DAY),
        text("tournament-takes", usual=usual, most=most)
        if usual != most
        else text("tournament-takes-at-most", most=most),
    )


def _span(seconds: float, pace: Pace, text: Text) -> str:
    """Round up to a day, or to five minutes."""
    if not pace.is_live:
        return text("length-days", count=math.ceil(seconds / DAY))
    hours, minutes = divmod(5 * math.ceil(seconds / MINUTE / 5), 60)
    if not hours:
        return text("length-minutes", count=minutes)
    return text("length-hours", hours=hours, minutes=minutes)
