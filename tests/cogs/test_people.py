"""Clocks, notices, leaving and closed DMs, as the players meet them."""

from random import Random

import discord
import pytest

from tests.players import (
    end_table,
    leave,
    play_card,
    play_tokken,
    play_with_substitute,
    start_table,
    with_turn,
)

pytestmark = pytest.mark.usefixtures("blank_pictures")

MINUTE, HOUR, DAY = 60, 3600, 86400


async def tokken(server, **options):
    ada, bob = server.people("Ada", "Bob")
    return ada, bob, await start_table(ada, "tokken play", bob, **options)


async def duel(server, **options):
    people = server.people("Ada", "Bob")
    table = await start_table(people[0], "codebreaker duel", people[1], **options)
    ((maker, _),) = with_turn(people, "peg")
    return maker, people[people[0] is maker], table


async def pass_card(person):
    await play_card(person, person.dms[-1], Random(1))


def now(server):
    return int(server.env.now().timestamp())


async def test_an_untouched_turn_gets_a_fresh_dm_and_then_one_reminder(server):
    ada, bob, table = await tokken(server)
    assert f"Time is up <t:{now(server) + 120}:R>" in table.text
    await pass_card(ada)
    seen, adas = [bob.dms[-1].id], ada.dms[-1].id
    for seconds in (19, 1, 69, 1, 29):
        await server.world.wait(seconds)
        (panel,) = bob.dms
        seen.append(panel.id)
    assert [seen.index(each) for each in seen] == [0, 0, 2, 2, 4, 4]
    assert "Your time is nearly up" in panel.text
    assert not panel.is_silent
    assert [each.id for each in ada.dms] == [adas]


async def test_someone_who_is_watching_is_not_pinged(server):
    maker, breaker, table = await duel(server)
    await maker.command("codebreaker secret", code="6655")
    await breaker.tap(table, "1")
    await server.world.wait(MINUTE)
    await breaker.command("codebreaker guess", code="1234")
    await server.world.wait(3 * MINUTE)
    assert breaker.dms == []


async def test_a_relaxed_turn_is_sent_at_once_and_lasts_a_day(server):
    maker, breaker, table = await duel(server, pace="relaxed")
    await server.world.wait(23 * HOUR)
    await maker.command("codebreaker secret", code="6655")
    assert breaker.dms[-1].offers("peg")
    assert f"<t:{now(server) + DAY}:R>" in table.fresh().text


async def test_a_pause_stops_the_clock_and_anyone_seated_resumes(server):
    ada, bob, table = await tokken(server)
    panel, stranger = bob.dms[-1], server.person("Cy")
    assert "don't have a seat" in (await stranger.tap(table, "Pause")).refusal
    await ada.tap(table, "Pause")
    await server.world.wait(DAY)
    assert "Paused" in table.fresh().text
    assert "paused" in (await bob.tap_late(panel, panel.labels[0])).refusal

    await bob.tap(panel, "Resume")
    assert f"Time is up <t:{now(server) + DAY}:R>" in server.messages[-1].text
    assert "ran out of time" not in server.messages[-1].text


async def test_whoever_paused_is_told_when_someone_else_resumes(server):
    ada, bob, table = await tokken(server, pace="relaxed")
    await ada.tap(table, "Pause")
    await server.world.wait(HOUR)
    adas, bobs = ada.dms[-1], bob.dms[-1]
    await bob.tap(table, "Resume")
    assert (adas.exists, bobs.exists) == (False, True)


async def test_a_loss_without_a_result_is_shown(server):
    ada = server.person("Ada")
    await start_table(ada, "tokken play")
    await play_tokken([ada], Random(1), turns=8)
    await server.world.wait(14 * DAY)
    panel, notice = ada.dms
    assert all("**Ada**: rating 9" in each.text for each in (server.messages[-1], panel))
    assert "your loss" in notice.text

    step = (await ada.tap_late(panel, "sk:replay:1")).message
    while "🔴" not in step.text:
        step = (await ada.tap(step, "Next")).message
    assert "🔴 **Ada** played" in step.text


async def test_a_waiting_panel_that_fell_behind_can_be_refreshed(make_world):
    async with make_world(computer_delay=1).running() as world:
        ada = world.server().person("Ada")
        table = await start_table(ada, "tokken play")
        await pass_card(ada)
        await ada.tap(table, "My hand")
        await world.wait(HOUR)
        assert (await ada.tap(ada.dms[-1], "Refresh")).message.offers("card")


async def test_a_command_asks_first_where_it_could_mean_another_table(server):
    ada, mo = server.person("Ada"), server.person("Mo", manage_messages=True)
    elsewhere = server.guild.create_text_channel("elsewhere")
    table = await start_table(ada, "tokken play")
    for person in (ada, mo):
        await person.command("codebreaker solo", elsewhere)
    assert "Tokken, table 1: **Ada**" in (await ada.command("table leave")).refusal
    assert len((await mo.command("table end")).message.labels) == 2
    assert table.fresh().payload == table.payload


async def test_alone_there_is_no_clock_until_two_weeks_lose_the_game(server):
    ada = server.person("Ada")
    table = (await ada.command("codebreaker solo")).message
    await ada.command("codebreaker guess", code="1111")
    await server.world.wait(14 * DAY - 1)
    assert "Time is up" not in table.fresh().text
    assert "Pause" not in table.fresh().labels
    await server.world.wait(1)
    assert "didn't break the code" in server.messages[-1].text


@pytest.mark.parametrize(("pace", "life"), [("live", HOUR), ("relaxed", 2 * DAY)])
async def test_a_lobby_closes(server, pace, life):
    await server.person("Ada").command("tokken play", pace=pace)
    await server.world.wait(life - 1)
    assert "Join" in server.messages[-1].labels
    await server.world.wait(1)
    assert server.messages == []


@pytest.mark.slow
async def test_two_missed_turns_give_the_seat_to_a_computer_until_one_tap(server):
    ada, bob, table = await tokken(server)
    await pass_card(ada)
    await server.world.wait(2 * MINUTE)
    assert "**Bob** ran out of time" in table.fresh().text
    while "**Bob** is away" not in table.fresh().text:
        await play_tokken([ada], Random(1))
        await server.world.wait(2 * MINUTE)

    dms = [each.id for each in bob.dms]
    await play_tokken([ada], Random(1), turns=8)
    assert [each.id for each in bob.dms] == dms
    await bob.tap(bob.dms[-1], "I'm back")
    await play_tokken([ada], Random(1))
    assert "is away" not in table.fresh().text
    assert bob.dms[-1].offers("card")


async def test_in_a_duel_a_first_miss_costs_a_round_and_a_second_the_match(server):
    maker, breaker, table = await duel(server)
    await server.world.wait(5 * MINUTE)
    assert "Your code is" in maker.dms[-1].text
    await server.world.wait(5 * MINUTE)
    assert f"Round 1: **{breaker.name}** didn't break" in table.fresh().text
    await breaker.command("codebreaker secret", code="1234")
    await server.world.wait(5 * MINUTE)
    result = server.messages[-1].text
    assert f"**{breaker.name}** wins" in result
    assert f"**{maker.name}**: rating 959" in result
    why = f"no change of rating, as the match had too little play from **{maker.name}**."
    assert f"**{breaker.name}**: {why}" in result
    assert "1 match: 1 won, 0 drawn, 0 lost\n" in (await breaker.command("stats")).text


@pytest.mark.sweep(every=2)
@pytest.mark.parametrize("game", [duel, tokken])
async def test_when_both_sides_stay_away_nobody_wins_or_loses(server, game):
    *people, table = await game(server)
    await server.world.wait(15 * MINUTE)
    assert [each.id for each in server.messages] == [table.id]
    assert "ended with no result, as everyone stayed away" in table.fresh().text
    for person in people:
        assert (await person.command("stats")).text.count("No finished matches") == 2


async def test_resigning_asks_first_and_is_free_before_the_first_move(server):
    maker, breaker, table = await duel(server)
    await maker.command("codebreaker secret", code="6655")
    assert "counts as a loss" in (await maker.tap(table, "Resign")).refusal
    question = (await breaker.tap(table, "Resign")).message
    assert "costs you nothing" in question.text
    assert table.fresh().offers("peg")

    await breaker.tap(question, "Leave")
    assert f"has ended, as **{breaker.name}** left" in server.messages[-1].text
    assert "6655" not in str(breaker.sees())


async def test_table_leave_resigns_a_duel(server):
    maker, breaker, _ = await duel(server)
    await maker.command("codebreaker secret", code="6655")
    assert "counts as a loss" in (await leave(maker)).text
    assert f"**{breaker.name}** wins" in server.messages[-1].text


@pytest.mark.slow
async def test_a_seat_that_was_left_goes_to_a_newcomer_whose_result_does_not_count(server):
    ada, bob, table = await tokken(server, short=True)
    cy = server.person("Cy")
    await pass_card(bob)
    old_panel = bob.dms[-1]
    await leave(bob)
    assert "already sat at this table" in (await bob.tap(table, "Play as Blue")).refusal
    await cy.tap(table, "Play as Blue")
    assert "You left this match" in (await bob.tap(table, "My hand")).refusal
    assert (old_panel.fresh().alts, old_panel.fresh().labels) == ([], [])

    await play_with_substitute([ada], cy, Random(1))
    result = server.messages[-1].text
    assert "**Cy** joined as a substitute" in result
    assert "**Bob**: rating 9" in result


async def test_a_table_with_nobody_left_ends(server):
    ada, bob, table = await tokken(server)
    for person in (ada, bob):
        await leave(person)
    assert "has ended, as **Bob** left" in table.fresh().text


async def test_a_match_ends_without_a_result_when_all_agree(server):
    ada, bob, table = await tokken(server)
    assert "Manage Messages" in (await server.person("Cy").command("table end")).refusal
    await ada.command("table end")
    assert "**Ada** would like to end" in table.fresh().text
    await bob.tap(table, "Play on")
    assert "would like to end" not in table.fresh().text

    await bob.command("table end")
    await ada.tap(ada.dms[-1], "Agree to end")
    assert all("agreed to end" in each.text for each in (server.messages[-1], *ada.dms, *bob.dms))


async def test_a_moderator_ends_a_match_and_is_named(server):
    ada = server.person("Ada")
    table = await start_table(ada, "tokken play")
    assert "nobody to agree with" in (await ada.command("table end")).refusal
    await end_table(server.person("Mo", manage_messages=True))
    assert "**Mo** ended this match" in table.fresh().text


async def test_managing_another_channel_ends_no_match(server):
    ada, _, table = await tokken(server)
    own = {ada.actor: discord.PermissionOverwrite(manage_messages=True)}
    await ada.command("table end", server.guild.create_text_channel("adas", overwrites=own))
    assert "**Ada** would like to end" in table.fresh().text


async def test_table_show_brings_the_table_down_and_asks_which_of_several(server):
    ada, _, table = await tokken(server)
    cy = server.person("Cy")
    await cy.actor.send(server.channel, "chatter")
    moved = (await cy.command("table show")).message
    assert (table.exists, server.messages[-1].id) == (False, moved.id)
    await pass_card(ada)
    assert "**Bob** is choosing" in moved.fresh().text

    await ada.command("codebreaker solo")
    question = (await ada.command("table show")).message
    await ada.tap(question, "#1 · Tokken · Bob")
    assert not moved.exists
    assert "## Tokken" in server.messages[-1].text


async def test_table_list_links_what_you_can_see_yours_first(server):
    ada, bob, table = await tokken(server)
    cy = server.person("Cy", administrator=True)
    hidden = {server.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    hidden[server.guild.me] = discord.PermissionOverwrite(view_channel=True)
    await cy.command("tokken play", server.guild.create_text_channel("staff", overwrites=hidden))
    await cy.command("codebreaker solo", private=True)
    await cy.command("codebreaker duel", server.guild.create_text_channel("open"))
    await server.world.server().person("Zoe").command("tokken play")
    await pass_card(bob)

    listed = (await ada.command("table list")).refusal.splitlines()[1:]
    own, other = (line for line in listed if line.startswith("- "))
    assert f"/{server.channel.id}/{table.id}) · ⏳ **your turn**" in own
    assert "[Codebreaker #4]" in other
    assert "your turn" not in (await bob.command("table list")).refusal


async def test_closed_dms_are_found_out_once_explained_once_and_stop_nothing(server):
    ada, bob = server.people("Ada", "Bob")
    bob.close_dms()
    table = await start_table(ada, "tokken play", bob)
    explanation, panel = [each for each in bob.sees() if each.is_private]
    assert "I can't send you DMs" in explanation.text
    await pass_card(ada)

    await server.world.wait(20)
    mention = server.messages[-1]
    assert f"<@{bob.id}>, it's your turn" in mention.text
    assert server.world.pings() == [bob.id]
    await play_card(bob, panel.fresh(), Random(1))
    assert not mention.exists
    assert "choosing" not in table.fresh().text

    await server.world.restart()
    await start_table(bob, "tokken play")
    dm_path = f"/channels/{bob.actor.user.dm_channel.id}/messages"
    assert sum(each.path == dm_path for each in server.env.http_requests) == 1
    assert sum("can't send you DMs" in each.text for each in bob.sees()) == 1


async def test_every_table_shows_the_rules_in_force(server):
    _, _, table = await tokken(server, fill_home=True)
    rules = (await server.person("Cy").tap(table, "Rules")).refusal
    assert "**Fill home**" in rules
    assert "2 minutes" in rules
    assert "Safe start" not in rules
