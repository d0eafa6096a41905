"""Open the database with two connections: one that writes, and one that reads beside it."""

import asyncio
import logging
import sqlite3
import threading
from collections.abc import AsyncIterator, Iterable, Iterator, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any, TypeAlias

import aiosqlite
from filelock import FileLock, Timeout

from bot.store.damage import emptiness_warning
from bot.store.direct import DirectConnection
from bot.store.errors import BusyError, DamagedError, StoreError
from bot.store.health import LOCKED_OUT, Health
from bot.store.library import require_usable_sqlite
from bot.store.maintenance import explained, look_for_damage, migrate
from bot.tasks import cancel_and_wait

BUSY_SECONDS = 1.0
LARGE_BYTES = 16_000_000
"""A larger database is checked for damage while the bot plays, so that a start stays quick."""

Parameters: TypeAlias = Sequence[Any] | Mapping[str, Any]

log = logging.getLogger(__name__)


class Reader:
    """Run queries on one connection. A lock, a disk fault or damage is raised as a `StoreError`."""

    def __init__(self, connection: aiosqlite.Connection, health: Health) -> None:
        self._connection = connection
        self._health = health

    async def rows(self, sql: str, parameters: Parameters = ()) -> list[sqlite3.Row]:
        with self._health.watching():
            return list(await self._connection.execute_fetchall(sql, parameters))

    async def row(self, sql: str, parameters: Parameters = ()) -> sqlite3.Row | None:
        return next(iter(await self.rows(sql, parameters)), None)

    async def value(self, sql: str, parameters: Parameters = ()) -> Any:
        """Return the first column of the first row, or `None` if there is no row."""
        row = await self.row(sql, parameters)
        return None if row is None else row[0]

    async def column(self, sql: str, parameters: Parameters = ()) -> list[Any]:
        """Return the first column of every row."""
        return [row[0] for row in await self.rows(sql, parameters)]


class Transaction(Reader):
    """Write inside one transaction, whose reads see its own writes.

    A write that has been awaited has happened, or has raised. Others see it after the commit.
    """

    async def run(self, sql: str, parameters: Parameters = ()) -> int:
        """Run one statement, and return how many rows it changed."""
        before = self._connection.total_changes
        await self.rows(sql, parameters)
        return self._connection.total_changes - before

    async def run_many(self, sql: str, parameters: Iterable[Parameters]) -> None:
        if batch := list(parameters):
            with self._health.watching():
                cursor = await self._connection.executemany(sql, batch)
                # Freed while open, it would reset this statement under the next one to use it.
                await cursor.close()

    async def insert(self, table: str, *rows: Mapping[str, Any]) -> None:
        """Add a few rows, each of which maps the same column names to values."""
        await self._write_rows("INSERT", table, rows)

    async def replace(self, table: str, *rows: Mapping[str, Any]) -> None:
        """Add rows as `insert` does, in place of any that have the same key."""
        await self._write_rows("REPLACE", table, rows)

    async def last_id(self) -> int:
        """Return the id that SQLite gave to the row that was inserted last."""
        return int(await self.value("SELECT last_insert_rowid()"))

    async def _write_rows(self, verb: str, table: str, rows: Sequence[Mapping[str, Any]]) -> None:
        if rows:
            names = list(rows[0])
            marks = ", ".join([f"({', '.join('?' * len(names))})"] * len(rows))
            values = [row[name] for row in rows for name in names]
            await self.run(f"{verb} INTO {table} ({', '.join(names)}) VALUES {marks}", values)


class _DirectTransaction(Transaction):
    """Run each statement at once on the event loop, and not in the connection's thread."""

    def __init__(
        self, connection: aiosqlite.Connection, health: Health, direct: DirectConnection
    ) -> None:
        super().__init__(connection, health)
        self._direct = direct

    async def rows(self, sql: str, parameters: Parameters = ()) -> list[sqlite3.Row]:
        with self._health.watching():
            return self._direct.rows(sql, parameters)

    async def run_many(self, sql: str, parameters: Iterable[Parameters]) -> None:
        with self._health.watching():
            self._direct.run_many(sql, parameters)


class Database:
    """Own the SQLite file: lock it against a second bot, migrate it, and hand out transactions."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._write_lock = asyncio.Lock()
        self._is_free = asyncio.Event()
        self._is_free.set()
        self._lockouts = 0
        self._health = Health(path)
        self._resources = AsyncExitStack()
        self.reader: Reader
        self._writer: aiosqlite.Connection
        self._direct = DirectConnection(BUSY_SECONDS)

    async def open(self) -> None:
        """Create or migrate the file, or raise `StoreError`."""
        require_usable_sqlite()
        async with AsyncExitStack() as resources:
            with explained(self.path):
                self.path.parent.mkdir(parents=True, exist_ok=True)
                resources.enter_context(self._sole_use())
                is_large = self.path.is_file() and self.path.stat().st_size > LARGE_BYTES
                if warning := emptiness_warning(self.path):
                    log.warning(warning)
                elif not is_large:
                    await look_for_damage(self.path)
                writing = _connect(self.path, factory=self._direct.connect, check_same_thread=False)
                self._writer = await resources.enter_async_context(writing)
                await migrate(self._writer, self.path)
                # In WAL mode, NORMAL loses nothing when the process dies and never corrupts.
                await self._writer.executescript(
                    "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;"
                    "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
                )
                reading = await resources.enter_async_context(_connect(self.path))
                self.reader = Reader(reading, self._health)
            if is_large:
                checking = asyncio.create_task(self._look_for_damage())
                resources.push_async_callback(cancel_and_wait, [checking])
            self._resources = resources.pop_all()

    async def close(self) -> None:
        async with self._turn(brief=False):
            self._direct.forbid()
            await self._resources.aclose()

    @asynccontextmanager
    async def transaction(self, *, brief: bool = False) -> AsyncIterator[Transaction]:
        """Commit all the writes of the block, or none. Transactions take turns, and don't nest.

        A `brief` one may run on the event loop itself, so it must touch only a few rows.
        """
        lockouts = self._lockouts
        async with self._turn(brief):
            # Or every writer in the queue would wait out the same lock in turn.
            if lockouts != self._lockouts:
                raise BusyError(LOCKED_OUT)
            # Writing would spread the damage, and add moves that a restore then takes away.
            self._health.refuse_if_damaged()
            has_begun = brief and self._direct.try_to_begin()
            async with self._on_event_loop() if has_begun else self._in_thread() as transaction:
                yield transaction

    @asynccontextmanager
    async def _turn(self, brief: bool) -> AsyncIterator[None]:
        """Wait for the writing connection, and have sole use of it during the block.

        A lock serves only one waiter in each round of the event loop. Brief transactions wait
        for an event instead, so that all of them can run in the same round.
        """
        async with nullcontext() if brief else self._write_lock:
            while not self._is_free.is_set():
                await self._is_free.wait()
            self._is_free.clear()
            try:
                yield
            finally:
                self._is_free.set()

    @asynccontextmanager
    async def _on_event_loop(self) -> AsyncIterator[Transaction]:
        transaction = _DirectTransaction(self._writer, self._health, self._direct)
        try:
            yield transaction
            with self._direct.without_checkpoint():
                await transaction.run("COMMIT")
        except BaseException:
            self._direct.rollback()
            raise

    @asynccontextmanager
    async def _in_thread(self) -> AsyncIterator[Transaction]:
        self._direct.forbid()
        transaction = Transaction(self._writer, self._health)
        try:
            await transaction.run("BEGIN IMMEDIATE")
            yield transaction
            await transaction.run("COMMIT")
        except BaseException as error:
            self._lockouts += isinstance(error, BusyError)
            await self._writer.rollback()
            raise
        self._direct.allow()

    async def _look_for_damage(self) -> None:
        with suppress(DamagedError), self._health.watching():
            await look_for_damage(self.path)

    @contextmanager
    def _sole_use(self) -> Iterator[None]:
        """Keep a second bot out, by a lock that the system drops when this process dies."""
        lock = FileLock(
            f"{self.path.resolve()}.lock", timeout=0, thread_local=False, is_singleton=True
        )
        try:
            lock.acquire()
        except Timeout:
            raise StoreError(
                f"Another Spelkast is already running on {self.path}: stop it first, "
                "or set SPELKAST_DATABASE to another file."
            ) from None
        try:
            yield
        finally:
            lock.release()


@asynccontextmanager
async def _connect(path: Path, **options: Any) -> AsyncIterator[aiosqlite.Connection]:
    """Open a connection that doesn't keep a program from exiting if it is never closed.

    A simulator never closes the bot. aiosqlite gives each connection a thread, and a thread is
    a daemon if the one that creates it is.
    """
    made: list[aiosqlite.Connection] = []

    def make() -> None:
        made.append(aiosqlite.connect(path, timeout=BUSY_SECONDS, isolation_level=None, **options))

    maker = threading.Thread(target=make, daemon=True)
    maker.start()
    maker.join()
    async with made[0] as connection:
        connection.row_factory = sqlite3.Row
        yield connection
