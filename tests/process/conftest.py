"""The unmodified `spelkast run` against a loopback Discord, with its limits enforced."""

import asyncio
import sqlite3
import sys
from contextlib import asynccontextmanager, closing

import pytest

from bot.devtools.loopback import BotProcess, LoopbackDiscord
from bot.devtools.loopback.interactions import ANSWER_SECONDS
from tests.spec import SPEC

LONGEST_TEST = 600

collect_ignore_glob = ["*"] if sys.platform == "win32" else []


@pytest.fixture
def damaged_copy(tmp_path):
    """Return a function that copies a database, runs some SQL on the copy and returns its path."""

    def make(database, damage):
        copy = tmp_path / "damaged.db"
        with closing(sqlite3.connect(database)) as source, closing(sqlite3.connect(copy)) as target:
            source.backup(target)
            target.executescript(damage)
        return copy

    return make


@pytest.fixture
def loopback():
    """`async with loopback(advised_shards=2, shards=2) as (discord, bot)`, not yet started.

    A test that `loses_clicks` has Discord give up on each after its three seconds.
    """

    @asynccontextmanager
    async def running(advised_shards=1, loses_clicks=False, **settings):
        async with (
            asyncio.timeout(LONGEST_TEST),
            LoopbackDiscord(shards=advised_shards, spec=SPEC) as discord,
            BotProcess(discord, **settings) as bot,
        ):
            if loses_clicks:
                discord.interactions.answer_seconds = ANSWER_SECONDS
            yield discord, bot
            assert discord.record.violations == []
            assert " ERROR " not in bot.log, bot.log
            assert discord.token not in bot.log
            assert "interaction-token" not in bot.log

    return running
