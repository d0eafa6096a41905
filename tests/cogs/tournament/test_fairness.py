"""What the players of a tournament are told about its titles, its clocks and its end."""

from random import Random

import pytest

from tests.cogs.test_privacy import question_for
from tests.cogs.tournament.club_night import (
    NAMES,
    finish_by_name,
    newest,
    resign,
    running_tables,
    sign_up,
    start,
)
from tests.players import confirm, play_card, with_turn


async def moderate(server, action, member):
    moderator = server.person("Mod", manage_messages=True)
    question = (await moderator.command(f"moderate {action}", member=member)).message
    await moderator.tap(question, question.buttons[0])


async def has_title(person):
    return "Tournament titles" in (await person.command("stats")).text


@pytest.mark.slow
@pytest.mark.parametrize(("action", "undo"), [("bar", "unbar"), ("unrank", "unrank")])
async def test_a_champion_who_is_put_out_passes_the_title_on_until_let_back(server, action, undo):
    ada, bob, *_ = people = server.people(*NAMES[:4])
    await start(people)
    await finish_by_name(server, people)
    podium = newest(server, "the podium")
    await moderate(server, action, ada)
    assert "🥇 **Bob** · 4 points" in podium.fresh().text
    assert "No title for **Ada**, by a moderator's decision." in podium.fresh().text
    assert "Ada" not in podium.fresh().alts[0]
    assert not await has_title(ada)
    assert "🥇" in (await bob.command("stats")).text
    await moderate(server, undo, ada)
    assert "🥇 **Ada** · 6 points" in podium.fresh().text
    assert await has_title(ada)


@pytest.mark.slow
async def test_an_unranked_entrant_plays_and_is_not_crowned(world, server):
    ada, *_ = people = server.people(*NAMES[:4])
    await moderate(server, "unrank", ada)
    message = await start(people)
    await finish_by_name(server, people)
    assert "` 1` **Ada** · 6" in message.fresh().text
    podium = newest(server, "the podium")
    assert "🥇 **Bob**" in podium.text
    assert not await has_title(ada)
    await moderate(server, "bar", ada)
    await moderate(server, "unrank", ada)
    assert "🥇 **Bob**" in podium.fresh().text


@pytest.mark.slow
async def test_a_partner_who_withdrew_before_a_card_is_marked_and_not_crowned(server):
    people = server.people(*NAMES[:8])
    message = await start(people, "tokken", rounds=1)
    tables = running_tables(server, people)
    first_pairs = [line.split("**")[1] for line in message.text.splitlines() if " vs " in line]
    by_name = {each.name: each for each in people}
    leaver, partner = (by_name[name] for name in first_pairs[0].split(" & "))
    await confirm(leaver, await leaver.command("tournament leave"))
    assert f"(0) · **{leaver.name}** withdrew" in message.fresh().text
    ((_, panel),) = with_turn([partner], "card")
    await partner.tap(panel, panel.offers("card")[0])
    for _, thread, players in tables:
        for person in players:
            if person.name not in " & ".join(first_pairs):
                await resign(person, thread)
    podium = newest(server, "the podium")
    assert f"🥇 **{partner.name}** · 26 points" in podium.text
    assert f"No title for **{leaver.name}**" in podium.text
    assert "share a place, and the next is skipped" in podium.text
    assert (await has_title(leaver), await has_title(partner)) == (False, True)


@pytest.mark.slow
async def test_a_champion_who_later_deletes_their_data_did_not_withdraw(server):
    ada, bob, *_ = people = server.people(*NAMES[:4])
    await start(people)
    await finish_by_name(server, people)
    await ada.tap(await question_for(ada), "Delete my data")
    standings = (await bob.command("tournament standings")).text
    assert "` 1` **Deleted player** · 6 (6)\n" in standings
    assert "🥈" in (await bob.command("stats")).text


async def test_a_staller_is_told_at_the_table_and_in_the_standings(world, server):
    people = server.people(*NAMES[:3])
    message = await start(people, minutes=5)
    ((table, _, players),) = running_tables(server, people)
    ((maker, _),) = with_turn(players, "peg")
    (breaker,) = set(players) - {maker}
    await maker.command("codebreaker secret", code="1123")
    await world.wait(280)
    await breaker.command("codebreaker guess", code="4455")
    await world.wait(20)
    assert f"two thirds of the thinking time: **{breaker.name}**" in table.fresh().text
    assert f"**{maker.name}**: 2" in table.fresh().text
    assert "stopped, and lost on time" in message.fresh().text


@pytest.mark.sweep(every=2)
@pytest.mark.parametrize("moderates", [False, True])
async def test_an_organiser_who_plays_cannot_cancel_once_it_has_begun(server, moderates):
    ada = server.person("Ada", manage_messages=moderates)
    message = await sign_up([ada, *server.people(*NAMES[1:4])])
    asked_early = await ada.command("tournament cancel")
    await ada.tap(message, "Start")
    assert "can't cancel it" in (await ada.tap(asked_early.message, "Cancel the tournament")).text
    refusal = (await ada.command("tournament cancel")).refusal
    assert "who doesn't play in it, or withdraw" in refusal
    await confirm(ada, await ada.command("tournament leave"))
    assert "let it run to its end" in (await ada.command("tournament cancel")).refusal
    assert "cancelled" not in message.fresh().text


async def test_a_moderator_who_plays_can_neither_cancel_nor_stop_their_own_match(server):
    moderator = server.person("Mod", manage_messages=True)
    await start(people := [*server.people(*NAMES[:3]), moderator])
    assert "can't cancel it" in (await moderator.command("tournament cancel")).refusal
    thread = next(each for _, each, at in running_tables(server, people) if moderator in at)
    assert "Play on, or give it up" in (await moderator.command("table end", thread)).refusal


async def leave_one_away(world, server, people):
    """In the first round one entrant doesn't come. Returns them, with their table's thread."""
    (_, own_thread, players), *others = running_tables(server, people)
    for _, thread, (_, loser) in others:
        await resign(loser, thread)
    ((present, _),) = with_turn(players, "peg")
    await present.command("codebreaker secret", code="1123")
    await world.wait(601)
    (missing,) = set(players) - {present}
    return missing, own_thread


@pytest.mark.sweep(every=2)
@pytest.mark.parametrize("rounds", [1, 2])
async def test_the_table_says_how_to_come_back_only_if_a_round_is_left(world, server, rounds):
    people = server.people(*NAMES[:4])
    await start(people, rounds=rounds)
    missing, thread = await leave_one_away(world, server, people)
    assert ("back** on the standings" in missing.sees(thread)[-1].text) == (rounds == 2)


@pytest.mark.slow
@pytest.mark.parametrize("is_cancelled", [False, True])
async def test_nothing_offers_to_come_back_once_it_is_over(world, server, is_cancelled):
    people = server.people(*NAMES[:6])
    await start(people)
    await leave_one_away(world, server, people)
    await world.wait(120)
    await world.restart()
    assert sum(bool(each.offers("tournament-back")) for each in server.messages) == 2
    if is_cancelled:
        moderator = server.person("Mod", manage_messages=True)
        await confirm(moderator, await moderator.command("tournament cancel"))
    else:
        await finish_by_name(server, people)
    assert not any(each.offers("tournament-back") for each in server.messages)
    assert not any("I'm back" in each.text for each in server.messages)


async def test_a_moderator_who_plays_cannot_stop_a_rivals_match(server):
    moderator = server.person("Mod", manage_messages=True)
    await start(people := [*server.people(*NAMES[:3]), moderator])
    table, thread, _ = next(at for at in running_tables(server, people) if moderator not in at[2])
    choice = (await moderator.command("table end", thread)).message
    (rivals,) = [at for at in choice.buttons if at["custom_id"].endswith(f":{table.match_id}")]
    assert "doesn't play in it" in (await moderator.tap(choice, rivals)).text
    await confirm(moderator, await moderator.command("tournament leave"))
    assert "doesn't play in it" in (await moderator.command("table end", thread)).refusal
    outsider = server.person("Out", manage_messages=True)
    question = await outsider.command("table end", thread)
    assert "two thirds of the thinking time loses" in question.text
    await confirm(outsider, question)
    assert "**Out**" in table.fresh().text


async def test_a_duel_to_which_neither_comes_has_no_winner_and_both_sit_out(world, server):
    people = server.people(*NAMES[:5])
    message = await start(people)
    (table, _, missing), (_, thread, players) = running_tables(server, people)
    await resign(players[0], thread)
    await world.wait(901)
    said = table.fresh().text
    assert "can't be played without" in said
    assert "were away" in said
    assert all(f"**{each.name}**: 0" in said for each in missing)
    assert all(f"**{each.name}** · 0 (0) · away" in message.fresh().text for each in missing)


async def test_a_partner_who_played_and_then_deleted_their_data_is_not_said_to_have_not(server):
    people = server.people(*NAMES[:6])
    message = await start(people, "tokken", rounds=1)
    ((_, thread, players),) = running_tables(server, people)
    (leaver, panel), *_ = with_turn(players, "card")
    await play_card(leaver, panel, Random(1))
    line = next(each for each in message.text.splitlines() if " vs " in each)
    rivals = next(side for side in line.split(" vs ") if leaver.name not in side)
    await leaver.tap(await question_for(leaver), "Delete my data")
    for person in players:
        if person.name in rivals:
            await resign(person, thread)
    podium = newest(server, "the podium").text
    assert "🥇 **Deleted player**" in podium
    assert podium.count("Deleted player") == 1
