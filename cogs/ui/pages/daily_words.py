"""Word the date and the deadline of an attempt at the daily puzzle."""

from bot.community.daily.daily_code import day_of
from bot.i18n import Text
from bot.tables.table import Table
from cogs.ui.pages.page import countdown, dotted, small


def date_line(table: Table, text: Text) -> str:
    """Return an attempt's date and, while it runs, its deadline. Other matches get no text."""
    day, closes_at = day_of(table.occasion), table.match.setup.closes_at
    if day is None:
        return ""
    if table.is_over or closes_at is None:
        return small(text.day(day))
    return small(dotted(text.day(day), text("daily-deadline", when=countdown(closes_at))))
