"""Define `spelkast forget`, which deletes someone's data as `/privacy` does."""

import asyncio
import re
import sys
import time
from pathlib import Path

import click

from bot.app import Application
from bot.cli.connection import explain_failures, warn_of_misspelt_settings
from bot.cli.ownership import require_bots_user
from bot.settings import Settings, load_settings
from bot.store.database import snapshot
from bot.store.disk import files, maintenance
from bot.store.errors import InUseError
from bot.store.privacy import deletions, personal
from bot.store.privacy.deletions import DataOwner, Deletion
from cogs.catalogue import GAMES

PATIENCE_SECONDS, LOOK_SECONDS = 30, 0.1
USER_ID = re.compile(r"\s*(?:<?@!?)?([1-9][0-9]{0,18})>?\s*")


def _read_id(context: click.Context, parameter: click.Parameter, typed: str) -> int:
    found = USER_ID.fullmatch(typed)
    if not found or int(found[1]) >= 2**63:
        raise click.BadParameter(
            "give the number that Copy User ID gives in Discord's Developer Mode, and not a name."
        )
    return int(found[1])


@click.command()
@click.argument("user_id", callback=_read_id)
def forget(user_id: int) -> None:
    """Delete the data of the Discord user with this id, also while the bot runs."""
    warn_of_misspelt_settings()
    with explain_failures():
        settings = load_settings()
        maintenance.require_database(settings.database)
        require_bots_user(settings.database)
        if sys.stdin.isatty():
            click.confirm(f"Delete the data of user {user_id}? This can't be undone.", abort=True)
        was_stored = asyncio.run(_forget(settings, user_id))
    if was_stored:
        click.echo(f"The data of user {user_id} is deleted. A bar or an unranking stays.")
    else:
        click.echo(
            f"User {user_id} had no data here: check the id. No restore will bring any back."
        )


async def _forget(settings: Settings, user_id: int) -> bool:
    """Delete a user's data, and return whether they had any."""
    try:
        with maintenance.explained(settings.database), files.sole_use(settings.database):
            pass
    except InUseError:
        return await _ask_running_bot(settings.database, user_id)
    app = Application(settings, [entry.game for entry in GAMES])
    try:
        await app.open()
        was_stored = user_id in await personal.user_ids(app.database.reader)
        await app.community.privacy.delete(user_id)
    finally:
        await app.stop()
    return was_stored


async def _ask_running_bot(database: Path, user_id: int) -> bool:
    """Leave the deletion to the bot, which holds matches in memory, and wait for it."""
    deletion = Deletion.of(DataOwner.USER, user_id, time.time())
    with maintenance.explained(database):
        async with snapshot(database) as reader:
            was_stored = user_id in await personal.user_ids(reader)
        deletions.add_to_list(database, {deletion})
        for _ in range(round(PATIENCE_SECONDS / LOOK_SECONDS)):
            await asyncio.sleep(LOOK_SECONDS)
            async with snapshot(database) as reader:
                if deletion in await deletions.done(reader):
                    return was_stored
    raise click.ClickException(
        "The running bot has not deleted the data yet: see its log. "
        "The request is stored, and is carried out at its next start at the latest."
    )
