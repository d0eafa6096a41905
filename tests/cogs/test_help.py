import re

import pytest
from discord import ButtonStyle


@pytest.mark.parametrize(
    ("label", "title", "verb", "is_private"),
    [
        ("Codebreaker solo", "Codebreaker", "peg", False),
        ("Codebreaker duel", "Codebreaker", "join", False),
        ("Codebreaker race", "Codebreaker race", "join", False),
        ("Daily code", "Daily Codebreaker", "peg", True),
        ("Play Tokken", "Tokken", "start", False),
    ],
)
async def test_a_button_starts_a_game_and_the_help_stays(server, label, title, verb, is_private):
    ada = server.person("Ada")
    page = (await ada.command("help")).message
    table = (await ada.tap(page, label)).message
    assert title in table.text.splitlines()[0]
    assert table.offers(verb)
    assert table.is_private == is_private
    assert page.fresh().text == page.text


async def test_the_help_is_private_and_short_and_names_the_commands(server):
    page = (await server.person("Ada").command("help")).message
    assert page.is_private
    assert len(page.text.splitlines()) <= 10
    named = set(re.findall(r"`/(\w+)`", page.text))
    assert named >= {"table", "leaderboard", "stats", "replay", "settings", "privacy"}
    assert "moderate" not in named
    moderators = (await server.person("Mo", manage_messages=True).command("help")).text
    named = set(re.findall(r"`/(\w+)`", moderators))
    assert named | {"help", "rules"} >= {each.name for each in server.env.bot.tree.get_commands()}


async def test_in_a_dm_it_offers_what_needs_no_other_person(server):
    ada = server.person("Ada")
    page = (await ada.command_in_dm("help")).message
    assert page.labels == [
        "Learn Codebreaker",
        "Learn Tokken",
        "Codebreaker solo",
        "Daily code",
        "Duel the computer",
        "Tokken with computers",
        "Daily deal",
    ]
    assert "in a server" in page.text
    assert "Learn Tokken" in (await ada.tap(page, "Learn Tokken")).text


async def test_the_first_buttons_and_the_only_blue_ones_lead_to_the_lessons(server):
    ada = server.person("Ada")
    page = (await ada.command("help")).message
    blue = [each for each in page.buttons if each["style"] == ButtonStyle.primary.value]
    assert blue == page.buttons[:2]
    for button in blue:
        assert (await ada.tap(page, button)).message.labels[0] == "Learn by playing"
