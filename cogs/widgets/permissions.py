"""What the bot must be allowed to do in a channel."""

import discord

from bot.i18n import Text

NEEDED = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
)


def missing(granted: discord.Permissions, channel: object) -> list[str]:
    unused = "send_messages" if isinstance(channel, discord.Thread) else "send_messages_in_threads"
    lacking = [name for name, is_needed in NEEDED if is_needed and not getattr(granted, name)]
    return [name for name in lacking if name != unused]


def permission_names(names: list[str], text: Text) -> str:
    """As Discord's settings show them. With none to name, all that may be the cause."""
    names = names or missing(discord.Permissions.none(), None)
    return text.listing(text(f"permission-{name}".replace("_", "-")) for name in names)
