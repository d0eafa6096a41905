"""Remake the docs' pictures from the real bot: `python -m bot.devtools.demo.pictures`."""

import asyncio
import io
from pathlib import Path
from random import Random

from PIL import Image
from playwright.async_api import Locator

from bot.app import Application
from bot.client import Spelkast
from bot.devtools.demo.browser import BUTTONS, BrowserUser, Screen, find_browser, open_in_browser
from bot.devtools.demo.server import MEMBERS, DemoServer, demo_server
from bot.devtools.demo.simulator import as_bot
from bot.engine.game import Level
from bot.store.play.match import Person
from bot.tables import turns

FOLDER = Path("docs/pictures")
SEED, SCALE = 5, 2
SCREEN = Screen(400, 1500)
"""As wide as a phone, and tall enough for a whole review."""
GUESSES = ("1123", "2445", "3526")
TOKKEN_TAPS = 38
AVATAR_WIDTH = 56
DIVIDER_HEIGHT = 12


async def remake() -> None:
    async with (
        demo_server(seed=SEED) as server,
        open_in_browser(server.preview.url, SCALE, SCREEN) as user,
    ):
        await _save(user, await _tokken(user), "tokken")
        await _save(user, await _codebreaker(user), "codebreaker")
        await _save(user, await _review(server, user), "review", cut_above="Accuracy")
        await _save(user, await _tournament(server, user), "tournament")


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


async def _review(server: DemoServer, user: BrowserUser) -> Locator:
    """Finish the Tokken match, which was the first table, and open its review."""
    await _play_out(server, 1)
    await server.preview.refresh()
    await user.tap(user.message("Rematch"), "Review")
    return user.message("Accuracy")


async def _tournament(server: DemoServer, user: BrowserUser) -> Locator:
    """Hold a tournament of all the members, up to the first result of its last round."""
    await user.command("tournament create", game="Codebreaker")
    for name in reversed(MEMBERS):
        await user.view_as(name)
        await user.tap(user.message("Codebreaker tournament"), "Join")
    await user.tap(user.message("Codebreaker tournament"), "Start")
    tournaments = _app(server).community.tournaments
    while True:
        tournament = await tournaments.get(1)
        is_last_round = tournament.round == tournament.rounds
        for pairing in tournament.open_pairings[: 1 if is_last_round else None]:
            assert pairing.match_id is not None
            await _play_out(server, pairing.match_id)
        if is_last_round:
            break
        await server.env.advance_time(tournament.terms.pace.times.round_break)
    await server.preview.refresh()
    return user.message("2 tables are playing")


async def _play_out(server: DemoServer, match_id: int) -> None:
    """Finish a match, with the normal computer player choosing the members' moves."""
    tables, rng = _app(server).tables, Random(match_id)
    while (table := await tables.get(match_id)).is_running:
        for player in table.seated_players:
            if (decision := table.to_move.get(player.seat)) is not None:
                action = table.game.choose(table.view(player.seat), Level.NORMAL, rng)
                person = Person(player.user_id, player.name)
                with as_bot(server.env):
                    await tables.act(match_id, person, turns.play, decision, action)
        await server.env.settle()


def _app(server: DemoServer) -> Application:
    assert isinstance(server.env.bot, Spelkast)
    return server.env.bot.app


async def _save(user: BrowserUser, message: Locator, name: str, cut_above: str = "") -> None:
    await message.scroll_into_view_if_needed()
    await user.page.mouse.move(0, 0)
    await user.page.evaluate("document.activeElement.blur()")
    await user.ready()
    picture = Image.open(io.BytesIO(await message.screenshot(animations="disabled")))
    bottom = picture.height
    if cut_above:
        whole = await message.bounding_box()
        heading = await message.get_by_text(cut_above, exact=True).bounding_box()
        assert whole is not None
        assert heading is not None
        bottom = round((heading["y"] - whole["y"] - DIVIDER_HEIGHT) * SCALE)
    cropped = picture.crop((AVATAR_WIDTH * SCALE, 0, picture.width, bottom))
    cropped.save(FOLDER / f"{name}.webp", quality=75, method=6)


if __name__ == "__main__":
    if find_browser() is None:
        raise SystemExit("The pictures are taken in a browser: put chromium on PATH.")
    FOLDER.mkdir(parents=True, exist_ok=True)
    asyncio.run(remake())
