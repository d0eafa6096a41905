"""Adapt the application to Discord, as one discord.py bot."""

import asyncio
import logging
import math
import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress
from random import Random
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.app import Application
from bot.clock import Clock
from bot.engine.errors import IllegalError
from bot.faults import log_fault
from bot.settings import Settings, load_settings
from bot.store.errors import BusyError, DiskError
from bot.tables.outages import HEARTBEAT_SECONDS
from bot.tasks import cancel_and_wait
from bot.workers import Worker
from cogs.catalogue import COMMON_COGS, GAMES
from cogs.daily_post.publisher import DiscordPublisher
from cogs.help.greeting import Greeter
from cogs.registration import register_commands
from cogs.services import Services
from cogs.ui.interactions.options import IN_SERVERS, Translator
from cogs.ui.interactions.router import Router
from cogs.ui.pages.presenter import Presenters
from cogs.ui.sync.message_sync import MessageSync
from cogs.ui.sync.responder import MatchResponder
from cogs.ui.sync.tools import SyncTools
from cogs.ui.transport.access import Access
from cogs.ui.transport.availability import Availability
from cogs.ui.transport.failures import REQUEST_SECONDS, DeliveryError, delivering
from cogs.ui.transport.internals import allow_long_rate_limits
from cogs.ui.transport.kept_pictures import KeptPictures
from cogs.ui.transport.permissions import invite_link
from cogs.ui.transport.renderer import PictureRenderer
from cogs.ui.transport.sender import DiscordSender

SHUTDOWN_SECONDS = 3

log = logging.getLogger(__name__)


class DiscordClock(Clock):
    """Read the time through discord.py, which is where a simulator moves it."""

    def now(self) -> float:
        return discord.utils.utcnow().timestamp()


class Tree(app_commands.CommandTree["Spelkast"]):
    """Put slash commands under the router's limit, and have it answer their failures."""

    async def interaction_check(self, interaction: discord.Interaction["Spelkast"]) -> bool:
        # Each letter typed asks for suggestions, and a refusal is no answer to that.
        is_typing = interaction.type is discord.InteractionType.autocomplete
        return is_typing or await self.client.router.admit(interaction)

    async def on_error(
        self, interaction: discord.Interaction["Spelkast"], error: app_commands.AppCommandError
    ) -> None:
        """Answer a command that failed before its body ran. The body answers for itself."""
        is_ours = isinstance(error, app_commands.CommandInvokeError)
        await self.client.router.fail(
            interaction, error if is_ours else IllegalError("unknown-command")
        )


class Spelkast(commands.AutoShardedBot):
    """Start and stop the application with the connection, and pass Discord's events to it."""

    def __init__(self, settings: Settings, app: Application) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            tree_cls=Tree,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=IN_SERVERS,
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
            max_ratelimit_timeout=REQUEST_SECONDS,
            shard_count=settings.shards or 1,
        )
        allow_long_rate_limits(self)
        self.settings = settings
        self.app = app
        presenters = Presenters({entry.game.name: entry.presenter() for entry in GAMES})
        renderer, kept = PictureRenderer(app.draw), KeptPictures()
        availability = Availability(app.clock, app.give_back_outage)
        sender = DiscordSender(self, renderer, kept, availability, settings.requests_per_second)
        self.sender = sender
        access = Access(self, sender, app.clock)
        self.router = Router(app.preferences, renderer, kept, app.clock)
        self._sync = MessageSync(SyncTools(app, presenters, sender, access))
        responder = MatchResponder(app.tables, self._sync)
        rule_menus = {entry.game.name: entry.rule_menus for entry in GAMES}
        self.services = Services(
            settings, app, presenters, responder, self.router, access, self._sync, rule_menus
        )
        app.community.daily_posts.publish_with(DiscordPublisher(self, self.services))
        self._greeter = Greeter(self.services)
        self._shards_up: set[int] = set()
        self._following_deletions: asyncio.Task[None] | None = None
        self._closing_at_exit: asyncio.Task[None] | None = None

    async def load_cogs(self) -> None:
        await self.tree.set_translator(Translator())
        for cog in [cog for entry in GAMES for cog in entry.cogs] + COMMON_COGS:
            await self.add_cog(cog(self.services))

    async def setup_hook(self) -> None:
        await self.app.start()
        self._closing_at_exit = asyncio.create_task(self._close_database_when_cancelled())
        self._sync.start()
        await self.load_cogs()
        log.info("Logged in as %s. The data is in %s", self.user, self.app.database.path.absolute())
        log.info("Invite link: %s", invite_link(self.application_id or 0))
        try:
            async with delivering():
                if await register_commands(self):
                    log.info("The slash commands have changed, and are registered.")
        except DeliveryError as error:
            log.warning(
                "Discord is not taking the slash commands; the next start tries again: %s", error
            )

    async def connect(self, *, reconnect: bool = True) -> None:
        """Connect with the number of shards that is set, or else the one that Discord advises."""
        self.shard_count = self.settings.shards  # type: ignore[assignment]
        self._following_deletions = asyncio.create_task(self._follow_deletions())
        await super().connect(reconnect=reconnect)

    async def close(self) -> None:
        await cancel_and_wait([self._following_deletions])
        await self.app.scheduler.stop()
        # First, or new clicks would keep coming until the database closes under them.
        await asyncio.gather(*(shard.disconnect() for shard in self.shards.values()))
        await self.router.finish(SHUTDOWN_SECONDS)
        await self._sync.stop(SHUTDOWN_SECONDS)
        await super().close()
        await self.app.stop()
        await cancel_and_wait([self._closing_at_exit])

    async def on_interaction(self, interaction: discord.Interaction["Spelkast"]) -> None:
        if interaction.type is discord.InteractionType.component:
            await self.router.dispatch(interaction)
        is_command = interaction.type is discord.InteractionType.application_command
        if is_command and interaction.guild_id and not self.get_guild(interaction.guild_id):
            await self.app.community.sweeper.used_without_bot(interaction.guild_id)

    async def on_ready(self) -> None:
        community = self.app.community
        await self._until_saved(lambda: community.sweeper.reconcile({g.id for g in self.guilds}))
        await self._until_saved(community.daily_posts.follow_clock)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._shards_up.discard(shard_id)
        self.app.went_offline()

    async def on_shard_connect(self, shard_id: int) -> None:
        await self.on_shard_resumed(shard_id)

    async def on_shard_resumed(self, shard_id: int) -> None:
        """Let the clocks run once all shards are up, as clicks come before `on_ready`."""
        self._shards_up.add(shard_id)
        if len(self._shards_up) == self.shard_count:
            await self.app.back_online()
            self._sync.redraw_stale()

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._forget_deleted_channels(channel.guild)
        await self.app.deliveries.channel_deleted(channel.guild.id, channel.id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self.app.deliveries.channel_deleted(event.guild_id, event.thread_id)

    async def on_guild_channel_update(self, _: object, after: discord.abc.GuildChannel) -> None:
        await self._sync.follow_access(after.guild.id, after.id)

    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        is_locked = event.data["thread_metadata"].get("locked", False)
        await self._sync.follow_access(event.guild_id, event.thread_id, is_locked)

    async def on_thread_join(self, thread: discord.Thread) -> None:
        await self._sync.follow_access(thread.guild.id, thread.id)

    async def on_guild_role_update(self, _: object, after: discord.Role) -> None:
        await self._sync.follow_access(after.guild.id)

    async def on_guild_role_delete(self, role: discord.Role) -> None:
        await self._sync.follow_access(role.guild.id)

    async def on_member_update(self, _: object, after: discord.Member) -> None:
        """Follow the bot's own roles and time-outs, which Discord tells without any intent."""
        await self._sync.follow_access(after.guild.id)

    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        self.services.access.note_outage(guild.id, is_down=True)
        await self._sync.follow_access(guild.id)

    async def on_guild_available(self, guild: discord.Guild) -> None:
        self.services.access.note_outage(guild.id, is_down=False)
        await self._forget_deleted_channels(guild)
        await self._sync.follow_access(guild.id)
        await self._greeter.greet_if_new(guild)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._until_saved(lambda: self._note_membership(guild.id))
        await self.on_guild_available(guild)
        await self._greeter.greet(guild)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._until_saved(lambda: self._note_membership(guild.id))
        await self._sync.follow_access(guild.id)

    async def on_error(self, event_method: str, /, *args: Any, **kwargs: Any) -> None:
        if error := sys.exception():
            log_fault(error, f"handling {event_method}")

    async def _until_saved(self, write: Callable[[], Awaitable[None]]) -> None:
        """Outlast a locked database or a full disk, for an event that Discord won't repeat."""
        while not self.is_closed():
            with suppress(BusyError, DiskError):
                await write()
                return
            await self.app.clock.sleep(HEARTBEAT_SECONDS)

    async def _note_membership(self, guild_id: int) -> None:
        sweeper, is_member = self.app.community.sweeper, self.get_guild(guild_id) is not None
        await (sweeper.guild_joined if is_member else sweeper.guild_removed)(guild_id)

    async def _close_database_when_cancelled(self) -> None:
        """Let a script exit. A simulator never closes the bot, but it does cancel its tasks."""
        try:
            await asyncio.sleep(math.inf)
        finally:
            await self.app.database.close()

    async def _follow_deletions(self) -> None:
        """Serve `spelkast forget`, once the tables that it changes can be shown."""
        await self.wait_until_ready()
        await self.app.community.privacy.follow_list()

    async def _forget_deleted_channels(self, guild: discord.Guild) -> None:
        """Drop the game channels that no longer exist. With none left, every channel will do."""
        chosen = (await self.app.preferences.guild(guild.id)).channel_ids
        if (left := tuple(filter(guild.get_channel, chosen))) != chosen and not guild.unavailable:
            await self.app.preferences.change_guild(guild.id, channel_ids=left)


def create_bot(
    settings: Settings | None = None,
    *,
    rng: Random | None = None,
    workers: Worker | None = None,
    draw: Worker | None = None,
) -> Spelkast:
    """Build the whole bot, not yet connected. Unless given, `settings` come from the environment.

    Chance comes from the system's secure source unless `rng` is given. Computers think in
    `workers`, and pictures are drawn in `draw`. Each is by default a thread. The caller starts and
    stops any other.
    """
    settings, games = settings or load_settings(), [entry.game for entry in GAMES]
    app = Application(settings, games, clock=DiscordClock(), rng=rng, think=workers, draw=draw)
    return Spelkast(settings, app)
