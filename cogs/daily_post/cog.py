"""Handle the daily post's page in `/settings`."""

from collections.abc import Iterator

import discord

from bot.community.time_zones import zones
from bot.engine.errors import IllegalError
from bot.i18n import Text
from bot.store.daily.daily_posts import PostSettings
from cogs.daily_post.pages import HOURS, settings_page
from cogs.daily_post.publisher import DiscordPublisher
from cogs.services import Cog, Services, on_tap
from cogs.ui.interactions.reply import Reply
from cogs.ui.interactions.router import read_number
from cogs.ui.transport.permissions import permission_names


class DailyPostCog(Cog):
    """Let a manager choose the post's channel, role and hour."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._posts = self.community.daily_posts

    @on_tap("post-settings")
    async def show(self, reply: Reply) -> None:
        reply.require_manager()
        settings = await self._posts.settings(reply.guild_id)
        publisher = DiscordPublisher(reply.interaction.client, self.services)
        # A menu that names a deleted channel or role would be refused.
        settings = settings._replace(
            channel_id=None if publisher.is_gone(settings) else settings.channel_id,
            role_id=settings.role_id if publisher.role(settings) else None,
        )
        due = await self._posts.next_post_at(settings)
        warnings = list(_warnings(publisher, settings, reply.text))
        zone = zones.label((await self.app.preferences.guild(reply.guild_id)).time_zone)
        await reply.update_or_private(settings_page(settings, due, zone, warnings, reply.text))

    @on_tap("post-channel")
    async def set_channel(self, reply: Reply) -> None:
        guild, channel_id = _managed(reply), _picked(reply)
        channel = guild.get_channel(channel_id or 0)
        if channel_id is not None and not isinstance(channel, discord.TextChannel):
            raise IllegalError("post-channel")
        await self._posts.choose_channel(guild.id, channel_id)
        await self.show(reply)

    @on_tap("post-off")
    async def turn_off(self, reply: Reply) -> None:
        await self._posts.choose_channel(_managed(reply).id, None)
        await self.show(reply)

    @on_tap("post-hour")
    async def set_hour(self, reply: Reply) -> None:
        guild, hour = _managed(reply), read_number(reply.value)
        if hour not in HOURS:
            raise IllegalError("unknown-button")
        await self._posts.choose_hour(guild.id, hour)
        await self.show(reply)

    @on_tap("post-role")
    async def set_role(self, reply: Reply) -> None:
        guild, role_id = _managed(reply), _picked(reply)
        if role_id == guild.id:
            raise IllegalError("post-everyone")
        if role_id is not None and guild.get_role(role_id) is None:
            raise IllegalError("post-role")
        await self._posts.choose_role(guild.id, role_id)
        await self.show(reply)

    @on_tap("post-no-role")
    async def clear_role(self, reply: Reply) -> None:
        await self._posts.choose_role(_managed(reply).id, None)
        await self.show(reply)


def _warnings(publisher: DiscordPublisher, settings: PostSettings, text: Text) -> Iterator[str]:
    if lacking := publisher.lacking(settings):
        yield text("post-lacks", permissions=permission_names(lacking, text))
    elif settings.channel_id and settings.role_id and not publisher.may_mention(settings):
        yield text("post-cannot-mention", role=f"<@&{settings.role_id}>")


def _managed(reply: Reply) -> discord.Guild:
    """Return the server, or refuse unless the user manages it and the bot is a member."""
    reply.require_manager()
    guild: discord.Guild | None = reply.interaction.client.get_guild(reply.guild_id)
    if guild is None:
        raise IllegalError("post-without-bot")
    return guild


def _picked(reply: Reply) -> int | None:
    return read_number(reply.value) if reply.values else None
