"""What a panel tells of the moves that its player didn't make, and what it offers beside a move."""

import re
from collections import Counter
from random import Random

import pytest

from bot.clock import MINUTE
from bot.engine.tokken.actions import Deal
from bot.engine.tokken.cards import read_cards
from bot.store.errors import StoreError
from bot.store.play import matches
from cogs.tokken.words import AS_TEXT
from tests.players import (
    break_code,
    leave,
    play_card,
    play_tokken,
    start_table,
    tap_code,
    with_turn,
)

pytestmark = pytest.mark.usefixtures("blank_pictures")

AUTO_PLAY = "Play it, and turn auto-play on"
PLAYED = re.compile(r"played (?:\w+[♠♥♦♣]|Joker)")


def plain(message):
    return message.text.replace(AS_TEXT, "")


async def tap(person, start):
    panel = [each for each in person.dms if not each.is_private][-1]
    (button,) = [b for b in panel.buttons if b["label"].replace(AS_TEXT, "").startswith(start)]
    return (await person.tap(panel, button)).message


@pytest.fixture
async def dealt(server, monkeypatch):
    """Ada is to play, with one move. Cy and Dee can't come out."""
    hands = ("2♠ 5♠ 6♠ Q♠ K♠", "4♥ 6♥ 8♥ 9♥ K♥", "2♦ 3♦ 5♦ 6♦ 8♦", "2♣ 3♣ 5♣ 6♣ 10♣")
    deal = Deal(3, tuple(map(read_cards, hands)))
    monkeypatch.setattr("bot.engine.tokken.game.draw_deal", lambda *_: deal)
    people = server.people("Ada", "Bob", "Cy", "Dee")
    table = await start_table(people[0], "tokken play", *people[1:])
    for person, card in zip(people, ("6♠", "6♥", "8♦", "10♣"), strict=True):
        await tap(person, card)
    return people, table


async def test_a_capture_stands_out_for_the_side_that_it_hit(dealt):
    (ada, bob, cy, dee), table = dealt
    for move in ("K♠", "K♥", "Q♠", "4♥"):
        await tap(bob if "♥" in move else ada, move)
    move = "🔵 **Bob** played 4♥: "
    assert f"💥 {move}**B1 back 4, captures your R1 (49 steps from home)**." in plain(ada.dms[-1])
    assert f"💥 {move}**B1 back 4, captures Ada's R1 (49 steps from home)**." in plain(cy.dms[-1])
    for message in (dee.dms[-1], table.fresh()):
        assert f"\n{move}B1 back 4, captures Ada's R1 (49 steps from home)." in plain(message)


async def test_the_first_forced_turn_offers_auto_play_which_makes_the_move(server, dealt):
    (ada, bob, *_), table = dealt
    assert "**You have one move.**" in ada.dms[-1].text
    await tap(ada, AUTO_PLAY)
    assert "🔴 **Ada** played K♠: R1 comes out." in plain(table.fresh())
    assert "Auto-play: on" in (await ada.command("settings")).text

    await tap(bob, "K♥")
    for move in ("2♠", "8♥", "Q♠", "4♥", "5♠", "9♥"):
        await tap(ada if "♠" in move else bob, move)
    assert "**Ada** played 8♦ by auto-play: R1 forward 8." in plain(ada.dms[-1])
    assert "**Ada** played 5♠: R1 forward 5." in plain(ada.dms[-1])

    await server.world.restart()
    assert "You have one move" in (await bob.tap(table, "My hand")).text
    assert AUTO_PLAY not in bob.sees()[-1].labels


async def test_auto_play_is_not_turned_on_by_a_button_whose_turn_is_over_or_had_a_choice(dealt):
    (ada, bob, *_), _ = dealt
    old = ada.dms[-1]
    await tap(ada, "K♠")
    await tap(bob, "K♥")
    await ada.tap_late(old, AUTO_PLAY)
    forged = ada.dms[-1].offers("card")[0]["custom_id"].replace("card", "auto-play")
    assert (await ada.tap_late(old, forged.rpartition(":")[0])).refusal
    assert "Auto-play: at relaxed tables" in (await ada.command("settings")).text


async def test_a_missed_turn_is_told_as_the_computers_and_is_no_decision(server, dealt):
    (ada, bob, *_), table = dealt
    await tap(ada, "K♠")
    await server.world.wait(2 * MINUTE)
    missed = "The computer played K♥ for 🔵 **Bob**: B1 comes out."
    assert missed in plain(table.fresh())
    await tap(ada, "2♠")
    story = plain((await bob.tap(table, "My hand")).message)
    assert story.index("**Ada** played K♠") < story.index(missed) < story.index("**Ada** played 2♠")


@pytest.mark.slow
async def test_a_hand_that_was_sat_out_is_explained_after_a_restart_and_a_missed_pass(
    server, dealt
):
    people, table = dealt
    cy, rng = people[2], Random(1)
    while "to pass it" not in cy.dms[-1].text:
        await play_tokken(people, rng, turns=1)
    await server.world.restart()
    await server.world.wait(2 * MINUTE)
    said = plain((await cy.tap(table, "My hand")).message)
    assert (
        "**Last hand you had no move** with 2♦ 3♦ 5♦ 6♠ 6♦, so you sat out. "
        "It takes an Ace, King or Joker to come out. You passed 8♦ and got 6♠."
    ) in said
    assert "The computer passed" in said
    assert len(PLAYED.findall(said)) == len((await server.world.app.tables.get(1)).view(2).played)
    assert not re.search("passed (6♥|10♣)", said)


async def test_a_substitute_is_not_told_that_they_chose_what_the_leaver_passed(server):
    ada, bob, cy = server.people("Ada", "Bob", "Cy")
    table = await start_table(ada, "tokken play", bob)
    card = bob.dms[-1].labels[0].replace(AS_TEXT, "")
    await bob.tap(bob.dms[-1], bob.dms[-1].offers("card")[0])
    assert f"You pass {card}" in plain(bob.dms[-1])
    await leave(bob)
    await cy.tap(table, "Play as Blue")
    chose = f"Before you sat down, this seat chose to pass {card}"
    assert f"{chose} to 🟢 **Normal bot 4**." in plain(cy.sees()[-1])
    await play_card(ada, ada.dms[-1], Random(1))
    await server.world.restart()
    assert f"{chose}. It got" in plain((await cy.tap(table, "My hand")).message)


async def test_nor_that_they_had_no_move_before_they_came(server, dealt):
    (ada, bob, cy, _), table = dealt
    await tap(ada, "K♠")
    await tap(bob, "K♥")
    assert "**You had no move**" in cy.dms[-1].text
    await leave(cy)
    eve = server.person("Eve")
    await eve.tap(table, "Play as Yellow")
    assert "**This seat had no move**" in eve.sees()[-1].text
    assert not re.search("You (had|passed)", eve.sees()[-1].text)


async def test_a_capture_names_whoever_held_the_seat_then(server, dealt):
    (ada, bob, *_), table = dealt
    for move in ("K♠", "K♥", "Q♠", "4♥"):
        await tap(bob if "♥" in move else ada, move)
    await leave(ada)
    await server.person("Eve").tap(table, "Play as Red")
    assert "captures Ada's R1" in plain(bob.dms[-1])


async def test_cards_played_lists_what_is_face_up_for_anyone_privately(server, dealt):
    (ada, bob, *_), table = dealt
    assert "No card has been played" in (await ada.tap(ada.dms[-1], "Cards played")).text
    for person, move in [(ada, "K♠"), (bob, "K♥"), (ada, "8♦")]:
        await tap(person, move)
    listed = (await server.person("Fan").tap(table, "Cards played")).refusal.replace(AS_TEXT, "")
    for line in ("hand 1 of 3", "**K**: 2 of 8 · ♠ ♥", "**8**: 1 of 8 · ♦", "**2**: 0 of 8\n"):
        assert line in listed


@pytest.mark.slow
async def test_a_long_absence_is_told_in_parts_down_to_the_result(server):
    ada, bob = server.people("Ada", "Bob")
    table = await start_table(ada, "tokken play", bob, short=True)
    rng, panel = Random(1), (await bob.tap(table, "My hand")).message
    while (await server.world.app.tables.get(1)).is_running:
        if movers := with_turn([ada], "card"):
            await play_card(*movers[0], rng)
        else:
            await server.world.wait(2 * MINUTE)

    result = bob.dms[-1]
    assert "Tap **Earlier moves**" in result.text
    told, part = result.text, (await bob.tap(result, "Earlier moves")).message
    assert part.is_private
    while "Earlier" in part.labels:
        told, part = told + part.text, (await bob.tap(part, "Earlier")).message
    log = await matches.load_log(server.world.app.database.reader, 1)
    kinds = Counter(move.action.split()[0] for move in log)
    assert len(PLAYED.findall(told + part.text)) == kinds["play"]
    assert (told + part.text).count("A new hand") == kinds["deal"]
    assert "Part 2 of" in (await bob.tap(part, "Later")).text

    in_channel = (await bob.tap_late(panel, "sk:refresh:1")).message
    assert PLAYED.findall(in_channel.text) == PLAYED.findall(result.text)
    assert "Earlier moves" in in_channel.labels

    public = server.messages[-1]
    assert "Earlier moves" not in public.labels
    assert len(re.findall(f"{PLAYED.pattern}|has no move|A new hand", public.text)) == 4
    assert "have a seat" in (await server.person("Fan").tap_late(public, "sk:moves:1")).refusal


async def test_a_move_is_shown_even_if_the_log_cannot_be_read(dealt, monkeypatch, expected_errors):
    async def fail(*_):
        raise StoreError("unreadable")

    (ada, *_), _ = dealt
    monkeypatch.setattr(matches, "load_log", fail)
    expected_errors.append("Unexpected error in match 1 while reading the move log")
    assert "**Ada** played K♠" in plain(await tap(ada, "K♠"))


async def test_a_codebreaker_maker_is_told_the_guesses_that_the_next_round_cleared(server):
    ada = server.person("Ada")
    table = await start_table(ada, "codebreaker duel", rounds=4, level="expert")
    while not (movers := with_turn([ada], "peg")):
        await break_code(ada, table)
    await tap_code(*movers[0], "6543")
    said = ada.dms[-1].text
    rows = re.findall(r"-# \*\*.+\*\* · \D+ (\d{4}):", said)
    assert rows[-1] == "6543"
    assert f"in {len(rows)} rows" in said
