"""Decide who can read a message, and so whether it may show a secret."""

from typing import Any

import discord

from bot.store.messages import EVERYONE


def audience_of(interaction: discord.Interaction[Any], dm_channel_id: int | None) -> int:
    """Return who reads the message that was tapped: `EVERYONE`, unless it is provably private.

    An ephemeral message is, and so is one in the user's DM with the bot. Then it is their id.
    """
    message = interaction.message
    if message is None:
        return EVERYONE
    is_private = message.flags.ephemeral or is_in_own_dm(interaction, dm_channel_id)
    return interaction.user.id if is_private else EVERYONE


def is_in_own_dm(interaction: discord.Interaction[Any], dm_channel_id: int | None) -> bool:
    """Return whether an interaction comes from the user's DM with the bot.

    That is known by Discord's word, or by the `dm_channel_id` that the bot opened. A missing
    server proves nothing, since a group DM has none either.
    """
    is_known_dm = dm_channel_id is not None and interaction.channel_id == dm_channel_id
    return interaction.guild_id is None and (interaction.context.dm_channel or is_known_dm)
