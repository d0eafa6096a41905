from random import Random

import pytest

from tests.players import confirm, play_card, play_tokken, start_table, with_turn

pytestmark = pytest.mark.usefixtures("blank_pictures")


async def test_the_lobby_puts_the_options_in_words_and_holds_seats(server):
    ada, bob, cy, dee = server.people("Ada", "Bob", "Cy", "Dee")
    options = {"partner": bob, "friend": cy, "safe_start": True, "pace": "relaxed"}
    lobby = (await ada.command("tokken play", **options)).message

    assert f"🟡 Yellow · ⏳ <@{bob.id}>" in lobby.text
    assert f"Team B\n🔵 Blue · ⏳ <@{cy.id}>" in lobby.text
    for words in ("Safe start", "relaxed", "about **30 days**"):
        assert words in lobby.text
    for words in ("**Safe start**: A pawn that has come out", "24 hours", "about 30 days"):
        assert words in (await dee.tap(lobby, "Rules")).text
    assert [option["label"] for option in lobby.menus[0]["options"]] == ["Green"]

    await cy.tap(lobby, "Decline")
    await dee.pick(lobby, "Blue")
    await bob.tap(lobby, "Join")
    assert "🟡 Yellow · **Bob**\n-# Team B\n🔵 Blue · **Dee**" in lobby.fresh().text
    assert sorted(server.world.pings()) == [bob.id, cy.id]
    for label in ("Start", "Cancel"):
        assert "Only the host, Ada," in (await bob.tap(lobby, label)).refusal
    await confirm(ada, await ada.tap(lobby, "Cancel"))
    assert not lobby.exists


async def test_options_that_cannot_go_together_are_refused(server):
    ada, bob = server.people("Ada", "Bob")
    robot = server.guild.add_member(server.env.create_user("Robot", bot=True))
    for options, cause in [
        ({"seats": 4, "teams": "threes"}, "need 6 seats"),
        ({"partner": ada}, "leave yourself out"),
        ({"partner": bob, "friend": bob}, "one seat only"),
        ({"friend": robot}, "Robot is a bot"),
    ]:
        assert cause in (await ada.command("tokken play", **options)).refusal
    assert server.messages == []


async def test_the_exchange_shows_who_is_choosing_and_then_what_was_given_and_got(server):
    ada, bob = server.people("Ada", "Bob")
    table = await start_table(ada, "tokken play", bob, partner=bob)
    from_ada, from_bob = (each.dms[-1].offers("card")[0] for each in (ada, bob))

    panel = (await ada.tap(ada.dms[-1], from_ada)).message
    assert f"You pass {from_ada['label']} to 🟡 **Bob**" in panel.text
    assert "🟡 **Bob** is choosing a card to pass" in table.fresh().text

    await bob.tap(bob.dms[-1], from_bob)
    assert f"You passed {from_ada['label']} and got {from_bob['label']}" in ada.dms[-1].text


@pytest.mark.slow
async def test_a_half_made_move_is_neither_stored_nor_shown_and_back_undoes_it(server):
    ada = server.person("Ada")
    table = await start_table(ada, "tokken play")
    while not (panel := ada.dms[-1]).offers("card")[-1]["label"].endswith("…"):
        await play_card(ada, panel, Random(1))
    before, stored = table.fresh(), await server.world.app.tables.get(1)

    moves = (await ada.tap(panel, panel.offers("card")[-1])).message
    assert moves.labels[-1] == "Back"
    assert table.fresh().payload == before.payload
    assert await server.world.app.tables.get(1) == stored
    assert (await ada.tap(moves, "Back")).message.labels == panel.labels


async def test_a_discarded_hand_stays_in_sight_with_the_reason(server):
    people = server.people("Ada", "Bob", "Cy", "Dee")
    table = await start_table(people[0], "tokken play", *people[1:])
    rng = Random(1)
    while not (stuck := [each for each in people if "You had no move" in each.dms[-1].text]):
        await play_tokken(people, rng, turns=1)

    panel = stuck[0].dms[-1]
    assert "takes an Ace, King or Joker to come out" in panel.text
    assert "You play again in the next hand" in panel.text
    assert panel.alts[1].startswith("Your cards: ")
    assert f"**{stuck[0].name}** has no move" in table.fresh().text

    while "to pass it" not in stuck[0].dms[-1].text:
        await play_tokken(people, rng, turns=1)
    cards = panel.alts[1].removeprefix("Your cards: ")
    (exchange,) = [line for line in panel.text.splitlines() if line.startswith("You passed")]
    assert (
        f"**Last hand you had no move** with {cards}, so you sat out. "
        f"It takes an Ace, King or Joker to come out. {exchange}"
    ) in stuck[0].dms[-1].text


async def test_a_whole_turn_can_be_played_through_my_hand(server):
    ada, bob = server.people("Ada", "Bob")
    table = await start_table(ada, "tokken play")
    assert "don't have a seat" in (await bob.tap(table, "My hand")).refusal

    await ada.tap(table, "My hand")
    panel = (await ada.tap(table, "My hand")).message
    assert [each.id for each in ada.sees() if each.is_private] == [panel.id]
    for _ in range(3):
        await play_card(ada, panel.fresh(), Random(1))
    assert "🔴 **Ada** played" in panel.fresh().text

    (old,) = ada.dms
    assert (await ada.tap(old, old.offers("card")[0])).text == panel.fresh().text


@pytest.mark.slow
async def test_only_a_practice_table_has_hints_and_it_is_not_recorded(server):
    ada = server.person("Ada")
    await start_table(ada, "tokken play")
    panel = ada.dms[-1]
    assert "Hint" not in panel.labels
    forged = panel.offers("card")[0]["custom_id"].replace("card", "move-hint").rpartition(":")[0]
    assert "practice option" in (await ada.tap_late(panel, forged)).refusal
    await ada.command("table leave")

    await start_table(ada, "tokken play", practice=True, short=True)
    hints = set()
    while movers := with_turn([ada], "card"):
        hints.add((await ada.tap(movers[0][1], "Hint")).refusal.split()[3])
        await play_card(*movers[0], Random(1))
    assert hints == {"pass", "play"}
    assert "Practice changes no rating." in server.messages[-1].text
    assert server.messages[-1].text.count("rating") == 1
