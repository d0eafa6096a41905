"""Use the writing connection from the event loop itself, for transactions of a few rows.

Handing a statement to the connection's thread takes a whole round of the event loop. Transactions
take turns, so on a busy loop those rounds, and not SQLite, would limit the moves a second.
"""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

MOST_IN_A_ROW = 64
"""After this many direct transactions one goes through the thread, which can make a checkpoint."""
CHECKPOINT_PAGES = 1000
"""This is SQLite's own default."""


class DirectConnection:
    """Run statements at once, but leave it to the thread to wait for a lock or a checkpoint."""

    def __init__(self, busy_seconds: float) -> None:
        self._busy_ms = round(1000 * busy_seconds)
        self._left_in_a_row = 0
        self._connection: sqlite3.Connection

    def connect(self, *arguments: Any, **options: Any) -> sqlite3.Connection:
        """Make the connection that aiosqlite asks for, and keep hold of it."""
        self._connection = sqlite3.Connection(*arguments, **options)
        return self._connection

    def allow(self) -> None:
        """Note that the thread has finished with the connection."""
        self._left_in_a_row = MOST_IN_A_ROW

    def forbid(self) -> None:
        """Note that the thread may be using the connection, until `allow` is called."""
        self._left_in_a_row = 0

    def try_to_begin(self) -> bool:
        """Begin a transaction, or return False if this one has to go through the thread.

        Its commit won't wait for the disk. `end` must follow.
        """
        if not self._left_in_a_row:
            return False
        self._left_in_a_row -= 1
        self._connection.execute("PRAGMA busy_timeout = 0")
        try:
            self._connection.execute("PRAGMA synchronous = NORMAL")
            self._connection.execute("BEGIN IMMEDIATE")
        except sqlite3.Error:
            self.end()
            return False  # The thread waits for a lock, and reports any other failure.
        finally:
            self._connection.execute(f"PRAGMA busy_timeout = {self._busy_ms}")
        return True

    @contextmanager
    def without_checkpoint(self) -> Iterator[None]:
        """Keep a commit in the block from making a checkpoint, which would wait for the disk."""
        self._connection.execute("PRAGMA wal_autocheckpoint = 0")
        try:
            yield
        finally:
            self._connection.execute(f"PRAGMA wal_autocheckpoint = {CHECKPOINT_PAGES}")

    def end(self) -> None:
        """Undo whatever was not committed, and have later commits wait for the disk again."""
        self._connection.rollback()
        self._connection.execute("PRAGMA synchronous = FULL")

    def rows(self, sql: str, parameters: Any) -> list[sqlite3.Row]:
        return self._connection.execute(sql, parameters).fetchall()

    def run_many(self, sql: str, parameters: Iterable[Any]) -> None:
        self._connection.executemany(sql, parameters).close()
