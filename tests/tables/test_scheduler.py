"""Jobs that hang, or take minutes, hold up nothing but their own kind."""

import asyncio

import pytest

from bot.clock import DAY, HOUR, MINUTE
from bot.store import jobs
from bot.store.jobs import Job
from bot.tables import lobby
from bot.tables.outages import HEARTBEAT_SECONDS
from bot.tables.scheduler import AT_ONCE
from tests.tables.room import ANN, BOB, CAS, DUEL, SHORT
from tests.tables.test_clock import misses


async def add_slow_jobs(room, kind, count, seconds, overdue=0):
    """Return the subjects that have been started, in a list that grows."""
    started = []

    async def handler(subject):
        started.append(subject)
        await room.clock.sleep(seconds)
        await room.app.scheduler.schedule(Job(kind, subject), None)

    room.app.scheduler.register(kind, handler)
    async with room.database.transaction() as transaction:
        for subject in range(count):
            await jobs.put(transaction, Job(kind, subject), room.clock.now() - overdue)
    return started


async def computers_move_at_once(room):
    table = await room.match(SHORT, CAS)
    return list(table.to_move) == [table.player(CAS.id).seat]


@pytest.mark.sweep(every=2)
@pytest.mark.parametrize("overdue", [1, HOUR])
async def test_a_computer_moves_while_two_hundred_posts_hang(room, overdue):
    started = await add_slow_jobs(room, "post", 200, 30, overdue)
    room.app.scheduler.wake()
    await room.clock.settle()
    assert await computers_move_at_once(room)
    assert len(started) == AT_ONCE
    await room.clock.advance(4 * MINUTE)
    assert sorted(started) == list(range(200))


@pytest.mark.parametrize("overdue", [1, HOUR])
@pytest.mark.parametrize("each", [AT_ONCE - 1, 3 * AT_ONCE])
async def test_every_kind_starts_however_many_jobs_are_due_before_it(room, each, overdue):
    await room.lobby(DUEL, ANN)
    kinds = [await add_slow_jobs(room, kind, each, HOUR, overdue) for kind in "abcd"]
    room.app.scheduler.wake()
    await room.clock.settle()
    assert [len(started) for started in kinds] == [min(each, AT_ONCE)] * 4


async def test_a_time_out_comes_on_time_while_posts_hang(room):
    table = await room.match(DUEL, ANN, BOB)
    await add_slow_jobs(room, "post", 200, HOUR)
    room.app.scheduler.wake()
    assert misses(await room.wait(table, 299)) == 0
    assert misses(await room.wait(table, 1)) == 1


async def test_a_computer_moves_while_the_checks_before_many_time_outs_hang(room, monkeypatch):
    monkeypatch.setattr("bot.tables.scheduler.AT_ONCE", 2)
    room.app.deliveries.test_table = lambda table: room.clock.sleep(30)
    tables = [await room.match(DUEL, ANN, BOB) for _ in range(7)]
    await room.clock.advance(300)
    assert await computers_move_at_once(room)
    assert [misses(await room.latest(table)) for table in tables] == [0] * 7
    await room.clock.advance(30)
    assert [misses(await room.latest(table)) for table in tables] == [1] * 7


@pytest.mark.parametrize("later", [None, DAY])
async def test_a_job_of_ten_minutes_is_no_outage_and_the_heartbeat_goes_on(room, caplog, later):
    await room.app.scheduler.schedule(Job("copy", 1), later and room.clock.now() + later)
    await add_slow_jobs(room, "copy", 1, 10 * MINUTE)
    room.app.scheduler.wake()
    await room.clock.advance(9 * MINUTE)
    ((seen_at,),) = room.sql("SELECT seen_at FROM heartbeat")
    assert room.clock.now() - seen_at <= HEARTBEAT_SECONDS
    await room.clock.advance(2 * MINUTE)
    assert room.sql("SELECT * FROM jobs WHERE kind = 'copy' AND subject = 0") == []
    assert "frozen" not in caplog.text


async def test_a_freeze_during_a_long_job_is_still_noticed(room, caplog):
    await add_slow_jobs(room, "copy", 1, 10 * MINUTE)
    room.app.scheduler.wake()
    await room.clock.settle()
    room.clock.time += MINUTE
    await room.clock.advance(0)
    assert "frozen" in caplog.text


async def test_a_computer_waits_for_one_job_of_all_the_others_that_want_its_worker(room):
    queue, reviewed = asyncio.Lock(), []
    may_go_on, computer_has_asked = asyncio.Event(), asyncio.Event()

    async def worker(function, *arguments):
        if function != reviewed.append:
            computer_has_asked.set()
            function, arguments = choose, (function, *arguments)
        async with queue:
            await may_go_on.wait()
            return function(*arguments)

    def choose(function, *arguments):
        reviewed.append("move")
        return function(*arguments)

    room.think = worker
    await room.restart()
    table = await room.lobby(SHORT, CAS)
    reviews = asyncio.gather(*(room.app.think(reviewed.append, each) for each in range(20)))
    await room.tables.act(table.id, CAS, lobby.start)
    await computer_has_asked.wait()
    may_go_on.set()
    await reviews
    await room.clock.settle()
    assert reviewed.index("move") == 1
