"""Find out whether the database file is damaged, and say so."""

import asyncio
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import aiosqlite

from bot.store.disk import copies, files
from bot.store.errors import DamagedError, StoreError

SMALLEST_PAGE = 512
WITHOUT_LOG = b"\x01\x01"
"""Bytes 18 and 19 of a backup, which has never had a write-ahead log."""


async def require_undamaged(connection: aiosqlite.Connection, path: Path) -> None:
    """Read the whole database, and raise `DamagedError` at the first fault in its structure."""
    _require_whole_pages(path)
    with as_damage(path):
        try:
            ((verdict,),) = await connection.execute_fetchall("PRAGMA integrity_check(1)")
        except asyncio.CancelledError:
            # Or closing the connection would wait for the rest of the check.
            await connection.interrupt()
            raise
        except UnicodeDecodeError:
            # SQLite's complaint quotes the garbled schema, which Python then can't decode.
            raise _damaged(path, "its schema is garbled") from None
    if verdict != "ok":
        raise _damaged(path, verdict.splitlines()[-1])


@contextmanager
def as_damage(path: Path) -> Iterator[None]:
    """Turn the errors by which SQLite reports a damaged file into `DamagedError`."""
    try:
        yield
    except sqlite3.DatabaseError as error:
        if primary_code(error) == sqlite3.SQLITE_CORRUPT:
            raise _damaged(path, str(error)) from error
        if primary_code(error) == sqlite3.SQLITE_NOTADB:
            raise _damaged_or_foreign(path, str(error)) from error
        raise


def primary_code(error: sqlite3.Error) -> int:
    """Return SQLite's code for the kind of error, or 0 if the error is Python's own."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_blank(path: Path) -> bool:
    return not path.is_file() or not path.stat().st_size


def require_not_lost(path: Path) -> None:
    """Refuse to begin afresh where there are copies of a database, which new backups would oust."""
    if is_blank(path) and (found := copies.find(path)):
        newest = next((each for each in found if each.kind is copies.Kind.DAILY), found[0]).path
        raise StoreError(
            f"The database {path} is missing or empty: run `spelkast restore {newest}`, "
            "or, to begin afresh, set SPELKAST_DATABASE to a file in a new folder."
        )


def require_own_log(path: Path) -> None:
    """Refuse a restored file beside the old database's log, which SQLite would merge into it.

    Call it before this process connects: closing the file would drop SQLite's locks.
    """
    if path.is_file() and _has_log(path):
        with path.open("rb") as file:
            if file.read(20)[18:] == WITHOUT_LOG:
                raise StoreError(
                    f"{files.with_ending(path, '-wal')} is left from the database that was "
                    f"replaced, and would damage {path}: move it away."
                )


def emptiness_warning(path: Path) -> str | None:
    """Return a warning if the file exists without any bytes, which SQLite takes for a new one."""
    if not path.is_file() or path.stat().st_size:
        return None
    return (
        f"The database {path} is an empty file, so the bot starts with no matches or scores: "
        "if it had any, stop it and restore a backup."
    )


def _require_whole_pages(path: Path) -> None:
    """Refuse a file that was cut off inside a page, whose rest SQLite would read as zeros."""
    # The write-ahead log still holds a page that a full disk left half written.
    if path.stat().st_size % SMALLEST_PAGE and not _has_log(path):
        raise _damaged_or_foreign(path, "it ends in the middle of a page")


def _has_log(path: Path) -> bool:
    log = files.with_ending(path, "-wal")
    return log.exists() and log.stat().st_size > 0


def _damaged(path: Path, cause: str) -> DamagedError:
    return DamagedError(f"The database {path} is damaged ({cause}): restore a backup.", cause)


def _damaged_or_foreign(path: Path, cause: str) -> DamagedError:
    return DamagedError(
        f"The database {path} is damaged ({cause}): restore a backup, "
        "or correct SPELKAST_DATABASE if it names some other file.",
        cause,
    )
