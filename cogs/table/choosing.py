"""Work out, or ask, which table a command is meant for."""

from collections.abc import Callable, Sequence

from bot.i18n import Text
from bot.tables.service import Tables
from bot.tables.table import Table
from bot.tables.table_names import people_names
from cogs.ui.interactions.reply import Reply
from cogs.ui.pages import words
from cogs.ui.pages.page import BUTTONS_PER_ROW, Button, Page, dotted, rows

MOST_CHOICES = 25
ONE_PER_ROW_UP_TO = 8


async def own_tables(tables: Tables, user_id: int) -> list[Table]:
    return [await tables.get(match.id) for match in await tables.open_matches_of(user_id)]


def here(reply: Reply, tables: Sequence[Table]) -> list[Table]:
    return [table for table in tables if table.venue.is_in(reply.channel_id)]


def nearest(reply: Reply, candidates: Sequence[Table]) -> Sequence[Table]:
    """Return the tables in this channel, or all of them if there is none here."""
    return here(reply, candidates) or candidates


def which_page(reply: Reply, candidates: Sequence[Table], id_for: Callable[[Table], str]) -> Page:
    buttons = [
        Button(_label(table, reply.person.id, reply.text), id_for(table))
        for table in candidates[:MOST_CHOICES]
    ]
    per_row = 1 if len(buttons) <= ONE_PER_ROW_UP_TO else BUTTONS_PER_ROW
    return Page([reply.text("which-table"), *rows(buttons, per_row)])


def _label(table: Table, user_id: int, text: Text) -> str:
    names = people_names(table, text)
    others = (names[each.user_id] for each in table.joined_players if each.user_id != user_id)
    return dotted(f"#{table.id}", words.title(table, text), ", ".join(others))
