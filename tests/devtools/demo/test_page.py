"""The demo's page keeps a game playable for someone who never scrolls, and its countdowns right."""

import asyncio
import os
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import expect

from bot.clock import HOUR
from bot.devtools.demo.browser import BUTTONS, TIMEOUT_MS, Screen, find_browser, open_in_browser
from bot.devtools.demo.server import demo_server
from bot.devtools.demo.timer import pass_time
from tests.waiting import until

PHONE, LAPTOP = Screen(400, 850), Screen(1280, 800)
TOKKEN_TAPS = 4
HIDDEN = """elements => elements.filter(element => {
    const {left, right, top, bottom} = element.getBoundingClientRect();
    const isAt = y => element.contains(document.elementFromPoint((left + right) / 2, y));
    return !isAt(top + 2) || !isAt(bottom - 2);
}).map(element => element.textContent || element.alt)"""
# A resize observer that is made last runs last before a frame is painted.
WATCH_KEY = """label => {
    const list = document.getElementById("channel-message-list");
    const note = () => {
        const buttons = [...list.querySelectorAll(".component-button")];
        const key = buttons.findLast(button => button.textContent === label);
        const pictures = [...key.closest("article").querySelectorAll(".gallery-image")];
        const hasBoard = pictures.some(each => each.naturalWidth && each.checkVisibility());
        window.seen.push({top: key.getBoundingClientRect().top, hasBoard});
    };
    window.seen = [];
    window.keyWatch = new ResizeObserver(() => {
        note();
        window.keyWatch.unobserve(list);
        requestAnimationFrame(() => window.keyWatch?.observe(list));
    });
    window.keyWatch.observe(list);
}"""
STOP_WATCHING = "() => { keyWatch.disconnect(); keyWatch = null; return seen; }"


@pytest.fixture(autouse=True)
def _needs_browser():
    if find_browser() is None:
        assert not os.environ.get("SPELKAST_REQUIRE_BROWSER"), "there is no chromium on PATH"
        pytest.skip("there is no chromium on PATH")


@asynccontextmanager
async def demo_on(screen, **options):
    async with (
        demo_server(seed=5, **options) as server,
        open_in_browser(server.preview.url, screen=screen) as user,
    ):
        yield server, user


def button(user, label):
    return user.messages.last.locator(BUTTONS).filter(has_text=label).first


async def middle_of(locator):
    assert await locator.evaluate_all(HIDDEN) == []
    box = await locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


async def tap(user, locator):
    """Click where the button is, and require the newest message's buttons to be in view then."""
    await user.click_at(*await middle_of(locator))
    assert await user.messages.last.locator(BUTTONS).evaluate_all(HIDDEN) == []


async def guess_without_looking(user, code):
    """Tap the keys where they were, not waiting for answers, and return what each frame showed."""
    places = {label: await middle_of(button(user, label)) for label in (*code, "Submit")}
    await user.page.evaluate(WATCH_KEY, "Submit")
    for label in (*code, "Submit"):
        await user.page.mouse.click(*places[label])
    await expect(user.messages.last).to_contain_text(f"{code}:", timeout=TIMEOUT_MS)
    await user.ready()
    return await user.page.evaluate(STOP_WATCHING)


@pytest.mark.parametrize("screen", [PHONE, LAPTOP], ids=["phone", "laptop"])
async def test_both_games_are_played_without_scrolling(screen):
    async with demo_on(screen) as (_, user):
        assert await user.messages.last.locator(BUTTONS).evaluate_all(HIDDEN) == []
        await tap(user, button(user, "Solo"))
        assert await user.messages.last.locator(".gallery-image").evaluate_all(HIDDEN) == []

        # Away from the list's end, nothing but the page's script holds the keys.
        await button(user, "Submit").evaluate("key => key.scrollIntoView({block: 'end'})")
        frames = await guess_without_looking(user, "1123")
        assert max(abs(frame["top"] - frames[0]["top"]) for frame in frames) <= 1
        assert all(frame["hasBoard"] for frame in frames)
        await user.page.mouse.wheel(0, 500)
        await expect(button(user, "Give up")).to_be_in_viewport(ratio=1, timeout=TIMEOUT_MS)
        await tap(user, button(user, "Give up"))
        await tap(user, user.messages.last.locator(BUTTONS).first)
        await expect(button(user, "Play again")).to_be_in_viewport(ratio=1, timeout=TIMEOUT_MS)

        await user.command("tokken play")
        await tap(user, button(user, "Start"))
        await expect(user.messages.last).to_contain_text("Only you can see this")
        for _ in range(TOKKEN_TAPS):
            await tap(user, user.messages.last.locator(BUTTONS).first)


async def test_a_board_stays_until_the_page_hears_of_the_next_one_and_goes_if_that_fails():
    async with demo_on(LAPTOP) as (server, user):
        ada, channel = server.preview.viewers[0], server.preview.channel
        await tap(user, button(user, "Solo"))
        table = user.message("Give up")
        board, gap = table.locator(".gallery-image:visible"), table.locator(".media-unavailable")
        place = await board.bounding_box()

        # With no refresh, the page finds what it does when it looks in the middle of an answer.
        await ada.slash(channel, "codebreaker guess", code="1123")
        await gap.wait_for(state="attached")
        assert (await board.count(), await gap.is_visible()) == (1, False)
        assert await board.bounding_box() == place

        await user.page.route("**/api/assets/*", lambda route: route.abort())
        await server.preview.refresh()
        await gap.wait_for(state="visible")
        assert await board.count() == 0


async def test_a_tap_that_comes_while_time_passes_is_not_lost(monkeypatch):
    monkeypatch.setattr("bot.devtools.demo.timer.wakes_within", lambda *_: True)
    async with demo_on(PHONE) as (server, user):
        advance = server.env._advance_to

        async def advance_once_tapped(*arguments):
            await until(lambda: tapping.done() or server.lock._waiters)
            await advance(*arguments)

        monkeypatch.setattr(server.env, "_advance_to", advance_once_tapped)
        tapping = asyncio.create_task(user.press(button(user, "Solo")))
        await pass_time(server, 1)
        await tapping
        assert await button(user, "Submit").count() == 1


async def test_a_countdown_starts_right_and_keeps_up_while_the_page_is_idle():
    async with demo_on(PHONE) as (server, user):
        ada, ben, *_ = server.preview.viewers
        lobby = (await ada.slash(server.preview.channel, "codebreaker duel")).response
        await ben.click(lobby, label="Join")
        await server.preview.refresh()
        await pass_time(server, 180)
        await user.tap(user.message("This lobby"), "Start")
        countdown = user.page.locator("#channel-message-list time.discord-timestamp").first
        await expect(countdown).to_have_text("in 5 minutes", timeout=TIMEOUT_MS)
        await pass_time(server, 55)
        await expect(countdown).to_have_text("in 4 minutes", timeout=TIMEOUT_MS)


async def tap_unaware_of(user, label, happening):
    """Tap a button, and let something happen while that tap is on its way."""

    async def delayed(route):
        await happening()
        await route.continue_()

    await user.page.route("**/api/action", delayed, times=1)
    await user.press(button(user, label))


async def test_a_tap_is_not_lost_when_a_timer_changes_the_page_meanwhile():
    async with demo_on(PHONE) as (server, user):
        await server.preview.viewers[1].slash(server.preview.channel, "codebreaker duel")
        await server.preview.refresh()
        await user.command("help")
        await tap_unaware_of(user, "Solo", lambda: pass_time(server, HOUR + 1))
        assert await user.message("Change rules").count() == 0
        assert await button(user, "Submit").count() == 1


async def test_a_late_tap_never_lands_on_the_button_that_took_its_place():
    async with demo_on(PHONE) as (server, user):
        ada, channel = server.preview.viewers[0], server.preview.channel
        page = (await ada.slash(channel, "rules", game="codebreaker")).response
        await server.preview.refresh()

        async def read_on():
            await ada.click(page, label="Read the rules")
            await server.preview.refresh()

        await expect(button(user, "Read the rules")).to_be_visible(timeout=TIMEOUT_MS)
        await tap_unaware_of(user, "Read the rules", read_on)
        await expect(user.messages.last).to_contain_text("page 1 of", timeout=TIMEOUT_MS)
