"""Decide who can read a message, and so whether it may show a secret."""

from typing import Any, NamedTuple

import discord

from bot.store.messages import EVERYONE


class Audience(NamedTuple):
    """Who reads a message: one user alone, or everyone in a channel."""

    user_id: int

    @property
    def is_shared(self) -> bool:
        return self.user_id == EVERYONE


SHARED = Audience(EVERYONE)


def audience_of(interaction: discord.Interaction[Any], dm_channel_id: int | None) -> Audience:
    """Return who reads the message that was tapped: everyone, unless it is provably private.

    An ephemeral message is, and so is one in the user's DM with the bot.
    """
    message = interaction.message
    if message is None:
        return SHARED
    is_private = message.flags.ephemeral or is_in_own_dm(interaction, dm_channel_id)
    return Audience(interaction.user.id) if is_private else SHARED


def is_in_own_dm(interaction: discord.Interaction[Any], dm_channel_id: int | None) -> bool:
    """Return whether an interaction comes from the user's DM with the bot.

    That is known by Discord's word, or by the `dm_channel_id` that the bot opened. A missing
    server proves nothing, since a group DM has none either.
    """
    is_known_dm = dm_channel_id is not None and interaction.channel_id == dm_channel_id
    return interaction.guild_id is None and (interaction.context.dm_channel or is_known_dm)
