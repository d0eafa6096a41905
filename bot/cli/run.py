"""Define `spelkast run`, which runs the bot and its two worker processes."""

import asyncio
import gc
import logging
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

import click
import discord

from bot.cli.connection import explain_failures, prepare_login, warn_of_misspelt_settings
from bot.cli.host.monitor import Monitor
from bot.cli.logs import start_logging
from bot.cli.loop import run_on_fastest_loop
from bot.cli.signals import on_stop_signal
from bot.client import Spelkast, create_bot
from bot.render.jobs import import_game_pictures
from bot.settings import Settings, load_settings
from bot.store.disk.sqlite_version import require_usable_sqlite
from bot.workers.process import WorkerProcess
from cogs.ui.transport.internals import silence_voice_warnings

THINKING_NICENESS = 10
CANCEL_AGAIN_SECONDS = 0.25
IMPORT_SECONDS = 5
"""How long the login waits for the drawing worker's imports."""

log = logging.getLogger(__name__)


@click.command()
def run() -> None:
    """Connect to Discord with DISCORD_TOKEN and play until stopped."""
    warn_of_misspelt_settings()
    with explain_failures():
        require_usable_sqlite()
        settings = load_settings()
        token = prepare_login(settings)
        start_logging(settings, token)
        silence_voice_warnings()
        _collect_less_garbage()
        run_on_fastest_loop(_play_until_stopped(settings, token))
    log.info("Stopped.")


def _collect_less_garbage() -> None:
    """Make garbage collections rarer and shorter, because each holds up every click."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(4000)


async def _play_until_stopped(settings: Settings, token: str) -> None:
    stop = asyncio.Event()
    on_stop_signal(stop.set)
    async with (
        WorkerProcess("drawing", warm_up=import_game_pictures) as draw,
        WorkerProcess("thinking", niceness=THINKING_NICENESS) as think,
        create_bot(settings, workers=think, draw=draw) as bot,
        Monitor(bot, (draw, think)).watching(),
    ):
        try:
            await _run_until(stop, _start(bot, draw, token))
        except discord.RateLimited as error:
            wait = f"try again in {error.retry_after:.0f} seconds"
            raise click.ClickException(f"Discord is limiting this bot's logins: {wait}.") from None


async def _start(bot: Spelkast, draw: WorkerProcess, token: str) -> None:
    # Only the workers import NumPy and Pillow, but an ImportError must still stop the start.
    with suppress(ChildProcessError, TimeoutError):
        async with asyncio.timeout(IMPORT_SECONDS):
            await draw(import_game_pictures)
    await bot.start(token)


async def _run_until(stop: asyncio.Event, work: Coroutine[Any, Any, None]) -> None:
    """Run the work until it ends or `stop` is set, and raise its error if it has one."""
    working, stopping = asyncio.create_task(work), asyncio.create_task(stop.wait())
    await asyncio.wait([working, stopping], return_when=asyncio.FIRST_COMPLETED)
    stopping.cancel()
    # One cancellation can get lost: discord.py swallows it while a shard reconnects, and so does
    # Python 3.11's wait_for when a connection is made at that same moment.
    while working.cancel():
        await asyncio.wait([working], timeout=CANCEL_AGAIN_SECONDS)
    if not working.cancelled():
        working.result()
