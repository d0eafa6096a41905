"""After a long stop, people who are playing now come before the tables that wait to be redrawn."""

import pytest

from bot.clock import DAY, HOUR
from cogs.ui.sync.mender import MATCHES_PER_CHANNEL, SHORT_BACKLOG
from tests.players import start_table

pytestmark = pytest.mark.usefixtures("blank_pictures")


@pytest.fixture
async def old_tables(world, server):
    """More lobbies than a short backlog in one channel, oldest first, after three days down."""
    guest, tables = server.person("Guest"), []
    for number in range(SHORT_BACKLOG + 4):
        host = server.person(f"Host{number}")
        tables.append(
            (await host.command("codebreaker duel", opponent=guest, pace="relaxed")).message
        )
        await world.wait(1)
    await world.restart(down_for=3 * DAY)
    return tables


def redrawn(tables):
    return [not each.exists or each.fresh().text != each.text for each in tables]


async def test_a_backlog_leaves_room_in_a_channel_and_takes_the_newest_first(world, old_tables):
    assert redrawn(old_tables[::-1]).index(False) == sum(redrawn(old_tables)) == MATCHES_PER_CHANNEL
    await world.wait(4)
    assert sum(redrawn(old_tables)) == MATCHES_PER_CHANNEL
    await world.wait(60)
    assert all(redrawn(old_tables))


async def test_a_backlog_waits_while_people_play_in_its_channel(world, server, old_tables):
    ada = server.person("Ada")
    await ada.command("codebreaker solo")
    for code in ("1111", "2222", "3333", "4444", "5555"):
        await world.wait(3)
        await ada.command("codebreaker guess", code=code)
    assert sum(redrawn(old_tables)) == MATCHES_PER_CHANNEL
    await world.wait(60)
    assert all(redrawn(old_tables))


async def test_timers_of_unattended_tables_leave_requests_for_those_who_play(make_world):
    async with make_world().running() as world:
        server = world.server()
        hosts = server.people(*(f"Host{number}" for number in range(6)))
        guest = server.person("Guest")
        lobbies = [
            (await host.command("codebreaker duel", opponent=guest)).message for host in hosts
        ]
        await world.wait(60)
        world.settings = world.settings.model_copy(update={"requests_per_second": 12})
        await world.restart()
        await world.wait(HOUR - 60 + 0.5)
        assert sum(redrawn(lobbies)) == 2
        ada = server.person("Ada")
        await start_table(ada, "tokken play")
        assert ada.dms[-1].offers("card")
        assert not all(redrawn(lobbies))
        await world.wait(3)
        assert all(redrawn(lobbies))


@pytest.mark.parametrize("waiting", [4, SHORT_BACKLOG + 4])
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
