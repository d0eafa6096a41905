"""Build the private pages on which a lobby's host changes its rules and decides who sits there."""

from collections.abc import Mapping, Sequence

from bot.engine.game import Level
from bot.i18n import Text
from bot.store.play.match import Pace
from bot.tables import lobby
from bot.tables.table import Table
from bot.tables.table_names import people_names
from cogs.ui.pages import lengths, words
from cogs.ui.pages.page import (
    Block,
    Button,
    Menu,
    Option,
    Page,
    UserMenu,
    button_id,
    lines,
    rows,
    sentences,
    small,
)
from cogs.ui.pages.presenter import AnyPresenter
from cogs.ui.pages.rule_menus import RuleMenu, menu_blocks

SAME_LEVEL = "same"
"""The value by which the partners' level follows the rivals'."""
ANYONE, INVITED = "anyone", "invited"


def rules_page(
    table: Table, presenter: AnyPresenter, menus: Sequence[RuleMenu], showing: int, text: Text
) -> Page:
    """Return the menus for the game, the players, the length, the pace and the levels."""
    paces = {pace.value: text(f"choice-pace-{pace}") for pace in Pace}
    first = [menu for menu in menus if not menu.is_house_rule]
    has_more = len(first) < len(menus)
    further = Button(text("button-house-rules"), button_id("house-rules", table.id))
    return Page(
        [
            _rules_heading(table, text("button-change-rules"), presenter, text),
            *menu_blocks(first, table.match.setup.options, showing, "set-rule", table.id),
            _one_of(button_id("set-table-pace", table.id), paces, table.match.setup.pace),
            *_level_menus(table, text),
            *rows([further] if has_more else []),
        ]
    )


def house_rules_page(
    table: Table, presenter: AnyPresenter, menus: Sequence[RuleMenu], showing: int, text: Text
) -> Page:
    further = [menu for menu in menus if menu.is_house_rule]
    return Page(
        [
            _rules_heading(table, text("button-house-rules"), presenter, text),
            *menu_blocks(further, table.match.setup.options, showing, "set-rule", table.id),
            *rows([Button(text("button-back"), button_id("host-rules", table.id))]),
        ]
    )


def players_page(table: Table, text: Text, news: str | None = None) -> Page:
    """Return the menus that close the table, invite someone and remove someone."""
    setup = table.match.setup
    access = {ANYONE: text("host-anyone"), INVITED: text("host-invited-only")}
    blocks: list[Block] = [
        lines(_heading(table, text("button-players"), text), news),
        _one_of(
            button_id("set-access", table.id), access, INVITED if setup.invited_only else ANYONE
        ),
    ]
    if table.free_seats or any(each.must_rejoin for each in table.invited_players):
        blocks.append(UserMenu(text("host-invite"), button_id("invite", table.id)))
    names = people_names(table, text)
    others = tuple(
        Option(names[each.user_id], str(each.user_id))
        for each in table.seated_players
        if each.user_id != table.match.host_id
    )
    if others:
        blocks.append(Menu(text("host-remove"), button_id("remove", table.id), others))
    if setup.removed_ids:
        readmit = Button(text("button-readmit"), button_id("readmit", table.id))
        blocks += [small(text("host-removed", count=len(setup.removed_ids))), *rows([readmit])]
    return Page(blocks)


def later_invitation(table: Table, guest_id: int, link: str, text: Text) -> Page:
    """Return what notifies a guest of a lobby that is already posted. It outlasts that lobby."""
    said = text(
        "alert-invited-later",
        mention=f"<@{guest_id}>",
        host=words.who(table, lobby.host_of(table).user_id, text),
        game=words.title(table, text),
        number=str(table.id),
        link=link,
    )
    return Page([said], mentions=(guest_id,), is_plain=True)


def _heading(table: Table, title: str, text: Text) -> str:
    return lines(f"### {title}", words.table_name(table, text))


def _rules_heading(table: Table, title: str, presenter: AnyPresenter, text: Text) -> str:
    has_company = len(lobby.came_by_choice(table)) > 1
    note = sentences(text("host-applies"), text("host-others-rejoin") if has_company else None)
    length = lengths.in_brief(presenter, table.rules, table.match.setup.pace, text)
    summary = presenter.summary(table.rules, text)
    return lines(_heading(table, title, text), summary, length, small(note))


def _level_menus(table: Table, text: Text) -> list[Menu]:
    def labels(whose: str) -> dict[str, str]:
        return {
            level.value: text(f"host-level-{whose}", level=text(f"level-{level}"))
            for level in Level
        }

    setup = table.match.setup
    level_id = button_id("set-level", table.id)
    if not table.has_partners:
        return [_one_of(level_id, labels("computer"), setup.level)]
    partners = {SAME_LEVEL: text("host-level-same")} | labels("partners")
    return [
        _one_of(level_id, labels("rivals"), setup.level),
        _one_of(
            button_id("set-partner-level", table.id), partners, setup.partner_level or SAME_LEVEL
        ),
    ]


def _one_of(menu_id: str, labels: Mapping[str, str], chosen: str) -> Menu:
    options = (Option(label, value, selected=value == chosen) for value, label in labels.items())
    return Menu(labels[chosen], menu_id, tuple(options))
