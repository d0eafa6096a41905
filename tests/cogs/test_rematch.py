"""A rematch starts when all have accepted, and keeps the score of its series."""

import pytest
from discord import ChannelType

from bot.clock import HOUR, MINUTE
from tests.cogs.test_conceding import concede
from tests.cogs.test_hosting import change, stored
from tests.cogs.test_venues import thread_in
from tests.players import break_code, end_table, leave, play_duel, start_table

pytestmark = pytest.mark.usefixtures("blank_pictures")


async def conceded_match(server, *names):
    """Returns its result, and the people. Bob's team loses."""
    people = server.people("Ada", "Bob", *names)
    await concede(people[1], await start_table(people[0], "tokken play", *people[1:]))
    return server.messages[-1], *people


async def test_the_last_to_accept_starts_it_and_the_score_runs_on(server):
    first, ada, bob, cy = await conceded_match(server, "Cy")
    assert "Series" not in first.text
    lobby = (await bob.tap(first, "Rematch")).message
    assert "Series: Ada and Cy **1** · Bob **0**" in lobby.text
    assert "starts when all have accepted" in lobby.text
    assert (await ada.tap(lobby, "Join")).message.offers("start")
    await server.world.restart()
    assert "The rematch has begun" in (await cy.tap(cy.dms[-1], "Rematch")).refusal
    assert lobby.fresh().offers("panel")
    assert "Series: Ada and Cy **1** · Bob **0**" in lobby.fresh().text
    await concede(bob, lobby)
    assert "Series: Ada and Cy **2** · Bob **0**" in server.messages[-1].text


async def test_an_older_result_neither_forks_the_series_nor_forgets_a_loss(server):
    first, ada, bob = await conceded_match(server)
    for wins in (1, 2, 3):
        lobby = (await bob.tap(first, "Rematch")).message
        assert f"Ada **{wins}** · Bob **0**" in lobby.text
        await ada.tap(ada.dms[-1], "Rematch")
        await concede(bob, lobby)


@pytest.mark.slow
async def test_a_draw_counts_and_a_match_with_no_result_does_not(server):
    ada, bob = people = server.person("Ada", manage_messages=True), server.person("Bob")
    await play_duel(people, await start_table(ada, "codebreaker duel", bob), ("1234", "1234"))
    result = server.messages[-1]
    for _ in range(2):
        lobby = (await ada.tap(result, "Rematch")).message
        assert "Series: Ada **0** · Bob **0** · 1 draw" in (await bob.tap(lobby, "Join")).text
        await end_table(ada)


async def test_someone_alone_has_a_series_against_the_computers(server):
    ada = server.person("Ada")
    table = await start_table(ada, "tokken play", seats=6)
    for losses in (1, 2):
        await concede(ada, table)
        await ada.tap(server.messages[-1], "Rematch")
        table = server.messages[-1]
        assert f"Series: Ada **0** · the computers **{losses}**" in table.text


async def test_with_other_people_it_waits_for_the_host_and_shows_no_score(server):
    result, ada, bob, cy = await conceded_match(server, "Cy")
    lobby = (await ada.tap(result, "Rematch")).message
    await cy.tap(lobby, "Decline")
    waiting = (await bob.tap(lobby, "Join")).text
    assert "**Ada** taps **Start**" in waiting
    assert "Series" not in waiting
    assert "Series: Ada and Cy **1**" in (await cy.tap(lobby, "Join")).text


async def test_after_a_substitution_it_says_why_there_is_no_score(server):
    ada, bob, cy = server.people("Ada", "Bob", "Cy")
    table = await start_table(ada, "tokken play", bob)
    await leave(bob)
    await cy.tap(table, "Play as Blue")
    await concede(ada, table)
    lobby = (await ada.tap(server.messages[-1], "Rematch")).message
    assert "New sides, so a new series." in lobby.text
    assert "New sides, so a new series." in (await cy.tap(lobby, "Join")).text
    await concede(ada, lobby)
    again = (await ada.tap(server.messages[-1], "Rematch")).text
    assert "Series: Ada **0** · Cy **1**" in again
    assert "New sides" not in again


@pytest.mark.sweep(every=4)
@pytest.mark.parametrize("takes_dms", [True, False])
@pytest.mark.parametrize("in_dm", [True, False])
async def test_against_computers_it_opens_one_panel_where_it_was_asked_for(
    server, in_dm, takes_dms
):
    ada = server.person("Ada")
    await concede(ada, await start_table(ada, "tokken play"))
    await server.world.app.preferences.change_user(ada.id, turns_by_dm=takes_dms)
    await ada.tap(ada.dms[-1] if in_dm else server.messages[-1], "Rematch")
    there = ada.dms if in_dm else ada.sees()
    assert [each.id for each in there if each.offers("card")] == [there[-1].id]
    assert "table 2" in there[-1].text


@pytest.mark.slow
async def test_a_duel_against_the_computer_can_be_played_where_it_was_asked_for(server):
    ada = server.person("Ada")
    await play_duel([ada], await start_table(ada, "codebreaker duel"))
    result, prompts = ada.dms[-1], set()
    for _ in range(4):
        await ada.tap(result, "Rematch")
        assert ada.dms[-1].offers("peg")
        prompts.add(bool(server.messages[-1].offers("peg")))
        await leave(ada)
    assert prompts == {True, False}, "she began both as breaker and as maker"


async def test_a_stranger_who_sits_down_leaves_the_start_to_the_host(server):
    result, ada, bob = await conceded_match(server)
    lobby = (await ada.tap(result, "Rematch")).message
    await server.person("Dee").tap(lobby, "Join")
    assert (await bob.tap(lobby, "Join")).message.offers("start")


async def test_the_rematch_button_accepts_no_rules_that_it_did_not_show(server):
    result, ada, bob = await conceded_match(server)
    lobby = (await ada.tap(result, "Rematch")).message
    await change(ada, lobby, "Short game")
    assert "other rules now" in (await bob.tap(result, "Rematch")).refusal
    assert [each.name for each in (await stored(server, 2)).invited_players] == ["Bob"]


@pytest.mark.sweep(every=2)
@pytest.mark.parametrize(("wait", "misses"), [(MINUTE, True), (HOUR - MINUTE, False)])
async def test_a_late_acceptance_does_not_start_a_short_clock_on_the_other(server, wait, misses):
    result, ada, bob = await conceded_match(server)
    lobby = (await ada.tap(result, "Rematch")).message
    await server.world.wait(wait)
    await bob.tap(lobby, "Join")
    await server.world.wait(3 * MINUTE)
    assert ("**Ada** ran out of time" in ada.dms[-1].text) == misses


@pytest.mark.slow
async def test_nobody_is_seated_unasked_at_a_rematch_of_an_earlier_match_with_other_rules(server):
    ada, bob = people = server.people("Ada", "Bob")
    await play_duel(people, await start_table(ada, "codebreaker duel", bob))
    first_result = server.messages[-1]
    lobby = (await ada.tap(first_result, "Rematch")).message
    await change(ada, lobby, "Relaxed: a day a turn")
    await bob.tap(lobby, "Join")
    await ada.tap(lobby, "Start")
    await play_duel(people, lobby)
    second_result = server.messages[-1]
    await ada.tap(first_result, "Rematch")
    assert "The rematch has other rules" in (await bob.tap(second_result, "Rematch")).text
    assert (await server.world.app.tables.get(3)).is_lobby


async def test_a_rematch_is_offered_to_its_own_people_only(server):
    result, ada, bob, _ = await conceded_match(server, "Cy")
    await ada.tap(result, "Rematch")
    assert "**Dee** (host)" in (await server.person("Dee").command("tokken play")).text
    joined = await bob.tap((await bob.command("tokken play")).message, "Join #2")
    assert "the rematch begins when everyone has accepted" in joined.text


async def test_a_member_in_a_time_out_gets_no_rematch_from_their_dm(server, world):
    ada, bob = server.people("Ada", "Bob")
    await play_duel([ada, bob], await start_table(ada, "codebreaker duel", bob))
    world.env.backend.get_member(
        server.guild.id, ada.id
    ).timed_out_until = "2999-01-01T00:00:00+00:00"
    assert "may still play in" in (await ada.tap(ada.dms[-1], "Rematch")).refusal


async def test_nor_does_a_former_member_play_a_private_game_again(server):
    ada = server.person("Ada")
    await ada.command("codebreaker solo", private=True)
    panel = (await ada.command_in_dm("table show")).message
    await break_code(ada, panel)
    again = (await ada.tap(panel, "Play again")).message
    await break_code(ada, again)
    server.guild.remove_member(ada.actor)
    assert "may still play in" in (await ada.tap(again, "Play again")).refusal


@pytest.mark.sweep(every=2)
@pytest.mark.parametrize("kind", [ChannelType.public_thread, ChannelType.private_thread])
async def test_a_dm_proves_no_place_in_a_private_thread(server, world, kind):
    ada = server.person("Ada")
    lobby = (
        await ada.command("codebreaker duel", thread_in(server, server.channel, ada, kind))
    ).message
    await play_duel([ada], (await ada.tap(lobby, lobby.offers("start")[0])).message)
    await ada.tap(ada.dms[-1], "Rematch")
    assert bool(await world.app.tables.open_matches_of(ada.id)) == (
        kind is ChannelType.public_thread
    )
