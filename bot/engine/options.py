"""Check the options from which a game's rules are built."""

from collections.abc import Mapping
from dataclasses import fields
from typing import Any

from bot.engine.errors import MalformedError, excerpt
from bot.engine.game import Json


def check_options(rules: type[Any], options: Mapping[str, Json]) -> None:
    """Refuse an option that names no field of the dataclass `rules`, or has the wrong type."""
    defaults = {field.name: field.default for field in fields(rules)}
    for name, value in options.items():
        if name not in defaults:
            raise MalformedError("unknown-rule", name=excerpt(name), known=", ".join(defaults))
        if type(value) is not type(defaults[name]):
            is_switch = isinstance(defaults[name], bool)
            raise MalformedError("rule-not-switch" if is_switch else "rule-not-number", name=name)


def check_range(name: str, value: int, allowed: range) -> None:
    if value not in allowed:
        raise MalformedError("rule-out-of-range", name=name, least=allowed[0], most=allowed[-1])
