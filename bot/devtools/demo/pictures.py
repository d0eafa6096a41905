"""Remake the docs' pictures from the real bot: `python -m bot.devtools.demo.pictures`."""

import asyncio
import io
from pathlib import Path

from PIL import Image
from playwright.async_api import Locator

from bot.devtools.demo.browser import BUTTONS, BrowserUser, find_browser, open_in_browser
from bot.devtools.demo.server import demo_server

FOLDER = Path("docs/pictures")
SEED, SCALE = 5, 2
GUESSES = ("1123", "2445", "3526")
TOKKEN_TAPS = 38
AVATAR_WIDTH = 56


async def remake() -> None:
    async with demo_server(seed=SEED) as server, open_in_browser(server.preview.url, SCALE) as user:
        await _save(user, await _tokken(user), "tokken")
        await _save(user, await _codebreaker(user), "codebreaker")


async def _codebreaker(user: BrowserUser) -> Locator:
    await user.command("codebreaker solo")
    for guess in GUESSES:
        await user.command("codebreaker guess", guess)
    table = user.message("Give up")
    for peg in "62":
        await user.tap(table, peg)
    return table


async def _tokken(user: BrowserUser) -> Locator:
    await user.command("tokken play")
    await user.tap(user.message("This lobby"), "Start")
    panel = user.message("Your turn")
    for _ in range(TOKKEN_TAPS):
        await user.press(panel.locator(BUTTONS).first)
    while "to play it" not in await panel.inner_text():
        await user.press(panel.locator(BUTTONS).first)
    return panel


async def _save(user: BrowserUser, message: Locator, name: str) -> None:
    await message.scroll_into_view_if_needed()
    await user.page.mouse.move(0, 0)
    await user.page.evaluate("document.activeElement.blur()")
    await user.ready()
    picture = Image.open(io.BytesIO(await message.screenshot(animations="disabled")))
    cropped = picture.crop((AVATAR_WIDTH * SCALE, 0, *picture.size))
    cropped.save(FOLDER / f"{name}.webp", quality=88)


if __name__ == "__main__":
    if find_browser() is None:
        raise SystemExit("The pictures are taken in a browser: put chromium on PATH.")
    FOLDER.mkdir(parents=True, exist_ok=True)
    asyncio.run(remake())
