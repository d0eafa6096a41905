import asyncio

import pytest

from cogs.ui.transport import backlog as backlog_module
from cogs.ui.transport.backlog import Backlog
from cogs.ui.transport.limiter import Priority


@pytest.fixture
async def crowd():
    """Return a function that queues work which never ends, and gives the priorities that began."""
    tasks, begun = [], []

    async def work(backlog, priority):
        async with backlog.turn(priority):
            begun.append(priority)
            await asyncio.Event().wait()

    async def queue(backlog, priorities, until):
        tasks.extend(asyncio.create_task(work(backlog, each)) for each in priorities)
        while len(begun) < until:  # noqa: ASYNC110
            await asyncio.sleep(0)
        return begun

    yield queue
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)


@pytest.mark.parametrize(("requests", "places"), [([], 2), ([0.1, 0.2], 6), ([3, 0.001, 3], 2)])
async def test_distance_adds_places_and_slow_requests_do_not(crowd, requests, places):
    backlog = Backlog(places=2, per_second=40)
    for seconds in requests:
        backlog.note_request(seconds)
    assert len(await crowd(backlog, [Priority.TABLE] * 10, until=1)) == places
    assert backlog.is_waiting


async def test_work_that_hangs_gives_its_place_to_the_most_urgent(crowd, monkeypatch):
    monkeypatch.setattr(backlog_module, "LONGEST_STAY", 0.001)
    queued = [Priority.TABLE, Priority.TABLE, Priority.PANEL]
    begun = await crowd(Backlog(places=1, per_second=0), queued, until=3)
    assert begun == [Priority.TABLE, Priority.PANEL, Priority.TABLE]
