"""Read a request's fields, checking the type of each."""

import json
from collections.abc import Collection, Mapping
from difflib import get_close_matches
from typing import TypeVar

from bot.engine.errors import MalformedError, excerpt
from bot.engine.game import Json, Level

T = TypeVar("T")


def quote(value: Json) -> str:
    """Return enough of a JSON value to recognise it in a refusal."""
    return excerpt(json.dumps(value, ensure_ascii=False))


def expect(name: str, value: Json, kind: type[T]) -> T:
    """Return the value if it is of this type, or else refuse the field."""
    # Not `isinstance`, to which true is a whole number.
    if type(value) is not kind:
        raise MalformedError("field-type", name=name, kind=kind.__name__, value=quote(value))
    return value


class Request:
    """Give typed access to one line's JSON object. A field that is null counts as absent."""

    def __init__(self, fields: Mapping[str, Json]) -> None:
        self._fields = {name: value for name, value in fields.items() if value is not None}

    def get(self, name: str, kind: type[T], default: T | None = None) -> T:
        """Return a field of this type. Without a default, the field is required."""
        if name in self._fields:
            return expect(name, self._fields[name], kind)
        if default is None:
            raise MalformedError("field-missing", name=name)
        self._refuse_misspelling_of(name)
        return default

    def get_optional(self, name: str, kind: type[T]) -> T | None:
        """Return a field of this type, or `None` if it is absent."""
        if name in self._fields:
            return self.get(name, kind)
        self._refuse_misspelling_of(name)
        return None

    def get_list(self, name: str, kind: type[T], default: list[T] | None = None) -> list[T]:
        values = self.get(name, list, default)
        return [expect(f"{name}[{index}]", value, kind) for index, value in enumerate(values)]

    def level(self) -> Level:
        name = self.get("level", str, Level.EXPERT.value)
        try:
            return Level(name)
        except ValueError:
            known = ", ".join(Level)
            raise MalformedError("unknown-level", level=excerpt(name), known=known) from None

    def rules(self, names: Collection[str]) -> dict[str, Json]:
        """Return the `rules` field, and refuse any of these rule names found outside it."""
        for name in self._fields:
            if name in names:
                raise MalformedError("rule-outside-rules", name=name)
        return self.get("rules", dict, {})

    def _refuse_misspelling_of(self, name: str) -> None:
        """Refuse a field that looks like `name`, as ignoring "rule" would play the wrong game."""
        for other in self._fields:
            if get_close_matches(other.lower(), [name], cutoff=0.8):
                raise MalformedError("field-misspelt", name=excerpt(other), meant=name)
