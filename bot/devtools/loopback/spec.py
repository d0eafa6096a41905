"""Checks request bodies against Discord's OpenAPI description."""

import json
from pathlib import Path

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

from bot.devtools.loopback.call import Route


class Spec:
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
        error = best_match(self._validators[route.name].iter_errors(body))
        return f"{error.json_path}: {error.message}" if error else None
