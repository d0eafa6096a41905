"""Register the slash commands with Discord, only when they have changed."""

from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from cogs.ui.transport.internals import local_commands, overwrite_commands, registered_commands

ENTRY_POINT = 4
"""The type of the command that Discord adds for Activities. An overwrite may not leave it out."""
COMPARED = (
    *("type", "name", "name_localizations", "description", "description_localizations"),
    *("contexts", "integration_types", "required", "autocomplete", "channel_types", "value"),
    *("min_value", "max_value", "min_length", "max_length", "default_member_permissions", "nsfw"),
)


async def register_commands(bot: commands.AutoShardedBot) -> bool:
    """Send Discord the slash commands if its copy differs, and return whether it did."""
    ours, theirs = await local_commands(bot.tree), await registered_commands(bot)
    if _by_name(ours) == _by_name(theirs):
        return False
    await overwrite_commands(bot, ours + [each for each in theirs if each["type"] == ENTRY_POINT])
    return True


async def commands_differ(tree: app_commands.CommandTree[Any], client: discord.Client) -> bool:
    """Return whether Discord's commands, which the logged-in client fetches, differ from ours."""
    return _by_name(await local_commands(tree)) != _by_name(await registered_commands(client))


def _by_name(payloads: list[dict[str, Any]]) -> dict[str, Any]:
    return {each["name"]: _comparable(each) for each in payloads if each["type"] != ENTRY_POINT}


def _comparable(part: dict[str, Any]) -> dict[str, Any]:
    """Strip a command or an option of the fields that Discord adds."""
    below = {key: list(map(_comparable, part.get(key) or ())) for key in ("options", "choices")}
    return {key: _plain(part.get(key)) for key in COMPARED} | below


def _plain(value: object) -> object:
    """Write a value so that Discord's echo equals it, which has permissions as text.

    >>> _plain(0) == _plain("0") != _plain(None) == _plain(False) == _plain({})
    True
    """
    if isinstance(value, list):
        return sorted(value) or None
    return str(value) if type(value) is int else value or None
