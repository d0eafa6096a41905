"""The real process, against a loopback Discord."""

import os
import signal
import sys

import psutil
import pytest

from bot.client import invite_link
from bot.devtools.loopback import BotProcess, Fault, LoopbackDiscord
from tests.waiting import until

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX signals"),
]


async def test_the_bot_survives_a_kill_refuses_a_twin_and_stops_cleanly():
    async with LoopbackDiscord() as discord, BotProcess(discord, log_level="DEBUG") as bot:
        channel = discord.add_channel(discord.add_guild())
        ada = discord.add_person("Ada")
        await bot.start()
        await ada.command(channel, "codebreaker solo")
        table = await ada.wait_for(lambda each: each.buttons, channel)
        await bot.kill()

        await bot.start()
        button = next(each for each in table.buttons if not each.disabled)
        assert (await ada.press(table, button)).answered
        assert discord.record.routes["put_commands"] == 1

        async with BotProcess(discord, database=bot.database) as twin:
            with pytest.raises(RuntimeError, match="already running"):
                await twin.start()
            assert await twin.exited() == 1
            assert "Traceback" not in twin.log

        await until(lambda: invite_link(discord.world.bot.id) in bot.log)
        assert await bot.terminate() == 0
        assert str(bot.database) in bot.log
        assert bot.log.endswith("Stopped.\n")
        assert "Traceback" not in bot.log
        assert discord.token not in bot.log
        assert discord.record.violations == []


async def test_a_library_that_only_the_workers_need_stops_the_start_if_it_is_broken(tmp_path):
    (tmp_path / "numpy.py").write_text("raise ImportError('libopenblas.so.0 is missing')")
    async with LoopbackDiscord() as discord, BotProcess(discord) as bot:
        bot.environment["PYTHONPATH"] = os.pathsep.join([str(tmp_path), *sys.path])
        await bot.launch()
        assert await bot.exited() == 1
        assert "ImportError: libopenblas.so.0 is missing" in bot.log


async def test_sigterm_stops_a_bot_whose_workers_hang():
    async with LoopbackDiscord() as discord, BotProcess(discord) as bot:
        channel = discord.add_channel(discord.add_guild())
        await bot.start()
        workers = psutil.Process(bot.pid).children()
        for worker in workers:
            worker.suspend()
        await discord.add_person("Ada").command(channel, "codebreaker solo")
        assert await bot.terminate() == 0
        assert [worker.is_running() for worker in workers] == [False, False]
        assert "Traceback" not in bot.log


async def test_ctrl_c_stops_a_bot_that_is_still_starting():
    async with LoopbackDiscord() as discord, BotProcess(discord) as bot:
        discord.faults.inject("get_commands", Fault(hang=600))
        await bot.launch()
        await until(bot.database.exists)
        os.kill(bot.pid, signal.SIGINT)
        assert await bot.exited() == 0
        assert "Traceback" not in bot.log
