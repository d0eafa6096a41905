"""Check request bodies against Discord's OpenAPI description."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator
from jsonschema.exceptions import ValidationError, best_match
from jsonschema.validators import extend

from bot.devtools.loopback.call import Route


def _fits(validator: Any, branches: list[Any], instance: object) -> Iterator[bool]:
    return (next(validator.descend(instance, branch), None) is None for branch in branches)


def _one_of(validator: Any, branches: Any, instance: object, _: object) -> Iterator[Any]:
    if sum(_fits(validator, branches, instance)) != 1:
        yield ValidationError("oneOf")


def _any_of(validator: Any, branches: Any, instance: object, _: object) -> Iterator[Any]:
    if not any(_fits(validator, branches, instance)):
        yield ValidationError("anyOf")


# jsonschema collects every error of every branch that doesn't fit, which is most of its time.
_QuickValidator = extend(Draft202012Validator, {"oneOf": _one_of, "anyOf": _any_of})  # type: ignore[no-untyped-call]


class SpecChecker:
    """Find where a request's body breaks the schema of its route."""

    def __init__(self, path: Path) -> None:
        self._spec = json.loads(path.read_bytes())
        # discord.py sends ids as numbers, which Discord takes.
        self._spec["components"]["schemas"]["SnowflakeType"]["type"] = ["string", "integer"]
        self._validators: dict[str, Draft202012Validator] = {}

    def violation(self, route: Route, body: object) -> str | None:
        if route.name not in self._validators:
            operation = self._spec["paths"][route.path][route.method.lower()]
            content = operation.get("requestBody", {}).get("content", {})
            schema = content["application/json"]["schema"] if content else {"type": "null"}
            root = schema | {"components": self._spec["components"]}
            self._validators[route.name] = Draft202012Validator(root)
        validator = self._validators[route.name]
        if _QuickValidator(validator.schema).is_valid(body):
            return None
        error = best_match(validator.iter_errors(body))
        return f"{error.json_path}: {error.message}" if error else None
