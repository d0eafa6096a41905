"""Put the daily post in its Discord channel."""

import logging
from collections.abc import Sequence
from dataclasses import replace

import discord

from bot.community.daily.news import News
from bot.community.daily.post import Posting
from bot.store.daily.daily_posts import PostSettings
from bot.store.messages import Subject, SubjectKind
from cogs.daily_post.pages import post_page
from cogs.services import Services
from cogs.ui.sync.plan import for_daily_post
from cogs.ui.sync.reconciler import Reconciler
from cogs.ui.transport.failures import DeliveryError, Failure
from cogs.ui.transport.limiter import Priority

NEEDED = ("view_channel", "send_messages")

log = logging.getLogger(__name__)


class DiscordPublisher:
    """Hand daily posts to the reconciler, and tell from the gateway whether they can work."""

    def __init__(self, client: discord.Client, services: Services) -> None:
        self._client = client
        self._preferences = services.app.preferences
        self._tools = services.sync.tools

    def is_gone(self, settings: PostSettings) -> bool:
        return self._guild(settings) is not None and self._channel(settings) is None

    def can_post(self, settings: PostSettings) -> bool:
        return self._channel(settings) is not None and not self.lacking(settings)

    def lacking(self, settings: PostSettings, needed: Sequence[str] = NEEDED) -> list[str]:
        """Return the permissions that the bot needs in the channel, and doesn't have."""
        if (channel := self._channel(settings)) is None:
            return []
        granted = channel.permissions_for(channel.guild.me)
        return [name for name in needed if not getattr(granted, name)]

    def role(self, settings: PostSettings) -> discord.Role | None:
        """Return the chosen role, unless it has been deleted."""
        guild = self._guild(settings)
        return guild.get_role(settings.role_id) if guild and settings.role_id else None

    def may_mention(self, settings: PostSettings) -> bool:
        role, channel = self.role(settings), self._channel(settings)
        if role is None or channel is None:
            return False
        return role.mentionable or channel.permissions_for(channel.guild.me).mention_everyone

    async def publish(
        self, settings: PostSettings, news: News, forgotten_since: float | None
    ) -> Posting:
        assert settings.channel_id is not None
        text = (await self._preferences.guild(settings.guild_id)).text
        role_id = settings.role_id if self.may_mention(settings) else None
        page = post_page(news, role_id, text, may_attach=False)
        wanted = for_daily_post(settings.channel_id, news.day, page, forgotten_since)
        page = post_page(news, role_id, text, may_attach=True)
        if page.pictures and not self.lacking(settings, ["attach_files"]):
            wanted = replace(wanted, page=page, otherwise=wanted)  # Discord may refuse the file.
        posted = self._tools.posted.of(Subject(SubjectKind.DAILY_POST, settings.guild_id))
        await posted.load()
        reconciler = Reconciler(posted, self._tools, lambda: Priority.BACKGROUND)
        try:
            async with self._tools.queue.turn(Priority.BACKGROUND):
                refused = await reconciler.reconcile([wanted])
        except DeliveryError:
            return Posting.TRY_AGAIN
        for _, error in refused:
            log.warning("Discord refused the daily post of server %d: %s", settings.guild_id, error)
            if error.failure is Failure.CHANNEL_GONE:
                return Posting.CHANNEL_GONE
        return Posting.SETTLED

    def _guild(self, settings: PostSettings) -> discord.Guild | None:
        """Return the server, once the gateway has told of its channels and of the bot in it."""
        guild = self._client.get_guild(settings.guild_id)
        return guild if guild and not guild.unavailable and guild.me else None

    def _channel(self, settings: PostSettings) -> discord.TextChannel | None:
        guild = self._guild(settings)
        channel = guild.get_channel(settings.channel_id) if guild and settings.channel_id else None
        return channel if isinstance(channel, discord.TextChannel) else None
