"""Build the table of a match that has not started."""

import re
from collections.abc import Iterable, Iterator, Mapping

from discord import ButtonStyle

from bot.engine.game import MOST_RACERS, Json
from bot.i18n import Text
from bot.store.play.match import PlayerStatus
from bot.tables import lobby, timing
from bot.tables.table import Table
from bot.tables.table_names import people_names
from cogs.ui.pages import lengths, words
from cogs.ui.pages.escaping import escaped
from cogs.ui.pages.page import (
    Block,
    Button,
    Menu,
    Option,
    Page,
    Row,
    button_id,
    countdown,
    dotted,
    lines,
    rows,
    small,
)
from cogs.ui.pages.presenter import AnyPresenter, FitsCompany, HasShortGame

MOST_WORDS = 70
WORD = r"[\w']+"


def lobby_page(table: Table, presenter: AnyPresenter, text: Text) -> Page:
    """Return a lobby of at most `MOST_WORDS`. A crowded one drops the notes that matter least."""
    if table.is_over:
        return Page([words.heading(table, presenter, text), words.ending(table, text)])
    length = lengths.in_brief(presenter, table.rules, table.match.setup.pace, text)
    heading = lines(f"## {words.title(table, text)}", small(words.details(table, presenter, text)))
    above = [heading, _seats(table, presenter, text), lines(length, *_warnings(table, text))]
    below: list[Block] = [*_colour_menu(table, presenter, text), *_buttons(table, presenter, text)]
    names = [escaped(name) for name in people_names(table, text).values()]
    room, notes = MOST_WORDS - _word_count([*above, *below], names), []
    for note in filter(None, _notes(table, text)):
        if (count := _word_count([note], names)) <= room:
            room -= count
            notes.append(note)
    return Page([*above, small(lines(*notes)), *below])


def host_buttons(table: Table, text: Text) -> list[Button]:
    """Return the buttons that open the host's pages. A swap has nothing to change."""
    if table.first:
        return []
    rules = Button(text("button-change-rules"), button_id("host-rules", table.id))
    people = Button(text("button-players"), button_id("host-players", table.id))
    return [rules, people] if table.venue.is_shared else [rules]


def company_offer(table: Table, presenter: AnyPresenter) -> Mapping[str, Json] | None:
    """Return the options for a match of just those who have joined, if the lobby offers one."""
    if not isinstance(presenter, FitsCompany) or table.invited_players or not table.free_seats:
        return None
    return presenter.options_for_company(len(table.seated_players))


def _word_count(blocks: Iterable[Block], names: Iterable[str]) -> int:
    """Count the words that are read, with each of these names as one."""
    said = []
    for block in blocks:
        match block:
            case str():
                said.append(block)
            case Menu():
                said.append(block.placeholder)
            case Row():
                said += [button.label for button in block.buttons]
    word = "|".join([*(rf"{re.escape(name)}(?!\w)" for name in names), WORD])
    return len(re.findall(word, " ".join(said)))


def _warnings(table: Table, text: Text) -> Iterator[str | None]:
    """Yield what someone has to know before they tap Join."""
    yield words.swap_terms(table, text)
    if table.invited_players:
        yield text("lobby-changed" if table.match.rule_changes else "lobby-invited")
    if table.match.setup.invited_only and table.free_seats:
        yield text("lobby-invited-only")
    if not table.format.fair:
        yield text("lobby-unrated")


def _notes(table: Table, text: Text) -> Iterator[str | None]:
    """Yield what is good to know, the most useful first."""
    setup = table.match.setup
    for player in table.joined_players:
        if player.away_until:
            yield text("notice-gone", name=words.who(table, player.user_id, text))
    yield words.series_score(table, text)
    if table.match.starts_itself:
        yield text("lobby-starts-itself")
    else:
        yield text("lobby-next", host=words.who(table, lobby.host_of(table).user_id, text))
    if table.format.is_race:
        yield words.race_time(table, text)
    elif table.free_seats:
        has_two_levels = table.has_partners and setup.partner_level not in (None, setup.level)
        yield text("lobby-computers", level=text(f"level-{setup.level}"))
        if has_two_levels:
            yield text("lobby-partners", level=text(f"level-{setup.partner_level}"))
    yield text("lobby-closes", when=countdown(timing.closing_time(table)))


def _seats(table: Table, presenter: AnyPresenter, text: Text) -> str:
    """List the seats, with each team's under its name."""
    if table.format.drops_free_seats:
        return _field(table, text)
    teams: dict[str | None, list[str]] = {}
    for seat in range(table.format.seats):
        label, who = presenter.seat_label(table.rules, seat, text), _holder(table, seat, text)
        line = dotted(f"{label.emoji} {label.name}", who) if label else f"- {who}"
        teams.setdefault(label.team if label else None, []).append(line)
    return lines(*(lines(small(team or ""), *seats) for team, seats in teams.items()))


def _field(table: Table, text: Text) -> str:
    """List who is in a race, and count its free seats."""
    people = [_holder(table, each.seat, text) for each in table.seated_players]
    level = text(f"level-{table.match.setup.level}")
    count, free = table.format.computers, len(table.free_seats)
    return lines(
        *(f"- {each}" for each in people),
        f"- {text('race-computers', count=count, level=level)}" if count else None,
        f"- *{text('list-free-seats', count=free)}*" if free else None,
    )


def _holder(table: Table, seat: int, text: Text) -> str:
    holder = table.holder(seat)
    if holder is None:
        return text("seat-free")
    if holder.status is PlayerStatus.INVITED:
        return f"⏳ <@{holder.user_id}>"
    who = words.who(table, holder.user_id, text)
    if who != words.bold(holder.name, text):
        who = f"{who} <@{holder.user_id}>"  # So that everyone can look up who has which tag.
    return text("seat-host", name=who) if holder.user_id == table.match.host_id else who


def _colour_menu(table: Table, presenter: AnyPresenter, text: Text) -> list[Menu]:
    options = tuple(
        Option(label.name, str(seat), label.emoji, label.team)
        for seat in table.free_seats
        if (label := presenter.seat_label(table.rules, seat, text))
    )
    menu_id = button_id("seat", table.id, table.match.rule_changes)
    return [Menu(text("choose-colour"), menu_id, options)] if options and not table.first else []


def _buttons(table: Table, presenter: AnyPresenter, text: Text) -> list[Row]:
    """Return a row for everyone, and then the host's."""
    is_full = not table.free_seats and not table.invited_players
    join = button_id("join", table.id, table.match.rule_changes)
    decline = Button(text("button-decline"), button_id("decline", table.id))
    everyones = [
        Button(text("button-join"), join, ButtonStyle.primary, None, is_full),
        *([decline] if lobby.guests(table) else []),
        Button(text("button-leave"), button_id("step-out", table.id)),
        words.rules_button(table, text),
    ]
    start = Button(text("button-start"), button_id("start", table.id), ButtonStyle.success)
    cancel = Button(text("button-cancel"), button_id("cancel", table.id), ButtonStyle.danger)
    return [
        *rows(everyones),
        *rows([start, *_offers(table, presenter, text)]),
        *rows([*host_buttons(table, text), cancel]),
    ]


def _offers(table: Table, presenter: AnyPresenter, text: Text) -> Iterator[Button]:
    """Yield the other matches that the host can have with one tap."""
    if table.first:
        return
    setup, people = table.match.setup, len(table.seated_players)
    computers = table.format.computers
    if table.format.drops_free_seats and people + computers < MOST_RACERS:
        yield Button(text("button-add-computer"), button_id("computers", table.id, computers + 1))
    if computers:
        yield Button(
            text("button-remove-computer"), button_id("computers", table.id, computers - 1)
        )
    if company_offer(table, presenter) is not None:
        start = button_id("start-as", table.id, people)
        yield Button(text("button-start-as", number=people), start, ButtonStyle.success)
    if isinstance(presenter, HasShortGame) and not setup.pace.is_live:
        short = table.game.read_rules({**setup.options, **presenter.short_game})
        if short != table.rules:
            length = lengths.duration(presenter, short, setup.pace, text)
            yield Button(text("button-shorten", length=length), button_id("shorten", table.id))
