"""Draws a page's pictures off the event loop."""

import asyncio

from cachetools import LRUCache

from cogs.widgets.gate import Gate, Priority
from cogs.widgets.layout import Drawn
from cogs.widgets.page import Page, Picture

THREADS = 2
CACHED_BYTES = 8_000_000


class Painter:
    def __init__(self) -> None:
        self._gate = Gate(THREADS)
        # Each peg that is tapped sends the same board again.
        self._recent: LRUCache[Picture, bytes] = LRUCache(CACHED_BYTES, getsizeof=len)

    @property
    def is_behind(self) -> bool:
        return self._gate.has_queue

    async def draw(self, page: Page, priority: Priority) -> Drawn:
        return Drawn(page, [await self._image(picture, priority) for picture in page.pictures])

    async def _image(self, picture: Picture, priority: Priority) -> bytes:
        image = self._recent.get(picture)
        if image is None:
            async with self._gate.enter(priority):
                image = await asyncio.to_thread(picture.draw, *picture.arguments)
            self._recent[picture] = image
        return image
