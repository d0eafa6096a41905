"""Set up a simulated server with a few members, a temporary database and the bot."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

import discord
import simcord

from bot.client import create_bot
from bot.devtools.demo.additions import HEAD, additions
from bot.devtools.demo.simulator import (
    accept_late_actions,
    close_bot,
    controls_known_by_id,
    extend_page,
    move_clock,
    name_bot,
    stopped_clock,
)
from bot.i18n import DEFAULT_LANGUAGE
from bot.settings import Settings

MEMBERS = ("Ada", "Ben", "Chloé", "Daan", "Eva", "Finn")
SETTLE_SECONDS = 60
UNLIMITED = 100_000
LOCALES = {"en": "en-US"}
"""Discord's name for each language that it doesn't know by its code alone."""


class DemoServer(NamedTuple):
    env: simcord.Env
    preview: simcord.Preview
    lock: asyncio.Lock
    """Held for an action of the page, and while time passes."""


@asynccontextmanager
async def demo_server(
    port: int | None = None, seed: int | None = None, language: str = DEFAULT_LANGUAGE
) -> AsyncIterator[DemoServer]:
    """Yield a running demo, whose first member is an admin and has just typed `/help`.

    It raises `OSError` if it can't listen on the port.
    """
    with (
        TemporaryDirectory(prefix="spelkast-demo-") as folder,
        stopped_clock(),
        controls_known_by_id(),
    ):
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
            # The preview shows one channel, so a table must not move to a thread.
            no_threads = discord.PermissionOverwrite(create_public_threads=False)
            channel = guild.create_text_channel(
                "games", overwrites={guild.default_role: no_threads}
            )
            powers = discord.Permissions(manage_guild=True, manage_messages=True)
            admin = guild.create_role("Admin", permissions=powers)
            members = [
                guild.add_member(env.create_user(name), roles=[admin] if name == MEMBERS[0] else [])
                for name in MEMBERS
            ]
            preferences = bot.app.preferences
            await preferences.change_guild(guild.id, language=language)
            for member in members:
                # A server's preview shows no DMs.
                await preferences.change_user(member.id, turns_by_dm=False, language=language)
            await members[0].slash(channel, "help")
            locale = LOCALES.get(language, language)
            preview = env.preview(
                channel, viewers=members, layout="channel", locale=locale, port=port
            )
            lock = asyncio.Lock()
            extend_page(preview, HEAD, additions(env), lock)
            accept_late_actions(preview)
            async with _listening(preview):
                yield DemoServer(env, preview, lock)
        finally:
            await close_bot(env)
            await env.shutdown()


@asynccontextmanager
async def _listening(preview: simcord.Preview) -> AsyncIterator[None]:
    async with AsyncExitStack() as stack:
        try:
            await stack.enter_async_context(preview)
        except simcord.SetupError as error:
            if isinstance(error.__cause__, OSError):
                raise error.__cause__ from None
            raise
        yield
