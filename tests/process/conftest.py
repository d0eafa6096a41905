"""The unmodified `spelkast run` against a loopback Discord, with its limits enforced."""

import asyncio
import sys
from contextlib import asynccontextmanager

import pytest

from bot.devtools.loopback import BotProcess, LoopbackDiscord
from tests.spec import SPEC

LONGEST_TEST = 600

collect_ignore_glob = ["*"] if sys.platform == "win32" else []


@pytest.fixture
def loopback():
    """`async with loopback(advised_shards=2, shards=2) as (discord, bot)`, not yet started."""

    @asynccontextmanager
    async def running(advised_shards=1, **settings):
        async with (
            asyncio.timeout(LONGEST_TEST),
            LoopbackDiscord(shards=advised_shards, spec=SPEC) as discord,
            BotProcess(discord, **settings) as bot,
        ):
            yield discord, bot
            assert discord.record.violations == []
            assert " ERROR " not in bot.log, bot.log
            assert discord.token not in bot.log
            assert "interaction-token" not in bot.log

    return running
