"""`spelkast demo`, as someone with a browser meets it."""

import asyncio
import os
import re
import socket
import subprocess
import sys

import pytest
from click.testing import CliRunner
from playwright.async_api import expect

from bot.cli import main
from bot.devtools.demo.browser import BUTTONS, find_browser, open_in_browser
from bot.devtools.demo.server import demo_server
from bot.devtools.demo.timer import pass_time
from bot.devtools.loopback.process import SPELKAST
from bot.i18n import LANGUAGES, Text

pytestmark = pytest.mark.slow


@pytest.fixture
async def demo_url(tmp_path):
    if find_browser() is None:
        assert not os.environ.get("SPELKAST_REQUIRE_BROWSER"), "there is no chromium on PATH"
        pytest.skip("there is no chromium on PATH")
    demo = await asyncio.create_subprocess_exec(
        SPELKAST, "demo", cwd=tmp_path, stdout=asyncio.subprocess.PIPE
    )
    try:
        await asyncio.wait_for(demo.stdout.readuntil(b"  "), 60)
        yield (await demo.stdout.readline()).decode().strip()
    finally:
        demo.terminate()
        await asyncio.wait_for(demo.communicate(), 60)
    assert list(tmp_path.iterdir()) == []
    assert demo.returncode == 0 or sys.platform == "win32"


async def test_both_games_can_be_played_in_a_browser(demo_url):
    assert demo_url.startswith("http://127.0.0.1:")
    async with open_in_browser(demo_url) as user:
        await user.tap(user.message("Play Tokken"), "Solo")
        table = user.message("Give up")
        for label in ("1", "1", "2", "3", "Submit"):
            await user.tap(table, label)
        await expect(user.message("1123:").locator("img[alt*='1123: ']")).to_be_visible()

        await user.command("tokken play", partner="Ben")
        await user.view_as("Ben")
        await user.tap(user.message("This lobby"), "Join")
        await user.view_as("Ada")
        await user.tap(user.message("This lobby"), "Start")
        await user.press(user.message("to pass it").locator(BUTTONS).first)
        await expect(user.messages.last).to_contain_text(re.compile("You pass .* to .*Ben"))

        await user.view_as("Chloé")
        await expect(user.messages.last).to_contain_text("Ben is choosing a card")
        await expect(user.messages.filter(has_text="You pass")).to_have_count(0)


async def test_a_turn_runs_out_in_the_demo():
    async with demo_server(seed=1) as server:
        ada, ben, *_ = server.preview.viewers
        channel = server.preview.channel
        lobby = (await ada.slash(channel, "codebreaker duel")).response
        await ben.click(lobby, label="Join")
        await ada.click(lobby, label="Start")
        for seconds, is_out_of_time in [(5, False), (294, False), (2, True)]:
            await pass_time(server, seconds)
            assert ("ran out of time" in str(lobby.components)) == is_out_of_time


@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_demo_speaks_the_chosen_language_in_private_and_in_public(language):
    text = Text(language)
    async with demo_server(language=language) as server:
        ada, channel = server.preview.viewers[0], server.preview.channel
        table = (await ada.slash(channel, "codebreaker solo")).response
        shown = await server.preview.snapshot()
        assert text("button-give-up") in str(table.components)
        assert text("help-button-daily") in str(shown["messages"])
        assert shown["profile"]["locale"].startswith(language)


def test_a_busy_port_gets_one_sentence(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        command = [SPELKAST, "demo", "--port", str(port), "--language", "nl"]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.splitlines() == [
        f"Error: Port {port} is in use: choose another, or leave out --port to get a free one."
    ]


def test_without_the_extra_it_says_how_to_get_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "simcord", None)
    result = CliRunner().invoke(main, ["demo"])
    assert result.exit_code == 1
    assert "pip install '.[demo]'" in result.output
