import logging
import sys
import time

import pytest

from bot.client import DiscordClock
from tests.loopback.host import Host
from tests.shortcuts import migrated
from tests.spec import SPEC
from tests.waiting import loopback_in_simulated_time

collect_ignore_glob = ["*"] if sys.platform == "win32" else []


@pytest.fixture
async def unstarted(tmp_path, monkeypatch, caplog):
    async with loopback_in_simulated_time(rate_limits=False, spec=SPEC) as discord:
        host = Host(discord, migrated(tmp_path / "spelkast.db"))
        monkeypatch.setattr(DiscordClock, "now", lambda _: time.time() + host.skipped)
        monkeypatch.setattr(DiscordClock, "steady", lambda _: time.monotonic() + host.skipped)
        yield host
        await host.stop()
    assert discord.record.violations == []
    logged = caplog.get_records("setup") + caplog.get_records("call")
    assert [each for each in logged if each.levelno >= logging.ERROR] == []


@pytest.fixture
async def host(unstarted):
    await unstarted.start()
    return unstarted
