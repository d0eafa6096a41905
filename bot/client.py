"""Puts the layers together into one bot."""

import asyncio
import logging
import sys
from concurrent.futures import Executor
from random import Random, SystemRandom
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.community.hub import Community
from bot.community.scorekeeper import Scorekeeper
from bot.engine.errors import IllegalError
from bot.faults import log_fault
from bot.settings import Settings, load_settings
from bot.store.database import Database
from bot.store.preferences import Preferences
from bot.tables.duties import Duties
from bot.tables.service import Tables
from bot.tables.timekeeper import Timekeeper
from bot.workers import ExecutorWorker, Worker
from cogs.catalogue import COGS
from cogs.registration import register_commands
from cogs.services import Services
from cogs.ui.interactions.options import IN_SERVERS, Translator
from cogs.ui.interactions.router import Router
from cogs.ui.pages.presenter import Presenters
from cogs.ui.sync.responder import MatchResponder
from cogs.ui.transport.components import Control
from cogs.ui.transport.failures import REQUEST_SECONDS, DeliveryError, delivering
from cogs.ui.transport.permissions import NEEDED
from cogs.ui.transport.renderer import PictureRenderer
from cogs.ui.transport.sender import DiscordSender

SHUTDOWN_SECONDS = 3

log = logging.getLogger(__name__)


class Clock:
    """Through discord.py, which is where a simulator moves the time."""

    def now(self) -> float:
        return discord.utils.utcnow().timestamp()

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)


class Tree(app_commands.CommandTree["Spelkast"]):
    async def interaction_check(self, interaction: discord.Interaction["Spelkast"]) -> bool:
        # Each letter typed asks for suggestions, and a refusal is no answer to that.
        is_typing = interaction.type is discord.InteractionType.autocomplete
        return is_typing or await self.client.router.admit(interaction)

    async def on_error(
        self, interaction: discord.Interaction["Spelkast"], error: app_commands.AppCommandError
    ) -> None:
        """Only for what fails before a command's body, which answers for itself."""
        is_ours = isinstance(error, app_commands.CommandInvokeError)
        await self.client.router.fail(
            interaction, error if is_ours else IllegalError("unknown-command")
        )


class Spelkast(commands.AutoShardedBot):
    def __init__(
        self, settings: Settings, rng: Random, think: Worker, studio: Worker | None
    ) -> None:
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
        self.settings = settings
        self.database = database = Database(settings.database)
        clock, renderer = Clock(), PictureRenderer(studio)
        preferences = Preferences(database)
        tables = Tables(
            (), database, preferences, Scorekeeper(), clock, rng, settings.computer_delay
        )
        community = Community(database, preferences, tables, clock, rng)
        presenters = Presenters(preferences)
        sender = DiscordSender(self, renderer, clock, settings.requests_per_second)
        responder = MatchResponder(
            tables, database, preferences, community, presenters, sender, clock
        )
        tables.displays.append(responder.follower)
        self.router = Router(preferences, renderer, clock)
        self.services = Services(
            tables, community, preferences, presenters, responder, self.router, think, clock
        )
        self._timekeeper = Timekeeper(database, tables, Duties(tables, think, rng), clock)
        self._timekeeper.on_clocks_moved = responder.follower.mend_stale
        self._shards_up: set[int] = set()

    async def load_cogs(self) -> None:
        await self.tree.set_translator(Translator())
        self.add_dynamic_items(Control)
        for cog in COGS:
            await self.add_cog(cog(self.services))

    async def setup_hook(self) -> None:
        await self.database.open()
        await self.load_cogs()
        await self.services.community.start()
        await self._timekeeper.start()
        log.info("Logged in as %s. The data is in %s", self.user, self.database.path.absolute())
        log.info("Invite link: %s", invite_link(self.application_id or 0))
        try:
            async with delivering():
                if await register_commands(self):
                    log.info("The slash commands have changed, and are registered.")
        except DeliveryError:
            log.warning("Discord is not taking the slash commands; the next start tries again.")

    async def connect(self, *, reconnect: bool = True) -> None:
        """With no number of shards set, discord.py asks Discord."""
        self.shard_count = self.settings.shards  # type: ignore[assignment]
        await super().connect(reconnect=reconnect)

    async def close(self) -> None:
        await self._timekeeper.stop()
        # First, or new clicks would keep coming until the database closes under them.
        await asyncio.gather(*(shard.disconnect() for shard in self.shards.values()))
        await self.router.finish(SHUTDOWN_SECONDS)
        await self.services.responder.follower.stop(SHUTDOWN_SECONDS)
        await self.services.community.stop()
        await super().close()
        await self.database.close()

    async def on_interaction(self, interaction: discord.Interaction["Spelkast"]) -> None:
        if Control.is_overlooked(interaction):
            await self.router.dispatch(interaction)

    async def on_ready(self) -> None:
        await self.services.community.privacy.reconcile({guild.id for guild in self.guilds})

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._shards_up.discard(shard_id)
        self._timekeeper.went_offline()

    async def on_shard_connect(self, shard_id: int) -> None:
        await self.on_shard_resumed(shard_id)

    async def on_shard_resumed(self, shard_id: int) -> None:
        """Clicks arrive from here on, seconds before discord.py calls itself ready."""
        self._shards_up.add(shard_id)
        if len(self._shards_up) == self.shard_count:
            await self._timekeeper.back_online()
            self.services.responder.follower.mend_stale()

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._close_tables_in(channel.guild.id, channel.id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._close_tables_in(event.guild_id, event.thread_id)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.services.community.privacy.guild_joined(guild.id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.services.community.privacy.guild_removed(guild.id)

    async def on_error(self, event_method: str, /, *args: Any, **kwargs: Any) -> None:
        if error := sys.exception():
            log_fault(error, f"handling {event_method}")

    async def _close_tables_in(self, guild_id: int, channel_id: int) -> None:
        """A table at rest makes no request that would find out, and would in time be lost."""
        tables = self.services.tables
        for match in await tables.open_in_guild(guild_id):
            if match.setup.channel_id == channel_id and not match.setup.private:
                await tables.close_for_lost_channel(match.id)


def create_bot(
    settings: Settings | None = None,
    *,
    rng: Random | None = None,
    workers: Executor | Worker | None = None,
    studio: Worker | None = None,
) -> Spelkast:
    """The whole bot, from the environment unless `settings` are given. It connects to nothing.

    Chance comes from the system's secure source unless `rng` is given. Computers think in a
    thread unless `workers` are given, and pictures are drawn in one unless a `studio` is.
    """
    think = ExecutorWorker(workers) if isinstance(workers, Executor | None) else workers
    return Spelkast(settings or load_settings(), rng or SystemRandom(), think, studio)


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=NEEDED)
