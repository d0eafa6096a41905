"""Migrate, back up and check the database file."""

import asyncio
import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import aiosqlite

from bot.store.disk import copies, files
from bot.store.disk.damage import as_damage, emptiness_warning, require_undamaged
from bot.store.disk.sqlite_version import require_usable_sqlite
from bot.store.errors import DamagedError, StoreError

APPLICATION_ID = int.from_bytes(b"SPEL")
MIGRATIONS = Path(__file__).parents[1] / "migrations"


def migrations() -> list[Path]:
    """Return the migrations in order. The one at index n takes format n to format n + 1."""
    return sorted(MIGRATIONS.glob("*.sql"))


async def migrate(connection: aiosqlite.Connection, path: Path, now: float) -> None:
    """Back the database up, then apply the migrations that it lacks in one transaction."""
    current = await _read_format(connection, path)
    pending = migrations()[current:]
    if not pending:
        return
    if current:
        await require_undamaged(connection, path)
        await _back_up(connection, copy := copies.upgrade_path(path, current))
        os.utime(copy, (now, now))  # Its age is reckoned by the bot's clock.
    steps = "\n".join(migration.read_text(encoding="utf-8") for migration in pending)
    try:
        await connection.executescript(
            f"BEGIN IMMEDIATE;\n{steps}\n"
            f"PRAGMA application_id = {APPLICATION_ID};"
            f"PRAGMA user_version = {current + len(pending)}; COMMIT;"
        )
    except sqlite3.Error as error:
        await connection.rollback()
        raise StoreError(
            f"The database {path} could not be upgraded and is unchanged: {error}."
        ) from error


async def backup(database: Path, target: Path, spare_bytes: int = 0) -> None:
    """Make a consistent copy of the database, also while a bot is writing to it.

    With `spare_bytes`, it makes none that would leave less than that free.
    """
    require_usable_sqlite()
    _require_new(target)
    with explained(database):
        if emptiness_warning(database):
            raise StoreError(f"The database {database} is an empty file: there is nothing to copy.")
        async with _read_only(database) as connection:
            await require_undamaged(connection, database)
            await _read_format(connection, database)
            room = files.size_of(database) + spare_bytes if spare_bytes else 0
            await _back_up(connection, target, room)


async def write_checked_copy(backup: Path, target: Path) -> None:
    """Copy a backup, unless it is anything but a whole database that this release can open."""
    try:
        with as_damage(backup):
            async with _read_only(backup, is_at_rest=True) as connection:
                await require_undamaged(connection, backup)
                if await _value(connection, "PRAGMA application_id") != APPLICATION_ID:
                    raise StoreError(f"{backup} is no Spelkast database, so nothing was restored.")
                await _read_format(connection, backup)
                await _write_copy(connection, target)
    except DamagedError as error:
        raise StoreError(
            f"{backup} is damaged or no database ({error.cause}), so nothing was restored: "
            "try another backup."
        ) from error
    except sqlite3.Error as error:
        raise StoreError(f"{backup} can't be copied ({error}), so nothing was restored.") from error


async def inspect(database: Path) -> str:
    """Check the database without changing it, and describe it in a few words."""
    with explained(database):
        async with _read_only(database) as connection:
            await require_undamaged(connection, database)
            current = await _read_format(connection, database)
            if current < len(migrations()):
                return f"format {current}, to be backed up and upgraded at the next start"
            count = await _value(connection, "SELECT count(*) FROM matches")
            return f"format {current}, {count} matches"


async def look_for_damage(database: Path) -> None:
    """Raise `DamagedError` if the database is damaged, and pass over any other failure.

    It only reads, as a connection that can write would merge the `-wal` file into a damaged one.
    Such a connection can't undo a crashed migration, for one, but the bot's own can.
    """
    try:
        with explained(database):
            async with _read_only(database) as connection:
                await require_undamaged(connection, database)
    except DamagedError:
        raise
    except StoreError:
        return


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn a failure to use the file into one sentence."""
    try:
        with as_damage(path):
            yield
    except (OSError, sqlite3.Error) as error:
        cause = error.strerror if isinstance(error, OSError) and error.strerror else error
        raise StoreError(
            f"The database {path} can't be used ({cause}): check that SPELKAST_DATABASE names "
            "a Spelkast database in a folder that you may write to."
        ) from error


async def _read_format(connection: aiosqlite.Connection, path: Path) -> int:
    is_ours = await _value(connection, "PRAGMA application_id") == APPLICATION_ID
    if not is_ours and await _value(connection, "SELECT count(*) FROM sqlite_master"):
        raise StoreError(
            f"{path} is another program's database: set SPELKAST_DATABASE to another file."
        )
    current = int(await _value(connection, "PRAGMA user_version"))
    if current > len(migrations()):
        raise StoreError(
            f"The database {path} is from a newer Spelkast (format {current}; this one reads up "
            f"to {len(migrations())}): upgrade Spelkast or restore a backup."
        )
    return current


async def _back_up(connection: aiosqlite.Connection, target: Path, room: int = 0) -> None:
    """Copy the database under another name first, so that half a copy is never a backup."""
    partial = target.with_name(target.name + copies.PARTIAL)
    try:
        files.make_folder(target.parent)
        files.require_room(target.parent, room)
        await _write_copy(connection, partial)
        await asyncio.to_thread(files.put_in_place, partial, target)
    except (OSError, sqlite3.Error) as error:
        raise StoreError(f"The backup {target} can't be written: {error}.") from error
    finally:
        with suppress(OSError):
            partial.unlink()


async def _write_copy(connection: aiosqlite.Connection, target: Path) -> None:
    """Write only what is in use, and so nothing that was deleted, to a private file."""
    name = _make_empty(target)
    try:
        await connection.execute("VACUUM INTO ?", (name,))
    except asyncio.CancelledError:
        # The thread must have let go of the file before the caller deletes it.
        await connection.interrupt()
        await connection.rollback()
        raise


def _make_empty(path: Path) -> str:
    """Make an empty, private file, and return a name that SQLite can't take for a URI."""
    path.unlink(missing_ok=True)
    path.touch(files.OWNER_ONLY)
    return str(path.absolute())


def _require_new(target: Path) -> None:
    if target.exists():
        raise StoreError(f"{target} already exists: name a new file for the backup.")


def require_database(path: Path) -> None:
    if not path.is_file():
        raise StoreError(f"There is no database at {path}: check SPELKAST_DATABASE.")


def _read_only(path: Path, is_at_rest: bool = False) -> aiosqlite.Connection:
    require_database(path)
    return aiosqlite.connect(files.read_only_address(path, is_at_rest=is_at_rest), uri=True)


async def _value(connection: aiosqlite.Connection, sql: str) -> int | str:
    (row,) = await connection.execute_fetchall(sql)
    value: int | str = row[0]
    return value
