"""A turn gets back the time for which its message waited in the bot's own queue."""

import re
from random import Random

import pytest

from bot.clock import HOUR
from cogs.ui.transport.limiter import Priority
from tests.cogs.test_people import duel, now, tokken
from tests.players import play_card, tap_code, with_turn

pytestmark = pytest.mark.usefixtures("blank_pictures")


def has_timed_out(server):
    return any("out of time" in each.text for each in server.messages)


async def times_out_after(server, seconds):
    await server.world.wait(seconds - 1)
    is_early = has_timed_out(server)
    await server.world.wait(2)
    return has_timed_out(server) and not is_early


async def tokken_turn(server, begin_jam):
    """Returns the player whose turn begins just as the queue jams."""
    *people, _ = await tokken(server)
    rng = Random(1)
    for person in people:
        await play_card(person, person.dms[-1], rng)
    ((mover, panel),) = with_turn(people, "card")
    begin_jam()
    await play_card(mover, panel, rng)
    assert with_turn([mover], "card") == []
    return people[people[0] is mover]


@pytest.mark.sweep(every=3)
@pytest.mark.parametrize("waited", [60, 119, 500])
async def test_a_whole_turn_begins_when_its_panel_leaves_the_queue(server, jam, waited):
    player = await tokken_turn(server, lambda: jam(waited))
    await server.world.wait(waited)
    assert player.dms[-1].offers("card")
    assert await times_out_after(server, 120)


async def test_a_late_table_gives_nothing_to_a_player_who_has_their_panel(server, jam):
    await tokken_turn(server, lambda: jam(60, [Priority.TABLE]))
    assert await times_out_after(server, 120)


@pytest.mark.sweep(every=2)
@pytest.mark.parametrize("waited", [100, 400])
async def test_a_breaker_gets_back_the_time_for_which_the_table_waited(server, jam, waited):
    maker, _, _ = await duel(server)
    jam(waited, [Priority.TABLE])
    began = now(server)
    await maker.command("codebreaker secret", code="6655")
    await server.world.wait(waited + 299)
    assert f"Time is up <t:{began + waited + 300}:R>" in server.messages[-1].text
    assert await times_out_after(server, 1)


async def test_nobody_is_timed_out_while_the_call_to_their_turn_waits(server, jam):
    maker, _, _ = await duel(server)
    jam(HOUR, [Priority.PANEL])
    await server.world.wait(HOUR)
    assert not has_timed_out(server)
    assert maker.dms[-1].offers("peg")
    await server.world.wait(301)
    assert has_timed_out(server)


@pytest.mark.sweep(every=2)
@pytest.mark.parametrize("restarts", [False, True])
async def test_a_late_panel_shows_a_whole_turn_and_a_restart_keeps_it(server, jam, restarts):
    player = await tokken_turn(server, lambda: jam(100))
    await server.world.wait(100)
    assert f"<t:{now(server) + 120}:R>" in player.dms[-1].text
    if restarts:
        await server.world.restart()
    assert await times_out_after(server, 120)


async def test_a_stop_while_a_panel_waits_costs_its_player_no_time(server, jam, monkeypatch):
    monkeypatch.setattr("bot.client.SHUTDOWN_SECONDS", 0)
    await tokken_turn(server, lambda: jam(110))
    await server.world.wait(109)
    await server.world.restart(down_for=5)
    assert await times_out_after(server, 120)


async def test_a_wait_adds_no_redraw_and_a_move_in_time_no_write(server, jam):
    maker, breaker, table = await duel(server)
    jam(15)
    await maker.command("codebreaker secret", code="6655")
    deadline, before = now(server) + 15 + 300, len(server.env.http_requests)
    await server.world.wait(19)
    version = (await server.world.app.tables.get(1)).match.version
    assert sum(str(deadline) in repr(each.json) for each in server.env.http_requests[before:]) == 1
    assert re.findall(r"Time is up <t:(\d+)", table.fresh().text) == [str(deadline)]
    await breaker.command("codebreaker guess", code="1111")
    assert (await server.world.app.tables.get(1)).match.version == version + 1
    assert await times_out_after(server, 300)


async def test_a_players_own_taps_win_them_no_time(server, jam):
    maker, breaker, table = await duel(server)
    await maker.command("codebreaker secret", code="6655")
    jam(250)
    await tap_code(breaker, table, "1111")
    await server.world.wait(30)
    for _ in range(9):
        jam(19, [Priority.ANSWER])
        breaker.send_tap(table.fresh(), table.fresh().labels[0])
        await server.world.wait(20)
    assert await times_out_after(server, 300 - 30 - 9 * 20)


async def test_a_player_who_fetches_their_panel_gets_back_only_the_time_until_then(server, jam):
    player = await tokken_turn(server, lambda: jam(80))
    await server.world.wait(30)
    assert (await player.tap(server.messages[-1], "My hand")).message.offers("card")
    assert await times_out_after(server, 120)


async def test_a_move_that_was_tapped_in_time_is_not_timed_out_in_the_queue(server, jam):
    maker, breaker, table = await duel(server)
    await maker.command("codebreaker secret", code="6655")
    for peg in "1234":
        await breaker.tap(table, peg)
    await server.world.wait(295)
    jam(10, [Priority.ANSWER])
    breaker.send_tap(table.fresh(), table.fresh().offers("submit")[0]["custom_id"])
    await server.world.wait(20)
    assert "1234" in table.fresh().alts[0]
    assert not has_timed_out(server)


async def test_closed_dms_stop_no_clock_beyond_the_wait(server, jam):
    def close_dms_and_jam():
        server.env.inject_error("POST", "/channels/*/messages", status=403, code=50007, times=1)
        jam(60)

    await tokken_turn(server, close_dms_and_jam)
    assert await times_out_after(server, 180)
