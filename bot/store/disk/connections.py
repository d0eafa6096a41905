"""Connect to a SQLite file."""

import threading
from pathlib import Path
from typing import Any

import aiosqlite

from bot.store.disk import files


def connect(path: Path | str, **options: Any) -> aiosqlite.Connection:
    """Return a connection that doesn't keep a program from exiting if it is never closed.

    A simulator never closes the bot. aiosqlite gives each connection a thread, and a thread is
    a daemon if the one that creates it is.
    """
    made: list[aiosqlite.Connection] = []
    maker = threading.Thread(
        target=lambda: made.append(aiosqlite.connect(path, **options)), daemon=True
    )
    maker.start()
    maker.join()
    return made[0]


def read_only_address(path: Path, *, is_at_rest: bool = False) -> str:
    """Return the URI of a connection that can't write.

    Beside a file that no bot is using, it makes no journals, so its folder may be read-only.
    """
    is_immutable = is_at_rest and not files.with_ending(path, "-wal").exists()
    return f"{path.resolve().as_uri()}?mode=ro&immutable={is_immutable:d}"
