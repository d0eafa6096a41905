"""Say how a table's rules differ from those of its own preset."""

from typing import NamedTuple

from bot.engine.tokken.presets import PRESETS
from bot.engine.tokken.rules import Rules
from bot.i18n import Text
from cogs.tokken.rule_names import BOARD, DEAL, PRESET, SWITCH, RuleKind
from cogs.ui.pages.page import lines

MOST_EXPLAINED = 6
"""More house rules than this are only named, so that they fit a message beside the rules."""


class Change(NamedTuple):
    name: str
    about: str | None = None


def changes(rules: Rules, text: Text, with_length: bool = True) -> list[Change]:
    """Return each rule that plays differently from the preset's."""

    def change(kind: RuleKind, name: str) -> Change:
        return Change(kind.name(name, text), kind.about(name, text))

    usual = PRESETS[rules.preset]
    found = [change(BOARD, rules.board)] if rules.board != usual.board else []
    found += [change(DEAL, rules.deal)] if rules.deal != usual.deal else []
    for name in rules.changed_switches:
        if not getattr(rules, name):
            found.append(Change(text("summary-off", switch=name, name=SWITCH.name(name, text))))
        elif with_length or name != "short":
            found.append(change(SWITCH, name))
    return found


def house_rule_list(rules: Rules, text: Text) -> str:
    """List the changes under a line that names the preset. With none, it is empty."""
    changed = changes(rules, text)
    if not changed:
        return ""
    is_few = len(changed) <= MOST_EXPLAINED
    items = (
        text.labelled(f"**{name}**", about) if about and is_few else f"**{name}**"
        for name, about in changed
    )
    heading = text("guide-tokken-differences", game=PRESET.name(rules.preset, text))
    return lines(heading, *(f"- {item}" for item in items))
