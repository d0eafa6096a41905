"""The gentle pace is live, with ten minutes a turn, wherever a pace can be chosen."""

import pytest

from bot.clock import MINUTE
from tests.cogs.test_people import duel
from tests.harness import server_settings
from tests.players import start_table, with_turn

pytestmark = pytest.mark.usefixtures("blank_pictures")


async def test_a_gentle_turn_takes_ten_minutes_and_is_called_like_a_live_one(server, world):
    maker, _, table = await duel(server, pace="gentle")
    assert "gentle" in table.fresh().text
    await world.wait(7.5 * MINUTE - 1)
    called = maker.dms[-1].id
    await world.wait(2)
    assert maker.dms[-1].id != called
    await world.wait(2.5 * MINUTE - 2)
    assert with_turn([maker], "peg")
    await world.wait(2)
    assert not with_turn([maker], "peg")


async def test_a_server_can_make_it_the_default_for_tables_and_tournaments(server):
    ada, bob = server.person("Ada", manage_guild=True), server.person("Bob")
    await ada.pick(await server_settings(ada), "gentle")
    table = await start_table(ada, "tokken play", bob)
    assert "A turn may take 10 minutes" in (await bob.tap(table, "Rules")).text
    usual = await ada.command("tournament create", game="tokken")
    assert "gentle" in usual.text
    assert "120 minutes" in usual.text
    shorter = await bob.command("tournament create", game="tokken", minutes=90)
    assert "gentle" in shorter.text
    assert "90 minutes" in shorter.text
