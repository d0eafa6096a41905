import asyncio
from io import BytesIO

import pytest
from discord import Client, Intents
from PIL import Image

from bot.clock import Clock
from bot.devtools.bench.frames import NAMES, tokken_views
from bot.i18n import Text
from bot.render import tokken
from cogs.ui.pages.page import Page, Picture
from cogs.ui.transport import picture_size
from cogs.ui.transport.availability import Availability
from cogs.ui.transport.kept_pictures import KeptPictures
from cogs.ui.transport.limiter import Priority
from cogs.ui.transport.picture_size import PictureSize
from cogs.ui.transport.renderer import PictureRenderer
from cogs.ui.transport.sender import DiscordSender

MANY, FEW = 60, 5


class Traffic:
    def __init__(self):
        self.now = 1000.0
        self.size = PictureSize(lambda: self.now)

    def send(self, per_second, seconds, waiting=0.0, upload=1.0):
        """Return whether the last page was small."""
        for _ in range(per_second * seconds):
            self.now += 1 / per_second
            self.size.note_wait(waiting, upload)
            is_small = self.size.halves_next_page()
        return is_small


@pytest.mark.parametrize(
    ("per_second", "waiting", "upload", "is_small"),
    [(MANY, 0, 1, False), (FEW, 9, 9, False), (MANY, 9, 0.1, False), (MANY, 1, 1, True)],
)
def test_it_takes_many_pictures_and_a_wait_and_slow_uploads(per_second, waiting, upload, is_small):
    assert Traffic().send(per_second, 10, waiting, upload) == is_small


def test_full_size_returns_with_the_quiet_and_stays():
    traffic = Traffic()
    assert traffic.send(MANY, 3, waiting=1)
    assert not traffic.send(FEW, 3)
    assert not traffic.send(MANY, 3)


def test_while_it_stays_busy_full_size_is_tried_after_five_minutes():
    traffic = Traffic()
    assert traffic.send(MANY, 3, waiting=1)
    assert traffic.send(MANY, 290)
    assert not traffic.send(MANY, 20)


async def test_a_waiting_update_halves_a_board_and_the_cache_keeps_both_sizes(monkeypatch):
    async def drawn():
        (image,) = (await renderer.draw(page, Priority.TABLE)).images
        return Image.open(BytesIO(image)).size, len(image)

    async def update():
        async with sender.updates.turn(Priority.TABLE):
            await asyncio.sleep(0.02)

    monkeypatch.setattr(picture_size, "FEWEST_PAGES", 1)
    monkeypatch.setattr(picture_size, "COUNTED_SECONDS", 300)
    monkeypatch.setattr(picture_size, "LONGEST_WAIT", 0.01)
    monkeypatch.setattr(picture_size, "LONGEST_UPLOAD", -1)
    renderer, availability = PictureRenderer(asyncio.to_thread), Availability(Clock(), print)
    client = Client(intents=Intents.none())
    sender = DiscordSender(client, renderer, KeptPictures(), availability, 50)
    (view,) = tokken_views(4, 1, seed=1)
    page = Page([Picture("board", "A board", tokken.board, (view, NAMES, Text()))])

    full_size, full_bytes = await drawn()
    await asyncio.gather(*(update() for _ in range(20)))
    small_size, small_bytes = await drawn()
    assert (full_size, small_size) == ((960, 960), (480, 480))
    assert small_bytes < full_bytes / 2
    monkeypatch.setattr(picture_size, "COUNTED_SECONDS", -1)
    assert await drawn() == (full_size, full_bytes)
