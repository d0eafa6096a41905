"""Define how a game describes the rules that a host can change in its lobby.

Every menu takes one pick, which says in full what it sets. A client may keep picks that are out
of date, so nothing is ever read from what was not picked.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from bot.engine.errors import IllegalError
from bot.engine.game import Json
from bot.i18n import Text
from cogs.ui.pages.page import Block, Menu, Option, button_id, dotted, lines, small


class RuleChoice(NamedTuple):
    """One line of a menu, with the values that it gives to the game's options."""

    value: str
    """Posted menus send it back, so it has to keep its meaning."""
    label: str
    """It has to make sense alone, since a menu shows nothing but what is picked."""
    options: Mapping[str, Json]
    description: str | None = None
    undoes: str = ""
    """For a choice that turns a switch off, the name of that switch as people read it."""

    def holds_in(self, options: Mapping[str, Json]) -> bool:
        return all(options[name] == value for name, value in self.options.items())


class RuleMenu(NamedTuple):
    """Offer choices of which one holds, or switches that are turned on and off one at a time."""

    name: str
    """It stands in the menu's id."""
    choices: Sequence[RuleChoice]
    placeholder: str = ""
    """What it shows while none of its choices is picked."""
    heading: str = ""
    """It stands above this menu and those that follow."""
    is_house_rule: bool = False
    """Whether it is on the second page, behind House rules."""
    in_race: bool | None = None
    """Whether it is only for a race, or only for other matches."""

    @property
    def has_switches(self) -> bool:
        return any(choice.undoes for choice in self.choices)


RuleMenus: TypeAlias = Callable[[Text], Sequence[RuleMenu]]
"""A function that returns a game's menus, in the reader's language."""


def no_rule_menus(text: Text) -> Sequence[RuleMenu]:
    return ()


def read_pick(
    menus: Iterable[RuleMenu], name: str, values: Sequence[str]
) -> tuple[RuleMenu, RuleChoice]:
    """Return the named menu and the one choice that was picked from it, or refuse."""
    if len(values) != 1:
        raise IllegalError("one-rule-at-a-time")
    for menu in menus:
        for choice in menu.choices:
            if (menu.name, choice.value) == (name, values[0]):
                return menu, choice
    raise IllegalError("unknown-button")


def menu_blocks(
    menus: Iterable[RuleMenu], now: Mapping[str, Json], showing: int, verb: str, *arguments: object
) -> list[Block]:
    """Return the menus under their headings, as `now` has them.

    Each id ends in the menu's name and `showing`. That is new each time, so that a client
    doesn't go on displaying the pick of a page before.
    """
    blocks: list[Block] = []
    for menu in menus:
        holding = [each for each in menu.choices if each.holds_in(now)]
        listed, picked, on = menu.choices, holding, ""
        if menu.has_switches:
            listed, picked = [each for each in listed if each not in holding], []
            on = dotted(*(each.undoes for each in listed))
        options = tuple(
            Option(each.label, each.value, None, each.description, selected=each in picked)
            for each in listed
        )
        if above := lines(menu.heading and f"**{menu.heading}**", small(on)):
            blocks.append(above)
        menu_id = button_id(verb, *arguments, menu.name, showing)
        blocks.append(Menu(menu.placeholder or picked[0].label, menu_id, options))
    return blocks
