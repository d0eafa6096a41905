"""Choose the venue of a new table, and refuse one in which it may not or can't be played."""

from discord import ChannelType

from bot.engine.errors import IllegalError
from bot.store.play.venue import NO_SERVER, Venue, VenueKind
from bot.store.preferences import GuildPreferences
from cogs.ui.interactions import authority
from cogs.ui.interactions.reply import Reply
from cogs.ui.pages.escaping import Markup
from cogs.ui.transport.access import Access
from cogs.ui.transport.failures import DeliveryError


def venue_here(reply: Reply, guild: GuildPreferences, private: bool) -> Venue:
    """Return the venue for a table that is opened where this interaction took place."""
    if reply.interaction.guild_id is None:
        if not reply.is_in_dm:
            raise IllegalError("server-only")
        return Venue(VenueKind.DM, reply.channel_id)
    if private:
        return Venue(VenueKind.PRIVATE, reply.channel_id)
    if parent_id := getattr(reply.interaction.channel, "parent_id", None):
        return Venue(VenueKind.THREAD, reply.channel_id, parent_id)
    channel = Venue(VenueKind.CHANNEL, reply.channel_id)
    may_make_threads = reply.interaction.app_permissions.create_public_threads
    return _as_set_by(guild, channel) if may_make_threads else channel


def lacks_threads_here(reply: Reply) -> bool:
    """Return whether only a missing permission keeps this channel's tables from getting threads."""
    interaction = reply.interaction
    holds_threads = getattr(interaction.channel, "type", None) is ChannelType.text
    return holds_threads and not interaction.app_permissions.create_public_threads


async def venue_again(reply: Reply, access: Access, guild: GuildPreferences, old: Venue) -> Venue:
    """Return the venue for a rematch: the old one, or the channel if its own thread is closed."""
    try:
        await check_venue(reply, access, guild, old)
    except IllegalError:
        if old.kind is not VenueKind.OWN_THREAD or old.parent_id is None:
            raise
        return await venue_again(reply, access, guild, Venue(VenueKind.CHANNEL, old.parent_id))
    is_elsewhere = not old.is_near(reply.channel_id) if old.is_shared else reply.is_in_dm
    if is_elsewhere and guild.id != NO_SERVER:
        await _require_access(reply, access, guild.id, old)
    return _as_set_by(guild, old)


async def _require_access(reply: Reply, access: Access, guild_id: int, venue: Venue) -> None:
    """Refuse someone who could not open this table there, as their DMs keep their buttons."""
    try:
        member = await access.member(guild_id, reply.person.id)
    except DeliveryError:
        raise IllegalError("servers-unknown") from None
    channel_id = venue.readable_as
    may_read = member and (not venue.is_shared or authority.reads(member, channel_id))
    if member is None or member.is_timed_out() or not may_read:
        raise IllegalError("access-unknown", channel=Markup(f"<#{channel_id}>"))


def _as_set_by(guild: GuildPreferences, venue: Venue) -> Venue:
    """Return the venue for a new table, which in a channel depends on the server's setting."""
    if venue.kind not in (VenueKind.CHANNEL, VenueKind.BEFORE_THREAD):
        return venue
    kind = VenueKind.BEFORE_THREAD if guild.uses_threads else VenueKind.CHANNEL
    return Venue(kind, venue.channel_id)


async def check_venue(reply: Reply, access: Access, guild: GuildPreferences, venue: Venue) -> None:
    """Refuse a shared venue outside the server's game channels, or where the bot can't write.

    A thread counts as its parent channel.
    """
    if not venue.is_shared:
        return
    interaction, is_here = reply.interaction, venue.is_in(reply.channel_id)
    channel = interaction.channel if is_here else interaction.client.get_channel(venue.channel_id)
    # A thread that was stored before format 3 passes for a channel, with no parent.
    ids = {venue.channel_id, venue.parent_id or getattr(channel, "parent_id", None)}
    if guild.channel_ids and ids.isdisjoint(guild.channel_ids):
        channels = reply.text.listing(f"<#{each}>" for each in guild.channel_ids)
        raise IllegalError("not-a-game-channel", channels=Markup(channels))
    if cause := await access.check(guild.id, venue, interaction):
        raise IllegalError(
            "cannot-play-here",
            channel=Markup(f"<#{venue.channel_id}>"),
            cause=Markup(cause.words(reply.text)),
        )
