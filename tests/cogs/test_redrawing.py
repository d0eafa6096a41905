"""After a long stop, people who are playing now come before the tables that wait to be redrawn."""

import pytest

from bot.clock import DAY, HOUR
from cogs.ui.transport.limiter import Priority
from tests.players import start_table

pytestmark = pytest.mark.usefixtures("blank_pictures")


@pytest.fixture
async def old_tables(world, server):
    """Sixteen lobbies in one channel, oldest first."""
    guest, tables = server.person("Guest"), []
    for number in range(16):
        host = server.person(f"Host{number}")
        tables.append(
            (await host.command("codebreaker duel", opponent=guest, pace="relaxed")).message
        )
        await world.wait(1)
    return tables


def redrawn(tables):
    return [not each.exists or each.fresh().text != each.text for each in tables]


@pytest.mark.slow
async def test_redrawing_takes_one_table_at_a_time_and_the_newest_first(world, old_tables):
    before = len(world.counted_requests())
    await world.restart(down_for=3 * DAY)
    await world.wait(60)
    assert all(redrawn(old_tables))
    edited = [int(each.path.split("/")[-1]) for each in world.counted_requests()[before:]]
    assert edited == [each.id for each in reversed(old_tables)]


@pytest.mark.slow
async def test_play_goes_on_while_redrawing_waits(world, server, old_tables, jam):
    jam(3 * DAY + 30, [Priority.REDRAW])
    await world.restart(down_for=3 * DAY)
    ada = server.person("Ada")
    table = (await ada.command("codebreaker solo")).message
    await ada.command("codebreaker guess", code="1111")
    assert "1111: " in table.fresh().alts[0]
    assert not any(redrawn(old_tables))
    await world.wait(60)
    assert all(redrawn(old_tables))


async def test_timers_of_unattended_tables_leave_requests_for_those_who_play(world, server, jam):
    hosts = server.people(*(f"Host{number}" for number in range(6)))
    guest = server.person("Guest")
    lobbies = [(await host.command("codebreaker duel", opponent=guest)).message for host in hosts]
    await world.wait(60)
    await world.restart()
    jam(HOUR - 60 + 2, [Priority.REDRAW])
    await world.wait(HOUR - 60 + 0.5)
    ada = server.person("Ada")
    await start_table(ada, "tokken play")
    assert ada.dms[-1].offers("card")
    assert not any(redrawn(lobbies))
    await world.wait(3)
    assert all(redrawn(lobbies))


@pytest.mark.sweep(every=2)
@pytest.mark.parametrize("waiting", [4, 16])
async def test_a_result_that_a_stop_held_up_goes_first(world, server, waiting):
    ada = server.person("Ada")
    table = (await ada.command("codebreaker solo")).message
    question = (await ada.tap(table, "Give up")).message
    server.env.inject_error("POST", "/channels/*/messages", status=503, times=None)
    await ada.tap(question, "Give up")
    await world.wait(1)
    guest = server.person("Guest")
    for host in server.people(*(f"Host{number}" for number in range(waiting))):
        await host.command("codebreaker duel", opponent=guest)
    server.env.backend.faults.clear()
    assert not any(each.offers("rematch") for each in server.messages)
    await world.restart(down_for=60)
    assert sum(bool(each.offers("rematch")) for each in server.messages) == 1
