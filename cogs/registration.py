"""Register the slash commands with Discord, only when they have changed."""

from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from cogs.ui.transport.internals import local_commands, registered_commands

COMPARED = (
    *("type", "name", "name_localizations", "description", "description_localizations"),
    *("contexts", "integration_types", "required", "autocomplete", "channel_types", "value"),
    *("min_value", "max_value", "min_length", "max_length"),
)


async def register_commands(bot: commands.AutoShardedBot) -> bool:
    """Send Discord the slash commands if its copy differs, and return whether it did."""
    differ = await commands_differ(bot.tree, bot)
    if differ:
        await bot.tree.sync()
    return differ


async def commands_differ(tree: app_commands.CommandTree[Any], client: discord.Client) -> bool:
    """Return whether Discord's commands, which the logged-in client fetches, differ from ours."""
    return _by_name(await local_commands(tree)) != _by_name(await registered_commands(client))


def _by_name(payloads: list[dict[str, Any]]) -> dict[str, Any]:
    return {payload["name"]: _comparable(payload) for payload in payloads}


def _comparable(part: dict[str, Any]) -> dict[str, Any]:
    """Strip a command or an option of the ids that Discord adds and the blanks that it drops."""
    below = {key: list(map(_comparable, part.get(key) or ())) for key in ("options", "choices")}
    return {key: part[key] for key in COMPARED if part.get(key)} | below
