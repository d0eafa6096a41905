"""Put the daily post in its Discord channel."""

import logging
from collections.abc import Sequence
from dataclasses import replace

import discord

from bot.community.daily.news import News
from bot.community.daily.post import Posting
from bot.store.daily.daily_posts import PostPlan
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

    def is_gone(self, plan: PostPlan) -> bool:
        return self._guild(plan) is not None and self._channel(plan) is None

    def can_post(self, plan: PostPlan) -> bool:
        return self._channel(plan) is not None and not self.lacking(plan)

    def lacking(self, plan: PostPlan, needed: Sequence[str] = NEEDED) -> list[str]:
        """Return the permissions that the bot needs in the channel, and doesn't have."""
        if (channel := self._channel(plan)) is None:
            return []
        granted = channel.permissions_for(channel.guild.me)
        return [name for name in needed if not getattr(granted, name)]

    def role(self, plan: PostPlan) -> discord.Role | None:
        """Return the chosen role, unless it has been deleted."""
        guild = self._guild(plan)
        return guild.get_role(plan.role_id) if guild and plan.role_id else None

    def may_mention(self, plan: PostPlan) -> bool:
        role, channel = self.role(plan), self._channel(plan)
        if role is None or channel is None:
            return False
        return role.mentionable or channel.permissions_for(channel.guild.me).mention_everyone

    async def publish(self, plan: PostPlan, news: News, forgotten_since: float | None) -> Posting:
        assert plan.channel_id is not None
        text = (await self._preferences.guild(plan.guild_id)).text
        role_id = plan.role_id if self.may_mention(plan) else None
        page = post_page(news, role_id, text, may_attach=False)
        wanted = for_daily_post(plan.channel_id, news.day, page, forgotten_since)
        page = post_page(news, role_id, text, may_attach=True)
        if page.pictures and not self.lacking(plan, ["attach_files"]):
            wanted = replace(wanted, page=page, otherwise=wanted)  # Discord may refuse the file.
        posted = self._tools.posted.of(Subject(SubjectKind.DAILY_POST, plan.guild_id))
        await posted.load()
        reconciler = Reconciler(posted, self._tools, lambda: Priority.BACKGROUND)
        try:
            async with self._tools.queue.turn(Priority.BACKGROUND):
                refused = await reconciler.reconcile([wanted])
        except DeliveryError:
            return Posting.TRY_AGAIN
        for _, error in refused:
            log.warning("Discord refused the daily post of server %d: %s", plan.guild_id, error)
            if error.failure is Failure.CHANNEL_GONE:
                return Posting.CHANNEL_GONE
        return Posting.SETTLED

    def _guild(self, plan: PostPlan) -> discord.Guild | None:
        """Return the server, once the gateway has told of its channels and of the bot in it."""
        guild = self._client.get_guild(plan.guild_id)
        return guild if guild and not guild.unavailable and guild.me else None

    def _channel(self, plan: PostPlan) -> discord.TextChannel | None:
        guild = self._guild(plan)
        channel = guild.get_channel(plan.channel_id) if guild and plan.channel_id else None
        return channel if isinstance(channel, discord.TextChannel) else None
