import pytest

from tests.cogs.test_privacy import question_for
from tests.cogs.tournament.club_night import (
    NAMES,
    ask_as_partner,
    newest,
    running_tables,
    sign_up,
)
from tests.players import confirm


async def test_people_join_and_leave_and_only_the_organiser_or_a_moderator_starts(server):
    ada, bob, cas = people = server.people(*NAMES[:3])
    message = await sign_up([ada, bob])
    assert "2 players have signed up:\n**Ada**, **Bob**" in message.text
    assert "It needs one more player" in message.text
    assert "takes 3 players" in (await ada.tap(message, "Start")).refusal
    assert "already signed up" in (await bob.tap(message, "Join")).refusal
    assert "don't play" in (await cas.tap(message, "Leave")).refusal
    assert "**Bob**" not in (await bob.tap(message, "Leave")).text

    await bob.tap(message, "Join")
    await cas.tap(message, "Join")
    assert "no longer signed up" in (await cas.command("tournament leave")).refusal
    assert "**Cas**" not in message.fresh().text
    await cas.tap(message, "Join")
    for label in ("Start", "Start later", "Cancel"):
        assert "Only the organiser, **Ada**" in (await bob.tap(message, label)).refusal
    await server.person("Mod", manage_messages=True).tap(message, "Start")
    assert len(running_tables(server, people)) == 1
    assert "already play" in (await ada.tap_late(message, "Join")).refusal
    for label in ("Leave", "Start"):
        assert "already started" in (await ada.tap_late(message, label)).refusal
    assert len(running_tables(server, people)) == 1


async def test_many_who_tap_at_once_are_all_signed_up_once(world, server):
    people = server.people(*NAMES)
    message = await sign_up(people[:1])
    taps = [person.send_tap(message, "Join") for person in people[1:] * 2]
    await world.env.settle()
    assert all(each.acknowledged for each in taps)
    assert "8 players have signed up" in message.fresh().text


async def test_a_partner_has_to_accept(world, server):
    ada, bob, cas, dee = server.people(*NAMES[:4])
    message = await sign_up([ada], "tokken", preset="keezen")
    assert "Keezen" in message.text
    assert "your own partner" in (await ask_as_partner(ada, message, ada)).refusal
    await ask_as_partner(ada, message, bob)
    request = server.messages[-1]
    assert world.pings() == [bob.id]
    assert "**Ada**⏳" in message.fresh().text
    assert "already asked Bob" in (await ask_as_partner(ada, message, bob)).refusal
    assert "not for you" in (await cas.tap(request, "Accept")).refusal
    assert "still without a partner" in (await bob.tap(request, "Decline")).text
    assert "One player has signed up:\n**Ada**\n" in message.fresh().text

    await ask_as_partner(ada, message, cas)
    await ask_as_partner(dee, message, cas)
    choice = (await cas.tap(message, "Join")).message
    assert choice.labels == ["Play with Ada", "Play with Dee", "Join alone"]
    await cas.tap(choice, "Play with Dee")
    assert "**Dee** & **Cas**, **Ada**\n" in message.fresh().text
    assert "no longer stands" in (await cas.tap(newest(server, "**Ada** would"), "Accept")).refusal
    assert "Cas already has a partner" in (await ask_as_partner(bob, message, cas)).refusal
    await dee.tap(message, "Leave")
    assert "**Ada**, **Cas**\n" in message.fresh().text


async def test_asking_for_a_partner_is_no_way_to_pester_someone(world, server):
    ada, bob, cas = server.people(*NAMES[:3])
    message = await sign_up([ada], "tokken")
    await world.app.preferences.change_user(cas.id, takes_invitations=False)
    assert "doesn't take invitations" in (await ask_as_partner(ada, message, cas)).refusal
    for _ in range(3):
        await ask_as_partner(ada, message, bob)
        await ada.tap(message, "Leave")
    assert "one person 3 times" in (await ask_as_partner(ada, message, bob)).refusal
    assert world.pings() == [bob.id] * 3


async def test_the_start_asks_first_while_a_partner_has_yet_to_answer(server):
    people = server.people(*NAMES[:6])
    message = await sign_up(people[:5], "tokken")
    await ask_as_partner(people[1], message, people[5])
    question = await people[0].tap(message, "Start")
    assert "One player is waiting" in question.text
    assert not running_tables(server, people)
    await confirm(people[0], question)
    assert "Fay" not in message.fresh().text
    assert running_tables(server, people)


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"game": "codebreaker", "preset": "dog"}, "A preset chooses the rules of Tokken"),
        ({"game": "tokken", "pace": "relaxed", "minutes": 30}, "lasts days, not"),
    ],
)
async def test_options_that_do_not_go_together_are_refused(server, options, said):
    assert said in (await server.person("Ada").command("tournament create", **options)).refusal
    assert server.messages == []


async def test_open_tournaments_are_limited_and_a_command_asks_which(server):
    ada, bob, cas = server.people(*NAMES[:3])
    for person in (ada, ada, bob, bob):
        await sign_up([person])
    create = ("tournament create",), {"game": "tokken"}
    assert "organise 2 open" in (await ada.command(*create[0], **create[1])).refusal
    await sign_up([cas])
    assert "already has 5 open" in (await cas.command(*create[0], **create[1])).refusal
    which = (await ada.command("tournament cancel")).message
    assert which.labels == ["#2 · Codebreaker tournament", "#1 · Codebreaker tournament"]
    await confirm(ada, await ada.tap(which, which.labels[0]))
    assert "**Ada** cancelled this tournament." in server.messages[1].text
    assert not (await cas.command(*create[0], **create[1])).message.is_private


async def test_in_a_dm_a_tournament_can_be_followed_but_not_created(server):
    ada, bob = server.people(*NAMES[:2])
    await sign_up([ada])
    assert "server's channel" in (await ada.command_in_dm("tournament create", game="tokken")).text
    assert "can't find a tournament" in (await bob.command_in_dm("tournament standings")).text
    copy = (await ada.command_in_dm("tournament standings")).message
    assert "One player has signed up" in copy.text
    assert "server's channel" in (await ada.tap(copy, "Join")).text


async def test_another_server_cannot_reach_a_tournament(world, server):
    await sign_up(server.people("Ada"))
    spy = world.server().person("Spy", manage_messages=True)
    message = (await spy.command("help")).message
    for verb in ("standings", "tournament-join", "tournament-cancel", "tournament-start-now"):
        assert "is gone" in (await spy.tap_late(message, f"sk:{verb}:1")).refusal


async def test_names_stay_text(server):
    message = await sign_up(server.people("*Ada*", "@everyone"), name="# [x](http://a.b) <@1>")
    assert "## 🏆 \\# \\[x\\](http:\u200b//a.b) \\<@\u200b1\\>" in message.text
    assert "**\\*Ada\\***, **@\u200beveryone**" in message.text


async def test_a_sign_up_with_too_few_closes_by_itself(world, server):
    message = await sign_up(server.people("Ada"))
    await world.wait(3600)
    assert "Too few signed up" in message.fresh().text
    assert message.fresh().labels == []


async def test_an_old_request_does_not_accept_someone_who_asked_later(server):
    ada, bob, cas = server.people(*NAMES[:3])
    message = (await ada.command("tournament create", game="tokken")).message
    await ask_as_partner(ada, message, cas)
    from_ada = server.messages[-1]
    await ada.tap(message, "Leave")
    await ask_as_partner(bob, message, cas)
    assert "no longer stands" in (await cas.tap(from_ada, "Accept")).refusal


async def test_once_the_organiser_has_deleted_their_data_it_is_up_to_a_moderator(server):
    ada, bob, *_ = people = server.people(*NAMES[:4])
    message = await sign_up(people)
    await ada.tap(await question_for(ada), "Delete my data")
    assert "It starts when a moderator taps **Start**" in message.fresh().text
    assert "no organiser any more" in (await bob.tap(message, "Start")).refusal
