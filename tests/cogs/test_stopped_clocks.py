"""A clock stands still while Discord fails, though its gateway is up."""

import pytest

from bot.clock import HOUR, MINUTE
from tests.cogs.test_people import duel, now

pytestmark = pytest.mark.usefixtures("blank_pictures")


def fail(server, *paths):
    for method in ("POST", "PATCH", "DELETE"):
        for path in paths or ["*"]:
            server.env.inject_error(method, path, status=503, times=None)


def has_timed_out(server):
    return any("out of time" in each.text for each in server.messages)


@pytest.mark.slow
@pytest.mark.parametrize("used", [0, 30, 240, 299])
async def test_eleven_minutes_of_503_cost_no_turn(server, used):
    maker, _, _ = await duel(server)
    await server.world.wait(used)
    fail(server)
    await server.world.wait(11 * MINUTE)
    server.env.backend.faults.clear()
    while f"<t:{now(server) + 300}:R>" not in server.messages[-1].text:
        assert not has_timed_out(server)
        await server.world.wait(1)
    await server.world.wait(20)
    assert "Your turn" in maker.dms[-1].text
    await server.world.wait(279)
    assert not has_timed_out(server)
    await server.world.wait(2)
    assert has_timed_out(server)


@pytest.mark.parametrize(("channels", "least", "most"), [(2, 20, 62), (1, 0, 0)])
async def test_a_spell_that_only_other_tables_met_is_given_back_unless_it_is_one_channels(
    server, channels, least, most
):
    _, _, table = await duel(server, pace="relaxed")
    others = server.people("Cy", "Dee")[:channels]
    for person in others:
        await person.command("codebreaker solo", server.guild.create_text_channel(person.name))
    await server.world.wait(HOUR)
    before = table.fresh().text
    fail(server, "/channels/*")
    for person in others:
        await person.command_in_dm("codebreaker guess", code="1111")
    await server.world.wait(62)
    server.env.backend.faults.clear()
    await server.world.wait(5 * MINUTE)
    deadline = [int(each.split("<t:")[1][:10]) for each in (before, server.messages[-1].text)]
    assert least <= deadline[1] - deadline[0] <= most


async def test_one_failed_request_stops_no_clock(server):
    maker, _, _ = await duel(server)
    server.env.inject_error("POST", "/channels/*", status=503, times=1)
    await server.world.wait(300)
    assert has_timed_out(server)
    assert "Your code is" in maker.dms[-1].text


@pytest.mark.sweep(every=3)
@pytest.mark.parametrize("code", [50007, 50278, 20026])
async def test_a_player_whose_dms_are_refused_still_has_a_clock(server, code):
    maker, _, _ = await duel(server)
    for method in ("POST", "PATCH"):
        path = f"/channels/{maker.actor.user.dm_channel.id}/*"
        server.env.inject_error(method, path, status=403, code=code, times=None)
    await server.world.wait(300)
    assert has_timed_out(server)
