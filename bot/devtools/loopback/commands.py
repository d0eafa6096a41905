"""Register slash commands, and check their use as Discord's client does."""

import re
from typing import Any

from bot.devtools.loopback import payloads
from bot.devtools.loopback.call import Call, Route
from bot.devtools.loopback.errors import refusal, require
from bot.devtools.loopback.world import Channel, User, World
from bot.devtools.reader import Json

SUBCOMMAND, GROUP, STRING, INTEGER, BOOLEAN, USER = 1, 2, 3, 4, 5, 6
PYTHON_TYPES: dict[int, type] = {STRING: str, INTEGER: int, BOOLEAN: bool, USER: User}
IN_GUILD, IN_DM = 0, 1
ENTRY_POINT, DISCORD_LAUNCHES = 4, 2
LOCALIZATIONS = ("name_localizations", "description_localizations")
DEFAULTS = {
    "type": 1,
    "default_member_permissions": None,
    "dm_permission": True,
    "contexts": None,
    "integration_types": [0],
    "nsfw": False,
    "name_localizations": None,
    "description_localizations": None,
}


class Commands:
    """Keep the bot's registered commands, and build the data of a user's invocation."""

    def __init__(self, world: World) -> None:
        self.registered: dict[str, Json] = {}
        self._world = world

    def routes(self) -> list[Route]:
        path = "/applications/{application_id}/commands"
        return [Route("GET", path, self.get_commands), Route("PUT", path, self.put_commands)]

    def get_commands(self, call: Call) -> list[Json]:
        commands = list(self.registered.values())
        if call.asks("with_localizations"):
            return commands
        return [_without_localizations(each) for each in commands]

    def put_commands(self, call: Call) -> list[Json]:
        _check_options([each for each in call.body if not _is_entry_point(each)], most=100)
        if any(map(_is_entry_point, self.registered.values())) > any(
            map(_is_entry_point, call.body)
        ):
            raise refusal(50240)
        self.registered = {each["name"]: self._stored(each) for each in call.body}
        return list(self.registered.values())

    def enable_activities(self) -> None:
        """Add the entry point command that Discord makes when its portal enables Activities."""
        launch = {"name": "launch", "description": "Launch an activity", "type": ENTRY_POINT}
        self.registered["launch"] = self._stored(launch | {"handler": DISCORD_LAUNCHES})

    def invocation(self, channel: Channel, name: str, values: dict[str, object]) -> Json:
        """Return an interaction's data, or raise ValueError if the client wouldn't send it."""
        top, *below = name.split()
        if top not in self.registered:
            raise ValueError(f"/{top} is not registered")
        command = leaf = self.registered[top]
        unless_said = (IN_GUILD, IN_DM) if command["dm_permission"] else (IN_GUILD,)
        if (IN_GUILD if channel.guild else IN_DM) not in (command["contexts"] or unless_said):
            raise ValueError(f"/{top} is not offered in this kind of channel")
        data = inner = {"id": command["id"], "name": top, "type": 1}
        for word in below:
            leaf = _option(leaf, word)
            inner["options"] = [{"name": word, "type": leaf["type"]}]
            inner = inner["options"][0]
        for option in leaf.get("options", ()):
            needed = option.get("required") or option["type"] in (SUBCOMMAND, GROUP)
            if needed and option["name"] not in values:
                raise ValueError(f"/{name} needs more, such as {option['name']}")
        inner["options"] = [
            _option_with_value(_option(leaf, key), value) for key, value in values.items()
        ]
        if users := [each for each in values.values() if isinstance(each, User)]:
            data["resolved"] = {"users": {str(each.id): payloads.user(each) for each in users}}
            if channel.guild:
                data["resolved"]["members"] = {
                    str(each.id): payloads.membership(each, channel.guild)
                    | {"permissions": str(channel.granted_to(each).value)}
                    for each in users
                }
        return data

    def _stored(self, command: Json) -> Json:
        """Return the command as Discord stores it, with defaults and an id that outlasts edits."""
        old = self.registered.get(command["name"])
        stored = DEFAULTS | _without_blanks(command)
        if (permissions := command.get("default_member_permissions")) is not None:
            stored["default_member_permissions"] = str(permissions)
        return stored | {
            "id": old["id"] if old else str(self._world.new_id()),
            "application_id": str(self._world.bot.id),
            "version": str(self._world.new_id()),
        }


def _is_entry_point(command: Json) -> bool:
    return command.get("type") == ENTRY_POINT


def _without_blanks(part: Json) -> Json:
    """Drop what Discord doesn't echo: blanks, `required: false`, and needless translations."""
    for key in LOCALIZATIONS:
        default, translations = part.get(key.removesuffix("_localizations")), part.get(key) or {}
        part = part | {key: {at: text for at, text in translations.items() if text != default}}
    return {
        key: [_without_blanks(each) for each in value] if key in ("options", "choices") else value
        for key, value in part.items()
        if value not in (None, [], {}) and (value or key not in ("required", "autocomplete"))
    }


def _without_localizations(part: Json) -> Json:
    return {
        key: list(map(_without_localizations, value)) if key in ("options", "choices") else value
        for key, value in part.items()
        if key not in LOCALIZATIONS
    }


def _check_options(options: list[Json], most: int = 25) -> None:
    require(len(options) <= most, f"more than {most} commands or options")
    require(len({each["name"] for each in options}) == len(options), "a name is used twice")
    required = [bool(each.get("required")) for each in options]
    require(required == sorted(required, reverse=True), "a required option follows an optional one")
    for option in options:
        for name in _translations(option, "name"):
            valid = re.fullmatch(r"[-_'\w]{1,32}", name) and name == name.lower()
            require(valid, f"{name!r} is not 1 to 32 lower-case characters with no space")
        choices = option.get("choices") or []
        require(len(choices) <= 25, "more than 25 choices")
        names = [text for choice in choices for text in _translations(choice, "name")]
        for text in _translations(option, "description") + names:
            require(1 <= len(text) <= 100, f"{text!r} is not 1 to 100 characters")
        _check_options(option.get("options") or [])


def _translations(part: Json, key: str) -> list[str]:
    return [part[key], *(part.get(f"{key}_localizations") or {}).values()]


def _option(parent: Json, name: str) -> Json:
    options: dict[str, Json] = {each["name"]: each for each in parent.get("options", ())}
    if name not in options:
        raise ValueError(f"{parent['name']} has no {name}, only {list(options)}")
    return options[name]


def _option_with_value(option: Json, value: Any) -> Json:
    name = option["name"]
    choices = {each["name"]: each["value"] for each in option.get("choices", ())}
    if choices and value not in choices.values():
        if value not in choices:
            raise ValueError(f"{name} is one of {choices}, not {value!r}")
        value = choices[value]
    if not isinstance(value, PYTHON_TYPES[option["type"]]):
        raise ValueError(f"{name} takes {PYTHON_TYPES[option['type']].__name__}, not {value!r}")
    if isinstance(value, User):
        return {"name": name, "type": USER, "value": str(value.id)}
    measure, size = ("length", len(value)) if isinstance(value, str) else ("value", value)
    if not option.get(f"min_{measure}", size) <= size <= option.get(f"max_{measure}", size):
        raise ValueError(f"{value!r} is out of range for {name}")
    return {"name": name, "type": option["type"], "value": value}
