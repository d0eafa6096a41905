"""Use the demo through a real browser, by default with a phone's screen."""

import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from re import Pattern
from typing import NamedTuple

from playwright.async_api import Locator, Page, async_playwright

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
BUTTONS = ".component-button:enabled"
TIMEOUT_MS = 60_000
OFFLINE = ("--disable-background-networking", "--disable-component-update", "--disable-sync")


class Screen(NamedTuple):
    width: int
    height: int


TALL_PHONE = Screen(400, 1100)


def find_browser() -> str | None:
    return next(filter(None, map(shutil.which, BROWSERS)), None)


class BrowserUser:
    """Type commands and tap buttons in the demo, and wait for each answer."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.messages = page.locator("#channel-message-list article")

    def message(self, text: str) -> Locator:
        """Find the newest message that holds this text."""
        return self.messages.filter(has_text=text).last

    async def view_as(self, name: str) -> None:
        async with self._answered():
            await self.page.locator("#viewer-picker").select_option(label=name)

    async def command(self, name: str, typed: str = "", **picked: str) -> None:
        """Send a slash command, typing its required option and picking the others from a list."""
        page = self.page
        await page.locator("#channel-composer-input").fill(f"/{name}")
        await self._pick(name)
        await page.keyboard.type(typed)
        for option, value in picked.items():
            if not await page.locator(f".command-pill[data-option={option}]").count():
                await page.locator(".command-ghost").click()
                await page.locator(f"[role=option][data-value={option}]").click()
            await self._pick(value)
        async with self._answered():
            await page.locator("#send-message").click()

    async def tap(self, message: Locator, label: str | Pattern[str]) -> None:
        await self.press(message.locator(BUTTONS).filter(has_text=label).first)

    async def press(self, button: Locator) -> None:
        async with self._answered():
            await button.click()

    async def click_at(self, x: float, y: float) -> None:
        """Click a point of the screen. Unlike `press`, it never scrolls."""
        async with self._answered():
            await self.page.mouse.click(x, y)

    async def ready(self) -> None:
        await self.page.wait_for_function("() => window.simcordPreview?.ready")

    async def _pick(self, suggestion: str) -> None:
        await self.ready()
        await self.page.locator(".command-popup [role=option]", has_text=suggestion).first.click()

    @asynccontextmanager
    async def _answered(self) -> AsyncIterator[None]:
        await self.ready()
        async with self.page.expect_response("**/api/action"):
            yield
        await self.ready()


@asynccontextmanager
async def open_in_browser(
    url: str, scale: int = 1, screen: Screen = TALL_PHONE
) -> AsyncIterator[BrowserUser]:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=find_browser(), args=OFFLINE)
        page = await browser.new_page(
            viewport={"width": screen.width, "height": screen.height}, device_scale_factor=scale
        )
        page.set_default_timeout(TIMEOUT_MS)
        await page.goto(url)
        user = BrowserUser(page)
        await user.ready()
        yield user
        await browser.close()
