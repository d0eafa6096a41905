"""A tiny discord.py bot, connected to a loopback Discord, in simulated time."""

import asyncio
import sys
from types import SimpleNamespace
from typing import Literal

import discord
import pytest
from discord import app_commands

from tests.spec import SPEC
from tests.waiting import PATIENCE, loopback_in_simulated_time

collect_ignore_glob = ["*"] if sys.platform == "win32" else []


class TinyBot(discord.AutoShardedClient):
    """Hands every interaction to the test, which answers it."""

    def __init__(self):
        super().__init__(intents=discord.Intents(guilds=True), guild_ready_timeout=0.02)
        self.inbox = asyncio.Queue()
        self.tree = app_commands.CommandTree(self)
        game = app_commands.Group(name="game", description="Games", guild_only=True)

        @game.command(description="Play")
        async def play(
            interaction: discord.Interaction,
            rival: discord.User,
            rows: app_commands.Range[int, 1, 12] = 10,
            mode: Literal["easy", "hard"] = "easy",
        ):
            await interaction.response.send_message(f"{rival.display_name} {rows} {mode}")

        @self.tree.command(description="Left to the test")
        async def ask(interaction: discord.Interaction):
            pass

        self.tree.add_command(game)

    async def before_identify_hook(self, shard_id, *, initial=False):
        pass

    async def setup_hook(self):
        await self.tree.sync()

    async def on_interaction(self, interaction):
        self.inbox.put_nowait(interaction)

    async def receive(self, action):
        """Start what a person does; returns it in flight, and the interaction that arrives."""
        pending = asyncio.create_task(action)
        return pending, await asyncio.wait_for(self.inbox.get(), PATIENCE)


@pytest.fixture
def server_options():
    return {"rate_limits": False, "shards": 2}


@pytest.fixture
def spec():
    if SPEC is None:
        pytest.skip("Discord's OpenAPI description is not at hand")
    return SPEC


@pytest.fixture
async def world(server_options):
    options = {"spec": SPEC} | server_options
    async with loopback_in_simulated_time(**options) as server, TinyBot() as bot:
        channel = server.add_channel(server.add_guild())
        await bot.login(server.token)
        connection = asyncio.create_task(bot.connect())
        await asyncio.wait_for(bot.wait_until_ready(), PATIENCE)
        yield SimpleNamespace(
            server=server,
            bot=bot,
            channel=channel,
            target=bot.get_partial_messageable(channel.id),
            ada=server.add_person("Ada"),
            bob=server.add_person("Bob"),
        )
        connection.cancel()
