"""Build the plain messages that notify someone: which game, where, and what is wanted.

A locked phone shows them, so they are made from a spectator's context, which has no secret.
"""

from typing import Any

from discord import ButtonStyle

from bot.clock import DAY
from bot.i18n import Text
from bot.store.play.match import Player
from bot.store.play.venue import VenueKind
from bot.store.records.scores import Outcome
from bot.store.tournaments.tournament import Terms
from bot.tables import lobby, presence, timing
from bot.tables.outcomes import outcome_of
from bot.tables.seat_context import SeatContext
from bot.tables.table import Table
from cogs.ui.pages import words
from cogs.ui.pages.escaping import escaped
from cogs.ui.pages.page import Button, Page, button_id, lines, rows, sentences
from cogs.ui.pages.presenter import AnyPresenter
from cogs.ui.pages.tournament_words import tournament_name


def dm_alert(
    table: Table,
    presenter: AnyPresenter,
    context: SeatContext[Any],
    player: Player,
    names: tuple[str, str] | None,
) -> Page:
    """Return what a new DM says until it is edited into the panel.

    `names` are the channel's and the server's, since a notification may not spell out a link.
    """
    text = context.text
    channel = _channel(table, names, text)
    details = {"game": words.title(table, text), "where": _where(table, channel, text)}
    if player.seat not in table.to_move or table.match.paused:
        return Page([text("alert-panel", **details)], is_plain=True)
    key = "alert-still" if timing.is_reminded(table, player.seat) else "alert-turn"
    key = "alert-hurry" if timing.is_nearly_out_of_time(table, player.seat) else key
    return Page([text(key, wanted=presenter.wanted(context), **details)], is_plain=True)


def mention(
    table: Table, presenter: AnyPresenter, context: SeatContext[Any], player: Player
) -> Page:
    """Return the call to a player's turn in the channel."""
    text = context.text
    call = text(
        "mention-hurry" if timing.is_nearly_out_of_time(table, player.seat) else "mention-turn",
        mention=f"<@{player.user_id}>",
        game=words.title(table, text),
        wanted=presenter.wanted(context),
        where=_where(table, f"<#{table.venue.channel_id}>", text),
    )
    button = Button(text("button-play"), button_id("panel", table.id), ButtonStyle.primary)
    said = lines(call, words.time_left(context, player.seat))
    return Page([said, *rows([button])], mentions=(player.user_id,), is_plain=True)


def idle_notice(
    table: Table, player: Player, text: Text, names: tuple[str, str] | None, mentions: bool
) -> Page:
    """Return the warning that a match will close as idle or, once it is over, the news of that."""
    where = _where(table, _channel(table, names, text), text)
    if table.venue.kind is VenueKind.DM:
        where = text("table-number", number=str(table.id))
    details = {"game": words.title(table, text), "where": where}
    buttons = []
    if table.is_over:
        is_lost = outcome_of(table, player) is Outcome.LOST
        said = sentences(text("idle-closed", **details), text("idle-lost") if is_lost else None)
    else:
        days = max(1, round((timing.closing_time(table) - table.match.warned_at) / DAY))
        cost = text("idle-will-lose") if presence.idleness_loses(table, player) else None
        said = sentences(text("idle-warning", count=days, **details), cost)
        buttons = [Button(text("button-keep"), button_id("keep", table.id), ButtonStyle.primary)]
    if not mentions:
        return Page([said, *rows(buttons)], is_plain=True)
    said = f"<@{player.user_id}> {said}"
    return Page([said, *rows(buttons)], mentions=(player.user_id,), is_plain=True)


def invitation(table: Table, invited: tuple[int, ...], text: Text) -> Page:
    """Return what a new lobby says to these users, until it is edited into its page."""
    said = text(
        "alert-invitation",
        mentions=text.listing(f"<@{user_id}>" for user_id in invited),
        count=len(invited),
        host=words.who(table, lobby.host_of(table).user_id, text),
        game=words.title(table, text),
        where=_where(table, f"<#{table.venue.channel_id}>", text),
    )
    return Page([said], mentions=invited, is_plain=True)


def round_call(table: Table, terms: Terms, round_number: int, text: Text) -> Page:
    """Return what a tournament's new table says, until it is edited into its page."""
    called = tuple(each.user_id for each in table.seated_players)
    said = text(
        "alert-round",
        mentions=text.listing(f"<@{user_id}>" for user_id in called),
        round=round_number,
        tournament=escaped(tournament_name(terms.name, terms.game, terms.options, text)),
        where=_where(table, f"<#{table.venue.channel_id}>", text),
    )
    return Page([said], mentions=called, is_plain=True)


def _channel(table: Table, names: tuple[str, str] | None, text: Text) -> str:
    if names is None:
        return f"<#{table.venue.channel_id}>"
    return text("channel-on-server", channel=escaped(names[0]), server=escaped(names[1]))


def _where(table: Table, channel: str, text: Text) -> str:
    return text("table-in-channel", number=str(table.id), channel=channel)
