"""Define `spelkast doctor`, which checks an installation."""

import asyncio
from collections.abc import Awaitable

import click

from bot.cli import checks
from bot.cli.connection import explain_failures
from bot.cli.near_misses import misspelt_settings
from bot.settings import SettingsError, load_settings


@click.command()
def doctor() -> None:
    """Check the settings, database, assets and what Discord has, and change nothing."""
    if not asyncio.run(_examine()):
        raise click.exceptions.Exit(1)


async def _examine() -> bool:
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
    assets = await _check("Assets", asyncio.to_thread(checks.assets))
    if not await _check("Token", checks.token(settings)):
        return False
    installation = await _check("Installation", checks.installation(settings))
    commands = assets and await _check("Commands", checks.commands(settings))
    return database and installation and commands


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
