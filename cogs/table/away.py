"""Word the answers to `/table away`."""

from collections import defaultdict

from discord import ButtonStyle

from bot.clock import DAY
from bot.community.away import DAYS_A_YEAR, Holiday
from bot.i18n import Text
from bot.tables.holidays import Effect, effect_on
from bot.tables.table import Table
from cogs.ui.pages.page import Button, Page, button_id, countdown, lines, rows, small


def holiday_page(holiday: Holiday, now: float, text: Text) -> Page:
    """Tell someone in private what each of their tables does while they are away."""
    numbers = defaultdict[str, list[str]](list)
    for table in holiday.tables:
        numbers[_fate(table, holiday)].append(f"#{table.id}")
    days = max(1, round((holiday.waits_until - now) / DAY))
    fates = (
        "- " + text.labelled(f"**{', '.join(tables)}**", text(f"away-{fate}", count=days))
        for fate, tables in numbers.items()
    )
    has_duel = Effect.RIVAL_WAITS in map(effect_on, holiday.tables)
    left = text("away-days-left", count=holiday.days_left, most=DAYS_A_YEAR) if has_duel else None
    clock = text("away-clock") if holiday.waits_until else None
    back = Button(text("button-back-in"), button_id("holiday-over"), ButtonStyle.success)
    said = lines(text("away-until", when=countdown(holiday.until)), *fates, clock, left)
    return Page([said, small(text("away-other-tables")), *rows([back])])


def _fate(table: Table, holiday: Holiday) -> str:
    effect = effect_on(table)
    if table.is_lobby:
        return "lobby"
    if effect is Effect.RIVAL_WAITS and holiday.waits_until < holiday.until:
        return "waits-partly" if holiday.waits_until else "no-days"
    if effect is Effect.RIVAL_WAITS:
        return Effect.WAITS
    return "all-away" if effect is Effect.STAND_IN and table.match.waits_for_holiday else effect
