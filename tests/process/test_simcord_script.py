import os
import subprocess
import sys
from pathlib import Path

import pytest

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


@pytest.mark.parametrize("runner", ["asyncio.run", "asyncio.new_event_loop().run_until_complete"])
def test_a_script_that_never_closes_the_bot_works_and_exits(tmp_path, runner):
    done = run(f"{SCRIPT}{runner}(main())", tmp_path)
    assert (done.returncode, done.stdout) == (0, "3\n"), done.stderr
    assert "Traceback" not in done.stderr
