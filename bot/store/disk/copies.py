"""Name and find the copies of a database that the bot makes by itself.

They are known by their exact names, so that no file of the host's is taken for one.
"""

import re
from contextlib import suppress
from datetime import UTC, datetime
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from bot.store.disk import files

PARTIAL = ".partial"
"""How the name of a copy ends until it is whole."""

_STAMP, _STAMP_PATTERN = "%Y-%m-%d-%H%M%S", r"\d{4}-\d\d-\d\d-\d{6}"


class Kind(StrEnum):
    """Why a copy was made. The value is part of its name."""

    DAILY = "auto"
    REPLACED = "replaced"
    """A restore has set it aside."""
    UPGRADE = "format"


_FOLDERS = {Kind.DAILY: "auto-backups", Kind.REPLACED: "set-aside"}


class Copy(NamedTuple):
    """A database file that the bot made, with any journals that were set aside along with it."""

    made_at: float
    kind: Kind
    path: Path

    def delete(self) -> None:
        # The journals first, as nothing would find them afterwards.
        for ending in (*files.JOURNALS, ""):
            Path(f"{self.path}{ending}").unlink(missing_ok=True)


def folder(database: Path, kind: Kind) -> Path:
    return database.parent / _FOLDERS[kind]


def new_path(database: Path, kind: Kind, now: float) -> Path:
    """Return a free name for a daily or a replaced copy, with the time in UTC.

    >>> new_path(Path("data/spelkast.db"), Kind.DAILY, 1_800_000_000).as_posix()
    'data/auto-backups/spelkast-auto-2027-01-15-080000.db'
    """
    stamp = datetime.fromtimestamp(now, UTC).strftime(_STAMP)
    path = folder(database, kind) / f"{database.stem}-{kind}-{stamp}{database.suffix}"
    return new_path(database, kind, now + 1) if path.exists() else path


def upgrade_path(database: Path, old_format: int) -> Path:
    return database.with_name(f"{database.name}.format-{old_format}.bak")


def staging_path(database: Path) -> Path:
    """Return where a restore writes its copy, before that takes the database's place."""
    return files.with_ending(database, PARTIAL)


def find(database: Path) -> list[Copy]:
    """Return all the copies of this database, newest first."""
    found = []
    for kind in Kind:
        for path, name in _named(database, kind):
            if kind is Kind.UPGRADE:
                found.append(Copy(path.stat().st_mtime, kind, path))
                continue
            with suppress(ValueError):  # It is no date, so the bot didn't write it.
                made_at = datetime.strptime(name[1], _STAMP).replace(tzinfo=UTC)
                found.append(Copy(made_at.timestamp(), kind, path))
    return sorted(found, reverse=True)


def delete_unfinished(database: Path) -> None:
    """Delete the halves of copies that a kill has left. Call it while none is being made."""
    unfinished = rf"{re.escape(PARTIAL)}(-journal)?"
    for kind in Kind:
        for path, _ in _named(database, kind, unfinished):
            path.unlink()
    for ending in ("", "-journal"):
        Path(f"{staging_path(database)}{ending}").unlink(missing_ok=True)


def _named(database: Path, kind: Kind, ending: str = "") -> list[tuple[Path, re.Match[str]]]:
    stem, suffix = re.escape(database.stem), re.escape(database.suffix)
    if kind is Kind.UPGRADE:
        place, pattern = database.parent, rf"{stem}{suffix}\.format-\d+\.bak"
    else:
        place, pattern = folder(database, kind), rf"{stem}-{kind}-({_STAMP_PATTERN}){suffix}"
    return [
        (path, name)
        for path in place.glob("*")
        if (name := re.fullmatch(pattern + ending, path.name)) and path.is_file()
    ]
