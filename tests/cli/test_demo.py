"""`spelkast demo`, as someone with a browser meets it."""

import asyncio
import os
import re
import sys

import pytest
from click.testing import CliRunner
from playwright.async_api import expect

from bot.cli import main
from bot.devtools.demo.stage import staged
from bot.devtools.demo.timer import let_pass
from bot.devtools.demo.visitor import BUTTONS, find_browser, visiting
from bot.devtools.loopback.process import SPELKAST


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
    async with visiting(demo_url) as visitor:
        await visitor.tap(visitor.message("Play Tokken"), "Solo")
        table = visitor.message("Give up")
        for label in ("1", "1", "2", "3", "Submit"):
            await visitor.tap(table, label)
        await expect(visitor.message("1123:").locator("img[alt*='1123: ']")).to_be_visible()

        await visitor.command("tokken play", partner="Ben")
        await visitor.become("Ben")
        await visitor.tap(visitor.message("This lobby"), "Join")
        await visitor.become("Ada")
        await visitor.tap(visitor.message("This lobby"), "Start")
        await visitor.press(visitor.message("to pass it").locator(BUTTONS).first)
        await expect(visitor.messages.last).to_contain_text(re.compile("You pass .* to .*Ben"))

        await visitor.become("Chloé")
        await expect(visitor.messages.last).to_contain_text("Ben is choosing a card")
        await expect(visitor.messages.filter(has_text="You pass")).to_have_count(0)


async def test_a_turn_runs_out_in_the_demo():
    async with staged(seed=1) as stage:
        ada, ben, *_ = stage.preview.viewers
        channel = stage.preview.channel
        lobby = (await ada.slash(channel, "codebreaker duel")).response
        await ben.click(lobby, label="Join")
        await ada.click(lobby, label="Start")
        for seconds, is_out_of_time in [(5, False), (294, False), (2, True)]:
            await let_pass(stage, seconds)
            assert ("ran out of time" in str(lobby.components)) == is_out_of_time


def test_without_the_extra_it_says_how_to_get_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "simcord", None)
    result = CliRunner().invoke(main, ["demo"])
    assert result.exit_code == 1
    assert "pip install '.[demo]'" in result.output
