"""The connections: one that writes, a transaction at a time, and one that reads beside it."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import aiosqlite
from filelock import FileLock, Timeout

from bot.store.errors import BusyError, DiskError, StoreError
from bot.store.maintenance import explained, migrate

BUSY_SECONDS = 1.0

Parameters: TypeAlias = Sequence[Any] | Mapping[str, Any]

_BUSY = {sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED}
_DISK = {
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_READONLY,
    sqlite3.SQLITE_CANTOPEN,
}
_LOCKED_OUT = "Another program has locked the database."


class Reader:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def rows(self, sql: str, parameters: Parameters = ()) -> list[sqlite3.Row]:
        with _translated():
            return list(await self._connection.execute_fetchall(sql, parameters))

    async def row(self, sql: str, parameters: Parameters = ()) -> sqlite3.Row | None:
        return next(iter(await self.rows(sql, parameters)), None)

    async def value(self, sql: str, parameters: Parameters = ()) -> Any:
        row = await self.row(sql, parameters)
        return None if row is None else row[0]


class Statement(NamedTuple):
    sql: str
    parameters: Parameters = ()
    if_no_row: type[Exception] | None = None


@dataclass(slots=True)
class _Lockouts:
    """Counted in the database's thread."""

    count: int = 0


class Transaction(Reader):
    """Reads see its own writes."""

    def __init__(self, connection: aiosqlite.Connection, lockouts: _Lockouts) -> None:
        super().__init__(connection)
        self.has_begun = False
        self._queued = [Statement("BEGIN IMMEDIATE")]
        self._lockouts, self._earlier_lockouts = lockouts, lockouts.count

    def queue(
        self,
        sql: str,
        parameters: Iterable[Parameters] = ((),),
        if_no_row: type[Exception] | None = None,
    ) -> None:
        """Sent along with the next statement or the commit, which also raises its errors.

        Other writers wait during every trip to the database's thread, so few are made.
        """
        self._queued += [Statement(sql, values, if_no_row) for values in parameters]

    async def rows(self, sql: str, parameters: Parameters = ()) -> list[sqlite3.Row]:
        statements, self._queued = [*self._queued, Statement(sql, parameters)], []
        self.has_begun = True
        return await _in_one_trip(self._connection, self._execute, statements)

    async def run(self, sql: str, parameters: Parameters = ()) -> None:
        await self.rows(sql, parameters)

    async def run_many(self, sql: str, parameters: Iterable[Parameters]) -> None:
        if batch := list(parameters):
            self.queue(sql, batch[:-1])
            await self.run(sql, batch[-1])

    def _execute(
        self, connection: sqlite3.Connection, statements: Sequence[Statement]
    ) -> list[sqlite3.Row]:
        """Stops at the first error, else returns the last one's rows."""
        # Or everyone in the queue would wait out the same lock in turn.
        if self._lockouts.count != self._earlier_lockouts:
            raise BusyError(_LOCKED_OUT)
        try:
            with _translated():
                for sql, parameters, if_no_row in statements:
                    rows = connection.execute(sql, parameters).fetchall()
                    if if_no_row and not rows:
                        raise if_no_row
        except Exception as error:
            self._lockouts.count += isinstance(error, BusyError)
            if statements[-1].sql == "COMMIT":
                connection.rollback()
            raise
        return rows


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._write_lock = asyncio.Lock()
        self._lockouts = _Lockouts()
        self._resources = AsyncExitStack()
        self.reader: Reader
        self._writer: aiosqlite.Connection

    async def open(self) -> None:
        """Creates or migrates the file. Raises `StoreError`."""
        async with AsyncExitStack() as resources:
            with explained(self.path):
                self.path.parent.mkdir(parents=True, exist_ok=True)
                resources.enter_context(self._sole_use())
                self._writer = await resources.enter_async_context(self._connect())
                await migrate(self._writer, self.path)
                # In WAL mode, NORMAL loses nothing when the process dies and never corrupts.
                await self._writer.executescript(
                    "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;"
                    "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
                )
                self.reader = Reader(await resources.enter_async_context(self._connect()))
            self._resources = resources.pop_all()

    async def close(self) -> None:
        async with self._write_lock:
            await self._resources.aclose()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        """All or nothing. Raises `BusyError` or `DiskError`."""
        transaction = Transaction(self._writer, self._lockouts)
        async with self._write_lock:
            try:
                yield transaction
                if transaction.has_begun:
                    await transaction.run("COMMIT")
                    return
            except BaseException:
                await self._writer.rollback()
                raise
        # Wholly queued, it is one trip, which nothing can come between: so the next writer needn't
        # wait for it. This is ahead of that writer, as nothing was awaited since the lock was left.
        await transaction.run("COMMIT")

    @asynccontextmanager
    async def _connect(self) -> AsyncIterator[aiosqlite.Connection]:
        connection = aiosqlite.connect(self.path, timeout=BUSY_SECONDS, isolation_level=None)
        # Or a program that never closes the bot, as a simulator doesn't, would hang at its exit.
        connection._thread.daemon = True
        async with connection:
            connection.row_factory = sqlite3.Row
            yield connection

    @contextmanager
    def _sole_use(self) -> Iterator[None]:
        """The system drops this lock when the process dies, so it never has to be cleared."""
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


async def _in_one_trip(
    connection: aiosqlite.Connection,
    execute: Callable[[sqlite3.Connection, Sequence[Statement]], list[sqlite3.Row]],
    statements: Sequence[Statement],
) -> list[sqlite3.Row]:
    """aiosqlite has no public call for several statements with parameters."""
    job = partial(execute, connection._conn, statements)
    rows: list[sqlite3.Row] = await connection._execute(job)  # type: ignore[no-untyped-call]
    return rows


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except sqlite3.OperationalError as error:
        primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if primary_code in _BUSY:
            raise BusyError(_LOCKED_OUT) from error
        if primary_code in _DISK:
            raise DiskError(f"The database can't be written: {error}.") from error
        raise
