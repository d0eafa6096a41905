"""`spelkast forget` and `restore`, beside the real process with its default settings."""

import asyncio

from bot.devtools.loopback.process import SPELKAST
from tests.personal import files_with_traces
from tests.waiting import until


async def spelkast(bot, *arguments):
    process = await asyncio.create_subprocess_exec(
        SPELKAST,
        *map(str, arguments),
        cwd=bot.folder,
        env=bot.environment,
        stdin=asyncio.subprocess.DEVNULL,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    return (await process.communicate())[0].decode()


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
