"""Remakes the docs' pictures from the real bot: `python -m bot.devtools.demo.pictures`."""

import asyncio
import io
from pathlib import Path

from PIL import Image
from playwright.async_api import Locator

from bot.devtools.demo.stage import staged
from bot.devtools.demo.visitor import BUTTONS, Visitor, find_browser, visiting

FOLDER = Path("docs/pictures")
SEED, SCALE = 5, 2
GUESSES = ("1123", "2445", "3526")
TOKKEN_TAPS = 38
AVATAR_WIDTH = 56


async def remake() -> None:
    async with staged(seed=SEED) as stage, visiting(stage.preview.url, SCALE) as visitor:
        await _save(visitor, await _tokken(visitor), "tokken")
        await _save(visitor, await _codebreaker(visitor), "codebreaker")


async def _codebreaker(visitor: Visitor) -> Locator:
    await visitor.command("codebreaker solo")
    for guess in GUESSES:
        await visitor.command("codebreaker guess", guess)
    table = visitor.message("Give up")
    for peg in "62":
        await visitor.tap(table, peg)
    return table


async def _tokken(visitor: Visitor) -> Locator:
    await visitor.command("tokken play")
    await visitor.tap(visitor.message("This lobby"), "Start")
    panel = visitor.message("Your turn")
    for _ in range(TOKKEN_TAPS):
        await visitor.press(panel.locator(BUTTONS).first)
    while "to play it" not in await panel.inner_text():
        await visitor.press(panel.locator(BUTTONS).first)
    return panel


async def _save(visitor: Visitor, message: Locator, name: str) -> None:
    await message.scroll_into_view_if_needed()
    await visitor.page.mouse.move(0, 0)
    await visitor.page.evaluate("document.activeElement.blur()")
    await visitor.ready()
    picture = Image.open(io.BytesIO(await message.screenshot(animations="disabled")))
    cropped = picture.crop((AVATAR_WIDTH * SCALE, 0, *picture.size))
    cropped.save(FOLDER / f"{name}.webp", quality=88)


if __name__ == "__main__":
    if find_browser() is None:
        raise SystemExit("The pictures are taken in a browser: put chromium on PATH.")
    FOLDER.mkdir(parents=True, exist_ok=True)
    asyncio.run(remake())
