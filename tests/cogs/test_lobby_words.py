"""A lobby is short and says how long its match takes. A table goes by its own game's name."""

import re
from dataclasses import replace
from itertools import product
from random import Random
from statistics import mean

import pytest

from bot.engine.codebreaker.game import CODEBREAKER
from bot.engine.game import Level
from bot.engine.tokken.game import TOKKEN
from bot.engine.tokken.presets import PRESETS
from bot.engine.tokken.rules import SWITCHES, read_rules
from bot.i18n import LANGUAGES, Text
from bot.store.play.match import Pace, Person, PlayerStatus, Setup
from bot.store.play.occasion import ORDINARY, PRACTICE
from bot.store.play.venue import Venue, VenueKind
from bot.tables import lobby as lobbies
from cogs.codebreaker.presenter import CodebreakerPresenter
from cogs.tokken.forms import FORMS
from cogs.tokken.length import turns
from cogs.tokken.presenter import TokkenPresenter
from cogs.ui.pages.lobby_page import lobby_page
from cogs.ui.pages.page import Menu, Row
from tests.cogs.test_hosting import change, open_lobby, stored
from tests.cogs.test_languages import labels, pages_sent, texts
from tests.players import confirm

pytestmark = pytest.mark.usefixtures("blank_pictures")

PEOPLE = [Person(n, name) for n, name in enumerate(["Ada", "Bob", "Cy", "Dee", "Eve", "Flo"], 1)]
PRESENTERS = {TOKKEN: TokkenPresenter(), CODEBREAKER: CodebreakerPresenter()}
HOUSE_RULES = [
    {},
    {"jack_needs_own": False, "ace_eleven": False, "short": True},
    {"ace_eleven": True, "deal": "countdown"},
    {"five_moves_any": True, "seven_two_pawns": True},
    dict.fromkeys(SWITCHES, True),
]
DUELS = [{}, {"empty": True, "rounds": 3, "unbroken_to_maker": True}]


def words_of(page):
    """A countdown counts as three, as "in an hour" does."""
    said = [each for each in page.blocks if isinstance(each, str)]
    said += [each.placeholder for each in page.blocks if isinstance(each, Menu)]
    said += [each.label for row in page.blocks if isinstance(row, Row) for each in row.buttons]
    return len(re.findall(r"[\w']+", " ".join(said)))


def lobbies_of(game, options, pace):
    """Yield a lobby with each number of people, as guests or joined, plain or with every extra."""
    seats = game.format(game.read_rules(options)).seats
    for people, has_extras in product({1, 3, seats - 1, seats}, (False, True)):
        setup = Setup(game.name, 1, options, pace, Level.NORMAL, occasion=ORDINARY)
        if has_extras:
            setup = replace(setup, occasion=PRACTICE, invited_only=True, partner_level=Level.EASY)
        seating = dict(enumerate(PEOPLE[: min(people, seats)]))
        table = lobbies.create(game, setup, Venue(VenueKind.CHANNEL, 1), seating, PEOPLE[0], 0)
        yield table.changed(rule_changes=int(has_extras))
        for guest in table.invited_players:
            table = table.with_player(guest, status=PlayerStatus.PLAYING)
        yield table


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
def test_no_lobby_has_more_than_seventy_words(language):
    matches = [(CODEBREAKER, options) for options in DUELS] + [
        (TOKKEN, {"preset": preset, **form.options, **house})
        for preset, form, house in product(PRESETS, FORMS.values(), HOUSE_RULES)
    ]
    text = Text(language)
    for (game, options), pace in product(matches, Pace):
        for table in lobbies_of(game, options, pace):
            page = lobby_page(table, PRESENTERS[game], text)
            assert words_of(page) <= 70, page


async def test_a_relaxed_lobby_counts_in_days_and_offers_the_short_game(server):
    ada, bob = server.people("Ada", "Bob")
    lobby = await open_lobby(ada, "tokken play", bob)
    assert "about **70 minutes**" in lobby.text
    assert not lobby.offers("shorten")
    assert "about **30 days**" in (await change(ada, lobby, "relaxed")).text
    assert "about **30 days**" in lobby.fresh().text
    assert "if everyone looks five times a day" in (await bob.tap(lobby, "Rules")).text
    assert "Only the host" in (await bob.tap(lobby, "Short game: 15 days")).refusal

    await bob.tap(lobby, "Join")
    lobby = (await ada.tap(lobby, "Short game: 15 days")).message
    assert (await stored(server)).rules == read_rules({"short": True})
    assert "about **15 days**" in lobby.text
    assert "rules have changed" in lobby.text
    assert not lobby.offers("shorten")
    await change(ada, lobby, "Tock")
    assert "about **20 days**" in lobby.fresh().text


async def test_a_relaxed_duel_counts_in_days_and_has_no_short_game(server):
    ada = server.person("Ada")
    lobby = await open_lobby(ada, "codebreaker duel", pace="relaxed")
    assert "about **1 day**" in lobby.text
    assert "doesn't work" in (await ada.tap_late(lobby, "sk:shorten:1")).refusal


def turns_played(rules, rng):
    state, count = TOKKEN.start(rules), 0
    while TOKKEN.result(state) is None:
        seat = next(iter(TOKKEN.to_move(state)), None)
        if (deal := TOKKEN.chance(state, rng)) is not None:
            state = TOKKEN.apply(state, None, deal)
        else:
            move = TOKKEN.choose(TOKKEN.view(state, seat), Level.NORMAL, rng)
            state, count = TOKKEN.apply(state, seat, move), count + 1
    return count


@pytest.mark.slow
@pytest.mark.parametrize("preset", PRESETS)
def test_the_estimate_is_near_what_computers_take(preset):
    rules = read_rules({"preset": preset})
    played = mean(turns_played(rules, Random(seed)) for seed in range(100, 108))
    assert turns(rules) == pytest.approx(played, rel=0.25)


async def test_a_keezen_table_is_never_called_tokken(world, server):
    ada, bob = server.people("Ada", "Bob")
    lobby = await open_lobby(ada, "tokken play", bob, friend=bob, preset="keezen", seats=2)
    await ada.tap(lobby, "Start")
    for label in "Rules", "My hand":
        await bob.tap(lobby, label)
    await bob.command("table list")
    await world.wait(100)
    await confirm(ada, await ada.tap(lobby, "Concede"))
    await bob.tap(server.messages[-1], "Replay")
    await bob.command("replay")
    assert (
        "Keezen tournament"
        in (await ada.command("tournament create", game="tokken", preset="keezen")).text
    )
    named = await bob.command("tournament create", game="tokken", preset="keezen", name="Cup")
    assert "Keezen · live" in named.text

    said = [each for page in pages_sent(world) for each in texts(page) + labels(page)]
    said += [alt for message in (*server.messages, *bob.dms) for alt in message.alts]
    assert [each for each in said if "Tokken" in each] == []
    assert "Your turn in Keezen" in "".join(said)
