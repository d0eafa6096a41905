"""A move that is partly tapped in stays until its player finishes it or goes back."""

import re
from random import Random

import pytest

from bot.clock import MINUTE
from tests.cogs.test_people import duel
from tests.players import leave, play_card, start_table, with_turn

pytestmark = pytest.mark.usefixtures("blank_pictures")

PART_OF_A_SEVEN = re.compile(r"(7\D+|[RBYG]\d( forward \d)?)…")
THREE_PEGS = "### 🔴1 🔵2 🟡3 ＿"


def in_dm(person):
    return [each for each in person.dms if not each.is_private][-1]


@pytest.fixture
async def split(server):
    """Someone has tapped the first part of a 7. Gives them, their panel, another and the table."""
    people, rng = server.people("Ada", "Bob", "Cy", "Dee"), Random(1)
    table = await start_table(people[0], "tokken play", *people[1:])
    while True:
        person, panel = with_turn(people, "card")[0]
        step = panel
        while asking := [each for each in step.labels if PART_OF_A_SEVEN.fullmatch(each)]:
            step = (await person.tap(step, asking[0])).message
            if "So far" in step.text:
                return person, step, people[people[0] is person], table
        await play_card(person, panel.fresh(), rng)


@pytest.mark.slow
async def test_a_split_seven_survives_everything_but_its_own_back_button(server, split):
    person, step, other, table = split

    def is_kept():
        return in_dm(person).buttons == step.buttons and "So far" in in_dm(person).text

    await server.world.wait(90)
    assert not step.exists
    assert "nearly up" in in_dm(person).text
    assert is_kept()

    await other.tap(table, "Pause")
    assert "paused" in (await person.tap_late(in_dm(person), step.buttons[0]["custom_id"])).refusal
    await person.tap(in_dm(person), "Resume")
    assert is_kept()

    await other.command("table end")
    assert "would like to end" in in_dm(person).text
    await leave(other)
    assert is_kept()

    stale = await person.tap_late(in_dm(person), "sk:card:1:1:0")
    assert not stale.result.ephemeral
    assert is_kept()
    assert (await person.tap(table, "My hand")).message.buttons == step.buttons
    assert "So far" not in (await person.tap(in_dm(person), "Back")).text


@pytest.mark.slow
async def test_a_split_seven_ends_with_its_turn(server, split):
    person, _, _, _ = split
    await server.world.wait(2 * MINUTE)
    assert "So far" not in in_dm(person).text


@pytest.mark.sweep(every=3)
@pytest.mark.parametrize("key", ["4", "Undo", "Submit"])
async def test_three_pegs_survive_a_reminder_a_pause_and_a_refused_key(server, key):
    maker, breaker, table = await duel(server)
    for peg in "123":
        await maker.tap(in_dm(maker), peg)
    await server.world.wait(4 * MINUTE)
    keypad = in_dm(maker)
    assert "nearly up" in keypad.text
    await breaker.tap(table, "Pause")
    assert "paused" in (await maker.tap_late(keypad, key)).refusal
    await breaker.tap(table, "Resume")
    assert "Tap 1 more" in (await maker.tap(in_dm(maker), "Submit")).refusal
    assert THREE_PEGS in in_dm(maker).text


async def test_a_breakers_pegs_survive_other_peoples_keys(server):
    maker, breaker, table = await duel(server)
    await maker.command("codebreaker secret", code="6655")
    for peg in "123":
        await breaker.tap(table, peg)
    for person in (maker, server.person("Cy")):
        assert (await person.tap(table, "Undo")).refusal
    ninth = table.fresh().offers("peg")[0]["custom_id"][:-1] + "9"
    assert "doesn't work" in (await breaker.tap_late(table, ninth)).refusal
    assert THREE_PEGS in table.fresh().text
