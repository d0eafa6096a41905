"""Find out whether the bot can write at a venue, and if not, why."""

from collections.abc import Sequence
from typing import Any, Literal

import discord
from discord import ChannelType, Permissions
from discord.abc import GuildChannel

from bot.clock import Clock
from bot.store.play.venue import Venue, VenueKind
from bot.tasks import KeyedLocks
from cogs.ui.transport.causes import LOCKED, Cause, cause_of
from cogs.ui.transport.failures import DeliveryError, Failure, unless_refused
from cogs.ui.transport.permissions import FOR_THREADS, invite_link, missing
from cogs.ui.transport.sender import DiscordSender
from cogs.ui.transport.thread_allowance import LONGEST_WAIT, ThreadAllowance

HIDDEN_NAME = "___hidden___"
"""What the gateway calls a channel that the bot can't view. discord.py drops the flag for that."""


class Access:
    """Read what the gateway has told of servers and channels, and ask if that is not enough."""

    def __init__(self, client: discord.Client, sender: DiscordSender, clock: Clock) -> None:
        self._client = client
        self._sender = sender
        self._down: set[int] = set()
        self._making_threads = KeyedLocks()
        self._allowance = ThreadAllowance(clock)

    def note_outage(self, guild_id: int, is_down: bool) -> None:
        """Note that Discord says a server is down, or up again.

        discord.py's own mark won't do, since every server has it while the bot connects.
        """
        (self._down.add if is_down else self._down.discard)(guild_id)

    def names(self, guild_id: int, venue: Venue) -> tuple[str, str] | None:
        """Return the names of a venue's channel and server, if they are known."""
        channel = self._cached(guild_id, venue.channel_id)
        if channel is None or channel.name == HIDDEN_NAME:
            return None
        return channel.name, channel.guild.name

    def thread_host(self, guild_id: int, channel_id: int) -> discord.TextChannel | None:
        """Return the channel if the bot may make a public thread in it, and write there."""
        channel = self._cached(guild_id, channel_id)
        if not isinstance(channel, discord.TextChannel) or channel.type is not ChannelType.text:
            return None
        granted = self._granted(guild_id, Venue(VenueKind.CHANNEL, channel_id))
        return channel if granted is not None and granted >= FOR_THREADS else None

    def is_awaited(self, guild_id: int) -> bool:
        """Return whether the gateway has yet to describe a server, as just after a start."""
        guild = self._client.get_guild(guild_id)
        return guild is not None and guild.unavailable and guild_id not in self._down

    async def own_thread(
        self,
        channel: discord.TextChannel,
        name: str,
        minutes: Literal[60, 4320],
        host_id: int | None,
    ) -> discord.Thread | None:
        """Make a table's thread, or return the one of that name which a crash has left empty.

        A channel's are made one at a time, so that the last of a round doesn't time out waiting.
        There is none while the limit on new threads, or the host's share of it, is used up.
        """
        async with self._making_threads[channel.id]:
            for thread in channel.threads:
                is_ours = thread.owner_id == channel.guild.me.id and thread.name == name
                if is_ours and not (thread.archived or thread.locked or thread.last_message_id):
                    return thread
            if self._allowance.is_used_up(host_id):
                return None
            with self._allowance.counting(host_id):
                return await self._sender.open_thread(channel, name, minutes, LONGEST_WAIT)

    def servers(self) -> Sequence[discord.Guild]:
        return self._client.guilds

    async def member(self, guild_id: int, user_id: int) -> discord.Member | None:
        """Ask whether a user is in one of the bot's servers, as no intent tells that."""
        if guild := self._client.get_guild(guild_id):
            with unless_refused():
                return await self._sender.fetch_member(guild, user_id)
        return None

    async def check(
        self, guild_id: int, venue: Venue, interaction: discord.Interaction[Any]
    ) -> Cause | None:
        """Return what would keep a new table from being shown at this venue, if anything.

        An interaction can be answered even where the bot can't write, so it proves nothing.
        """
        if cause := self._absence(guild_id):
            return cause
        is_here = venue.is_in(interaction.channel_id or 0)
        channel: Any = interaction.channel if is_here else self._cached(guild_id, venue.channel_id)
        # discord.py goes on listing a private thread after the bot was removed from it.
        if channel is None or channel.type is ChannelType.private_thread:
            try:
                channel = await self._sender.fetch_channel(venue.channel_id)
            except DeliveryError as error:
                return None if error.is_transient else self.explain(error, guild_id, venue)
        granted = interaction.app_permissions if is_here else self._granted(guild_id, venue)
        if granted is None:
            return None
        if getattr(channel, "locked", False) and not granted.manage_threads:
            return LOCKED
        return _lack_of(granted, channel.type)

    def known_cause(self, guild_id: int, venue: Venue) -> Cause | None:
        """Return what the gateway says is in the way of play at this venue, with no request.

        A locked thread counts even if the bot may write there, as ordinary members can't tap.
        """
        channel, granted = self._cached(guild_id, venue.channel_id), self._granted(guild_id, venue)
        if getattr(channel, "locked", False):
            return LOCKED
        if cause := self._absence(guild_id):
            return cause
        kind = getattr(channel, "type", ChannelType.public_thread)
        return None if granted is None else _lack_of(granted, kind)

    def explain(self, error: DeliveryError, guild_id: int, venue: Venue) -> Cause:
        """Return why a request at this venue was refused."""
        if error.failure not in (Failure.NO_ACCESS, Failure.NO_PERMISSION):
            return cause_of(error)
        channel, granted = self._cached(guild_id, venue.channel_id), self._granted(guild_id, venue)
        # The gateway tells of every channel, but not of a thread that is closed to the bot.
        kind = getattr(channel, "type", ChannelType.private_thread)
        if cause := self._absence(guild_id) or (granted is not None and _lack_of(granted, kind)):
            return cause
        if kind is ChannelType.private_thread and error.failure is Failure.NO_ACCESS:
            return Cause("private-thread")
        return LOCKED if getattr(channel, "locked", False) else cause_of(error)

    def _absence(self, guild_id: int) -> Cause | None:
        """Return what keeps the bot from the whole server, if anything."""
        guild = self._client.get_guild(guild_id)
        if guild is None:
            return Cause("not-in-server", link=invite_link(self._client.application_id or 0))
        if guild_id in self._down:
            return Cause("server-down")
        return Cause("timed-out") if guild.me and guild.me.is_timed_out() else None

    def _cached(self, guild_id: int, channel_id: int) -> GuildChannel | discord.Thread | None:
        """Look in one server, where the client's own `get_channel` would search them all."""
        guild = self._client.get_guild(guild_id)
        return guild.get_channel_or_thread(channel_id) if guild else None

    def _granted(self, guild_id: int, venue: Venue) -> Permissions | None:
        channel = self._cached(guild_id, venue.parent_id or venue.channel_id)
        if isinstance(channel, discord.Thread):
            channel = channel.parent
        if channel is None or channel.guild.me is None:
            return None
        # A subclass's method drops the permissions that depend on a missing one, such as Attach
        # Files on Send Messages. Players would then be asked to grant what the bot has.
        return GuildChannel.permissions_for(channel, channel.guild.me)


def _lack_of(granted: Permissions, kind: ChannelType) -> Cause | None:
    lacking = missing(granted, kind)
    return Cause("permissions", lacking) if lacking else None
