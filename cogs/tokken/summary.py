"""Name a table's game in a few words."""

from bot.engine.tokken.rules import Rules
from bot.i18n import Text
from cogs.tokken.forms import form_name
from cogs.tokken.house_rules import changes
from cogs.tokken.rule_names import PRESET, SWITCH
from cogs.ui.pages.page import dotted

MOST_NAMED = 2
"""More changes than this are only counted, so that the line stays short on a phone."""


def summary(rules: Rules, text: Text) -> str:
    """Name the form and what differs from the preset, which the title above this line names.

    >>> from bot.engine.tokken.rules import read_rules
    >>> summary(read_rules({"preset": "dog", "seats": 2, "laps": False}), Text())
    'one against one · “Extra laps” off'
    """
    return dotted(text(f"form-{form_name(rules)}"), *_briefly(rules, text))


def without_form(rules: Rules, text: Text) -> str:
    """Name the preset and what differs from it, where seats and teams are left open."""
    return dotted(PRESET.name(rules.preset, text), *_briefly(rules, text))


def _briefly(rules: Rules, text: Text) -> list[str]:
    changed = [change.name for change in changes(rules, text, with_length=False)]
    if len(changed) > MOST_NAMED:
        changed = [text("summary-changes", count=len(changed))]
    return [*changed, SWITCH.name("short", text)] if rules.short else changed
