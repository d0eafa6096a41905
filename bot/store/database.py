"""Open the database with two connections: one that writes, and one that reads beside it."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncGenerator, AsyncIterator, Iterable, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any, TypeAlias

import aiosqlite

from bot.clock import Clock
from bot.store import files
from bot.store.connections import connect, read_only_address
from bot.store.damage import emptiness_warning, is_blank, require_not_lost, require_own_log
from bot.store.direct import DirectConnection
from bot.store.errors import BusyError, DamagedError
from bot.store.health import LOCKED_OUT, Health
from bot.store.library import require_usable_sqlite
from bot.store.maintenance import backup, explained, look_for_damage, migrate
from bot.tasks import cancel_and_wait

BUSY_SECONDS = 1.0
CHECKPOINT_WAIT_MS = 100
SPARE_BYTES = 50_000_000
"""What a daily backup leaves free on its disk, so that moves can still be saved."""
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

    async def each_row(
        self, sql: str, parameters: Parameters = ()
    ) -> AsyncGenerator[sqlite3.Row, None]:
        """Yield the rows of a long result, of which only a few are in memory at a time."""
        with self._health.watching():
            async with self._connection.execute(sql, parameters) as cursor:
                async for row in cursor:
                    yield row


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

    def __init__(self, path: Path, clock: Clock | None = None) -> None:
        self.path = path
        self._clock = clock or Clock()
        self._restored_at: float | None = None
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
                files.make_folder(self.path.parent)
                resources.enter_context(files.sole_use(self.path, within_process=True))
                require_not_lost(self.path)
                require_own_log(self.path)
                is_large = self.path.is_file() and self.path.stat().st_size > LARGE_BYTES
                if warning := emptiness_warning(self.path):
                    log.warning(warning)
                elif not is_large:
                    await look_for_damage(self.path)
                was_new = is_blank(self.path)
                self._prepare_files()
                writing = _connect(self.path, factory=self._direct.connect, check_same_thread=False)
                self._writer = await resources.enter_async_context(writing)
                await migrate(self._writer, self.path, self._clock.now())
                await self._note_restore(was_new)
                # FULL syncs each commit, and on macOS only `fullfsync` makes that reach the disk.
                await self._writer.executescript(
                    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;"
                    "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
                )
                reading = await resources.enter_async_context(_connect(self.path))
                reading.row_factory = self._writer.row_factory = sqlite3.Row
                self.reader = Reader(reading, self._health)
            if is_large:
                checking = asyncio.create_task(self._look_for_damage())
                resources.push_async_callback(cancel_and_wait, [checking])
            self._resources = resources.pop_all()

    @property
    def is_damaged(self) -> bool:
        return self._health.is_damaged

    def was_restored_within(self, seconds: float) -> bool:
        """Return whether a restore in that time may have made the bot forget what it has posted."""
        at = self._restored_at
        return at is not None and 0 <= self._clock.now() - at < seconds

    async def close(self) -> None:
        async with self._turn(brief=False):
            self._direct.forbid()
            await self._resources.aclose()

    @asynccontextmanager
    async def transaction(self, *, brief: bool = False) -> AsyncIterator[Transaction]:
        """Commit all the writes of the block, or none. Transactions take turns, and don't nest.

        The commit is on the disk when the block ends. A `brief` one may run on the event loop
        itself, so it must touch only a few rows, and a power cut may undo it.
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

    async def back_up(self, target: Path) -> None:
        """Check the database and copy it, while play goes on. Damage ends all writing."""
        with self._health.watching():
            await backup(self.path, target, spare_bytes=SPARE_BYTES)

    async def rebuild(self) -> None:
        """Write the database anew, since its pages keep scraps of deleted rows. Writers wait."""
        async with self._outside_transaction() as writer:
            # It passes through the log, and through a temporary file that may share this disk.
            size = files.size_of(self.path)
            files.require_room(files.with_ending(self.path, "").parent, 2 * size)
            await writer.rows("VACUUM")

    async def empty_log(self) -> bool:
        """Empty the write-ahead log, where deleted rows linger, unless a reader still needs it."""
        async with self._outside_transaction() as writer:
            # Moves wait meanwhile, so it outlasts a query but not a backup.
            await writer.rows(f"PRAGMA busy_timeout = {CHECKPOINT_WAIT_MS}")
            try:
                return not await writer.value("PRAGMA wal_checkpoint(TRUNCATE)")
            finally:
                await writer.rows(f"PRAGMA busy_timeout = {round(1000 * BUSY_SECONDS)}")

    @asynccontextmanager
    async def _outside_transaction(self) -> AsyncIterator[Reader]:
        async with self._turn(brief=False):
            self._health.refuse_if_damaged()
            self._direct.forbid()
            yield Reader(self._writer, self._health)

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
        finally:
            self._direct.end()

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

    async def _note_restore(self, was_new: bool) -> None:
        """Know a restored backup by its journal mode, as a database in use has a log."""
        writer = Reader(self._writer, self._health)
        if not was_new and await writer.value("PRAGMA journal_mode") != "wal":
            await writer.rows("INSERT INTO restores (at) VALUES (?)", (self._clock.now(),))
        latest = "SELECT at FROM restores ORDER BY rowid DESC LIMIT 1"
        self._restored_at = await writer.value(latest)

    def _prepare_files(self) -> None:
        """Make the database's files private, before SQLite makes any with its own mode."""
        files.make_private([*files.with_journals(self.path), files.with_ending(self.path, ".lock")])
        if not self.path.exists():
            self.path.touch(files.OWNER_ONLY)


@asynccontextmanager
async def snapshot(path: Path) -> AsyncIterator[Reader]:
    """Read the database as it stands now, on a connection that keeps no other reader waiting."""
    with explained(path):
        connection = await _connect(read_only_address(path), uri=True)
    try:
        connection.row_factory = sqlite3.Row
        reader = Reader(connection, Health(path))
        await reader.rows("BEGIN")
        yield reader
    finally:
        await connection.close()


def _connect(path: Path | str, **options: Any) -> aiosqlite.Connection:
    return connect(path, timeout=BUSY_SECONDS, isolation_level=None, **options)
