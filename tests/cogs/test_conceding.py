"""A team concedes when all its people agree, and that is a result like any other."""

from random import Random

import pytest

from bot.clock import MINUTE
from tests.cogs.test_people import pass_card
from tests.players import confirm, leave, play_tokken, start_table

pytestmark = pytest.mark.usefixtures("blank_pictures")


async def concede(person, table):
    return await confirm(person, await person.tap(table, "Concede"))


async def play_past_the_early_hands(server, people):
    rng = Random(1)
    while (await server.world.app.tables.get(1)).is_early:
        await play_tokken(people, rng, turns=1)


async def rating_steps(server, people):
    app = server.world.app
    changes = await app.community.stats.rating_changes(await app.tables.get(1))
    return [changes[each.id].after - 1000 if each.id in changes else None for each in people]


async def outcomes(server, people):
    rows = await server.world.app.database.reader.rows("SELECT user_id, outcome FROM scores")
    return [dict(map(tuple, rows)).get(each.id) for each in people]


@pytest.mark.slow
async def test_a_concession_waits_for_the_partner_and_then_is_a_rated_result(server):
    ada, bob, cy = people = server.people("Ada", "Bob", "Cy")
    table = await start_table(ada, "tokken play", bob, cy)
    await play_past_the_early_hands(server, people)
    question = await ada.tap(table, "Concede")
    assert "Tokken, table 1" in question.refusal
    assert "**Cy** has to agree first" in question.text
    await confirm(ada, question)
    await server.world.restart()
    assert "**Ada** would like your team to concede" in cy.dms[-1].text
    await bob.tap(table, "My hand")
    assert not any("concede" in each.text for each in (*bob.sees(), *bob.dms))

    question = await cy.tap(cy.dms[-1], "Concede too")
    assert "It ends at once" in question.text
    await confirm(cy, question)
    verdict = "### **Bob** and **Normal bot 4** win, as **Ada** and **Cy** conceded"
    result = server.messages[-1]
    assert all(verdict in each.text for each in (result, bob.dms[-1]))
    assert "This match is over" in table.fresh().text
    assert await outcomes(server, people) == ["lost", "won", "lost"]
    lost, won, also_lost = await rating_steps(server, people)
    assert lost == also_lost < 0 < won

    await server.world.restart()
    replay = (await bob.tap(result, "Replay")).message
    assert "conceded" not in replay.text
    assert verdict in (await bob.tap(replay, "Last")).text
    assert "conceded" not in (await bob.tap(replay, "Back")).text
    assert "1/1 won" in (await bob.command("leaderboard", game="tokken")).text


async def test_an_early_concession_costs_rating_and_gives_none(server):
    ada, bob = people = server.people("Ada", "Bob")
    await concede(ada, await start_table(ada, "tokken play", bob))
    lost, won = await rating_steps(server, people)
    assert (lost < 0, won) == (True, None)
    assert await outcomes(server, people) == ["lost", "won"]
    assert "**Bob**: no change of rating" in server.messages[-1].text


async def test_a_wish_ends_with_a_move_or_a_teammates_no_but_not_a_rivals(server):
    ada, bob, cy, fan = server.people("Ada", "Bob", "Cy", "Fan")
    table = await start_table(ada, "tokken play", bob, cy)
    assert "don't have a seat" in (await fan.tap(table, "Concede")).refusal
    assert "don't have a seat" in (await fan.tap_late(table, "sk:concede:1:end")).refusal
    await concede(ada, table)
    await bob.tap_late(table, "sk:dont-concede:1")
    await cy.tap(cy.dms[-1], "Don't concede")
    assert "concede" not in ada.dms[-1].text

    await concede(ada, table)
    question = await cy.tap(cy.dms[-1], "Concede too")
    await pass_card(ada)
    assert "Concede too" not in cy.dms[-1].labels
    assert "**Ada** has to agree first" in (await confirm(cy, question)).text
    assert "concede" not in ada.dms[-1].text


async def test_nobody_concedes_for_a_partner_who_is_away(server):
    ada, bob, cy = server.people("Ada", "Bob", "Cy")
    table = await start_table(ada, "tokken play", bob, cy)
    while "**Cy** is away" not in table.fresh().text:
        await play_tokken([ada, bob], Random(1))
        await server.world.wait(2 * MINUTE)
    assert "has to agree" in (await ada.tap_late(table, "sk:concede:1:end")).text
    await concede(ada, table)
    assert table.fresh().offers("panel")
    await leave(cy)
    assert "as **Ada** conceded" in server.messages[-1].text


async def test_a_substitute_alone_cannot_hand_out_a_win(server):
    ada, bob, cy = server.people("Ada", "Bob", "Cy")
    table = await start_table(ada, "tokken play", bob)
    await leave(bob)
    await cy.tap(table, "Play as Blue")
    assert "only substitutes" in (await cy.tap(table, "Concede")).refusal
    assert "only substitutes" in (await cy.tap_late(table, "sk:concede:1:end")).refusal


@pytest.mark.slow
async def test_of_three_teams_of_people_the_other_two_play_on(server):
    ada, bob, cy = people = server.people("Ada", "Bob", "Cy")
    table = await start_table(ada, "tokken play", bob, cy, seats=6)
    await play_past_the_early_hands(server, people)
    question = await ada.tap(table, "Concede")
    assert "the others play on" in question.text
    await confirm(ada, question)
    assert await outcomes(server, people) == [None] * 3
    await concede(bob, table)
    assert (await server.world.app.tables.get(1)).is_running, "Cy has yet to beat the computers"
    await concede(cy, table)
    assert await outcomes(server, people) == ["lost"] * 3


async def test_whoever_concedes_while_others_play_on_has_conceded_and_not_left(server):
    ada, bob, cy = server.people("Ada", "Bob", "Cy")
    table = await start_table(ada, "tokken play", bob, cy, seats=3)
    await concede(ada, table)
    assert "🚪 **Ada** conceded. A computer plays" in table.fresh().text
    assert "You have conceded this match." in ada.dms[-1].text
    assert "You conceded this match" in (await ada.tap(table, "My hand")).refusal
    await leave(bob)
    assert "🚪 **Bob** left. A computer plays" in table.fresh().text
    await concede(cy, table)
    assert server.messages[-1].text.startswith("### **Cy** conceded\n")


async def test_whoever_only_asked_to_concede_and_then_leaves_has_left(server):
    ada, bob, cy = server.people("Ada", "Bob", "Cy")
    table = await start_table(ada, "tokken play", bob, cy)
    await concede(ada, table)
    await leave(ada)
    assert "🚪 **Ada** left." in table.fresh().text


@pytest.mark.slow
async def test_a_concession_leaves_a_player_told_why_they_sat_out(server):
    ada, bob = people = server.people("Ada", "Bob")
    table, rng = await start_table(ada, "tokken play", bob), Random(3)
    while not (await server.world.app.tables.get(1)).view(0).discarded:
        await play_tokken(people, rng, turns=1)
    await concede(bob, table)
    assert "**You had no move** with" in ada.dms[-1].text


async def test_practice_says_that_it_costs_nothing_and_a_duel_is_resigned_instead(server):
    ada, bob = server.people("Ada", "Bob")
    table = await start_table(ada, "tokken play", seats=6, practice=True)
    assert "leaves your own record as it is" in (await ada.tap(table, "Concede")).text
    await concede(ada, table)
    assert server.messages[-1].text.startswith("### **Ada** conceded\n")
    assert await outcomes(server, [ada]) == [None]
    duel = await start_table(ada, "codebreaker duel", bob)
    assert "Concede" not in duel.labels
    assert "No team can concede" in (await ada.tap_late(duel, "sk:concede:2:end")).refusal


async def test_the_channel_hears_of_a_concession_in_a_tables_own_thread(server):
    await server.world.app.preferences.change_guild(server.guild.id, uses_threads=True)
    ada = server.person("Ada")
    await start_table(ada, "tokken play")
    await confirm(ada, await ada.tap_late(ada.dms[-1], "sk:ask-concede:1"))
    assert (await server.world.app.tables.get(1)).venue.kind == "own-thread"
    assert "as **Ada** conceded" in server.messages[-1].text


async def test_a_match_in_the_bots_dm_is_conceded_and_its_rematch_shows_the_score(server):
    ada = server.person("Ada")
    panel = (await ada.command_in_dm("tokken play")).message
    await concede(ada, panel)
    assert "conceded" in panel.fresh().text
    assert "the computers **1**" in (await ada.tap(panel, "Rematch")).text
