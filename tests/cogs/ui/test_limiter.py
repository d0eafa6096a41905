import asyncio

from cogs.ui.transport.limiter import Priority, PriorityLimiter


async def visit(gate, priority, seen):
    async with gate.turn(priority):
        seen.append((priority, asyncio.get_running_loop().time()))


async def test_the_most_urgent_goes_first():
    gate, seen = PriorityLimiter(1), []
    async with gate.turn(Priority.REDRAW):
        visits = [asyncio.create_task(visit(gate, each, seen)) for each in reversed(Priority)]
        await asyncio.sleep(0)
        assert seen == []
    await asyncio.gather(*visits)
    assert [priority for priority, _ in seen] == list(Priority)


async def test_no_stretch_of_the_cooldown_sees_more_visits_than_it_allows():
    gate, seen = PriorityLimiter(3, cooldown=0.02), []
    await asyncio.gather(*(visit(gate, Priority.TABLE, seen) for _ in range(10)))
    times = [time for _, time in seen]
    assert min(later - first for first, later in zip(times, times[3:], strict=False)) >= 0.02


async def test_a_visit_cancelled_while_waiting_or_just_admitted_keeps_no_turn():
    gate, seen = PriorityLimiter(1), []
    async with gate.turn(Priority.TABLE):
        visits = [asyncio.create_task(visit(gate, Priority.TABLE, seen)) for _ in range(3)]
        await asyncio.sleep(0)
        visits[0].cancel()
    visits[1].cancel()
    await asyncio.wait_for(visits[2], 10)
    assert len(seen) == 1
