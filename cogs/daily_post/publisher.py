"""Put the daily post in its Discord channel."""

import logging
from datetime import UTC, date, datetime

import discord

from bot.clock import MINUTE
from bot.community.daily.news import News
from bot.community.daily.post import Delivery, Presence
from bot.store.daily.daily_posts import PostPlan
from cogs.daily_post.pages import play_id, post_page
from cogs.services import Services
from cogs.ui.pages.page import digest
from cogs.ui.transport.failures import DeliveryError, Failure

NEEDED = ("view_channel", "send_messages")
CLOCK_MARGIN = 5 * MINUTE
"""The host's clock may be this far ahead of Discord's."""
MESSAGES_SEARCHED = 300

log = logging.getLogger(__name__)


class DiscordPublisher:
    """Send daily posts, and tell from what the gateway has said whether that can work."""

    def __init__(self, client: discord.Client, services: Services) -> None:
        self._client = client
        self._preferences = services.app.preferences
        self._sender = services.sender

    def is_gone(self, plan: PostPlan) -> bool:
        return self._guild(plan) is not None and self._channel(plan) is None

    def can_post(self, plan: PostPlan) -> bool:
        return self._channel(plan) is not None and not self.lacking(plan)

    def lacking(self, plan: PostPlan) -> list[str]:
        """Return the permissions that the bot needs in the channel, and doesn't have."""
        if (channel := self._channel(plan)) is None:
            return []
        granted = channel.permissions_for(channel.guild.me)
        return [name for name in NEEDED if not getattr(granted, name)]

    def role(self, plan: PostPlan) -> discord.Role | None:
        """Return the chosen role, unless it has been deleted."""
        guild = self._guild(plan)
        return guild.get_role(plan.role_id) if guild and plan.role_id else None

    def may_mention(self, plan: PostPlan) -> bool:
        role, channel = self.role(plan), self._channel(plan)
        if role is None or channel is None:
            return False
        return role.mentionable or channel.permissions_for(channel.guild.me).mention_everyone

    async def look_for(self, plan: PostPlan, day: date, since: float) -> Presence:
        channel = self._channel(plan)
        # Without the permission, Discord answers with no messages rather than with an error.
        if channel is None or not channel.permissions_for(channel.guild.me).read_message_history:
            return Presence.UNREADABLE
        after = datetime.fromtimestamp(since - CLOCK_MARGIN, UTC)
        try:
            async with self._sender.in_background(channel.id):
                seen = [
                    each async for each in channel.history(limit=MESSAGES_SEARCHED, after=after)
                ]
        except DeliveryError as error:
            return Presence.ASK_AGAIN if error.is_transient else Presence.UNREADABLE
        if any(each.author == channel.guild.me and _is_post(each, day) for each in seen):
            return Presence.THERE
        return Presence.MISSING if len(seen) < MESSAGES_SEARCHED else Presence.UNREADABLE

    async def publish(self, plan: PostPlan, news: News) -> Delivery:
        assert plan.channel_id is not None
        text = (await self._preferences.guild(plan.guild_id)).text
        page = post_page(news, plan.role_id if self.may_mention(plan) else None, text)
        nonce = digest(("daily-post", plan.guild_id, news.day))
        try:
            await self._sender.send_in_background(plan.channel_id, page, nonce)
        except DeliveryError as error:
            if error.is_transient:
                return Delivery.UNKNOWN
            log.warning("Discord refused the daily post of server %d: %s", plan.guild_id, error)
            is_gone = error.failure is Failure.CHANNEL_GONE
            return Delivery.CHANNEL_GONE if is_gone else Delivery.REFUSED
        return Delivery.SENT

    def _guild(self, plan: PostPlan) -> discord.Guild | None:
        """Return the server, once the gateway has told of its channels and of the bot in it."""
        guild = self._client.get_guild(plan.guild_id)
        return guild if guild and not guild.unavailable and guild.me else None

    def _channel(self, plan: PostPlan) -> discord.TextChannel | None:
        guild = self._guild(plan)
        channel = guild.get_channel(plan.channel_id) if guild and plan.channel_id else None
        return channel if isinstance(channel, discord.TextChannel) else None


def _is_post(message: discord.Message, day: date) -> bool:
    buttons = (each for row in message.components for each in getattr(row, "children", ()))
    return any(getattr(each, "custom_id", None) == play_id(day) for each in buttons)
