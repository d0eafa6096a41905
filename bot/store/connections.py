"""Connect to a SQLite file."""

import threading
from pathlib import Path
from typing import Any

import aiosqlite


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


def connect_to_read(
    path: Path, *, is_immutable: bool = False, **options: Any
) -> aiosqlite.Connection:
    """Return a connection that can't write. An immutable file is read without its journals."""
    address = f"{path.resolve().as_uri()}?mode=ro&immutable={is_immutable:d}"
    return connect(address, uri=True, **options)
