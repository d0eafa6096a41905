import asyncio
import pickle
import threading

import pytest

from bot.i18n import Text
from cogs.codebreaker import guide as codebreaker
from cogs.tokken import guide as tokken
from cogs.ui.pages.guide import fixed_guide
from cogs.ui.pages.page import Page, Picture
from cogs.ui.transport.renderer import PictureRenderer

CHAPTERS = [
    *fixed_guide("codebreaker", codebreaker.TOPICS, Text()).chapters,
    *tokken.GUIDES.guide(tokken.GUIDES.presets["dog"], Text()).chapters,
]
GUIDE_PICTURES = [each.picture for each in CHAPTERS if each.picture]


def page_of(draw, *words):
    return Page([Picture(word, word, draw, (word,)) for word in words])


async def test_only_the_pictures_that_are_new_are_drawn():
    renderer, drawn = PictureRenderer(asyncio.to_thread), []

    def draw(word):
        drawn.append(word)
        return word.encode()

    await renderer.draw(page_of(draw, "hand"))
    both = await renderer.draw(page_of(draw, "board", "hand"))
    assert (both.images, drawn) == ([b"board", b"hand"], ["hand", "board"])


async def test_the_renderer_is_behind_only_while_pages_wait():
    renderer, may_finish = PictureRenderer(asyncio.to_thread), threading.Event()

    def draw(word):
        may_finish.wait()
        return word.encode()

    drawing = asyncio.gather(*(renderer.draw(page_of(draw, x)) for x in "ab"))
    await asyncio.sleep(0)
    was_behind = renderer.is_behind
    may_finish.set()
    await drawing
    assert (was_behind, renderer.is_behind) == (True, False)


async def test_an_answer_is_drawn_behind_two_other_pages_at_most():
    handed_over, may_finish = [], asyncio.Event()

    async def worker(draw_all, jobs):
        handed_over.extend(job.args[0] for job in jobs)
        await may_finish.wait()
        return draw_all(jobs)

    renderer = PictureRenderer(worker)
    others = [renderer.draw(page_of(str.encode, word)) for word in "abcd"]
    drawing = asyncio.gather(*others, renderer.draw(page_of(str.encode, "tap"), is_answer=True))
    await asyncio.sleep(0)
    may_finish.set()
    await drawing
    assert handed_over == ["a", "b", "tap", "c", "d"]


@pytest.mark.parametrize("picture", GUIDE_PICTURES, ids=lambda picture: picture.name)
def test_a_lessons_picture_can_be_drawn_in_a_process_without_discord(picture):
    draw, arguments = pickle.loads(pickle.dumps((picture.draw, picture.arguments)))
    assert draw.name.startswith("bot.render.")
    assert arguments == picture.arguments
