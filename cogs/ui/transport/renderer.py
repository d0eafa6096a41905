"""Draw a page's pictures off the event loop."""

import asyncio
from collections.abc import Sequence
from contextlib import nullcontext
from functools import partial

from cachetools import LRUCache

from bot.render.jobs import draw_all
from bot.workers import Worker
from cogs.ui.pages.page import Page, Picture
from cogs.ui.transport.components import RenderedPage

BUSY_FROM = 2
CACHED_BYTES = 4_000_000
"""Enough for the pictures of the last second or more, and so for a run of taps on one board."""


class PictureRenderer:
    """Have a worker draw the pictures that are not in the cache, those for an answer first."""

    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        # An answer waits behind at most two pages that answer nothing. With only one, the worker
        # would stand idle each time that the event loop hands over the next.
        self._others = asyncio.Semaphore(2)
        self._under_way = 0
        # Each peg that is tapped shows the same board again.
        self._recent: LRUCache[Picture, bytes] = LRUCache(CACHED_BYTES, getsizeof=len)

    @property
    def is_behind(self) -> bool:
        return self._under_way >= BUSY_FROM

    async def draw(self, page: Page, is_answer: bool = False) -> RenderedPage:
        images = {picture: self._recent.get(picture, b"") for picture in page.pictures}
        if missing := [picture for picture, image in images.items() if not image]:
            fresh = dict(zip(missing, await self._draw(missing, is_answer), strict=True))
            self._recent.update(fresh)
            images |= fresh
        return RenderedPage(page, list(images.values()))

    async def _draw(self, pictures: Sequence[Picture], is_answer: bool) -> list[bytes]:
        """Draw pictures as one job: on a busy event loop, handing one over takes longest."""
        jobs = [partial(picture.draw, *picture.arguments) for picture in pictures]
        self._under_way += 1
        try:
            async with nullcontext() if is_answer else self._others:
                return await self._worker(draw_all, jobs)
        finally:
            self._under_way -= 1
