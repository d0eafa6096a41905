import logging

import pytest

from tests.community.club import Club
from tests.shortcuts import migrated


@pytest.fixture
async def club(tmp_path, caplog):
    async with Club(migrated(tmp_path / "spelkast.db")) as club:
        yield club
    assert [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR] == []
