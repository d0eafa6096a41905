"""Tell whether the database is the one that the bot last stopped with, by a small file beside it.

After a crash or a restore from a backup it is not, and then Discord may show anything.
"""

import asyncio
from contextlib import suppress
from pathlib import Path

from bot.store.database import Database
from bot.store.disk import files
from bot.store.errors import StoreError


async def leave(database: Database) -> None:
    """Note how the matches stand at a stop. If that fails, the next start only redraws them."""
    with suppress(OSError, StoreError):
        await asyncio.to_thread(_write, path_for(database.path), await _fingerprint(database))


async def take(database: Database) -> bool:
    """Remove the mark, and return whether it fits the database."""
    path = path_for(database.path)
    try:
        mark = await asyncio.to_thread(path.read_bytes)
        await asyncio.to_thread(path.unlink)
    except OSError:
        return False
    return mark == await _fingerprint(database)


def path_for(database: Path) -> Path:
    return database.with_name(f"{database.name}.stopped")


def _write(path: Path, mark: bytes) -> None:
    with open(path, "wb", opener=files.open_private) as file:
        file.write(mark)


async def _fingerprint(database: Database) -> bytes:
    sql = "SELECT count(*), total(id), total(version) FROM matches WHERE ending IS NULL"
    (row,) = await database.reader.rows(sql)
    return " ".join(str(int(number)) for number in row).encode()
