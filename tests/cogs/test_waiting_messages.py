"""A table skips positions between computers, and so does a panel that nobody watches."""

from random import Random

import pytest

from cogs.ui.sync.player_plan import WATCHED_SECONDS
from tests.cogs.test_people import duel
from tests.players import break_code, play_card, start_table, tap_code, with_turn

pytestmark = pytest.mark.usefixtures("blank_pictures")

DELAY = 1.5


@pytest.fixture
async def world(make_world):
    async with make_world(computer_delay=DELAY).running() as running:
        yield running


def edits(world, message):
    return sum(str(message.id) in each.path for each in world.counted_requests())


async def until_turn(world, person):
    while not with_turn([person], "card"):
        await world.wait(DELAY)
    return person.dms[-1]


async def test_a_table_is_drawn_once_for_three_computers_and_a_panel_for_each(world, server):
    ada, rng = server.person("Ada"), Random(1)
    table = await start_table(ada, "tokken play")
    await play_card(ada, await until_turn(world, ada), rng)
    await world.wait(15 * 60)  # From now on the table is edited by its id, and not by a token.
    await play_card(ada, panel := await until_turn(world, ada), rng)
    assert table.fresh().text.endswith("**Normal bot 2** is to play")
    seen, before = {panel.fresh().text}, edits(world, table)
    for _ in range(3):
        await world.wait(DELAY)
        seen.add(panel.fresh().text)
    assert (len(seen), edits(world, table) - before) == (4, 1)
    assert panel.fresh().offers("card")
    assert table.fresh().text.endswith("**Ada** is to play")


async def test_a_table_of_six_is_never_more_than_three_moves_behind(world, server):
    ada, rng = server.person("Ada"), Random(1)
    table = await start_table(ada, "tokken play", seats=6)
    for _ in range(2):  # The first card is passed.
        await play_card(ada, await until_turn(world, ada), rng)
    for _ in range(4):
        await world.wait(DELAY)
    assert table.fresh().text.endswith("**Normal bot 6** is to play")


@pytest.mark.parametrize("code", ["6655", "1234"])
async def test_a_table_is_never_a_round_behind_and_shows_how_a_code_was_broken(world, server, code):
    ada = server.person("Ada")
    table = await start_table(ada, "codebreaker duel", rounds=4)
    await world.wait(DELAY)
    await break_code(ada, table)
    await ada.command("codebreaker secret", code=code)
    seen = [table.fresh().alts[0]]
    while not table.fresh().offers("peg"):
        await world.wait(DELAY)
        seen.append(table.fresh().alts[0])
    assert all(each != later for each, later in zip(seen, seen[2:], strict=False))
    assert "4 black" in seen[-2]


async def test_a_pause_and_its_end_show_at_once_while_computers_move(world, server):
    ada, bob = server.people("Ada", "Bob")
    table = await start_table(ada, "tokken play", bob)
    for person in (ada, bob):
        await play_card(person, person.dms[-1], Random(1))
    await world.wait(DELAY)
    while movers := with_turn([ada, bob], "card"):
        await play_card(*movers[0], Random(1))
    await ada.tap(ada.dms[-1], "Pause")
    assert table.fresh().offers("resume")
    await ada.tap(ada.dms[-1], "Resume")
    assert table.fresh().offers("pause")


async def test_a_table_does_not_wait_for_a_computer_that_takes_long(make_world):
    async with make_world("slow", computer_delay=10).running() as world:
        ada = world.server().person("Ada")
        table = await start_table(ada, "tokken play")
        for _ in range(2):  # The first card is passed.
            await play_card(ada, await until_turn(world, ada), Random(1))
        await world.wait(10)
        assert table.fresh().text.endswith("**Normal bot 3** is to play")


async def test_a_panel_follows_others_only_while_it_is_watched(world, server):
    maker, breaker, table = await duel(server, pace="relaxed")
    panel = (await tap_code(maker, maker.dms[-1], "6655")).message
    await tap_code(breaker, table, "1122")
    followed = panel.fresh().text
    assert followed != panel.text
    await world.wait(WATCHED_SECONDS)
    await tap_code(breaker, table, "3344")
    assert panel.fresh().text == followed
    assert (await maker.tap(panel, "Refresh")).text != followed


async def test_a_panel_is_drawn_once_for_computers_that_pass_their_cards_together(world, server):
    ada = server.person("Ada")
    await start_table(ada, "tokken play")
    await play_card(ada, ada.dms[-1], Random(1))
    before = len(world.env.http_requests)
    await world.wait(DELAY)
    written = [each for each in world.env.http_requests[before:] if each.method == "PATCH"]
    assert sum("hand.png" in str(each.json) for each in written) == 1
    assert " and got " in ada.dms[-1].text
