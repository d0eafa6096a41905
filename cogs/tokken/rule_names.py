"""Name Tokken's presets, boards, deals and switches, and say in one line what each is.

An "about" is at most 100 characters long, so that it fits a menu's option, and is true at any
table. The guide says what a rule means at one table.
"""

from bot.i18n import Text


def preset_name(name: str, text: Text) -> str:
    return text(_key("preset", name))


def preset_about(name: str, text: Text) -> str:
    return text(_key("about-preset", name))


def board_name(name: str, text: Text) -> str:
    return text(_key("design", name))


def board_about(name: str, text: Text) -> str:
    return text(_key("about-design", name))


def deal_name(name: str, text: Text) -> str:
    return text(_key("deal", name))


def deal_about(name: str, text: Text) -> str:
    return text(_key("about-deal", name))


def switch_name(name: str, text: Text) -> str:
    return text(_key("house", name))


def switch_about(name: str, text: Text) -> str:
    return text(_key("about", name))


def _key(prefix: str, name: str) -> str:
    return f"{prefix}-{name}".replace("_", "-")
