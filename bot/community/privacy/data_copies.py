"""Give people a copy of their data, one at a time and in little memory."""

import asyncio
import gzip
import io
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager
from typing import NamedTuple

from bot.engine.errors import IllegalError
from bot.store.database import Database, snapshot
from bot.store.privacy import export

FILENAME = "spelkast-data.json"
LARGEST_FILE = 10 * 2**20
"""What Discord takes in any server."""


class DataCopy(NamedTuple):
    filename: str
    content: bytes


class DataCopies:
    """Write all that is stored about a user as JSON, which is gzipped if it is too large."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._turn = asyncio.Lock()
        self._askers: set[int] = set()

    @asynccontextmanager
    async def sending(self, user_id: int) -> AsyncIterator[DataCopy]:
        """Hold a user's copy for the block. The next is not begun until that ends."""
        if user_id in self._askers:
            raise IllegalError("copy-under-way")
        self._askers.add(user_id)
        try:
            async with self._turn:
                yield await self._write(user_id)
        finally:
            self._askers.remove(user_id)

    async def _write(self, user_id: int) -> DataCopy:
        packed = io.BytesIO()
        with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=6) as file:
            async with (
                snapshot(self._database.path) as reader,
                aclosing(export.as_json(reader, user_id)) as pieces,
            ):
                async for piece in pieces:
                    file.write(piece.encode())
                    if packed.tell() > LARGEST_FILE:
                        break
            size = file.tell()
        if packed.tell() > LARGEST_FILE:
            raise IllegalError("copy-too-large", limit=LARGEST_FILE // 2**20)
        if size > LARGEST_FILE:
            return DataCopy(f"{FILENAME}.gz", packed.getvalue())
        return DataCopy(FILENAME, await asyncio.to_thread(gzip.decompress, packed.getvalue()))
