import os
import subprocess
import sys
from pathlib import Path

SCRIPT = """
import asyncio, gc, simcord
from bot.client import create_bot

async def main():
    async with simcord.run(create_bot(), settle_timeout=120) as env:
        guild = env.create_guild()
        channel, ada = guild.create_text_channel("games"), guild.add_member(env.create_user("Ada"))
        solo = await ada.slash(channel, "codebreaker solo")
        lobby = await ada.slash(channel, "tokken play")
        await ada.click(lobby.response, label="Start")
        await env.restart_bot(create_bot())
        gc.collect()
        await env.advance_time(10)
        assert (await ada.click(solo.response, label="1")).acknowledged
        await ada.slash(channel, "codebreaker guess", code="1122")
        assert "1122: " in str(env.backend.get_message(channel.id, solo.response.id).components)
        print(await env.bot.app.database.reader.value(
            "SELECT count(*) FROM moves WHERE action LIKE 'give%'"))

asyncio.run(main())
"""
DROPPED = """
import asyncio, gc, pathlib
from bot.store.database import Database

async def main():
    database = Database(pathlib.Path("spelkast.db"))
    await database.open()
    await database.reader.value("SELECT count(*) FROM matches")
    database.cycle = database
    del database
    gc.collect()
    await asyncio.sleep(0)
    await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})

asyncio.run(main())
"""


def run(script, folder):
    environment = {k: v for k, v in os.environ.items() if not k.startswith(("SPELKAST", "DISCORD"))}
    return subprocess.run(
        [sys.executable, "-c", script],
        cwd=folder,
        env=environment | {"PYTHONPATH": str(Path(__file__).parents[2])},
        capture_output=True,
        text=True,
        timeout=180,
    )


def test_a_script_that_never_closes_the_bot_works_and_exits(tmp_path):
    done = run(SCRIPT, tmp_path)
    assert (done.returncode, done.stdout) == (0, "3\n"), done.stderr
    assert "Traceback" not in done.stderr


def test_a_database_that_is_dropped_while_open_is_closed_without_a_word(tmp_path):
    done = run(DROPPED, tmp_path)
    assert (done.returncode, done.stderr) == (0, "")
    assert not (tmp_path / "spelkast.db-wal").exists()
