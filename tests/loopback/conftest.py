import logging
import time

import pytest
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.client import DiscordClock
from bot.devtools.loopback import LoopbackDiscord
from cogs.ui.interactions import router
from cogs.ui.transport.internals import redirect_to
from tests.loopback.host import PATIENCE, Host
from tests.shortcuts import migrated
from tests.spec import SPEC


@pytest.fixture
async def unstarted(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(Route, "BASE", Route.BASE)
    monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", DiscordWebSocket.DEFAULT_GATEWAY)
    async with LoopbackDiscord(rate_limits=False, spec=SPEC) as discord:
        redirect_to(discord.address)
        # Or the machine's speed would decide whether an answer is deferred, or even taken.
        monkeypatch.setattr(router, "DEFER_AFTER_SECONDS", PATIENCE)
        discord.interactions.answer_seconds = PATIENCE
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
