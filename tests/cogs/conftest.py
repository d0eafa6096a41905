import asyncio
import io
import logging
from contextlib import asynccontextmanager
from types import SimpleNamespace

import pytest
from PIL import Image

from bot.devtools.demo.simulator import stopped_clock
from cogs.ui.sync.match_messages import MatchMessages
from cogs.ui.transport.components import RenderedPage
from cogs.ui.transport.internals import local_commands
from cogs.ui.transport.limiter import Priority, PriorityLimiter
from cogs.ui.transport.renderer import PictureRenderer
from tests.harness import World, patch_locales
from tests.shortcuts import copy_json


@pytest.fixture
def expected_errors():
    """Append the start of each logged error that the test means to cause."""
    return []


@pytest.fixture(autouse=True)
def no_unexpected_errors(caplog, expected_errors):
    yield
    logged = [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR]
    assert [r for r in logged if not r.getMessage().startswith(tuple(expected_errors))] == []


@pytest.fixture(scope="session")
def remembered_commands():
    """Translating the commands is a third of a start, and the same cogs give the same ones."""
    known = {}

    async def commands(tree):
        cogs = tuple(map(type, tree.client.cogs.values()))
        if cogs not in known:
            known[cogs] = await local_commands(tree)
        return copy_json(known[cogs])

    return commands


@pytest.fixture
def make_world(tmp_path, monkeypatch, remembered_commands):
    """`async with make_world(seed=2, computer_delay=10).running() as world`."""
    monkeypatch.setattr("cogs.registration.local_commands", remembered_commands)
    # A fifth of a match goes into simcord's copies of each request and event.
    for module in ("components", "results"):
        monkeypatch.setattr(f"simcord.{module}.deepcopy", copy_json)
    for module in ("gateway", "http.router"):
        monkeypatch.setattr(f"simcord.{module}.copy", SimpleNamespace(deepcopy=copy_json))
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

    async def draw(self, page, is_answer=False):
        return RenderedPage(page, [blank.getvalue()] * len(page.pictures))

    monkeypatch.setattr(PictureRenderer, "draw", draw)


@pytest.fixture
def jam(server, monkeypatch):
    """Call it to have all work of these priorities wait for the next seconds."""
    take_turn, answering, ends = PriorityLimiter.take_turn, MatchMessages._answering, {}

    async def wait(priority):
        if (seconds := ends.get(priority, 0) - server.env.now().timestamp()) > 0:
            await asyncio.sleep(seconds)

    async def behind_others(limiter, priority):
        await wait(priority)
        return await take_turn(limiter, priority)

    @asynccontextmanager
    async def answering_late(*arguments):
        async with answering(*arguments):
            await wait(Priority.ANSWER)
            yield

    def begin(seconds, priorities=(Priority.PANEL, Priority.TABLE, Priority.REDRAW)):
        ends.update(dict.fromkeys(priorities, server.env.now().timestamp() + seconds))

    monkeypatch.setattr(PriorityLimiter, "take_turn", behind_others)
    monkeypatch.setattr(MatchMessages, "_answering", answering_late)
    return begin
