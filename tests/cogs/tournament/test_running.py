import json

import pytest

from cogs.tournament.naming import length
from tests.cogs.test_privacy import copy_of, everything_stored, question_for
from tests.cogs.tournament.club_night import (
    NAMES,
    ask_as_partner,
    finish_by_name,
    newest,
    resign,
    running_tables,
    sent_plainly,
    sign_up,
    start,
)
from tests.harness import Answer
from tests.players import DANGER, confirm, with_turn


async def test_typed_commands_find_a_tournaments_table_from_its_channel(server):
    people = server.people(*NAMES[:4])
    await start(people)
    table, _, players = running_tables(server, people)[0]
    ((maker, _),) = with_turn(players, "peg")
    (breaker,) = set(players) - {maker}
    await maker.command("codebreaker secret", code="1123")
    await breaker.command("codebreaker guess", code="4455")
    assert "4455" in table.fresh().alts[0]
    assert "can't be ended by agreement" in (await breaker.command("table end")).refusal
    question = await breaker.command("table leave")
    assert "counts as a loss" in question.text
    assert "You stay in the tournament" in question.text


async def test_without_threads_the_tables_are_played_in_the_channel(world, server):
    people = server.people(*NAMES[:4])
    world.env.inject_error("POST", "/channels/*/threads", status=403, code=50013, times=None)
    message = await start(people)
    assert sum(bool(each.offers("ask-leave")) for each in server.messages) == 2
    assert "· table 1" in message.fresh().text


async def test_withdrawing_asks_first_and_loses_the_match_under_way(world, server):
    people = server.people(*NAMES[:4])
    message = await start(people)
    _, thread, (stayer, leaver) = running_tables(server, people)[0]
    question = await leaver.command("tournament leave")
    assert "Codebreaker tournament (#1)" in question.text
    assert len(running_tables(server, people)) == 2
    await confirm(leaver, question)
    assert f"**{stayer.name}**: 2" in stayer.sees(thread)[-1].text
    assert f"**{leaver.name}** · 0 (2) · withdrew" in message.fresh().text
    assert "have not entered" in (await leaver.command("tournament leave")).refusal
    await finish_by_name(server, people)
    assert "is over" in message.fresh().text


@pytest.mark.slow
async def test_someone_who_was_away_is_told_and_can_come_back(world, server):
    people = server.people(*NAMES[:6])
    message = await start(people)
    (table, _, players), *others = running_tables(server, people)
    for _, thread, (_, loser) in others:
        await resign(loser, thread)
    ((present, _),) = with_turn(players, "peg")
    (missing,) = set(players) - {present}
    await present.command("codebreaker secret", code="1123")
    await world.wait(601)
    assert "2–0" in message.fresh().text or "0–2" in message.fresh().text
    assert f"**{missing.name}** · 0 (0) · away" in message.fresh().text
    assert table.fresh().offers("ask-leave") == []

    await world.wait(120)
    notice = newest(server, "so you sit out round 2")
    assert f"<@{missing.id}>: you were away" in "".join(sent_plainly(world))
    assert "not marked as away" in (await present.tap(notice, "I'm back")).refusal
    assert "round 3" in (await missing.tap(notice, "I'm back")).text
    assert "away" not in message.fresh().text


async def test_a_round_that_runs_out_of_time_says_so_at_its_tables(world, server):
    people = server.people(*NAMES[:6])
    message = await start(people, "tokken", minutes=5)
    ((table, _, players),) = running_tables(server, people)
    for person, panel in with_turn(players, "card"):
        await person.tap(panel, panel.offers("card")[0])
    await world.wait(300)
    assert "The round's time is up" in table.fresh().text
    assert "Tournament points" in table.fresh().text
    assert "· stopped" in message.fresh().text
    assert "Round 1 of 3" in (await players[0].tap(table, "Standings")).refusal
    replay = await players[0].pick((await players[0].command("replay")).message, "1")
    assert "Tournament round 1" in replay.text
    assert "The round's time is up" in (await players[0].tap(replay.message, "Last")).text
    moderator = server.person("Mod", manage_messages=True)
    await confirm(moderator, await moderator.command("moderate void", table=1))
    assert "0–0" in message.fresh().text
    assert "· does not count" in message.fresh().text


async def test_a_moderator_cancels_and_the_tables_close(server):
    people = server.people(*NAMES[:4])
    message = await start(people)
    tables = running_tables(server, people)
    assert "Only the organiser" in (await people[1].command("tournament cancel")).refusal
    moderator = server.person("Mod", manage_messages=True)
    question = await moderator.command("tournament cancel", tables[0][1])
    assert (
        "Only the organiser" in (await people[1].tap_late(message, "sk:tournament-cancel:1")).text
    )
    await confirm(moderator, question)
    assert "**Mod** cancelled this tournament." in message.fresh().text
    assert all("**Mod** cancelled this table." in each.fresh().text for each, *_ in tables)
    assert "Tournament titles" not in (await people[0].command("stats")).text


@pytest.mark.slow
async def test_a_deleted_message_is_posted_again_and_an_old_one_is_replaced(world, server):
    people = server.people(*NAMES[:4])
    message = await sign_up(people)
    await people[0].tap(message, "Start later")
    await world.wait(3500)
    await people[0].tap(message, "Start")
    assert not message.exists
    message = newest(server, "Round 1 of 3")
    assert message.is_silent
    world.env.backend.delete_message(message.channel_id, message.id)
    await finish_by_name(server, people)
    assert sum("This tournament is over" in each.text for each in server.messages) == 1


async def test_messages_that_a_stop_left_behind_are_mended_at_the_start(world, server):
    people = server.people(*NAMES[:3])
    message = await start(people, rounds=1)
    await world.restart()  # The token of the tap on Start would get round the channel's errors.
    for method in ("POST", "PATCH"):
        path = f"/channels/{server.channel.id}/messages*"
        world.env.inject_error(method, path, status=503, times=1 + (method == "PATCH"))
    ((_, thread, players),) = running_tables(server, people)
    await resign(players[0], thread)
    assert "is over" not in message.fresh().text
    await world.restart()
    await world.wait(30)
    await world.restart()
    assert "is over" in message.fresh().text
    assert sum("podium" in each.text for each in server.messages) == 1


async def test_a_deleted_channel_closes_its_tournament(world, server):
    people = server.people(*NAMES[:4])
    await start(people)
    world.env.backend.delete_channel(server.channel.id)
    await world.env.settle()
    assert await world.app.community.tournaments.open_in(server.guild.id) == []
    assert await world.app.tables.open_matches_in(server.guild.id) == []


@pytest.mark.slow
async def test_the_largest_field_fits_a_message_and_has_a_full_list(world):
    server = world.server("fr")
    ada = server.person("Ada", "fr")
    message = await sign_up([ada], "tokken", name="_" * 40)
    for person in server.people(*["_🦊" * 16] * 128):
        last = person.send_tap(message, "Rejoindre")
    await world.env.settle()
    assert "full, with 128" in Answer(world.env, last).refusal
    assert length(message.fresh().text) < 4000
    await ada.tap(message, message.offers("tournament-start")[0])
    for shown in (message.fresh(), (await ada.command("tournament standings")).message):
        assert length(shown.text) < 4000
        assert all(length(alt) <= 1024 and not alt.endswith("…") for alt in shown.alts)
    page, seen = (await ada.tap(message, message.fresh().offers("standings-all")[0])).message, ""
    while True:
        seen += page.text
        if page.buttons[1].get("disabled"):
            break
        page = (await ada.tap(page, page.buttons[1])).message
    assert seen.count(" & ") == 64 + 64


@pytest.mark.slow
async def test_a_void_takes_back_a_matchs_points_and_the_title_that_they_won(server):
    ada, bob, *_ = people = server.people(*NAMES[:4])
    message = await start(people)
    await finish_by_name(server, people)
    assert "🥇 **Ada** · 6 points" in server.messages[-1].text
    podium, moderator = server.messages[-1], server.person("Mod", manage_messages=True)
    for thread_name in [each.name for each in server.env.backend.channels.values()]:
        if thread_name and "Ada" in thread_name:
            number = int(thread_name.split()[1])
            await confirm(moderator, await moderator.command("moderate void", table=number))
    assert "**Ada** · 0 (0)" in message.fresh().text
    assert "🥇 **Bob** · 4 points" in podium.fresh().text
    assert "Tournament titles" not in (await ada.command("stats")).text
    assert "🥇" in (await bob.command("stats")).text


@pytest.mark.slow
async def test_someone_who_deletes_their_data_leaves_no_trace_in_a_tournament(world, server):
    ada, bob, *_ = people = server.people(*NAMES[:4])
    await start(people, rounds=1)
    await finish_by_name(server, people)
    running, waiting = await start(people), await sign_up([bob, ada], "tokken")
    copy = json.loads((await copy_of(ada))[1])
    assert [len(copy[each]) for each in ("tournaments", "tournaments_run", "titles")] == [3, 2, 1]

    await ada.tap(await question_for(ada), "Delete my data")
    assert "Ada" not in running.fresh().text + waiting.fresh().text
    assert "**Deleted player** · 0 (2) · withdrew" in running.fresh().text
    assert str(ada.id) not in (stored := everything_stored(world))
    assert "Ada" not in stored
    await finish_by_name(server, people)
    assert "is over" in running.fresh().text


async def test_a_bar_warns_of_the_tournament_and_its_organiser_cannot_cancel_in_revenge(server):
    ada, bob, *_ = people = server.people(*NAMES[:4])
    message = await sign_up(people)
    cancelling = await ada.command("tournament cancel")
    await ada.tap(message, "Start")
    for _, thread, players in running_tables(server, people):
        await resign(players[-1], thread)
    moderator = server.person("Mod", manage_messages=True)
    question = await moderator.command("moderate bar", member=ada)
    assert "withdrawn from this server's tournaments" in question.text
    assert question.message.buttons[0]["style"] == DANGER
    await confirm(moderator, question)

    assert "has barred you" in (await ada.tap(cancelling.message, "Cancel the tournament")).text
    assert "has barred you" in (await ada.command("tournament cancel")).refusal
    assert "Round 2 begins" in message.fresh().text
    assert "Ada is barred" in (await ask_as_partner(bob, await sign_up([bob], "tokken"), ada)).text


async def test_a_match_that_gave_only_tournament_points_is_on_the_list_to_void(server):
    people = server.people(*NAMES[:3])
    await start(people)
    ((_, thread, players),) = running_tables(server, people)
    (resting,) = set(people) - set(players)
    moderator = server.person("Mod", manage_messages=True)
    await confirm(moderator, await moderator.command("table end", thread))

    assert "no result here" in (await moderator.command("moderate void", member=resting)).text
    listed = (await moderator.command("moderate void", member=players[0])).message
    await moderator.tap((await moderator.pick(listed, "1")).message, "Void it")
    assert "no result here" in (await moderator.command("moderate void")).text


async def test_deleting_the_thread_of_a_rounds_only_table_costs_that_match_alone(world, server):
    people = server.people(*NAMES[:3])
    message = await start(people)
    ((_, thread, _),) = running_tables(server, people)
    world.env.backend.delete_channel(thread.id)
    await world.env.settle()
    assert "could not be played" in message.fresh().text
    await world.wait(120)
    assert len(running_tables(server, people)) == 1


async def test_a_tournament_whose_tables_are_refused_says_so_without_a_picture(world, server):
    people = server.people(*NAMES[:4])
    message = await sign_up(people)
    world.env.inject_error("POST", "/channels/*/messages", status=403, code=50013, times=None)
    await people[0].tap(message, "Start")
    assert "couldn't show its tables" in message.fresh().text
    assert message.fresh().alts == []


async def test_a_deleted_podium_is_posted_again_in_silence_like_the_standings(world, server):
    people = server.people(*NAMES[:4])
    standings = await start(people, rounds=1)
    await finish_by_name(server, people)
    for each in standings, newest(server, "the podium"):
        world.env.backend.delete_message(each.channel_id, each.id)
    moderator = server.person("Mod", manage_messages=True)
    await confirm(moderator, await moderator.command("moderate void", table=1))
    await world.restart()
    (podium,) = [each for each in server.messages if "the podium" in each.text]
    (table,) = [each for each in server.messages if each.offers("tournament-terms")]
    assert (podium.is_silent, table.is_silent) == (True, True)
    assert podium.text.count("🥇") == 1
