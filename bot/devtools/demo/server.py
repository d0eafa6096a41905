"""Set up a simulated server with a few members, a temporary database and the bot."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

import discord
import simcord

from bot.client import create_bot
from bot.devtools.demo.additions import HEAD, additions
from bot.devtools.demo.simulator import close_bot, extend_page, move_clock, name_bot, stopped_clock
from bot.settings import Settings

MEMBERS = ("Ada", "Ben", "Chloé", "Daan", "Eva", "Finn")
SETTLE_SECONDS = 60
UNLIMITED = 100_000


class DemoServer(NamedTuple):
    env: simcord.Env
    preview: simcord.Preview


@asynccontextmanager
async def demo_server(
    port: int | None = None, seed: int | None = None
) -> AsyncIterator[DemoServer]:
    """Yield a running demo, whose first member is an admin and has just typed `/help`."""
    with TemporaryDirectory(prefix="spelkast-demo-") as folder, stopped_clock():
        # A click waits for the work that it started, so the computers must not.
        settings = Settings(
            database=Path(folder, "demo.db"), computer_delay=0, requests_per_second=UNLIMITED
        )
        bot = create_bot(settings, rng=None if seed is None else Random(seed))
        env = simcord.Env(bot, settle_timeout=SETTLE_SECONDS)
        move_clock(env, (datetime.now(UTC) - env.now()).total_seconds())
        name_bot(env, "Spelkast")
        await env.start()
        try:
            guild = env.create_guild("Spelkast demo")
            channel = guild.create_text_channel("games")
            powers = discord.Permissions(manage_guild=True, manage_messages=True)
            admin = guild.create_role("Admin", permissions=powers)
            members = [
                guild.add_member(env.create_user(name), roles=[admin] if name == MEMBERS[0] else [])
                for name in MEMBERS
            ]
            for member in members:
                # A server's preview shows no DMs.
                await bot.app.preferences.change_user(member.id, turns_by_dm=False)
            await members[0].slash(channel, "help")
            preview = env.preview(channel, viewers=members, layout="channel", port=port)
            extend_page(preview, HEAD, additions(env))
            async with preview:
                yield DemoServer(env, preview)
        finally:
            await close_bot(env)
            await env.shutdown()
