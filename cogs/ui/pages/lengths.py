"""Say how long a match takes at its pace."""

from typing import Any

from bot.clock import DAY, MINUTE
from bot.i18n import Text
from bot.store.play.match import Pace
from cogs.ui.pages.presenter import AnyPresenter, HasLength

SLOWNESS = {Pace.LIVE: 1.0, Pace.GENTLE: 1.5}
"""A guess at how much longer people think, when the clock allows it."""


def seconds(presenter: AnyPresenter, rules: Any, pace: Pace) -> float | None:
    """Return a usual match's length, or `None` if the game gives no estimate."""
    length = presenter.length(rules) if isinstance(presenter, HasLength) else None
    if length is None:
        return None
    return length.minutes * SLOWNESS[pace] * MINUTE if pace.is_live else length.days * DAY


def duration(presenter: AnyPresenter, rules: Any, pace: Pace, text: Text) -> str | None:
    """Return words such as "30 days", or `None` if the game gives no estimate."""
    if (length := seconds(presenter, rules, pace)) is None:
        return None
    if pace.is_live:
        return text("length-minutes", count=_roughly(length / MINUTE))
    return text("length-days", count=_roughly(length / DAY))


def in_brief(presenter: AnyPresenter, rules: Any, pace: Pace, text: Text) -> str | None:
    length = duration(presenter, rules, pace, text)
    return length and text("length-brief", length=length)


def explained(presenter: AnyPresenter, rules: Any, pace: Pace, text: Text) -> str | None:
    """Give the length with what it assumes."""
    length = duration(presenter, rules, pace, text)
    return length and text("length-live" if pace.is_live else "length-relaxed", length=length)


def _roughly(number: float) -> int:
    """Round an estimate so that it looks no surer than it is.

    >>> [_roughly(each) for each in (0.3, 7.4, 28.6, 114)]
    [1, 7, 30, 110]
    """
    step = 1 if number < 15 else 5 if number < 60 else 10
    return max(1, round(number / step) * step)
