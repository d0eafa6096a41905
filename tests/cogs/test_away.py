"""`/table away`, as the one who goes and those who stay see it."""

from random import Random

import pytest

from bot.clock import DAY
from tests.cogs.test_people import now, tokken
from tests.cogs.tournament.club_night import NAMES, running_tables, start
from tests.players import play_card, start_table, with_turn

pytestmark = pytest.mark.usefixtures("blank_pictures")


async def test_the_answer_says_what_each_table_does_and_the_tables_say_who_is_away(server):
    ada, bob, cards = await tokken(server, pace="relaxed")
    slow = await start_table(ada, "codebreaker duel", bob, pace="relaxed")
    live = await start_table(ada, "codebreaker duel", bob)
    await ada.command("tokken play")
    answer = await ada.command_in_dm("table away", days=30)
    for said in (
        f"back <t:{now(server) + 30 * DAY}:R>",
        "**#1**: a computer plays for you.",
        "**#2**: the duel waits for 21 days, and then your clock runs.",
        "**#3**: live duels, races and the daily code and deal don't wait",
        "**#4**: if it starts, you are away there too.",
        "Left after this: 0.",
    ):
        assert said in answer.text
    assert "**Ada** is away. A computer plays" in cards.fresh().text
    assert "The match waits, and no clock runs.\n💤 **Ada** is away." in slow.fresh().text
    assert "<t:" not in slow.fresh().text
    assert "**Ada** is away, but this match doesn't wait" in live.fresh().text
    assert "waiting for someone who is away" in (await bob.command("table list")).text


@pytest.mark.sweep(every=3)
@pytest.mark.parametrize("way", ["answer", "table", "command"])
async def test_coming_back_early_holds_at_every_table(server, way):
    ada, bob, cards = await tokken(server, pace="relaxed")
    slow = await start_table(ada, "codebreaker duel", bob, pace="relaxed")
    answer = await ada.command("table away", days=10)
    assert "already yours" in (await bob.tap(slow, "I'm back")).refusal
    if way == "command":
        assert "Welcome back" in (await ada.command("table away", days=0)).refusal
    else:
        await ada.tap(slow if way == "table" else answer.message, "I'm back")
    for table in cards, slow:
        assert "is away" not in table.fresh().text
        assert "Time is up" in table.fresh().text


async def test_nobody_is_called_on_holiday_and_both_are_when_it_is_over(server, world):
    ada, bob, _ = await tokken(server, pace="relaxed")
    await ada.command("table away", days=20)
    assert "the match waits" in (await bob.command("table away", days=20)).refusal
    before = [each.id for each in (*ada.dms, *bob.dms)]
    await world.wait(20 * DAY - 1)
    assert [each.id for each in (*ada.dms, *bob.dms)] == before
    await world.wait(2)
    assert "Your turn" in bob.dms[-1].text
    assert bob.dms[-1].id not in before


async def test_playing_a_card_takes_that_seat_back(server):
    ada = server.person("Ada")
    table = await start_table(ada, "tokken play")
    await ada.command("table away", days=5)
    await play_card(ada, ada.dms[-1], Random(1))
    assert "is away" not in table.fresh().text
    assert with_turn([ada], "card")


async def test_the_answer_says_that_a_tournament_does_not_wait(server):
    people = server.people(*NAMES[:4])
    await start(people, pace="relaxed")
    table, _, (player, _) = running_tables(server, people)[0]
    assert "a tournament doesn't wait" in (await player.command("table away", days=5)).refusal
    assert "is away, but this match doesn't wait" in table.fresh().text
    assert "Time is up" in table.fresh().text


@pytest.mark.parametrize(("days", "is_said"), [(5, True), (0, False)])
async def test_a_tournament_table_that_opens_meanwhile_says_who_is_away(server, days, is_said):
    people = server.people(*NAMES[:4])
    assert "You are away" in (await people[1].command("table away", days=5)).text
    await people[1].command("table away", days=days)
    await start(people, pace="relaxed")
    said = "".join(table.fresh().text for table, *_ in running_tables(server, people))
    assert (f"**{NAMES[1]}** is away, but this match doesn't wait" in said) == is_said
    assert said.count("is away") == is_said


async def test_a_lobby_says_who_is_away_before_its_host_starts(server):
    ada, bob = server.people("Ada", "Bob")
    lobby = (await ada.command("codebreaker duel", pace="relaxed")).message
    await bob.tap(lobby, "Join")
    await bob.command("table away", days=5)
    assert "**Bob** is away." in lobby.fresh().text


async def test_a_panel_says_when_its_match_begins_and_ceases_to_wait(server, world):
    ada, bob, _ = await tokken(server, pace="relaxed")
    await ada.command("table away", days=9)
    await bob.command("table away", days=2)
    await world.wait(DAY)
    assert "The match waits" in ada.dms[-1].text
    await world.wait(DAY + 1)
    assert "The match waits" not in ada.dms[-1].text
    assert "The match waits" not in bob.dms[-1].text
