"""Whether a table may be opened in a channel."""

from bot.engine.errors import IllegalError
from bot.store.preferences import GuildPreferences
from cogs.ui.interactions.reply import Reply
from cogs.ui.pages.escaping import Markup
from cogs.ui.transport.permissions import missing, permission_names


def check_venue(reply: Reply, guild: GuildPreferences, channel_id: int) -> None:
    """A thread counts as its parent channel."""
    interaction, is_here = reply.interaction, channel_id == reply.channel_id
    channel = interaction.channel if is_here else interaction.client.get_channel(channel_id)
    ids = {channel_id, getattr(channel, "parent_id", None)}
    if guild.channel_ids and ids.isdisjoint(guild.channel_ids):
        channels = reply.text.listing(f"<#{each}>" for each in guild.channel_ids)
        raise IllegalError("not-a-game-channel", channels=Markup(channels))
    if is_here and (lacking := missing(interaction.app_permissions, channel)):
        raise IllegalError("missing-permissions", permissions=permission_names(lacking, reply.text))
