"""Check the options from which a game's rules are built."""

from collections.abc import Collection, Mapping
from dataclasses import fields
from typing import Any

from bot.engine.errors import MalformedError, excerpt
from bot.engine.game import Json

_WRONG_TYPE = {bool: "rule-not-switch", int: "rule-not-number", str: "rule-not-name"}


def check_options(rules: type[Any], options: Mapping[str, Json]) -> None:
    """Refuse an option that names no field of the dataclass `rules`, or has the wrong type."""
    defaults = {field.name: field.default for field in fields(rules)}
    for name, value in options.items():
        if name not in defaults:
            raise MalformedError("unknown-rule", name=excerpt(name), known=", ".join(defaults))
        if type(value) is not type(defaults[name]):
            raise MalformedError(_WRONG_TYPE[type(defaults[name])], name=name)


def check_choice(name: str, value: str, allowed: Collection[str]) -> None:
    if value not in allowed:
        known = ", ".join(allowed)
        raise MalformedError("rule-unknown-choice", name=name, value=excerpt(value), known=known)


def check_range(name: str, value: int, allowed: range) -> None:
    if value not in allowed:
        raise MalformedError("rule-out-of-range", name=name, least=allowed[0], most=allowed[-1])
