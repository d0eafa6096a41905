import asyncio

import pytest

from cogs.ui.transport import backlog as backlog_module
from cogs.ui.transport.backlog import Backlog, RequestTimes
from cogs.ui.transport.limiter import Priority


def times_of(*requests):
    times = RequestTimes()
    for seconds in requests:
        times.note(seconds)
    return times


@pytest.fixture
async def queue_work():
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
async def test_latency_adds_places_and_slow_requests_do_not(queue_work, requests, places):
    backlog = Backlog(times_of(*requests), places=2, per_second=40)
    assert len(await queue_work(backlog, [Priority.TABLE] * 10, until=1)) == places
    assert backlog.is_waiting


@pytest.mark.parametrize(("head_start", "second"), [(10, Priority.PANEL), (0, Priority.TABLE)])
async def test_work_that_hangs_gives_its_place_to_the_next(
    queue_work, monkeypatch, head_start, second
):
    monkeypatch.setattr(backlog_module, "SHORTEST_HOLD", 0.001)
    monkeypatch.setattr(backlog_module, "HEAD_START_SECONDS", head_start)
    queued = [Priority.TABLE, Priority.TABLE, Priority.PANEL]
    begun = await queue_work(Backlog(times_of(), places=1, per_second=0), queued, until=3)
    assert begun[:2] == [Priority.TABLE, second]


async def test_while_all_requests_are_slow_work_keeps_its_place(queue_work, monkeypatch):
    monkeypatch.setattr(backlog_module, "SHORTEST_HOLD", 0.001)
    backlog = Backlog(times_of(*[3] * 20), places=1, per_second=0)
    begun = await queue_work(backlog, [Priority.TABLE] * 2, until=1)
    await asyncio.sleep(0.01)
    assert len(begun) == 1


async def test_few_updates_run_while_taps_are_waiting(queue_work):
    taps = Backlog(times_of(), places=1, per_second=0)
    updates = Backlog(times_of(), places=8, per_second=0, yields_to=taps)
    await queue_work(taps, [Priority.ANSWER] * 2, until=1)
    begun = await queue_work(updates, [Priority.PANEL] * 8, until=2)
    assert begun.count(Priority.PANEL) == backlog_module.PLACES_WHILE_YIELDING


async def test_a_place_that_is_given_up_early_goes_to_no_update_while_taps_wait(queue_work):
    taps = Backlog(times_of(), places=1, per_second=0)
    updates = Backlog(times_of(), places=3, per_second=0, yields_to=taps)
    async with updates.turn(Priority.TABLE) as give_up_place:
        await queue_work(updates, [Priority.PANEL] * 3, until=2)
        begun = await queue_work(taps, [Priority.ANSWER] * 2, until=3)
        give_up_place()
        await asyncio.sleep(0)
        assert begun.count(Priority.PANEL) == backlog_module.PLACES_WHILE_YIELDING
