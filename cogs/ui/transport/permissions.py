"""Name what the bot must be allowed to do in a channel, and make the link that asks for it."""

from collections.abc import Iterable

import discord
from discord import ChannelType

from bot.i18n import Text

NAMES = ("view_channel", "send_messages", "send_messages_in_threads", "embed_links", "attach_files")
NEEDED = discord.Permissions(**dict.fromkeys(NAMES, True))
WANTED = NEEDED | discord.Permissions(create_public_threads=True)
"""The invite link asks for these, so that a server can also give each table a thread."""
FOR_THREADS = discord.Permissions(
    view_channel=True, create_public_threads=True, send_messages_in_threads=True
)
THREADS = (ChannelType.public_thread, ChannelType.private_thread, ChannelType.news_thread)
WITH_VOICE = (ChannelType.voice, ChannelType.stage_voice)


def missing(granted: discord.Permissions, kind: ChannelType | None) -> tuple[str, ...]:
    """Return what is needed to write in a channel of this kind, and is not granted.

    >>> missing(NEEDED, ChannelType.voice)
    ('connect',)
    """
    unused = "send_messages" if kind in THREADS else "send_messages_in_threads"
    needed = (*NAMES, "connect") if kind in WITH_VOICE else NAMES
    return tuple(name for name in needed if name != unused and not getattr(granted, name))


def permission_names(names: Iterable[str], text: Text) -> str:
    """List permissions as Discord's settings name them."""
    return text.listing(text(f"permission-{name}".replace("_", "-")) for name in names)


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=WANTED)
