"""Define `spelkast doctor`, which checks an installation."""

import asyncio
import platform
import re
from collections.abc import Awaitable

import click
import discord

from bot.cli import checks, version
from bot.cli.connection import explain_failures, logged_in
from bot.cli.host.answers import Answers
from bot.cli.host.trial import ChannelTrial
from bot.cli.near_misses import misspelt_settings
from bot.cli.signals import interrupt_on_stop_signal
from bot.settings import QUOTES, Settings, SettingsError, load_settings

LINK = r"(?:https?://)?(?:\w+\.)?discord(?:app)?\.com/channels/(?:[0-9]+|@me)/"
CHANNEL = re.compile(rf"\\?<?(?:#|{LINK})?([1-9][0-9]{{0,18}})(?:/[0-9]*)?>?", re.IGNORECASE)


def _read_channel(_: click.Context, __: click.Parameter, typed: str | None) -> int | None:
    if typed is None:
        return None
    found = CHANNEL.fullmatch(typed.strip(f"{QUOTES} \t\r\n\u00a0\u200b"))
    if not found or int(found[1]) >= 2**63:
        raise click.BadParameter(
            "give the channel's id or link, and not its name: right-click it and choose Copy Link."
        )
    return int(found[1])


@click.command()
@click.option(
    "--channel",
    metavar="ID",
    callback=_read_channel,
    help="Also post, edit and delete a test message in the channel with this id or link.",
)
def doctor(channel: int | None) -> None:
    """Check the settings, database, assets, the running bot and what Discord has."""
    with interrupt_on_stop_signal():
        if not asyncio.run(_examine(channel)):
            raise click.exceptions.Exit(1)


async def _examine(channel_id: int | None) -> bool:
    system = f"Python {platform.python_version()}, {platform.system()} {platform.machine()}"
    _report("Version", f"{version()}, discord.py {discord.__version__}, {system}", healthy=True)
    try:
        settings = load_settings()
    except SettingsError as error:
        _report("Settings", str(error), healthy=False)
        return False
    cautions: list[str] = [checks.Caution(each) for each in misspelt_settings()]
    for finding in cautions or ["all can be used"]:
        _report("Settings", finding, healthy=True)
    _report("Privacy", checks.privacy(settings), healthy=True)
    database = await _check("Database", checks.database(settings.database))
    bot = await _check("Bot", asyncio.to_thread(checks.running_bot, settings.database))
    assets = await _check("Assets", asyncio.to_thread(checks.assets))
    if not await _check("Token", checks.token(settings)):
        return False
    installation = await _check("Installation", checks.installation(settings))
    commands = assets and await _check("Commands", checks.commands(settings))
    channel = channel_id is None or (assets and await _try_channel(settings, channel_id))
    return database and bot and installation and commands and channel


async def _try_channel(settings: Settings, channel_id: int) -> bool:
    answers = Answers()
    with explain_failures():
        async with logged_in(settings, answers.trace) as client:
            return await ChannelTrial(client, answers, settings, channel_id).run(_check)


async def _check(subject: str, finding: Awaitable[str]) -> bool:
    try:
        with explain_failures():
            _report(subject, await finding, healthy=True)
    except click.ClickException as error:
        _report(subject, error.message, healthy=False)
        return False
    return True


def _report(subject: str, finding: str, *, healthy: bool) -> None:
    mark = click.style("ok   ", fg="green") if healthy else click.style("FAULT", fg="red")
    if isinstance(finding, checks.Caution):
        mark = click.style("WARN ", fg="yellow")
    click.echo(f"{mark} {subject}: {finding}")
