"""Build a moderator's questions, and the list from which they choose a match."""

from collections.abc import Sequence
from datetime import datetime, tzinfo

from discord import ButtonStyle

from bot.community.daily.attempts import day_of, is_deal
from bot.i18n import Text
from bot.store.play.match import Person
from bot.store.records.scores import Outcome
from bot.store.tournaments.tournament import PairingKey
from bot.tables.outcomes import outcome_of
from bot.tables.table import Table
from bot.tables.table_names import people_names
from cogs.button_text import packed
from cogs.ui.pages import words
from cogs.ui.pages.escaping import escaped
from cogs.ui.pages.page import (
    OPTIONS_PER_MENU,
    Button,
    Menu,
    Option,
    Page,
    button_id,
    dotted,
    lines,
    rows,
    sentences,
    small,
)


def member_question(action: str, member: Person, text: Text, losses: str = "") -> Page:
    """Ask whether to bar, unbar, unrank or rerank. `losses` says what of that can't be undone."""
    said = text(f"moderate-ask-{action}", name=named(member, text))
    style = ButtonStyle.danger if losses else ButtonStyle.primary
    # A tap doesn't say what the member is called, and a stranger's name is not stored.
    tap = button_id(f"mod-{action}", member.id, packed(member.name))
    return _question(lines(said, losses), Button(text(f"button-{action}"), tap, style), text)


def bar_losses(tables: int, tournaments: int, text: Text) -> str:
    """Say what a bar takes for good from someone who is at so many tables and in tournaments."""
    return lines(
        text("bar-open-tables", count=tables) if tables else None,
        text("bar-open-tournaments") if tournaments else None,
    )


def named(member: Person, text: Text) -> str:
    """Name a member in words, and by a silent mention too, since two may share a name."""
    return f"{words.bold(member.name, text)} (<@{member.id}>)"


def void_question(table: Table, was_rated: bool, zone: tzinfo, text: Text) -> Page:
    note = text("void-daily-note") if day_of(table.occasion) else None
    note = text("void-tournament-note") if PairingKey.of(table.occasion) else note
    ratings = text("void-ratings-note") if was_rated else None
    said = lines(match_lines(table, zone, text), sentences(text("void-question"), ratings, note))
    confirm = Button(text("button-void"), button_id("mod-void", table.id), ButtonStyle.danger)
    return _question(said, confirm, text)


def match_lines(table: Table, zone: tzinfo, text: Text) -> str:
    """Name a finished match, its players and how it ended. It tells nothing of a code."""
    players = words.who_all(table, table.match.players, text)
    name = text("table-name", game=words.title(table, text), number=str(table.id), names=players)
    return lines(name, small(escaped(_summary(table, zone, text))))


def match_list(tables: Sequence[Table], user_id: int, skip: int, zone: tzinfo, text: Text) -> Page:
    """Offer one menu of matches. One more than it holds shows that there are older ones."""
    if not tables:
        return Page([text("void-none")])
    options = tuple(_option(table, zone, text) for table in tables[:OPTIONS_PER_MENU])
    ways = {
        "button-newer": max(skip - OPTIONS_PER_MENU, 0) if skip else None,
        "button-older": skip + OPTIONS_PER_MENU if len(tables) > OPTIONS_PER_MENU else None,
    }
    turning = (
        Button(text(key), button_id("mod-matches", user_id, to))
        for key, to in ways.items()
        if to is not None
    )
    menu = Menu(text("void-placeholder"), button_id("mod-match"), options)
    return Page([text("void-choose"), menu, *rows(turning)])


def _question(said: str, confirm: Button, text: Text) -> Page:
    cancel = Button(text("button-leave-as-is"), button_id("mod-cancel"))
    return Page([lines(said, small(text("moderate-is-public"))), *rows([confirm, cancel])])


def _option(table: Table, zone: tzinfo, text: Text) -> Option:
    names = words.unmarked_names(table, table.match.players, text)
    label = dotted(f"#{table.id}", names, words.title(table, text))
    return Option(label, str(table.id), description=_summary(table, zone, text))


def _summary(table: Table, zone: tzinfo, text: Text) -> str:
    assert table.match.ended_at is not None
    day = day_of(table.occasion) or datetime.fromtimestamp(table.match.ended_at, zone).date()
    return dotted(
        text.day(day), None if table.is_broken or is_deal(table) else _outcome(table, text)
    )


def _outcome(table: Table, text: Text) -> str:
    if table.result and table.format.solo_leaderboard and "rows" in (counters := table.counters(0)):
        is_broken = bool(table.result.winners)
        return text("board-rows" if is_broken else "board-unbroken", count=counters["rows"])
    everyone = people_names(table, text)
    winners = [
        everyone[player.user_id]
        for player in table.match.players
        if outcome_of(table, player) in (Outcome.WON, Outcome.CARRIED)
    ]
    return text("void-won", names=text.listing(winners)) if winners else text("void-no-winner")
