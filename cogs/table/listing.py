"""Build the answer to `/table list`."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.i18n import Text
from bot.store.play.venue import Venue
from bot.tables import lobby
from bot.tables.table import Table
from bot.tables.table_names import people_names
from cogs.table.choosing import own_deadline
from cogs.ui.interactions import authority
from cogs.ui.interactions.reply import Reply
from cogs.ui.pages import words
from cogs.ui.pages.escaping import escaped
from cogs.ui.pages.page import Button, Page, button_id, countdown, dotted, lines, rows, small
from cogs.ui.pages.presenter import Presenters

PAGE_SIZE = 8
NAMES_LISTED = 2


def can_see(reply: Reply, venue: Venue) -> bool:
    """Return whether the user may know of a table at this venue, at which they have no seat.

    Another private thread's tables are hidden, as the bot can't tell who is in it.
    """
    if not venue.is_shared or venue.is_near(reply.channel_id):
        return venue.is_shared
    return authority.reads(reply.interaction.user, venue.readable_as)


def list_page(
    reply: Reply,
    presenters: Presenters,
    listed: Sequence[tuple[Table, str]],
    number: int,
    pages: int,
) -> Page:
    """Return one page of the list, from its tables with their links."""
    text, tables = reply.text, [table for table, _ in listed]
    if not listed:
        return Page([text("list-empty-dm" if reply.is_in_dm else "list-empty")])
    buttons = [
        join_button(table, text)
        if table.is_lobby
        else Button(text("button-open-table", number=str(table.id)), button_id("show", table.id))
        for table in tables
        if lobby.may_join(table, reply.person.id) or _can_be_reopened(reply, table)
    ]
    turning = [
        Button(text(f"button-page-{way}"), button_id("table-list", to, way), disabled=to == number)
        for way, to in (("before", max(number - 1, 1)), ("after", min(number + 1, pages)))
    ]
    said = lines(
        f"### {text('list-title')}",
        *(
            lines(entry(reply, table, link), _rules(table, presenters, text))
            for table, link in listed
        ),
        small(text("board-page", page=number, pages=pages)) if pages > 1 else None,
    )
    return Page([said, *rows(buttons, per_row=3), *rows(turning if pages > 1 else ())])


def join_button(table: Table, text: Text) -> Button:
    label = text("button-join-table", number=str(table.id))
    return Button(
        label, button_id("join-listed", table.id, table.match.rule_changes), ButtonStyle.primary
    )


def entry(reply: Reply, table: Table, link: str) -> str:
    """Return a table's line in a list."""
    text, venue = reply.text, table.venue
    title = f"{words.title(table, text)} #{table.id}"
    if not reply.is_in_dm and table.match.setup.guild_id != reply.scope_id:
        return "- " + dotted(title, text("list-stranded"))
    everyone = people_names(table, text)
    names = [escaped(everyone[player.user_id]) for player in table.joined_players]
    more = "…" if len(names) > NAMES_LISTED else ""
    free = _seats_on_offer(table, reply.person.id)
    return "- " + dotted(
        f"[{title}]({link})" if venue.is_shared else title,
        _state(table, reply.person.id, text),
        text("list-free-seats", count=free) if free else None,
        ", ".join(names[:NAMES_LISTED]) + more,
        f"<#{venue.channel_id}>" if venue.is_shared else text("list-private"),
    )


def _rules(table: Table, presenters: Presenters, text: Text) -> str | None:
    """Name a lobby's rules, for those who may join it from the list."""
    return small(presenters.of(table).summary(table.rules, text)) if table.is_lobby else None


def _can_be_reopened(reply: Reply, table: Table) -> bool:
    is_of_here = reply.is_in_dm or table.match.setup.guild_id == reply.scope_id
    return is_of_here and not table.venue.is_shared


def _seats_on_offer(table: Table, user_id: int) -> int:
    if not table.is_lobby:
        return len(table.given_up_seats) if lobby.is_welcome(table, user_id) else 0
    return len(table.free_seats) if table.player(user_id) or lobby.may_join(table, user_id) else 0


def _state(table: Table, user_id: int, text: Text) -> str:
    player = table.player(user_id)
    if table.is_lobby:
        return text("list-invited" if player in table.invited_players else "list-lobby")
    if table.match.paused:
        return text("list-paused")
    if table.match.waits_for_holiday:
        return text("list-waits")
    if deadline := own_deadline(table, user_id):
        return text("list-your-clock", when=countdown(deadline))
    if player and player.holds_seat and player.seat in table.to_move:
        return text("list-your-turn")
    return text("list-running")
