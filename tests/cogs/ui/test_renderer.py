import asyncio
import pickle
import threading

import pytest

from bot.workers import ExecutorWorker
from cogs.codebreaker import lessons as codebreaker
from cogs.tokken import lessons as tokken
from cogs.ui.pages.page import Page, Picture
from cogs.ui.transport.limiter import Priority
from cogs.ui.transport.renderer import PictureRenderer

DRAWN_LESSONS = [each for each in (*codebreaker.LESSONS, *tokken.LESSONS) if each.draw]


def page_of(draw, *words):
    return Page([Picture(word, word, draw, (word,)) for word in words])


async def test_only_the_pictures_that_are_new_are_drawn():
    renderer, drawn = PictureRenderer(ExecutorWorker()), []

    def draw(word):
        drawn.append(word)
        return word.encode()

    await renderer.draw(page_of(draw, "hand"), Priority.PANEL)
    both = await renderer.draw(page_of(draw, "board", "hand"), Priority.PANEL)
    assert (both.images, drawn) == ([b"board", b"hand"], ["hand", "board"])


async def test_the_renderer_is_behind_only_while_pages_wait():
    renderer, may_finish = PictureRenderer(ExecutorWorker()), threading.Event()

    def draw(word):
        may_finish.wait()
        return word.encode()

    drawing = asyncio.gather(*(renderer.draw(page_of(draw, x), Priority.TABLE) for x in "ab"))
    await asyncio.sleep(0)
    was_behind = renderer.is_behind
    may_finish.set()
    await drawing
    assert (was_behind, renderer.is_behind) == (True, False)


@pytest.mark.parametrize("lesson", DRAWN_LESSONS, ids=lambda lesson: lesson.name)
def test_a_lessons_picture_can_be_drawn_in_a_process_without_discord(lesson):
    assert pickle.loads(pickle.dumps(lesson.draw)).__module__.startswith("bot.render.")
