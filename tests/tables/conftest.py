import logging

import pytest

from tests.shortcuts import migrated
from tests.tables.room import Room


@pytest.fixture
async def room(tmp_path, caplog):
    """A test that provokes an error has to clear it from the log."""
    async with Room(migrated(tmp_path / "spelkast.db")) as room:
        yield room
    assert [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR] == []
