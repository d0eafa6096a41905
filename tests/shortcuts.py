"""Work that thousands of tests would repeat with the same result, done once or more cheaply."""

import asyncio
import copy
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.store.database import Database


def migrated(path):
    """Return the path, with an empty database there. `tests/store` makes its own from nothing."""
    if not path.exists():
        path.write_bytes(_empty_database())
    return path


@cache
def _empty_database():
    async def make(path):
        database = Database(path)
        await database.open()
        await database.close()

    # In a thread, as the caller may be inside an event loop.
    with TemporaryDirectory() as folder, ThreadPoolExecutor() as thread:
        path = Path(folder, "empty.db")
        thread.submit(asyncio.run, make(path)).result()
        return path.read_bytes()


def copy_json(value):
    """Do what `copy.deepcopy` does, several times as fast on plain data."""
    kind = type(value)
    if kind is dict:
        return {key: copy_json(each) for key, each in value.items()}
    if kind is list:
        return [copy_json(each) for each in value]
    return value if value is None or kind in (str, int, bool) else copy.deepcopy(value)
