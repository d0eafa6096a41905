"""Open the database with two connections: one that writes, and one that reads beside it."""

import asyncio
import logging
import sqlite3
from collections import defaultdict
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Iterable, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

import aiosqlite

from bot.clock import Clock
from bot.faults import log_fault
from bot.store.disk import files
from bot.store.disk.damage import emptiness_warning, is_blank, require_not_lost, require_own_log
from bot.store.disk.health import LOCKED_OUT, Health
from bot.store.disk.maintenance import backup, explained, look_for_damage, migrate
from bot.store.disk.sqlite_version import require_usable_sqlite
from bot.store.errors import BusyError, DamagedError, DiskError, StoreError
from bot.tasks import cancel_and_wait

BUSY_SECONDS = 1.0
CHECKPOINT_WAIT_MS = 100
SPARE_BYTES = 50_000_000
"""What a daily backup leaves free on its disk, so that moves can still be saved."""
LARGE_BYTES = 16_000_000
"""A larger database is checked for damage while the bot plays, so that a start stays quick."""
MOST_PARAMETERS = 999
"""What one statement may have before SQLite 3.32."""

Parameters: TypeAlias = Sequence[Any] | Mapping[str, Any]
Listeners: TypeAlias = defaultdict[type, list[Callable[[Any], None]]]
Event = TypeVar("Event")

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

    def __init__(
        self, connection: aiosqlite.Connection, health: Health, listeners: Listeners
    ) -> None:
        super().__init__(connection, health)
        self._listeners = listeners
        self.follow_ups: list[Callable[[], None]] = []

    def after_commit(self, action: Callable[[], None]) -> None:
        """Have `action` called once this is committed, and never if it is rolled back."""
        self.follow_ups.append(action)

    def announce(self, event: object) -> None:
        """Tell those who subscribe to this type of event, after the commit."""
        for listener in self._listeners[type(event)]:
            self.after_commit(partial(listener, event))

    async def run(self, sql: str, parameters: Parameters = ()) -> int:
        """Run one statement, and return how many rows it changed."""
        before = self._connection.total_changes
        await self.rows(sql, parameters)
        return self._connection.total_changes - before

    async def run_many(self, sql: str, parameters: Iterable[Parameters]) -> None:
        if len(batch := list(parameters)) == 1:
            await self.run(sql, *batch)  # One hand-off to the thread, and not two.
        elif batch:
            with self._health.watching():
                cursor = await self._connection.executemany(sql, batch)
                # Freed while open, it would reset this statement under the next one to use it.
                await cursor.close()

    async def insert(self, table: str, *rows: Mapping[str, Any]) -> None:
        """Add rows, each of which maps the same column names to values."""
        await self._write_rows("INSERT", table, rows)

    async def replace(self, table: str, *rows: Mapping[str, Any]) -> None:
        """Add rows as `insert` does, in place of any that have the same key."""
        await self._write_rows("REPLACE", table, rows)

    async def last_id(self) -> int:
        """Return the id that SQLite gave to the row that was inserted last."""
        return int(await self.value("SELECT last_insert_rowid()"))

    async def _write_rows(self, verb: str, table: str, rows: Sequence[Mapping[str, Any]]) -> None:
        while rows:
            names = list(rows[0])
            at_once = MOST_PARAMETERS // len(names)
            some, rows = rows[:at_once], rows[at_once:]
            marks = ", ".join([f"({', '.join('?' * len(names))})"] * len(some))
            values = [row[name] for row in some for name in names]
            await self.run(f"{verb} INTO {table} ({', '.join(names)}) VALUES {marks}", values)


class Database:
    """Own the SQLite file: lock it against a second bot, migrate it, and hand out transactions."""

    def __init__(self, path: Path, clock: Clock | None = None) -> None:
        self.path = path
        self._clock = clock or Clock()
        self._restored_at: float | None = None
        self._write_lock = asyncio.Lock()
        self._listeners: Listeners = defaultdict(list)
        self._lockouts = 0
        self._failure: StoreError | None = None
        self._failed_at = 0.0
        self._health = Health(path)
        self._resources = AsyncExitStack()
        self.reader: Reader
        self._writer: aiosqlite.Connection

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
                self._writer = await resources.enter_async_context(_connect(self.path))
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

    def failure_within(self, seconds: float) -> StoreError | None:
        """Return the lock or the disk fault that a transaction last met, if it was in that time."""
        return self._failure if self._clock.steady() - self._failed_at < seconds else None

    def was_restored_within(self, seconds: float) -> bool:
        """Return whether a restore in that time may have made the bot forget what it has posted."""
        at = self._restored_at
        return at is not None and 0 <= self._clock.now() - at < seconds

    async def close(self) -> None:
        async with self._write_lock:
            await self._resources.aclose()

    def subscribe(self, kind: type[Event], listener: Callable[[Event], None]) -> None:
        """Have `listener` called with each event of this type that a transaction announces."""
        self._listeners[kind].append(listener)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        """Commit all the writes of the block, or none. This is the only way to write.

        Transactions take turns, and don't nest. The commit is on the disk when the block ends.
        """
        lockouts = self._lockouts
        async with self._write_lock:
            # Or every writer in the queue would wait out the same lock in turn.
            if lockouts != self._lockouts:
                raise BusyError(LOCKED_OUT)
            # Writing would spread the damage, and add moves that a restore then takes away.
            self._health.refuse_if_damaged()
            transaction = Transaction(self._writer, self._health, self._listeners)
            try:
                await transaction.run("BEGIN IMMEDIATE")
                yield transaction
                await transaction.run("COMMIT")
            except BaseException as error:
                self._lockouts += isinstance(error, BusyError)
                if isinstance(error, BusyError | DiskError):
                    self._failure, self._failed_at = error, self._clock.steady()
                await self._writer.rollback()
                raise
        for action in transaction.follow_ups:
            try:
                action()
            except Exception as error:
                # The change is stored, so its caller must not hear of a failure.
                log_fault(error, "announcing a change")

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
        async with self._write_lock:
            self._health.refuse_if_damaged()
            yield Reader(self._writer, self._health)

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
    async with AsyncExitStack() as resources:
        with explained(path):
            address = files.read_only_address(path)
            connection = await resources.enter_async_context(_connect(address, uri=True))
        connection.row_factory = sqlite3.Row
        reader = Reader(connection, Health(path))
        await reader.rows("BEGIN")
        yield reader


def _connect(path: Path | str, **options: Any) -> aiosqlite.Connection:
    return aiosqlite.connect(path, timeout=BUSY_SECONDS, isolation_level=None, **options)
