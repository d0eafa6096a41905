"""Define `spelkast backup`, which copies the database."""

import asyncio
from pathlib import Path

import click

from bot.cli.connection import explain_failures, warn_of_misspelt_settings
from bot.settings import load_settings
from bot.store.disk import maintenance


@click.command()
@click.argument("path", type=click.Path(dir_okay=False, path_type=Path))
def backup(path: Path) -> None:
    """Copy the database to PATH, also while the bot runs."""
    warn_of_misspelt_settings()
    with explain_failures():
        database = load_settings().database
        asyncio.run(maintenance.backup(database, path))
    click.echo(f"Copied {database} to {path}.")
