import asyncio
from contextlib import ExitStack

import pytest

from cogs.ui.sync import queue as queue_module
from cogs.ui.sync.queue import WorkQueue
from cogs.ui.transport.limiter import Priority
from cogs.ui.transport.request_times import RequestTimes


@pytest.fixture
def queue_of(monkeypatch):
    """Return a function that makes a queue, after requests that took these seconds."""

    def make(at_once, *requests):
        monkeypatch.setattr(queue_module, "AT_ONCE", at_once)
        monkeypatch.setattr(queue_module, "FEWEST_AT_ONCE", 1)
        times = RequestTimes()
        for seconds in requests:
            times.note(seconds)
        return WorkQueue(times)

    return make


@pytest.fixture
async def wait(monkeypatch):
    """Stop the event loop's clock, and return a function that moves it on and lets all work run."""
    now = [asyncio.get_running_loop().time()]
    monkeypatch.setattr(asyncio.get_running_loop(), "time", lambda: now[0])

    async def move_on(seconds=0):
        now[0] += seconds
        for _ in range(10):
            await asyncio.sleep(0)

    return move_on


@pytest.fixture
async def queue_work(wait):
    """Return a function that queues work which never ends, and gives the priorities that began."""
    tasks, begun = [], []

    async def work(queue, priority):
        async with queue.turn(priority):
            begun.append(priority)
            await asyncio.Event().wait()

    async def add(queue, *priorities):
        tasks.extend(asyncio.create_task(work(queue, each)) for each in priorities)
        await wait()
        return begun

    yield add
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)


@pytest.mark.parametrize(("requests", "turns"), [([], 2), ([0.04, 0.2], 6), ([3, 0.001, 3], 2)])
async def test_latency_adds_turns_and_slow_requests_do_not(queue_of, queue_work, requests, turns):
    queue = queue_of(2, *requests)
    assert len(await queue_work(queue, *[Priority.TABLE] * 10)) == turns
    assert queue.is_busy


async def test_work_that_hangs_makes_way_for_the_next_and_redrawing_comes_last(
    queue_of, queue_work, wait
):
    queued = [Priority.TABLE, Priority.REDRAW, Priority.TABLE, Priority.PANEL]
    begun = await queue_work(queue_of(1), *queued)
    for _ in range(3):
        await wait(1.01)
    assert begun == [Priority.TABLE, Priority.PANEL, Priority.TABLE, Priority.REDRAW]


@pytest.mark.parametrize(("waited", "second"), [(9, Priority.PANEL), (11, Priority.TABLE)])
async def test_a_table_does_not_wait_for_ever_behind_new_panels(
    queue_of, queue_work, wait, monkeypatch, waited, second
):
    monkeypatch.setattr(queue_module, "LONGEST_HOLD", 20)
    queue = queue_of(1, 0.001, *[9] * 20)
    await queue_work(queue, Priority.TABLE, Priority.TABLE)
    await wait(waited)
    begun = await queue_work(queue, Priority.PANEL)
    await wait(20)
    assert begun[:2] == [Priority.TABLE, second]


async def test_while_all_requests_are_slow_work_keeps_its_turn(queue_of, queue_work, wait):
    begun = await queue_work(queue_of(1, 0.001, *[3] * 20), Priority.TABLE, Priority.TABLE)
    await wait(8)
    assert len(begun) == 1


@pytest.mark.parametrize(("answers", "turns"), [(0, 3), (1, 2), (9, 1)])
async def test_updates_make_room_for_answers_but_never_stop(queue_of, queue_work, answers, turns):
    queue = queue_of(3)
    with ExitStack() as stack:
        for _ in range(answers):
            stack.enter_context(queue.answering())
        assert len(await queue_work(queue, *[Priority.PANEL] * 5)) == turns


async def test_a_turn_that_ends_goes_to_no_update_while_answers_need_the_room(
    queue_of, queue_work, wait
):
    queue = queue_of(2)
    with ExitStack() as stack:
        async with queue.turn(Priority.TABLE):
            begun = await queue_work(queue, Priority.PANEL, Priority.PANEL)
            stack.enter_context(queue.answering())
        await wait()
        assert len(begun) == 1
