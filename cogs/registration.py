"""Tells Discord of the slash commands, only when they have changed."""

from typing import Any

from discord.ext import commands
from discord.http import Route

COMPARED = (
    *("type", "name", "name_localizations", "description", "description_localizations"),
    *("contexts", "integration_types", "required", "autocomplete", "channel_types", "value"),
    *("min_value", "max_value", "min_length", "max_length"),
)


async def register_commands(bot: commands.AutoShardedBot) -> bool:
    """Returns whether that was needed."""
    differ = await commands_differ(bot)
    if differ:
        await bot.tree.sync()
    return differ


async def commands_differ(bot: commands.AutoShardedBot) -> bool:
    tree = bot.tree
    assert tree.translator is not None
    ours = [
        await each.get_translated_payload(tree, tree.translator) for each in tree.get_commands()
    ]
    # `fetch_commands` would leave out the translations.
    route = Route("GET", "/applications/{id}/commands", id=bot.application_id)
    theirs = await bot.http.request(route, params={"with_localizations": "true"})
    return _by_name(ours) != _by_name(theirs)


def _by_name(payloads: list[dict[str, Any]]) -> dict[str, Any]:
    return {payload["name"]: _essence(payload) for payload in payloads}


def _essence(part: dict[str, Any]) -> dict[str, Any]:
    """Without the ids that Discord adds, and the blanks that it drops."""
    below = {key: list(map(_essence, part.get(key) or ())) for key in ("options", "choices")}
    return {key: part[key] for key in COMPARED if part.get(key)} | below
