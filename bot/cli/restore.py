"""Define `spelkast restore`, which puts a backup in the database's place."""

import asyncio
import time
from pathlib import Path

import click

from bot.cli.connection import explain_failures, warn_of_misspelt_settings
from bot.cli.ownership import require_bots_user
from bot.settings import load_settings
from bot.store.disk import restoring


@click.command()
@click.argument("path", type=click.Path(dir_okay=False, path_type=Path))
def restore(path: Path) -> None:
    """Check the backup at PATH, and put it in the database's place."""
    warn_of_misspelt_settings()
    with explain_failures():
        database = load_settings().database
        require_bots_user(database)
        old = asyncio.run(restoring.restore(database, path, time.time()))
    click.echo(f"Restored {database} from {path}.")
    if old:
        click.echo(f"The database that it replaces is kept for up to four weeks, as {old}.")
    click.echo("Start the bot. It first deletes again whatever was deleted since the backup.")
