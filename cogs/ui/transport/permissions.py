"""Name what the bot must be allowed to do in a channel."""

import discord

from bot.i18n import Text

NAMES = ("view_channel", "send_messages", "send_messages_in_threads", "embed_links", "attach_files")
NEEDED = discord.Permissions(**dict.fromkeys(NAMES, True))


def missing(granted: discord.Permissions, channel: object) -> list[str]:
    unused = "send_messages" if isinstance(channel, discord.Thread) else "send_messages_in_threads"
    return [name for name in NAMES if name != unused and not getattr(granted, name)]


def permission_names(names: list[str], text: Text) -> str:
    """List permissions as Discord's settings name them. Given none, list all that are needed."""
    names = names or missing(discord.Permissions.none(), None)
    return text.listing(text(f"permission-{name}".replace("_", "-")) for name in names)
