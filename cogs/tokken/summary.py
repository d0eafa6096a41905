"""Name a table's game in a few words."""

from bot.engine.tokken.presets import PRESETS, SHEET
from bot.engine.tokken.rules import Rules
from bot.i18n import Text
from cogs.tokken.forms import form_name
from cogs.tokken.rule_names import BOARD, DEAL, PRESET, SWITCH
from cogs.ui.pages.page import dotted

MOST_NAMED = 3
"""More changes than this are only counted, so that the line stays short on a phone."""


def summary(rules: Rules, text: Text) -> str:
    """Name the preset, the form and what differs from the preset.

    The sheet's game goes unnamed, as the title above this line names it.

    >>> from bot.engine.tokken.rules import read_rules
    >>> summary(read_rules({"preset": "dog", "seats": 2, "laps": False}), Text())
    'Dog · one against one · “Extra laps” off'
    """
    preset = None if rules.preset == SHEET else PRESET.name(rules.preset, text)
    return dotted(preset, text(f"form-{form_name(rules)}"), *_briefly(rules, text))


def without_form(rules: Rules, text: Text) -> str:
    """Name the preset and what differs from it, where seats and teams are left open."""
    return dotted(PRESET.name(rules.preset, text), *_briefly(rules, text))


def _briefly(rules: Rules, text: Text) -> list[str]:
    changed = _changes(rules, text)
    if len(changed) > MOST_NAMED:
        changed = [text("summary-changes", count=len(changed))]
    return [*changed, SWITCH.name("short", text)] if rules.short else changed


def _changes(rules: Rules, text: Text) -> list[str]:
    """Name each rule that differs from the preset, apart from the game's length."""
    usual = PRESETS[rules.preset]
    board = [BOARD.name(rules.board, text)] if rules.board != usual.board else []
    deal = [DEAL.name(rules.deal, text)] if rules.deal != usual.deal else []
    switches = [
        _switch(name, getattr(rules, name), text)
        for name in rules.changed_switches
        if name != "short"
    ]
    return [*board, *deal, *switches]


def _switch(name: str, is_on: bool, text: Text) -> str:
    said = SWITCH.name(name, text)
    return said if is_on else text("summary-off", switch=name, name=said)
