"""Check that the SQLite library which this Python uses can run the store's SQL."""

import sqlite3
from contextlib import closing

from bot.store.errors import StoreError

OLDEST_SQLITE = (3, 27)
"""The first with `VACUUM INTO`, which is the newest feature that the store uses."""
NEEDS_JSON = "SELECT json('1')"


def require_usable_sqlite() -> None:
    """Raise a `StoreError` that names the version needed, unless this SQLite will do."""
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise _unusable("")
    # Before 3.38, the JSON functions were a choice of whoever built it.
    with closing(sqlite3.connect(":memory:")) as connection:
        try:
            connection.execute(NEEDS_JSON)
        except sqlite3.OperationalError:
            raise _unusable(" without them") from None


def _unusable(lack: str) -> StoreError:
    major, minor = OLDEST_SQLITE
    return StoreError(
        f"Spelkast needs SQLite {major}.{minor} or newer with its JSON functions, and this Python "
        f"has {sqlite3.sqlite_version}{lack}: use a newer system or Python, or the Docker image."
    )
