"""What a host can do in a lobby, and what that can't do to the others."""

import pytest

from bot.clock import HOUR
from bot.engine.tokken.rules import HOUSE_RULES
from bot.i18n import LANGUAGES, Text
from bot.tables import lobby as lobbies
from bot.tables.limits import INVITATIONS_PER_GUEST
from tests.cogs.test_languages import ENGLISH, LONG_NAMES, labels, pages_sent, texts
from tests.harness import Answer
from tests.personal import data_copy
from tests.players import confirm, end_table, leave

pytestmark = pytest.mark.usefixtures("blank_pictures")


async def open_lobby(host, command, *others, **options):
    lobby = (await host.command(command, **options)).message
    for person in others:
        await person.tap(lobby, lobby.offers("join")[0])
    return lobby.fresh()


async def page_of(host, lobby, verb):
    return (await host.tap(lobby, lobby.fresh().offers(verb)[0])).message


async def change(host, lobby, *picks):
    page = await page_of(host, lobby, "host-rules")
    for pick in picks:
        answer = await host.pick(page, pick)
    return answer


async def change_house_rules(host, lobby, *picks):
    page = await page_of(host, await page_of(host, lobby, "host-rules"), "house-rules")
    for pick in picks:
        await host.pick(page, pick)
    return page.fresh()


async def manage(host, lobby, pick):
    return await host.pick(await page_of(host, lobby, "host-players"), pick)


async def select(person, page, verb, values):
    parts = page.fresh().parts
    (menu,) = (part["custom_id"] for part in parts if f":{verb}" in part.get("custom_id", ""))
    actor, target = person._reach(page)
    return Answer(person.env, await actor.select(target, values, custom_id=menu))


async def invite(host, lobby, guest):
    return await select(host, await page_of(host, lobby, "host-players"), "invite", [guest.actor])


def picked(page):
    return [each["label"] for menu in page.menus for each in menu["options"] if each["default"]]


async def stored(server, match_id=1):
    return await server.world.app.tables.get(match_id)


async def test_every_rule_of_a_duel_is_changed_across_a_restart(server):
    ada = server.person("Ada")
    lobby = await open_lobby(ada, "codebreaker duel")
    page = await page_of(ada, lobby, "host-rules")
    assert page.is_private
    picks = [
        "Expert: repeats and empty holes",
        "8 colours",
        "12 rows",
        "4 rounds",
        "Unbroken counts against the maker",
        "Relaxed: a day a turn",
        "Computer: easy",
    ]
    for pick in picks:
        await ada.pick(page, pick)
        await server.world.restart()
    assert picked(page.fresh()) == picks
    assert "Expert · 8 colours · 12 rows · 4 rounds · unbroken counts" in lobby.fresh().text
    table = (await ada.tap(lobby, "Start")).message
    assert "Easy bot" in table.text + table.alts[0]
    assert "already started" in (await ada.pick(page, "6 colours")).refusal


async def test_tokkens_house_rules_are_switched_on_and_all_off_again(server):
    ada = server.person("Ada")
    lobby = await open_lobby(ada, "tokken play", no_jokers=True)
    await change(ada, lobby, "Short game")
    await change_house_rules(ada, lobby, "Turn on: Safe start")
    assert (await stored(server)).rules.house_rules == ("safe_start", "no_jokers", "short")
    assert "Short game" in lobby.fresh().text
    await change(ada, lobby, "Full game")
    await change_house_rules(ada, lobby, "Turn off: Safe start", "Turn off: No jokers")
    assert (await stored(server)).rules.house_rules == ()


async def test_someone_who_had_joined_accepts_changed_rules_before_they_play(server):
    ada, bob, cy = server.people("Ada", "Bob", "Cy")
    lobby = await open_lobby(ada, "codebreaker duel", bob)
    await change(ada, lobby, "10 rows")
    assert lobby.fresh().payload == lobby.payload
    await change(ada, lobby, "Relaxed: a day a turn")
    seen = lobby.fresh()
    assert f"⏳ <@{bob.id}>" in seen.text
    assert "⏳ **The rules have changed.** Tap **Join** to accept." in seen.text
    assert "Every seat" in (await cy.tap(lobby, "Join")).refusal
    assert "**Bob** hasn't answered" in (await ada.tap(lobby, "Start")).refusal

    await change(ada, lobby, "Live: minutes a turn")
    assert "rules have changed" in (await bob.tap_late(seen, "Join")).refusal
    assert "rules have changed" not in (await bob.tap(lobby, "Join")).text
    await ada.tap(lobby, "Start")
    assert len((await stored(server)).seated_players) == 2
    assert server.world.pings() == []


async def test_a_list_accepts_no_changed_rules_and_a_closed_table_is_not_offered(server):
    ada, bob, cy = server.people("Ada", "Bob", "Cy")
    lobby = await open_lobby(ada, "tokken play", bob)
    offer = (await cy.command("tokken play")).message
    await change(ada, lobby, "threes")
    listed = (await bob.command("table list")).message
    for person, page in ((bob, listed), (cy, offer)):
        answer = await person.tap(page, page.offers("join-listed")[0])
        assert "rules have changed" in answer.refusal
    await manage(ada, lobby, "invited")
    assert "**Cy** (host)" in (await cy.command("tokken play", teams="threes")).text


async def test_a_start_right_after_a_change_costs_the_other_nothing(server):
    ada, bob = server.people("Ada", "Bob")
    lobby = await open_lobby(ada, "codebreaker duel", bob)
    await change(ada, lobby, "8 rows")
    await confirm(ada, await ada.tap(lobby, "Start"))
    table = await stored(server)
    assert (table.is_running, table.player(bob.id)) == (True, None)


async def test_partners_stay_together_when_the_seats_change_and_too_few_are_refused(server):
    ada, bob, cy, dee, eve = people = server.people("Ada", "Bob", "Cy", "Dee", "Eve")
    lobby = await open_lobby(ada, "tokken play", bob, cy, dee)

    async def teams():
        await server.world.restart()
        table = await stored(server)
        assert len(table.match.seats) == table.format.seats
        return sorted(sorted(each.name for each in table.players_in(team)) for team in range(3))

    pairs = [[], ["Ada", "Cy"], ["Bob", "Dee"]]
    for form in ("pairs-6", "threes", "pairs-4", "pairs-6"):
        await change(ada, lobby, form)
        assert await teams() == pairs
    await eve.tap(lobby, "Join")
    assert "5 people have a seat" in (await change(ada, lobby, "pairs-4")).refusal
    await manage(ada, lobby, "Dee")
    await change(ada, lobby, "pairs-4")
    assert await teams() == [[], ["Ada", "Cy"], ["Bob", "Eve"]]
    for person in (bob, cy, eve):
        await person.tap(lobby, "Join")
    await ada.tap(lobby, "Start")
    assert [bool(each.dms) for each in people] == [True, True, True, False, True]


async def test_an_old_lobby_that_becomes_live_does_not_close_at_once(server):
    ada = server.person("Ada")
    lobby = await open_lobby(ada, "tokken play", pace="relaxed")
    await server.world.wait(5 * HOUR)
    await change(ada, lobby, "live")
    await server.world.wait(HOUR - 1)
    assert (await stored(server)).is_lobby
    await server.world.wait(1)
    assert (await stored(server)).is_over


async def test_each_computer_plays_under_the_name_of_its_own_level(server):
    ada = server.person("Ada")
    lobby = await open_lobby(ada, "tokken play")
    await change(ada, lobby, "Computer partners: expert", "Computer opponents: easy")
    assert "(easy) take the free seats.\n-# Computer partners are expert" in lobby.fresh().text
    rules = (await ada.tap(lobby, "Rules")).text
    assert "expert level in a team with a person, and otherwise at the easy level" in rules
    table = (await ada.tap(lobby, "Start")).message
    assert "computer:" not in table.text
    assert "Expert bot 3" in ada.dms[-1].text
    await confirm(ada, await ada.tap(table, "Concede"))
    assert "**Easy bot 2** and **Easy bot 4** win" in server.messages[-1].text


async def test_a_removed_person_stays_out_until_the_host_lets_them_back(server):
    ada, bob, cy = server.people("Ada", "Bob", "Cy")
    lobby = await open_lobby(ada, "tokken play", bob, cy)
    for name in ("Bob", "Cy"):
        assert "has been removed" in (await manage(ada, lobby, name)).text
    await server.world.restart()
    assert "Bob" not in lobby.fresh().text
    assert "removed you" in (await bob.tap(lobby, "Join")).refusal
    assert "removed you" in (await bob.pick(lobby, "Green")).refusal
    assert not lobbies.may_join(await stored(server), bob.id)

    await invite(ada, lobby, bob)
    assert "**Bob**" in (await bob.tap(lobby, "Join")).text
    assert "removed you" in (await cy.tap(lobby, "Join")).refusal
    await ada.tap(await page_of(ada, lobby, "host-players"), "Undo removals")
    assert "**Cy**" in (await cy.tap(lobby, "Join")).text


async def test_a_closed_table_takes_only_guests_and_no_substitute(server):
    ada, bob, cy = server.people("Ada", "Bob", "Cy")
    lobby = await open_lobby(ada, "tokken play")
    await manage(ada, lobby, "Only the invited can join")
    assert "Invitation only" in lobby.fresh().text
    assert "only for those whom its host invites" in (await bob.tap(lobby, "Join")).refusal

    await invite(ada, lobby, bob)
    assert server.world.pings() == [bob.id]
    assert f"<@{bob.id}>, **Ada** has invited you to Tokken, table 1" in server.messages[-1].text
    table = await stored(server)
    assert [lobbies.may_join(table, each.id) for each in (ada, bob, cy)] == [False, True, False]
    assert "already has a seat" in (await invite(ada, lobby, bob)).refusal
    await bob.tap(lobby, "Join")
    await ada.tap(lobby, "Start")
    await leave(bob)
    assert not lobby.fresh().offers("substitute")
    assert "until someone takes" not in lobby.fresh().text
    assert "only for those" in (await cy.tap_late(lobby, "sk:substitute:1:1")).refusal


async def test_invitations_from_a_lobby_keep_to_the_limits(server):
    ada, bob, cy = server.people("Ada", "Bob", "Cy")
    await server.world.app.preferences.change_user(cy.id, takes_invitations=False)
    lobby = await open_lobby(ada, "tokken play")
    assert "turned invitations off" in (await invite(ada, lobby, cy)).refusal
    for _ in range(INVITATIONS_PER_GUEST):
        await invite(ada, lobby, bob)
        await manage(ada, lobby, "Bob")
    assert "wait an hour" in (await invite(ada, lobby, bob)).refusal
    assert server.world.pings() == [bob.id] * INVITATIONS_PER_GUEST


async def test_someone_who_has_not_seen_a_change_can_be_called_by_an_invitation(server):
    ada, bob = server.people("Ada", "Bob")
    lobby = await open_lobby(ada, "codebreaker duel", bob)
    await change(ada, lobby, "8 rows")
    await invite(ada, lobby, bob)
    assert server.world.pings() == [bob.id]
    assert "**The rules have changed.**" in lobby.fresh().text


async def test_the_pages_pass_to_the_next_host(server):
    ada, bob = server.people("Ada", "Bob")
    lobby = await open_lobby(ada, "tokken play", bob)
    assert "Only the host, Ada" in (await bob.tap(lobby, "Change rules")).refusal
    page = (await change(ada, lobby, "threes")).message
    assert "Decline" not in lobby.fresh().labels
    question = await ada.tap(lobby, "Leave")
    assert "**Bob** becomes its host" in question.refusal
    assert "**Ada** (host)" in lobby.fresh().text
    assert "has a new host" in (await confirm(ada, question)).text
    assert "**Bob** (host)" in lobby.fresh().text
    assert "Only the host, Bob" in (await ada.pick(page, "pairs-4")).refusal
    assert "6 players · two teams of three" in picked(await page_of(bob, lobby, "host-rules"))


async def test_no_way_out_of_a_lobby_hands_it_over_without_a_question(server):
    ada, bob, cy = server.people("Ada", "Bob", "Cy")
    lobby = await open_lobby(ada, "tokken play", bob, friend=cy)
    as_a_player = await bob.command("table leave")
    for question in [
        await ada.tap(lobby, "Leave"),
        await ada.tap(lobby, "Decline"),
        await ada.command("table leave"),
    ]:
        assert "**Bob** becomes its host" in question.refusal
    await cy.tap(lobby, "Join")
    await confirm(ada, question)
    assert "**Cy** becomes its host" in (await confirm(bob, as_a_player)).text
    assert (await stored(server)).match.host_id == bob.id


@pytest.mark.slow
async def test_altered_picks_and_other_peoples_change_nothing(server):
    ada, bob = server.people("Ada", "Bob")
    lobby = await open_lobby(ada, "codebreaker duel", bob)
    before = await stored(server)
    for person, forged, values in [
        (ada, "set-rule:1:solo", ["true"]),
        (ada, "set-rule:1:rows", ["99"]),
        (ada, "set-rule:1:rows", ["8", "9"]),
        (ada, "set-rule:1:rows", None),
        (ada, "set-table-pace:1", ["fast"]),
        (ada, "set-level:1", ["same"]),
        (ada, "set-partner-level:1", None),
        (ada, "set-access:1", ["nobody"]),
        (ada, "invite:1", ["123"]),
        (ada, "remove:1", [str(ada.id)]),
        (ada, "remove:1", ["123"]),
        (ada, "remove:1", None),
        (bob, "join:1:x", None),
        (bob, "set-rule:1:rows", ["8"]),
        (bob, "set-access:1", ["invited"]),
        (bob, "remove:1", [str(ada.id)]),
        (bob, "readmit:1", None),
    ]:
        assert (await person.tap_late(lobby, f"sk:{forged}", values)).refusal, forged
    assert await stored(server) == before


async def test_the_join_button_of_an_earlier_release_still_joins(server):
    ada, bob = server.people("Ada", "Bob")
    lobby = await open_lobby(ada, "tokken play")
    assert "**Bob**" in (await bob.tap_late(lobby, "sk:join:1")).text


async def test_a_rematch_keeps_the_hosts_choices(server):
    ada, bob, cy, dee = server.people("Ada", "Bob", "Cy", "Dee")
    lobby = await open_lobby(ada, "tokken play", bob, cy)
    await change(ada, lobby, "threes", "relaxed", "Computer partners: easy")
    await manage(ada, lobby, "Cy")
    await manage(ada, lobby, "Only the invited can join")
    await bob.tap(lobby, "Join")
    await ada.tap(lobby, "Start")
    await confirm(ada, await ada.tap(lobby, "Concede"))
    again = (await bob.tap(server.messages[-1], "Rematch")).message
    await server.world.restart()
    old, new = [(await stored(server, each)).match.setup for each in (1, 2)]
    assert (new.options, new.pace, new.partner_level) == (old.options, "relaxed", "easy")
    assert "removed you" in (await cy.tap(again, "Join")).refusal
    assert "only for those" in (await dee.tap(again, "Join")).refusal


async def test_a_removal_is_in_a_persons_copy_and_goes_with_their_data(server):
    ada, bob = server.people("Ada", "Bob")
    await manage(ada, await open_lobby(ada, "tokken play", bob), "Bob")
    privacy = server.world.app.community.privacy
    assert (await data_copy(server.world.app, bob.id))["matches_removed_from"] == [{"match_id": 1}]
    await privacy.delete(bob.id)
    assert (await data_copy(server.world.app, bob.id))["matches_removed_from"] == []
    assert (await stored(server)).match.setup.removed_ids == set()


async def test_a_moderator_is_not_told_that_a_lobby_will_name_them(server):
    ada, mo = server.person("Ada"), server.person("Mo", manage_messages=True)
    await open_lobby(ada, "tokken play")
    assert "Its message is removed" in (await mo.command("table end")).refusal
    assert (await end_table(mo)).text == "The table is cancelled."


@pytest.mark.sweep(every=3)
@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_fullest_pages_fit_with_six_of_the_longest_names(world, language):
    server, text = world.server(language), Text(language)
    await world.env.settle()
    host, *others = server.people(*LONG_NAMES, locale=language)
    await page_of(host, await open_lobby(host, "codebreaker duel", others[0]), "host-rules")
    options = dict.fromkeys(HOUSE_RULES, True) | {"seats": 6}
    lobby = await open_lobby(host, "tokken play", *others, **options)
    await manage(host, lobby, str(others[0].id))
    await invite(host, lobby, others[0])
    await change(host, lobby, "threes")
    for person in others:
        await person.tap(lobby, text("button-join"))
    await host.tap(lobby, text("button-start"))
    team = [each.user_id for each in (await stored(server, 2)).players_in(0)]
    for person in (each for each in (host, *others) if each.id in team):
        await confirm(person, await person.tap(lobby, text("button-concede")))
    await host.tap(server.messages[-1], text("button-rematch"))
    assert "**1**" in server.messages[-1].text

    for page in pages_sent(world):
        assert len(page) <= 40
        assert sum(map(len, texts(page))) <= 4000
        assert [each for each in labels(page) if each.endswith("…")] == []
        assert language == "en" or not any(map(ENGLISH.search, texts(page) + labels(page)))
