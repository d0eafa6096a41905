"""Define how a game describes the rules that a host can change in its lobby."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from bot.engine.errors import IllegalError
from bot.engine.game import Json
from bot.i18n import Text
from cogs.ui.pages.page import Block, Menu, Option, button_id


class RuleChoice(NamedTuple):
    """One line of a menu, with the values that it gives to the game's options."""

    value: str
    """Posted menus send it back, so it has to keep its meaning."""
    label: str
    """It has to make sense alone, since a menu shows nothing but what is picked."""
    options: Mapping[str, Json]
    description: str | None = None

    def holds_in(self, options: Mapping[str, Json]) -> bool:
        return all(options[name] == value for name, value in self.options.items())


class RuleMenu(NamedTuple):
    """Offer choices of which one holds, or switches of which any number can be on."""

    name: str
    """It stands in the menu's id."""
    choices: Sequence[RuleChoice]
    has_switches: bool = False
    placeholder: str = ""
    """What it shows while none of its choices holds."""
    heading: str = ""
    """It stands above this menu and those that follow."""

    def options_for(self, values: Sequence[str]) -> dict[str, Json]:
        """Return the options that these picks set, or refuse. A switch that isn't picked is off."""
        picked = [choice for choice in self.choices if choice.value in values]
        if len(picked) != len(values) or not (self.has_switches or len(picked) == 1):
            raise IllegalError("unknown-button")
        switches = self.choices if self.has_switches else ()
        off = {name: False for choice in switches for name in choice.options}
        return off | {name: value for choice in picked for name, value in choice.options.items()}


RuleMenus: TypeAlias = Callable[[Text], Sequence[RuleMenu]]
"""A function that returns a game's menus, in the reader's language."""


def no_rule_menus(text: Text) -> Sequence[RuleMenu]:
    return ()


def picked_options(menus: Iterable[RuleMenu], name: str, values: Sequence[str]) -> dict[str, Json]:
    """Return the options that these picks from the named menu set, or refuse."""
    for menu in menus:
        if menu.name == name:
            return menu.options_for(values)
    raise IllegalError("unknown-button")


def menu_blocks(
    menus: Iterable[RuleMenu], now: Mapping[str, Json], verb: str, *arguments: object
) -> list[Block]:
    """Return the menus under their headings, as `now` has them. Each id ends in a menu's name."""
    blocks: list[Block] = []
    for menu in menus:
        options = tuple(
            Option(each.label, each.value, None, each.description, selected=each.holds_in(now))
            for each in menu.choices
        )
        least, most = (0, len(options)) if menu.has_switches else (1, 1)
        if menu.heading:
            blocks.append(f"**{menu.heading}**")
        menu_id = button_id(verb, *arguments, menu.name)
        # A client that keeps an empty pick from the page before shows the placeholder.
        placeholder = menu.placeholder or next(
            (each.label for each in options if each.selected), ""
        )
        blocks.append(Menu(placeholder, menu_id, options, least, most))
    return blocks
