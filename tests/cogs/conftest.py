import io
import logging

import pytest
from PIL import Image

from bot.devtools.demo.simulator import stopped_clock
from cogs.ui.transport.components import RenderedPage
from cogs.ui.transport.renderer import PictureRenderer
from tests.harness import World, patch_locales


@pytest.fixture
def expected_errors():
    """Append the start of each logged error that the test means to cause."""
    return []


@pytest.fixture(autouse=True)
def no_unexpected_errors(caplog, expected_errors):
    yield
    logged = [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR]
    assert [r for r in logged if not r.getMessage().startswith(tuple(expected_errors))] == []


@pytest.fixture
def make_world(tmp_path, monkeypatch):
    """`async with make_world(seed=2, computer_delay=10).running() as world`."""
    locales = {}
    patch_locales(monkeypatch, locales)
    with stopped_clock():
        yield lambda name="bot", **options: World(tmp_path / f"{name}.db", locales, **options)


@pytest.fixture
async def world(make_world):
    async with make_world().running() as running:
        yield running


@pytest.fixture
async def server(world):
    server = world.server()
    await world.env.settle()
    return server


@pytest.fixture
def blank_pictures(monkeypatch):
    """Drawing is most of a match's cost, and most tests read only the alt text."""
    blank = io.BytesIO()
    Image.new("P", (1, 1)).save(blank, "PNG")

    async def draw(self, page, priority):
        return RenderedPage(page, [blank.getvalue()] * len(page.pictures))

    monkeypatch.setattr(PictureRenderer, "draw", draw)
