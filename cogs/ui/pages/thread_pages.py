"""Build what a channel sees of a table that is played in its own thread."""

from bot.engine.errors import excerpt
from bot.i18n import Text
from bot.store.play.venue import VenueKind
from bot.tables.seat_context import context_of
from bot.tables.table import Table
from cogs.ui.pages import words
from cogs.ui.pages.page import Page, dotted
from cogs.ui.pages.presenter import AnyPresenter

LONGEST_THREAD_NAME = 100


def thread_name(table: Table, text: Text) -> str:
    players = words.unmarked_names(table, table.seated_players, text)
    name = dotted(f"{words.title(table, text)} {table.id}", players)
    return excerpt(name, LONGEST_THREAD_NAME)


def signpost(table: Table, text: Text) -> Page:
    """Return the line that takes the lobby's place. It stays true when the match is over."""
    where = f"<#{table.venue.channel_id}>"
    if table.venue.kind is VenueKind.BEFORE_THREAD:
        where = text("thread-opening")
    return Page([f"🧵 {words.table_name(table, text)} → {where}"])


def roll_call(table: Table, text: Text) -> Page:
    """Return the mentions that add a table's players to its thread, until it takes their place.

    Discord's own way of adding someone notifies them, and has a low rate limit.
    """
    players = tuple(each.user_id for each in table.seated_players)
    return Page([text.listing(f"<@{each}>" for each in players)], mentions=players, is_plain=True)


def result_line(table: Table, presenter: AnyPresenter, text: Text) -> Page:
    if table.result is None:
        said = words.ending(table, text)
    else:
        said = words.verdict(table, presenter, context_of(table, text))
    return Page([dotted(f"🏁 {words.title(table, text)}", said, f"<#{table.venue.channel_id}>")])
