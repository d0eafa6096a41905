"""Keep root from writing private files that the bot's own user then can't read."""

import os
from pathlib import Path

import click


def require_bots_user(database: Path) -> None:
    existing = next(each for each in (database, *database.absolute().parents) if each.exists())
    if hasattr(os, "geteuid") and os.geteuid() == 0 and (owner := existing.stat().st_uid):
        raise click.ClickException(
            f"{existing} belongs to user {owner}, who could not read what root writes: "
            f"run this as that user, such as with `sudo -u '#{owner}'`."
        )
