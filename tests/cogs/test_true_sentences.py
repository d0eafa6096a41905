"""What the bot says is so."""

from random import Random

import pytest

from bot.clock import DAY, HOUR, MINUTE
from tests.cogs.test_people import duel, tokken
from tests.players import confirm, leave, play_tokken, start_table

pytestmark = pytest.mark.usefixtures("blank_pictures")


async def test_two_time_outs_are_no_resignation(server):
    maker, breaker, _ = await duel(server)
    await maker.command("codebreaker secret", code="1234")
    await server.world.wait(10 * MINUTE)
    table, result = server.messages
    assert f"**{breaker.name}** has run out of time" in table.text
    assert f"**{maker.name}** wins, as **{breaker.name}** ran out of time" in result.text
    assert "resign" not in table.text + result.text


async def test_two_idle_weeks_against_the_computer_are_no_resignation(server):
    await start_table(server.person("Ada"), "codebreaker duel")
    await server.world.wait(14 * DAY)
    assert "**Ada** ran out of time" in server.messages[-1].text


async def test_an_early_resignation_says_why_the_winner_gains_nothing(server):
    maker, breaker, _ = await duel(server)
    await maker.command("codebreaker secret", code="6655")
    await leave(maker)
    result = server.messages[-1].text
    assert f"**{breaker.name}** wins, as **{maker.name}** resigned" in result
    assert f"**{breaker.name}**: no change of rating" in result
    assert f"**{maker.name}**: rating 9" in result


async def test_a_wish_to_end_goes_when_nobody_is_left_to_agree(server):
    ada, bob, table = await tokken(server)
    await ada.command("table end")
    asked = table.fresh()
    await leave(bob)
    for message in (table.fresh(), ada.dms[-1]):
        assert "Agree to end" not in message.labels
        assert "would like to end" not in message.text
    cy = server.person("Cy")
    await cy.tap(table, "Play as Blue")
    assert "Nobody is asking" in (await cy.tap_late(asked, "Agree to end")).refusal


async def test_a_draw_with_one_point_each(server):
    maker, breaker, _ = await duel(server)
    for hider, seeker in ((maker, breaker), (breaker, maker)):
        await hider.command("codebreaker secret", code="1234")
        await seeker.command("codebreaker guess", code="1234")
    assert "A draw, with 1 point each" in server.messages[-1].text


async def test_practice_does_not_count_and_its_replay_says_so(server):
    ada = server.person("Ada")
    table = (await ada.command("codebreaker solo", practice=True)).message
    question = await ada.tap(table, "Give up")
    assert "nothing is recorded" in question.text
    assert "counts" not in question.text
    await confirm(ada, question)
    listing = (await ada.command("replay")).message
    assert "practice" in listing.menus[0]["options"][0]["description"]
    assert "practice" in (await ada.pick(listing, "1")).text


async def test_a_lobby_asks_only_those_to_join_who_can(server):
    ada, bob = server.people("Ada", "Bob")
    assert "Invited" not in (await ada.command("tokken play")).text
    lobby = (await ada.command("codebreaker duel", opponent=bob)).message
    assert "⏳ Invited? Tap **Join**" in lobby.text
    listed = (await ada.command("table list")).refusal
    assert ("Ada" in listed, "Bob" in listed) == (True, False)
    full = (await bob.tap(lobby, "Join")).text
    assert "Join" not in full
    assert "Ada, Bob" in (await ada.command("table list")).refusal


async def test_table_end_on_a_daily_points_to_what_works(server):
    ada = server.person("Ada")
    await ada.command("codebreaker daily")
    refusal = (await ada.command("table end")).refusal
    assert "**Give up**" in refusal
    assert "/table leave" not in refusal


@pytest.mark.parametrize("last_used", ["channel", "dm"])
async def test_no_panel_says_paused_once_the_match_goes_on(server, last_used):
    ada, bob, table = await tokken(server)
    await bob.tap(table, "Pause")
    in_channel = (await ada.tap(table, "My hand")).message
    if last_used == "dm":
        await ada.tap(ada.dms[-1], "Refresh")
    assert all("paused" in each.fresh().text for each in (in_channel, ada.dms[-1]))
    await bob.tap(table, "Resume")
    assert not any("paused" in each.fresh().text for each in (in_channel, ada.dms[-1]))


async def test_a_panel_that_can_no_longer_be_edited_says_when_the_pause_was(server):
    ada, bob, table = await tokken(server)
    in_channel = (await ada.tap(table, "My hand")).message
    paused_at = int(server.env.now().timestamp())
    await bob.tap(table, "Pause")
    await server.world.wait(HOUR)
    await bob.tap(server.messages[-1], "Resume")
    assert f"paused this match <t:{paused_at}:R>" in in_channel.fresh().text
    assert "Paused" not in in_channel.fresh().text
    assert "Time is up" in (await ada.tap(in_channel, "Refresh")).text


async def test_a_panel_has_no_pause_once_its_player_has_used_all_three(server):
    ada, _, table = await tokken(server)
    for label in ("Pause", "Resume") * 3:
        await ada.tap(table, label)
    assert "Pause" not in ada.dms[-1].labels
    assert "used your 3 pauses" in (await ada.tap(table, "Pause")).refusal


async def test_a_deck_without_jokers_does_not_name_them(server):
    ada, bob, _ = await tokken(server, no_jokers=True)
    while not (said := [e.dms[-1].text for e in (ada, bob) if "to come out" in e.dms[-1].text]):
        await play_tokken([ada, bob], Random(1), turns=1)
    assert "it takes an Ace or King to come out" in said[0]


async def test_someone_who_turned_invitations_off_is_not_named_and_not_pinged(server):
    maker, breaker, _ = await duel(server)
    await server.world.app.preferences.change_user(breaker.id, takes_invitations=False)
    refusal = (await maker.command("codebreaker duel", opponent=breaker)).refusal
    assert f"{breaker.name} has turned invitations off" in refusal
    await maker.command("codebreaker secret", code="6655")
    await leave(maker)
    lobby = (await maker.tap(server.messages[-1], "Rematch")).message
    assert f"⏳ <@{breaker.id}>" in lobby.text
    assert server.world.pings() == []
