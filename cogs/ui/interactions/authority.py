"""Decide what a member may do, and refuse whatever can't be proved.

There are two kinds of proof:

- An interaction says what its user may do in its own channel, at that moment. That holds for the
  whole server only for Administrator and Manage Server, which no channel can grant.
- The gateway tells of the roles and channels of a server that has the bot. A channel that the bot
  can't view arrives closed to everyone, so it proves a right only for an administrator.
"""

from typing import Any

import discord
from discord import Interaction, Member, Permissions

from bot.engine.errors import IllegalError
from cogs.ui.transport.permissions import WITH_VOICE


def moderates_here(interaction: Interaction[Any]) -> bool:
    """Return whether the user has Manage Messages in the interaction's channel."""
    return interaction.guild_id is not None and interaction.permissions.manage_messages


def moderates_server(interaction: Interaction[Any]) -> bool:
    """Return whether the user has Manage Messages here, and not just by this channel's grant."""
    member = _with_known_roles(interaction.user)
    by_role = member is not None and member.guild_permissions.manage_messages
    return moderates_here(interaction) and (by_role or interaction.permissions.administrator)


def require_server_moderator(interaction: Interaction[Any]) -> None:
    if not moderates_server(interaction):
        is_unproved = moderates_here(interaction) and not _with_known_roles(interaction.user)
        raise IllegalError("roles-unknown" if is_unproved else "needs-moderator")


def moderates_in(user: discord.User | Member, channel_id: int) -> bool:
    """Return whether a member has Manage Messages in another channel of their server."""
    return _granted(user, channel_id).manage_messages


def reads(user: discord.User | Member, channel_id: int) -> bool:
    """Return whether a member can read another channel of their server."""
    return _granted(user, channel_id).view_channel


def _granted(user: discord.User | Member, channel_id: int) -> Permissions:
    member = _with_known_roles(user)
    channel = member.guild.get_channel_or_thread(channel_id) if member else None
    if isinstance(channel, discord.Thread):
        # The bot isn't told who is in a private thread.
        channel = None if channel.is_private() else channel.parent
    if member is None or channel is None:
        return Permissions.none()
    granted = channel.permissions_for(member)
    return Permissions.none() if channel.type in WITH_VOICE and not granted.connect else granted


def _with_known_roles(user: discord.User | Member) -> Member | None:
    """Return the user as a member, unless their server is without the bot or is unavailable."""
    if isinstance(user, Member) and user.guild.default_role and not user.guild.unavailable:
        return user
    return None
