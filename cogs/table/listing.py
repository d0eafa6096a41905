"""Build the answer to `/table list`."""

from collections.abc import Sequence

import discord

from bot.store.records import PlayerStatus
from bot.store.venue import Venue
from bot.tables.table import Table
from bot.tables.table_names import people_names
from cogs.ui.interactions.reply import Reply
from cogs.ui.pages import words
from cogs.ui.pages.escaping import escaped
from cogs.ui.pages.page import Button, Page, button_id, dotted, lines, rows, small

MOST_LISTED = 12
NAMES_LISTED = 2


def can_see(reply: Reply, venue: Venue) -> bool:
    """Return whether the user may know of a table at this venue, at which they have no seat.

    Another private thread's tables are hidden, as the bot can't tell who is in it.
    """
    if not venue.is_shared or venue.is_in(reply.channel_id):
        return venue.is_shared
    guild, member = reply.interaction.guild, reply.interaction.user
    channel = guild.get_channel_or_thread(venue.channel_id) if guild else None
    if channel is None or not isinstance(member, discord.Member):
        return False
    if isinstance(channel, discord.Thread) and (channel.is_private() or channel.parent is None):
        return False
    return channel.permissions_for(member).view_channel


def list_page(reply: Reply, tables: Sequence[Table], links: Sequence[str], total: int) -> Page:
    text = reply.text
    if not tables:
        return Page([text("list-empty")])
    entries = (_entry(reply, table, link) for table, link in zip(tables, links, strict=True))
    more = total - len(tables)
    reopen = [
        Button(text("button-open-table", number=str(table.id)), button_id("show", table.id))
        for table in tables
        if not table.venue.is_shared and not _is_elsewhere(reply, table)
    ]
    footer = small(text("list-more", count=more)) if more else None
    return Page([lines(f"### {text('list-title')}", *entries, footer), *rows(reopen)])


def _entry(reply: Reply, table: Table, link: str) -> str:
    text, venue = reply.text, table.venue
    title = f"{words.title(table, text)} #{table.id}"
    everyone = people_names(table, text)
    names = [escaped(everyone[player.user_id]) for player in table.joined_players]
    more = "…" if len(names) > NAMES_LISTED else ""
    if _is_elsewhere(reply, table):
        return "- " + dotted(title, text("list-stranded"))
    return "- " + dotted(
        f"[{title}]({link})" if venue.is_shared else title,
        text(_state(table, reply.person.id)),
        ", ".join(names[:NAMES_LISTED]) + more,
        f"<#{venue.channel_id}>" if venue.is_shared else text("list-private"),
    )


def _is_elsewhere(reply: Reply, table: Table) -> bool:
    """Return whether a table is of another server. Only one that has removed the bot is listed."""
    return table.match.setup.guild_id != reply.guild_id


def _state(table: Table, user_id: int) -> str:
    player = table.player(user_id)
    if table.is_lobby:
        return "list-invited" if player and player.status is PlayerStatus.INVITED else "list-lobby"
    if table.match.paused:
        return "list-paused"
    if player and player.holds_seat and player.seat in table.to_move:
        return "list-your-turn"
    return "list-running"
