"""List the rules that the host of a Tokken table can change in its lobby."""

from bot.engine.tokken.rules import HOUSE_RULES
from bot.i18n import Text
from cogs.ui.pages.page import dotted
from cogs.ui.pages.rule_menus import RuleChoice, RuleMenu

FORMS = {
    "pairs-4": {"seats": 4, "teams_of_three": False},
    "pairs-6": {"seats": 6, "teams_of_three": False},
    "threes": {"seats": 6, "teams_of_three": True},
}
"""Seats and teams share a menu, so that no pick is an impossible combination."""


def rule_menus(text: Text) -> list[RuleMenu]:
    forms = [
        RuleChoice(form, dotted(text(f"choice-seats-{of['seats']}"), text(f"form-{form}")), of)
        for form, of in FORMS.items()
    ]
    switches = [_switch(name, text) for name in HOUSE_RULES]
    return [
        RuleMenu("form", forms),
        RuleMenu("house", switches, has_switches=True, placeholder=text("host-no-house-rules")),
    ]


def _switch(name: str, text: Text) -> RuleChoice:
    key = name.replace("_", "-")
    return RuleChoice(name, text(f"house-{key}"), {name: True}, text(f"about-{key}"))
