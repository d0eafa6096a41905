"""Define `spelkast run`, which runs the bot and its two worker processes."""

import asyncio
import gc
import logging
from contextlib import suppress

import click
import discord

from bot.cli.connection import explain_failures, prepare_login
from bot.cli.logs import start_logging
from bot.cli.loop import run_on_fastest_loop
from bot.cli.signals import on_stop_signal
from bot.client import create_bot
from bot.render.jobs import import_game_pictures
from bot.settings import Settings, load_settings
from bot.workers import WorkerProcess
from cogs.ui.transport.internals import silence_voice_warnings

THINKING_NICENESS = 10

log = logging.getLogger(__name__)


@click.command()
def run() -> None:
    """Connect to Discord with DISCORD_TOKEN and play until stopped."""
    with explain_failures():
        settings = load_settings()
        token = prepare_login(settings)
        start_logging(settings, token)
        silence_voice_warnings()
        _collect_less_garbage()
        run_on_fastest_loop(_play_until_stopped(settings, token))
    log.info("Stopped.")


def _collect_less_garbage() -> None:
    """Make garbage collections rarer and shorter, because each holds up every click."""
    gc.freeze()
    gc.set_threshold(4000)


async def _play_until_stopped(settings: Settings, token: str) -> None:
    async with (
        WorkerProcess("drawing", warm_up=import_game_pictures) as draw,
        WorkerProcess("thinking", niceness=THINKING_NICENESS) as think,
        create_bot(settings, workers=think, studio=draw) as bot,
    ):
        playing = asyncio.create_task(bot.start(token))
        on_stop_signal(playing.cancel)
        try:
            with suppress(asyncio.CancelledError):
                await playing
        except discord.RateLimited as error:
            wait = f"try again in {error.retry_after:.0f} seconds"
            raise click.ClickException(f"Discord is limiting this bot's logins: {wait}.") from None
