"""`spelkast run`."""

import asyncio
import gc
import logging
from contextlib import suppress

import click
import discord

from bot.cli.connection import plain_failures, prepare_login, silence_voice_warnings
from bot.cli.logs import start_logging
from bot.cli.loop import run_quickly
from bot.cli.signals import on_stop_signal
from bot.cli.studio import Studio
from bot.cli.workers import Worker
from bot.client import create_bot
from bot.settings import Settings, load_settings

log = logging.getLogger(__name__)


@click.command()
def run() -> None:
    """Connect to Discord with DISCORD_TOKEN and play until stopped."""
    with plain_failures():
        settings = load_settings()
        token = prepare_login(settings)
        start_logging(settings, token)
        silence_voice_warnings()
        _collect_less_garbage()
        with Worker() as worker:
            run_quickly(_play_until_stopped(settings, worker, token))
    log.info("Stopped.")


def _collect_less_garbage() -> None:
    """Each collection holds up every click, and what has been imported never becomes garbage."""
    gc.freeze()
    gc.set_threshold(4000)


async def _play_until_stopped(settings: Settings, worker: Worker, token: str) -> None:
    async with Studio() as studio, create_bot(settings, workers=worker, studio=studio) as bot:
        playing = asyncio.create_task(bot.start(token))
        on_stop_signal(playing.cancel)
        try:
            with suppress(asyncio.CancelledError):
                await playing
        except discord.RateLimited as error:
            wait = f"try again in {error.retry_after:.0f} seconds"
            raise click.ClickException(f"Discord is limiting this bot's logins: {wait}.") from None
