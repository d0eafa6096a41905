"""List the rules that the host of a Tokken table can change in its lobby."""

from bot.engine.tokken.rules import HOUSE_RULES
from bot.i18n import Text
from cogs.tokken.forms import FORMS
from cogs.ui.pages.page import dotted
from cogs.ui.pages.rule_menus import RuleChoice, RuleMenu


def rule_menus(text: Text) -> list[RuleMenu]:
    forms = [
        RuleChoice(
            name, dotted(text(f"choice-seats-{form.seats}"), text(f"form-{name}")), form.options
        )
        for name, form in FORMS.items()
    ]
    switches = [_switch(name, text) for name in HOUSE_RULES]
    return [
        RuleMenu("form", forms),
        RuleMenu("house", switches, has_switches=True, placeholder=text("host-no-house-rules")),
    ]


def _switch(name: str, text: Text) -> RuleChoice:
    key = name.replace("_", "-")
    return RuleChoice(name, text(f"house-{key}"), {name: True}, text(f"about-{key}"))
