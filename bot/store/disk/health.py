"""Follow how the open database fares, by the errors that its queries meet."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bot.store.disk.damage import as_damage, primary_code
from bot.store.errors import BusyError, DamagedError, DiskError

LOCKED_OUT = "Another program has locked the database."

_BUSY = {sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED}
_DISK = {
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_READONLY,
    sqlite3.SQLITE_CANTOPEN,
}

log = logging.getLogger(__name__)


class Health:
    """Raise SQLite's failures as store errors, and remember if one showed a damaged file."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._damage: str | None = None

    @property
    def is_damaged(self) -> bool:
        return self._damage is not None

    def refuse_if_damaged(self) -> None:
        if self._damage:
            raise DamagedError(self._damage)

    @contextmanager
    def watching(self) -> Iterator[None]:
        try:
            with as_damage(self._path):
                yield
        except DamagedError as error:
            if self._damage is None:
                self._damage = str(error)
                log.error("%s Until then, nothing more is saved.", error)
            raise
        except sqlite3.OperationalError as error:
            if primary_code(error) in _BUSY:
                raise BusyError(LOCKED_OUT) from error
            if primary_code(error) in _DISK:
                raise DiskError(f"The database can't be written: {error}.") from error
            raise
