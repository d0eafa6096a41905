"""Work out, or ask, which table a command is meant for."""

import math
from collections.abc import Callable, Sequence

from bot.i18n import Text
from bot.tables import timing
from bot.tables.service import Tables
from bot.tables.table import Table
from cogs.ui.interactions.reply import Reply
from cogs.ui.pages import words
from cogs.ui.pages.page import BUTTONS_PER_ROW, Button, Page, dotted, lines, rows, small

MOST_CHOICES = 25
CLOCK_MARK = "⏳"
ONE_PER_ROW_UP_TO = 8


async def own_tables(tables: Tables, user_id: int) -> list[Table]:
    return [await tables.get(match.id) for match in await tables.open_matches_of(user_id)]


def own_deadline(table: Table, user_id: int) -> float | None:
    """Return when a user's time at a table is up, if their clock is running there."""
    player = table.player(user_id)
    return timing.turn_deadline(table, player.seat) if player and player.holds_seat else None


def by_urgency(tables: Sequence[Table], user_id: int) -> list[Table]:
    """Return the tables with a user's running clocks first, the nearest deadline foremost."""

    def urgency(table: Table) -> tuple[float, bool]:
        player = table.player(user_id)
        is_awaited = player and (player.seat in table.to_move or player in table.invited_players)
        return own_deadline(table, user_id) or math.inf, not is_awaited

    return sorted(tables, key=urgency)


def here(reply: Reply, tables: Sequence[Table]) -> list[Table]:
    return [table for table in tables if table.venue.is_near(reply.channel_id)]


def nearest(reply: Reply, candidates: Sequence[Table]) -> Sequence[Table]:
    """Return the tables in this channel, or all of them if there is none here."""
    return here(reply, candidates) or candidates


def which_page(reply: Reply, candidates: Sequence[Table], id_for: Callable[[Table], str]) -> Page:
    user_id, text = reply.person.id, reply.text
    buttons = [
        Button(
            _label(table, user_id, text),
            id_for(table),
            emoji=CLOCK_MARK if own_deadline(table, user_id) else None,
        )
        for table in by_urgency(candidates, user_id)[:MOST_CHOICES]
    ]
    legend = small(text("which-table-clock")) if any(each.emoji for each in buttons) else None
    per_row = 1 if len(buttons) <= ONE_PER_ROW_UP_TO else BUTTONS_PER_ROW
    return Page([lines(text("which-table"), legend), *rows(buttons, per_row)])


def _label(table: Table, user_id: int, text: Text) -> str:
    others = (each for each in table.joined_players if each.user_id != user_id)
    names = words.unmarked_names(table, others, text)
    return dotted(f"#{table.id}", words.title(table, text), names)
