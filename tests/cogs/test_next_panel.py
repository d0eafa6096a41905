"""A panel opens at once for a substitute, and for the next table that waits."""

from random import Random

import pytest

from bot.clock import HOUR
from tests.cogs.test_people import pass_card, tokken
from tests.players import leave, play_with_substitute, start_table

pytestmark = pytest.mark.usefixtures("blank_pictures")


@pytest.mark.slow
@pytest.mark.parametrize("has_dms", [True, False])
async def test_a_substitute_gets_one_panel_in_the_channel_and_can_play_from_it(server, has_dms):
    ada, bob, table = await tokken(server, short=True)
    await leave(bob)
    cy = server.person("Cy")
    if not has_dms:
        cy.close_dms()
    await cy.tap(table, "Play as Blue")
    (panel,) = [each for each in cy.sees() if each.is_private and each.alts]
    assert "Your cards" in panel.alts[-1]
    assert not table.fresh().offers("card")
    await play_with_substitute([ada], cy, Random(1))
    assert "**Cy** joined as a substitute" in server.messages[-1].text


async def test_next_table_opens_the_most_urgent_turn_from_a_dm_until_none_waits(server):
    ada, bob = server.people("Ada", "Bob")
    tables = []
    for _ in range(4):
        tables.append(await start_table(ada, "tokken play", bob, pace="relaxed"))
        await server.world.wait(HOUR)
    await bob.tap(tables[1], "Pause")
    assert "Next table" not in ada.dms[-1].labels
    await pass_card(ada)
    await start_table(ada, "tokken play", bob)
    await server.world.restart()

    panel = next(each for each in ada.dms if "table 4" in each.text)
    for number in (5, 1, 3):
        opened = (await ada.tap(panel, "Next table")).message
        assert f"table {number}" in opened.text
        moved = (await ada.tap(opened, opened.offers("card")[0])).message
        assert ("Next table" in moved.labels) == (number != 5)
    assert "No table is waiting" in (await ada.tap(moved, "Next table")).refusal


async def test_a_turn_in_another_server_is_linked_to_from_a_channel(server):
    ada, bob, table = await tokken(server, pace="relaxed")
    await pass_card(ada)
    panel = (await ada.tap(table, "My hand")).message
    other, actor = server.world.server(), ada.actor
    ada.actor, ada.server = other.guild.add_member(actor.user), other
    await start_table(ada, "tokken play", other.person("Cy"))
    ada.actor, ada.server = actor, server
    answer = await ada.tap(panel, "Next table")
    assert "not in this server" in answer.refusal
    assert f"/{other.guild.id}/{other.channel.id}/" in answer.text
    assert (
        "No table is waiting" in (await server.person("Fan").tap_late(table, "sk:next-table")).text
    )
    assert "table 1" in (await bob.tap_late(table, "sk:next-table")).refusal
