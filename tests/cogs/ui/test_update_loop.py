import asyncio
from types import SimpleNamespace

import pytest

from bot.tasks import Tasks
from cogs.ui.sync.update_loop import UpdateLoop
from cogs.ui.transport.failures import DeliveryError, Failure
from cogs.ui.transport.limiter import Priority, PriorityLimiter


class Watched:
    """A loop whose updates are counted, wait for `may_finish`, and raise `errors` in turn."""

    def __init__(self, *errors, goes_after=(), queue=None):
        self.updates, self.errors, self.priority = 0, list(errors), Priority.TABLE
        self.may_finish = asyncio.Event()
        self.may_finish.set()
        tools = SimpleNamespace(tasks=Tasks(), queue=queue or PriorityLimiter(9))
        self.loop = UpdateLoop(
            "match 1", tools, self.update, lambda: self.priority, goes_after=lambda: goes_after
        )

    async def update(self):
        self.updates += 1
        await self.may_finish.wait()
        if self.errors:
            raise self.errors.pop(0)

    async def settled(self):
        for _ in range(20):
            await asyncio.sleep(0)
        return self.updates, self.loop.is_current


async def test_wakes_during_an_update_add_up_to_one_more():
    watched = Watched()
    watched.may_finish.clear()
    for _ in range(5):
        watched.loop.wake()
        assert await watched.settled() == (1, False)
    watched.may_finish.set()
    assert await watched.settled() == (2, True)


async def test_a_held_loop_waits_and_runs_afterwards_only_if_woken_or_if_the_answer_failed():
    watched = Watched()
    with watched.loop.held():
        pass
    with watched.loop.held():
        assert await watched.settled() == (0, True)
        watched.loop.wake()
        assert await watched.settled() == (0, False)
    assert await watched.settled() == (1, True)
    with pytest.raises(KeyError), watched.loop.held():
        raise KeyError
    assert await watched.settled() == (2, True)


@pytest.mark.parametrize("error", [DeliveryError(Failure.TRANSIENT, retry_after=600), KeyError()])
async def test_after_a_failure_the_loop_is_behind_until_the_next_wake(error, expected_errors):
    expected_errors.append("Unexpected error while showing match 1")
    watched = Watched(error)
    watched.loop.wake()
    assert await watched.settled() == (1, False)
    watched.loop.wake()
    assert await watched.settled() == (2, True)


async def test_a_loop_lets_those_that_go_first_finish():
    panel = Watched()
    table = Watched(goes_after=[panel.loop])
    panel.may_finish.clear()
    table.loop.wake()
    panel.loop.wake()
    assert await table.settled() == (0, False)
    panel.may_finish.set()
    assert await table.settled() == (1, True)


async def test_a_loop_that_waits_for_its_turn_holds_no_lock_and_updates_once():
    queue = PriorityLimiter(1)
    watched = Watched(queue=queue)
    async with queue.turn(Priority.PANEL):
        for _ in range(3):
            watched.loop.wake()
            assert await watched.settled() == (0, False)
        assert not watched.loop.lock.locked()
    assert await watched.settled() == (1, True)


async def test_a_redraw_that_waits_moves_up_as_soon_as_someone_plays_there():
    queue = PriorityLimiter(1)
    first, second = Watched(queue=queue), Watched(queue=queue)
    async with queue.turn(Priority.PANEL):
        for each in first, second:
            each.priority = Priority.REDRAW
            each.may_finish.clear()
            each.loop.wake()
            await each.settled()
        second.priority = Priority.TABLE
        second.loop.wake()
        await second.settled()
    assert [await first.settled(), await second.settled()] == [(0, False), (1, False)]
    for each in first, second:
        each.may_finish.set()
    assert [await first.settled(), await second.settled()] == [(1, True), (1, True)]
