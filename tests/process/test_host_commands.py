"""The host's commands, beside the real process with its default settings."""

import asyncio
import json
import os
import signal
import sqlite3
from contextlib import closing

import psutil
import pytest

from bot.devtools.loopback import BotProcess, Fault, LoopbackDiscord
from bot.devtools.loopback.process import SPELKAST
from bot.i18n import Text
from tests.personal import files_with_traces
from tests.store.harm import zero_a_table
from tests.waiting import PATIENCE, until


async def launch(bot, *arguments):
    return await asyncio.create_subprocess_exec(
        SPELKAST,
        *map(str, arguments),
        cwd=bot.folder,
        env=bot.environment,
        stdin=asyncio.subprocess.DEVNULL,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )


async def spelkast(bot, *arguments):
    return (await (await launch(bot, *arguments)).communicate())[0].decode()


async def status(bot):
    process = await launch(bot, "status", "--json")
    said = json.loads((await process.communicate())[0])
    assert (process.returncode, said["ok"]) == ((0, True) if said["state"] == "ok" else (1, False))
    return said


async def status_once(bot, **wanted):
    """Ask until it says this. Each call waits for the bot's next report."""
    async with asyncio.timeout(PATIENCE):
        while not wanted.items() <= (said := await status(bot)).items():
            continue
    return said


async def test_the_running_bot_forgets_someone_for_good(loopback, tmp_path):
    async with loopback() as (discord, bot):
        channel = discord.add_channel(discord.add_guild())
        wil, bob = discord.add_person("Wilhelmina"), discord.add_person("Bob")
        await bot.start()
        lobby = await (await wil.command(channel, "tokken play")).shown()
        await bob.press(lobby, "Join")
        await until(lambda: "Backed the database up" in bot.log)
        await spelkast(bot, "backup", tmp_path / "backup.db")
        assert "stop it" in await spelkast(bot, "restore", tmp_path / "backup.db")

        assert "is deleted" in await spelkast(bot, "forget", wil.id)
        await until(lambda: "Wilhelmina" not in bob.messages(channel)[-1].text)
        await bot.kill()
        assert "Restored" in await spelkast(bot, "restore", tmp_path / "backup.db")
        await bot.start()
        table = await (await bob.command(channel, "table show")).shown()
        assert ("Bob" in table.text, "Wilhelmina" in table.text) == (True, False)
        assert await bot.terminate() == 0
        assert files_with_traces(bot.folder.iterdir(), (wil.id, wil.name)) == []


async def test_status_follows_a_bot_that_runs_freezes_is_killed_and_is_stopped(loopback):
    async with loopback() as (discord, bot):
        channel, ada = discord.add_channel(discord.add_guild()), discord.add_person("Ada")
        await bot.start()
        await ada.command(channel, "codebreaker solo")
        await until(lambda: "Backed the database up" in bot.log)
        said = await status_once(bot, state="ok", open_tables=1)
        assert (said["servers"], said["matches_today"], said["errors_today"]) == (1, 1, 0)
        assert 0 <= said["backup_age_seconds"] <= said["uptime_seconds"] + 2
        assert "Open tables     1\n" in await spelkast(bot, "status")

        os.kill(bot.pid, signal.SIGSTOP)
        assert (await status(bot))["state"] == "frozen"
        os.kill(bot.pid, signal.SIGCONT)
        await status_once(bot, state="ok")

        await bot.kill()
        assert (await status(bot))["state"] == "killed"
        await bot.start()
        await status_once(bot, state="ok", open_tables=1)
        assert await bot.terminate() == 0
        assert "it was stopped at" in (await status_once(bot, state="stopped"))["cause"]
        assert discord.owner.messages(discord.owner.dm) == []


async def test_status_tells_of_a_start_a_lost_connection_and_a_refused_token(monkeypatch):
    async with LoopbackDiscord() as discord, BotProcess(discord) as bot:
        discord.faults.inject("login", Fault(hang=600))
        await bot.launch()
        assert "logging in" in (await status_once(bot, state="starting"))["cause"]
        await bot.kill()

        await bot.start()
        await status_once(bot, state="ok")
        with monkeypatch.context() as patch:
            patch.setattr(discord.gateway, "_resume", lambda *_: None)
            await discord.gateway.drop()
            await status_once(bot, state="disconnected")
        await discord.gateway.drop()
        await status_once(bot, state="ok")

    async with LoopbackDiscord() as discord, BotProcess(discord, token="wrong.token") as bot:
        await bot.launch()
        assert await bot.exited() == 1
        said = await status_once(bot, state="failed")
        assert "does not accept DISCORD_TOKEN" in said["cause"]


async def test_status_tells_of_a_bot_that_cannot_save():
    async with LoopbackDiscord() as discord, BotProcess(discord) as bot:
        channel, ada = discord.add_channel(discord.add_guild()), discord.add_person("Ada")
        await bot.start()
        await status_once(bot, state="ok")
        with closing(sqlite3.connect(bot.database, timeout=PATIENCE)) as other:
            other.execute("BEGIN IMMEDIATE")
            await ada.command(channel, "codebreaker solo")
            said = await status_once(bot, state="cannot-save")
            assert "another program has locked" in said["cause"]
            assert "FAULT Bot: Nothing can be saved" in await spelkast(bot, "doctor")


async def test_the_owner_hears_of_a_worker_that_keeps_dying(loopback):
    async with loopback() as (discord, bot):
        await bot.start()
        killed = set()
        for _ in range(3):
            workers = await until(lambda: set(psutil.Process(bot.pid).children()) - killed)
            for worker in workers:
                worker.kill()
            killed.update(workers)
            await until(lambda: bot.log.count("starting another") == len(killed))
        message = await discord.owner.wait_for(lambda each: "keeps failing" in each.content)
        assert (await status_once(bot, state="ok"))["warnings"][0] in message.content


async def test_a_bot_that_fails_at_each_start_tells_its_owner_once(loopback):
    async with loopback() as (discord, bot):
        await bot.start()
        await bot.terminate()
        zero_a_table(bot.database)
        for _ in range(2):
            await bot.launch()
            assert await bot.exited() == 1
        (message,) = discord.owner.messages(discord.owner.dm)
        assert "The database is damaged" in message.content
        assert discord.record.routes["create_message"] == 1
        cause = (await status_once(bot, state="failed"))["cause"]
        assert cause.endswith(Text()("trouble-damage"))


async def test_doctor_tries_a_channel_while_the_bot_plays_in_it(loopback):
    async with loopback() as (discord, bot):
        discord.install_settings = {"scopes": ["bot"], "permissions": "309237697536"}
        channel, ada = discord.add_channel(discord.add_guild()), discord.add_person("Ada")
        await bot.start()
        await ada.command(channel, "codebreaker solo")
        table = await ada.wait_for(lambda each: each.buttons, channel)
        doctor = await launch(bot, "doctor", "--channel", f"<#{channel.id}>")
        said = (await doctor.communicate())[0].decode()
        assert doctor.returncode == 0, said
        assert "ok    Bot: The bot is running" in said
        assert "ok    Picture: an edit keeps the picture [PATCH 200]" in said
        assert discord.token not in said
        assert [each for each in ada.messages(channel) if "A test" in each.text] == []
        assert (table.id in channel.messages, discord.gateway.identifies) == (True, 1)
        button = next(each for each in table.buttons if not each.disabled)
        assert (await ada.press(table, button)).answered


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
async def test_doctor_cleans_up_when_it_is_stopped_before_it_has_an_answer(stop):
    async with LoopbackDiscord() as discord, BotProcess(discord) as bot:
        channel = discord.add_channel(discord.add_guild())
        discord.faults.inject("create_message", Fault(hang=600, after_effect=True))
        doctor = await launch(bot, "doctor", "--channel", channel.id)
        await until(lambda: channel.messages)
        doctor.send_signal(stop)
        said = (await doctor.communicate())[0].decode()
        assert (doctor.returncode, channel.messages) == (1, {})
        assert "ok    Clean-up" in said
        assert "Traceback" not in said
