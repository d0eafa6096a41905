"""Migrate, back up and check the database file."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import aiosqlite

from bot.store.damage import as_damage, emptiness_warning, require_undamaged
from bot.store.errors import DamagedError, StoreError
from bot.store.library import require_usable_sqlite

APPLICATION_ID = int.from_bytes(b"SPEL")
MIGRATIONS = Path(__file__).with_name("migrations")


def migrations() -> list[Path]:
    """Return the migrations in order. The one at index n takes format n to format n + 1."""
    return sorted(MIGRATIONS.glob("*.sql"))


async def migrate(connection: aiosqlite.Connection, path: Path) -> None:
    """Back the database up, then apply the migrations that it lacks in one transaction."""
    current = await _read_format(connection, path)
    pending = migrations()[current:]
    if not pending:
        return
    if current:
        await require_undamaged(connection, path)
        await _copy(connection, path.with_name(f"{path.name}.format-{current}.bak"))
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


async def backup(database: Path, target: Path) -> None:
    """Make a consistent copy of the database, also while a bot is writing to it."""
    require_usable_sqlite()
    _require_new(target)
    with explained(database):
        if emptiness_warning(database):
            raise StoreError(f"The database {database} is an empty file: there is nothing to copy.")
        async with _read_only(database) as connection:
            await require_undamaged(connection, database)
            await _read_format(connection, database)
            await _copy(connection, target)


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


async def _copy(connection: aiosqlite.Connection, target: Path) -> None:
    """Copy the database under another name first, so that half a copy is never a backup."""
    partial = target.with_name(f"{target.name}.partial")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        partial.unlink(missing_ok=True)
        await connection.execute("VACUUM INTO ?", (str(partial),))
        partial.replace(target)
    except (OSError, sqlite3.Error) as error:
        with suppress(OSError):
            partial.unlink()
        raise StoreError(f"The backup {target} can't be written: {error}.") from error


def _require_new(target: Path) -> None:
    if target.exists():
        raise StoreError(f"{target} already exists: name a new file for the backup.")


def _read_only(path: Path) -> aiosqlite.Connection:
    if not path.is_file():
        raise StoreError(f"There is no database at {path}: check SPELKAST_DATABASE.")
    return aiosqlite.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)


async def _value(connection: aiosqlite.Connection, sql: str) -> int | str:
    (row,) = await connection.execute_fetchall(sql)
    value: int | str = row[0]
    return value
