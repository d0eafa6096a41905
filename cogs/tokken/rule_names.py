"""Name Tokken's presets, boards, deals and switches, and say in one line what each is.

An "about" is at most 100 characters long, so that it fits a menu's option, and is true at any
table. The guide says what a rule means at one table.
"""

from typing import NamedTuple

from bot.i18n import Text


class RuleKind(NamedTuple):
    """Word one kind of rule, by the messages whose keys start with these prefixes."""

    name_prefix: str
    about_prefix: str

    def name(self, rule: str, text: Text) -> str:
        return text(f"{self.name_prefix}-{rule}".replace("_", "-"))

    def about(self, rule: str, text: Text) -> str:
        return text(f"{self.about_prefix}-{rule}".replace("_", "-"))


PRESET = RuleKind("preset", "about-preset")
BOARD = RuleKind("design", "about-design")
DEAL = RuleKind("deal", "about-deal")
SWITCH = RuleKind("house", "about")
