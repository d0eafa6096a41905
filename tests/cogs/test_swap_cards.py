"""Swap cards, from the result of one match to the comparison on the next."""

from random import Random

import pytest

from bot.i18n import LANGUAGES, Text
from tests.cogs.test_conceding import concede
from tests.cogs.test_rematch import conceded_match
from tests.players import confirm, play_tokken, start_table

pytestmark = pytest.mark.usefixtures("blank_pictures")


def cards_of(person):
    return [each["label"] for each in person.dms[-1].offers("card")]


async def test_each_gets_the_others_cards_and_the_result_compares_them(server):
    ada, bob = server.people("Ada", "Bob")
    table = await start_table(ada, "tokken play", bob)
    hands = cards_of(ada), cards_of(bob)
    await concede(bob, table)

    lobby = (await bob.tap(server.messages[-1], "Swap cards")).message
    assert "Tokken with swapped cards" in lobby.text
    assert "The deals of table 1 are repeated" in lobby.text
    assert "eries" not in lobby.text
    assert lobby.labels == ["Join", "Decline", "Leave", "Rules", "Start", "Cancel"]
    await ada.tap(lobby, "Join")
    assert (cards_of(bob), cards_of(ada)) == hands != ([], [])

    await concede(bob, lobby)
    result = server.messages[-1]
    assert (
        "🔴 **Red** and 🟡 **Yellow**\n"
        "First match: **won**, 0 of 8 home\nThis match: conceded, 0 of 8 home\n"
    ) in result.text
    assert "**Ada** and **Normal bot 4** have won with both sets of cards." in result.text
    assert "Every hand was dealt as at table 1." in result.text
    assert "Unrated, and on no leaderboard: people remember cards." in result.text
    assert "Swap cards" not in result.labels
    assert "Series: Ada **1** · Bob **0**" in (await ada.tap(result, "Rematch")).text


@pytest.mark.slow
async def test_the_result_says_if_the_cards_won_twice_and_where_new_ones_began(server):
    first, ada, bob = await conceded_match(server)
    lobby = (await ada.tap(first, "Swap cards")).message
    await bob.tap(bob.dms[-1], "Swap cards")
    rng = Random(1)
    while (await server.world.app.tables.get(2)).deals_made < 2:
        await play_tokken([ada, bob], rng, turns=1)
    await concede(ada, lobby)
    assert "The same cards won both matches." in server.messages[-1].text
    assert "The first hand was dealt as at table 1, and then new" in server.messages[-1].text


async def test_a_computer_takes_the_cards_of_someone_who_deleted_their_data(server):
    first, ada, bob = await conceded_match(server)
    privacy = (await ada.command("privacy")).message
    question = (await ada.tap(privacy, privacy.offers("ask-data-delete")[0])).message
    await ada.tap(question, question.offers("data-delete")[0])
    table = (await bob.tap(first, "Swap cards")).message
    await concede(bob, table)
    assert "Each set of cards won once." in server.messages[-1].text
    assert "Ada" not in server.messages[-1].text


@pytest.mark.sweep(every=3)
@pytest.mark.parametrize("language", LANGUAGES)
async def test_someone_alone_swaps_at_once_in_a_dm(world, language):
    ada, text = world.server().person("Ada", locale=language), Text(language)
    panel = (await ada.command_in_dm("tokken play")).message
    for label in ("button-swap-cards", "button-rematch"):
        await confirm(ada, await ada.tap(panel, text("button-concede")))
        result = next(each for each in reversed(ada.dms) if each.offers("rematch"))
        panel = (await ada.tap(result, text(label))).message
        assert panel.offers("card")
    assert text("swap-title") in result.text
    assert text("record-swap") in result.text
