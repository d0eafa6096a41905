"""What can't be undone asks first, and names its table."""

from random import Random

import pytest

from bot.clock import MINUTE
from tests.cogs.test_people import duel, pass_card, tokken
from tests.players import confirm, leave, play_duel, play_tokken, start_table

pytestmark = pytest.mark.usefixtures("blank_pictures")


async def test_table_leave_asks_and_keep_playing_changes_nothing(server):
    maker, _, table = await duel(server)
    await maker.command("codebreaker secret", code="6655")
    before, question = table.fresh().payload, await maker.command("table leave")
    assert "Codebreaker, table 1: **Ada** and **Bob**" in question.refusal
    assert "counts as a loss" in question.text
    await maker.tap(question.message, "Keep playing")
    assert table.fresh().payload == before


async def test_leaving_asks_again_if_it_is_no_longer_free(server):
    maker, _, table = await duel(server)
    question = await maker.command("table leave")
    assert "costs you nothing" in question.text
    await server.world.wait(5 * MINUTE)
    again = await confirm(maker, question)
    assert "counts as a loss" in again.text
    assert table.fresh().offers("peg")
    await maker.tap(again.message, "Leave")
    assert "resigned" in server.messages[-1].text


async def test_the_leave_button_of_the_first_release_still_leaves(server):
    maker, _, table = await duel(server)
    assert "You have left" in (await maker.tap_late(table, "sk:leave:1")).refusal


async def test_a_moderator_is_asked_and_must_still_be_one(server):
    ada, _, table = await tokken(server)
    mo = server.person("Mo", manage_messages=True)
    question = await mo.command("table end")
    assert "Tokken, table 1: **Ada** and **Bob**" in question.refusal
    assert question.message.labels == ["End it now", "Keep playing"]
    assert "Manage Messages" in (await ada.tap_late(table, "sk:end-now:1")).refusal
    assert table.fresh().payload == table.payload
    await confirm(mo, question)
    assert "**Mo** ended this match" in table.fresh().text


async def test_a_moderator_who_plays_can_simply_ask_the_others(server):
    mo, bob = server.person("Mo", manage_messages=True), server.person("Bob")
    table = await start_table(mo, "tokken play", bob)
    await mo.tap((await mo.command("table end")).message, "Ask the others")
    assert "**Mo** would like to end" in table.fresh().text
    assert "Agree to end" not in mo.dms[-1].labels
    await bob.tap(table, "Agree to end")
    assert "The players agreed" in table.fresh().text


async def test_ending_while_the_others_are_away_asks_and_claims_no_agreement(server):
    ada, _, table = await tokken(server)
    while "**Bob** is away" not in table.fresh().text:
        await play_tokken([ada], Random(1))
        await server.world.wait(2 * MINUTE)
    question = await ada.command("table end")
    assert "ends at once" in question.refusal
    assert table.fresh().offers("panel")
    await confirm(ada, question)
    assert (
        "**Ada** ended this match with no result, as everyone else was away" in table.fresh().text
    )


async def test_the_hosts_decline_asks_before_it_cancels(server):
    ada, bob = server.people("Ada", "Bob")
    lobby = (await ada.command("codebreaker duel", opponent=bob)).message
    question = await ada.tap(lobby, "Decline")
    assert "table 1" in question.refusal
    assert "that cancels it" in question.text
    await bob.tap(lobby, "Join")
    question = await confirm(ada, question)
    assert "**Bob** becomes its host" in question.text
    await ada.tap(question.message, "Leave")
    assert "**Bob** (host)" in lobby.fresh().text


async def test_a_guest_declines_and_a_lone_host_cancels_with_one_tap(server):
    ada, bob = server.people("Ada", "Bob")
    lobby = (await ada.command("codebreaker duel", opponent=bob)).message
    assert "Only the host" in (await bob.tap(lobby, "Cancel")).refusal
    assert "only its host" in (await bob.command("table end")).refusal
    assert "Cancel this table?" in (await ada.command("table end")).refusal
    assert "*free*" in (await bob.tap(lobby, "Decline")).text
    assert "**Ada** cancelled" in (await ada.tap(lobby, "Cancel")).text


@pytest.mark.slow
async def test_an_early_start_of_a_rematch_asks_before_a_computer_takes_the_seat(server):
    ada, bob = server.people("Ada", "Bob")
    await play_duel([ada, bob], await start_table(ada, "codebreaker duel", bob))
    lobby = (await ada.tap(server.messages[-1], "Rematch")).message
    question = await ada.tap(lobby, "Start")
    assert "table 2" in question.refusal
    assert "**Bob** hasn't answered yet" in question.text
    assert lobby.fresh().offers("join")
    assert "Only the host" in (await bob.tap_late(lobby, "sk:start-now:2")).refusal
    await confirm(ada, question)
    assert "computer: normal" in lobby.fresh().text


async def test_a_duels_round_can_be_given_up_by_its_breaker_once(server):
    maker, breaker, table = await duel(server, rounds=4)
    assert "Give up round" not in table.labels
    await maker.command("codebreaker secret", code="6655")
    assert "Only the player who is breaking" in (await maker.tap(table, "Give up round")).refusal
    question, spare = [await breaker.tap(table, "Give up round") for _ in range(2)]
    assert "table 1" in question.refusal
    assert "costs the breaker 11 points" in question.text
    assert "6655" in (await confirm(breaker, question)).text
    assert f"Round 1: **{breaker.name}** didn't break" in table.fresh().text

    await breaker.command("codebreaker secret", code="1234")
    await maker.command("codebreaker guess", code="1234")
    await maker.command("codebreaker secret", code="2211")
    assert "has moved on" in (await confirm(breaker, spare)).refusal
    assert "row 1 of 10" in table.fresh().text


async def test_a_table_in_a_server_that_removed_the_bot_is_left_from_another_for_free(server):
    ada, bob, _ = await tokken(server)
    await pass_card(ada)
    other = server.world.server()
    ada.actor, ada.server = other.guild.add_member(ada.actor.user), other
    assert "no open tables" in (await ada.command("table list")).refusal
    await server.world.app.community.sweeper.guild_removed(server.guild.id)
    assert "Tokken #1 · its server has removed me" in (await ada.command("table list")).refusal
    assert "cost you nothing" in (await leave(ada)).text
    assert await server.world.app.tables.open_matches_of(ada.id) == []
    assert len(await server.world.app.tables.open_matches_of(bob.id)) == 1


async def test_a_moderator_cannot_end_their_own_solo_to_keep_it_off_the_board(server):
    mo = server.person("Mo", manage_messages=True)
    table = (await mo.command("codebreaker solo")).message
    early = await mo.command("table end")
    await mo.command("codebreaker guess", code="1111")
    for answer in (await mo.command("table end"), await confirm(mo, early)):
        assert "the only person at this table" in answer.refusal
    assert table.fresh().offers("peg")
