"""Choosing a Tokken: by command, in the lobby's form, and as a server's default."""

from dataclasses import replace

import pytest

from bot.engine.tokken.presets import PRESETS
from bot.engine.tokken.rules import SWITCHES, read_rules
from bot.i18n import LANGUAGES, Text
from cogs.table.listing import PAGE_SIZE
from tests.cogs.test_hosting import change, change_house_rules, open_lobby, page_of, picked, stored
from tests.cogs.test_languages import LONG_NAMES
from tests.harness import server_settings

pytestmark = pytest.mark.usefixtures("blank_pictures")


async def rules_of(host, **options):
    """Return the rules of the lobby that this command opens, and cancel it."""
    lobby = (await host.command("tokken play", **options)).message
    (match,) = await host.server.world.app.tables.open_matches_in(host.server.guild.id)
    await host.tap(lobby, "Cancel")
    return read_rules(match.setup.options)


def options_of(page):
    return [each for menu in page.fresh().menus for each in menu["options"]]


async def test_an_option_beside_a_preset_wins(server):
    ada = server.person("Ada")
    for preset in PRESETS:
        assert await rules_of(ada, preset=preset) == read_rules({"preset": preset})
    lobby = await open_lobby(ada, "tokken play", preset="dog", safe_start=False, no_jokers=True)
    assert "## Dog\n-# two pairs · “Safe start” off · No jokers · live" in lobby.text
    dog = read_rules({"preset": "dog"})
    assert (await stored(server, 5)).rules == replace(dog, safe_start=False, no_jokers=True)


@pytest.mark.parametrize(
    ("friends", "options", "teams"),
    [
        (0, {}, (0, 1, 0, 1)),
        (2, {}, (0, 1, 0, 1)),
        (4, {}, (0, 1, 2, 0, 1, 2)),
        (0, {"teams": "threes"}, (0, 1, 0, 1, 0, 1)),
        (0, {"teams": "alone"}, (0, 1, 2, 3)),
        (2, {"teams": "alone"}, (0, 1, 2)),
        (1, {"teams": "alone", "seats": 6}, (0, 1, 2, 3, 4, 5)),
        (1, {"seats": 2}, (0, 1)),
        (4, {"seats": 5}, (0, 1, 2, 3, 4)),
    ],
)
async def test_the_seats_follow_from_the_options_and_the_guests(server, friends, options, teams):
    ada, *others = server.people("Ada", "Bob", "Cy", "Dee", "Eve")
    guests = dict(zip(("friend", "friend2", "friend3", "friend4"), others[:friends], strict=False))
    lobby = await open_lobby(ada, "tokken play", **guests, **options)
    assert (await stored(server)).format.teams == teams
    assert lobby.text.count("⏳ <@") == friends
    assert ("Team A" in lobby.text) == (len(set(teams)) < len(teams))


async def test_seats_teams_and_guests_that_do_not_fit_are_refused(server):
    ada, bob, cy = server.people("Ada", "Bob", "Cy")
    for options, cause in [
        ({"seats": 3, "partner": bob}, "you have no partner"),
        ({"teams": "alone", "partner": bob}, "you have no partner"),
        ({"seats": 5, "teams": "pairs"}, "Pairs need 4 or 6 seats"),
        ({"seats": 3, "teams": "threes"}, "need 6 seats"),
        ({"seats": 2, "friend": bob, "friend2": cy}, "has 2 seats, yours included"),
    ]:
        assert cause in (await ada.command("tokken play", **options)).refusal
    assert server.messages == []


async def test_the_form_starts_from_the_preset_and_offers_each_switch_once(server):
    ada = server.person("Ada")
    lobby = await open_lobby(ada, "tokken play", preset="tock", seats=3, short=True)
    page = await page_of(ada, lobby, "host-rules")
    assert picked(page) == [
        *("Tock", "3 players · each alone", "Short game"),
        *("Live: minutes a turn", "Computer: normal"),
    ]
    assert page.labels == ["House rules"]

    page = (await ada.tap(page, "House rules")).message
    assert picked(page) == ["Tock board", "13 cards each"]
    cards = "Ace 1 or 11 · Jack needs your own · Jack frees your own · 7 sweeps · 5 moves any pawn"
    assert cards in page.text
    assert "Safe start · Extra laps" in page.text
    switches = [each for each in options_of(page) if each["label"].startswith("Turn ")]
    names = [each["value"].removesuffix("-off") for each in switches]
    assert sorted([*names, "short"]) == sorted(SWITCHES)
    assert all(each["description"] for each in switches)
    assert picked((await ada.tap(page, "Back")).message)[0] == "Tock"


async def test_a_preset_sets_every_rule_but_the_seats_and_the_length(server):
    ada = server.person("Ada")
    lobby = await open_lobby(ada, "tokken play", seats=5, short=True, fill_home=True)
    keezen = read_rules({"preset": "keezen", "seats": 5, "alone": True, "short": True})
    await change(ada, lobby, "Keezen")
    assert (await stored(server)).rules == keezen

    further = await change_house_rules(ada, lobby, "Dog board", "Countdown from 6")
    named = "five, each alone · Dog board · Countdown from 6 · Short game"
    assert f"## Keezen\n-# {named}" in lobby.fresh().text
    assert named in further.text
    await ada.pick(further, "no_jokers")
    assert "five, each alone · 3 house rules · Short game" in lobby.fresh().text

    page = (await ada.tap(further, "Back")).message
    assert "Keezen" not in picked(page)
    await ada.pick(page, "Keezen")
    assert (await stored(server)).rules == keezen


async def test_a_switch_is_named_only_where_it_changes_play(server):
    ada = server.person("Ada")
    lobby = await open_lobby(ada, "tokken play", preset="keezen", seats=3, no_jokers=True)
    await change_house_rules(ada, lobby, "king_sweeps", "no_exchange-off")
    assert "## Keezen\n-# three, each alone · live" in lobby.fresh().text
    rules = (await ada.tap(lobby, "Rules")).text
    assert rules.startswith("### Keezen at this table")
    assert "house rules" not in rules

    await change(ada, lobby, "pairs-4")
    assert "two pairs · With card passing · live" in lobby.fresh().text
    assert "usual Keezen:\n- **With card passing**" in (await ada.tap(lobby, "Rules")).text


@pytest.mark.parametrize(
    ("preset", "is_safe_again", "must_come_back"),
    [("keezen", True, False), ("tock", False, False), ("dog", False, True)],
)
async def test_rules_says_what_the_start_square_is_on_this_board(
    server, preset, is_safe_again, must_come_back
):
    ada = server.person("Ada")
    rules = (await ada.tap(await open_lobby(ada, "tokken play", preset=preset), "Rules")).text
    assert ("or has come back there" in rules) == is_safe_again
    assert ("must leave it and come back first" in rules) == must_come_back


@pytest.mark.slow
async def test_what_a_client_keeps_in_a_menu_changes_no_other_rule(server):
    ada = server.person("Ada", manage_guild=True)
    page = await page_of(ada, await open_lobby(ada, "tokken play", teams="alone"), "host-rules")
    dog = read_rules({"preset": "dog", "short": True})
    for verb in "set-rule:1", "set-server-rule":
        await ada.tap_late(page, f"sk:{verb}:preset", ["dog"])
        await ada.tap_late(page, f"sk:{verb}:pawns", ["short"])
        await ada.tap_late(page, f"sk:{verb}:pawns", ["laps"])
        await ada.tap_late(page, f"sk:{verb}:hands", ["no_jokers-off"])
        for kept in [], ["queen_enters", "king_sweeps"], ["ace_eleven", "ace_eleven-off"]:
            assert "Change rules" in (await ada.tap_late(page, f"sk:{verb}:cards", kept)).refusal
        assert "doesn't work" in (await ada.tap_late(page, f"sk:{verb}:hands", ["laps"])).refusal
    await ada.tap_late(page, "sk:set-rule:1:form", ["pairs-6"])
    assert (await stored(server)).rules == replace(dog, seats=6)
    await ada.tap(server.messages[0], "Cancel")
    assert await rules_of(ada) == dog


async def test_a_menu_that_no_longer_exists_says_what_to_use_and_changes_nothing(server):
    ada = server.person("Ada", manage_guild=True)
    settings = (await ada.command("settings")).message
    refusal = (await ada.tap_late(settings, "sk:set-house-rules", ["fill_home"])).refusal
    assert "Use its command again" in refusal
    assert await rules_of(ada) == read_rules({})


async def test_colours_are_kept_where_they_can_be_when_everyone_comes_to_play_alone(server):
    ada, bob, cy = server.people("Ada", "Bob", "Cy")
    lobby = await open_lobby(ada, "tokken play", bob)
    await cy.pick(lobby, "Green")
    await change(ada, lobby, "Computer partners: easy")
    assert "3 people have a seat" in (await change(ada, lobby, "alone-2")).refusal
    await change(ada, lobby, "alone-4")
    assert "in a team" not in lobby.fresh().text
    await change(ada, lobby, "alone-3")
    assert [each.name for each in (await stored(server)).seated_players] == ["Ada", "Bob", "Cy"]


async def test_a_server_keeps_its_own_game_unless_a_preset_is_named(server):
    ada, bob = server.person("Ada", manage_guild=True), server.person("Bob")
    page = await server_settings(ada)
    await ada.tap(page, "Change Tokken's rules")
    assert picked(page.fresh()) == ["Tokken", "Full game"]
    await ada.pick(page, "Keezen")
    await ada.pick(page, "Short game")
    await ada.tap(page, "House rules")
    await ada.pick(page, "Two decks")
    await ada.pick(page, "Turn off: Safe start")
    await server.world.restart()
    await ada.tap(page, "Back")
    assert (
        "Keezen · Two decks · “Safe start” off · Short game" in (await ada.tap(page, "Back")).text
    )

    ours = read_rules({"preset": "keezen", "deal": "two_decks", "safe_start": False, "short": True})
    assert await rules_of(bob) == ours
    assert await rules_of(bob, short=False, seats=6) == replace(ours, short=False, seats=6)
    for preset in ("tokken", "keezen"):
        assert await rules_of(bob, preset=preset) == read_rules({"preset": preset})
    assert (
        "## Keezen\n-# two pairs"
        in (await bob.tap((await bob.command("help")).message, "Play Tokken")).text
    )
    assert "Keezen" not in (await bob.command_in_dm("tokken play")).text


async def test_only_a_manager_saves_a_lobbys_rules_and_never_its_seats(server):
    ada, bob = server.person("Ada", manage_guild=True), server.person("Bob")
    lobby = await open_lobby(bob, "tokken play", preset="tock")
    page = await page_of(bob, lobby, "host-rules")
    for tap, values in [
        ("save-tokken-rules:1", None),
        ("server-rules", None),
        ("set-server-rule:preset", ["dog"]),
    ]:
        assert "Manage Server" in (await bob.tap_late(page, f"sk:{tap}", values)).refusal
    await bob.tap(lobby, "Cancel")
    assert await rules_of(bob) == read_rules({})

    lobby = await open_lobby(ada, "tokken play", preset="dog", seats=3, no_jokers=True)
    page = await page_of(ada, lobby, "host-rules")
    assert "**Dog · No jokers**" in (await ada.tap(page, "Save as the server's rules")).refusal
    assert (
        "doesn't work" in (await ada.tap_late(page, "sk:set-server-rule:form", ["threes"])).refusal
    )
    await ada.tap(lobby, "Cancel")
    assert await rules_of(bob) == read_rules({"preset": "dog", "no_jokers": True})


async def test_a_waiting_table_is_offered_only_for_the_same_game_and_is_listed_by_it(server):
    ada, bob, cy = server.people("Ada", "Bob", "Cy")
    await change(ada, await open_lobby(ada, "tokken play"), "Keezen", "alone-3")
    offer = await bob.command("tokken play", preset="keezen", seats=3)
    assert "with these rules is waiting" in offer.refusal
    assert "**Bob** (host)" in (await bob.command("tokken play", preset="dog", seats=3)).text
    listed = (await cy.command("table list")).text
    assert ("Keezen #1" in listed, "Dog #2" in listed) == (True, True)
    assert listed.count("three, each alone") == 2


@pytest.mark.sweep(every=3)
@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_lobby_with_every_switch_on_fits_a_message(world, language):
    server, text = world.server(language), Text(language)
    host, *others = (server.person(name, language, manage_guild=True) for name in LONG_NAMES[:5])
    lobby = await open_lobby(host, "tokken play", seats=6, preset="dog", practice=True)
    await change(host, lobby, "tock", "short")
    on = (await stored(server)).rules.house_rules
    await change_house_rules(host, lobby, *(name for name in SWITCHES if name not in on))
    for person in others:
        await person.tap(lobby, text("button-join"))
    assert (await stored(server)).rules.house_rules == SWITCHES
    assert text("button-start-as", number=5) in lobby.fresh().labels
    assert len(lobby.fresh().text) <= 4000


async def test_a_full_list_of_lobbies_with_long_names_and_rules_fits_a_message(world):
    server = world.server("fr")
    changed = {"preset": "keezen", "seats": 6, "teams": "alone", "short": True}
    changed |= {"safe_start": False, "jack_needs_own": False, "queen_enters": True}
    for number in range(PAGE_SIZE):
        host, guest = server.people(f"{'_' * 31}{number}", f"{'*' * 31}{number}", locale="fr")
        await open_lobby(host, "tokken play", guest, friend=guest, **changed)
    listed = (await host.command("table list")).text
    assert listed.count("Keezen") == PAGE_SIZE
    assert len(listed) <= 4000
