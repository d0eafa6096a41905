import re
from random import Random

import pytest

from bot.store import standings
from bot.store.records import Person
from bot.store.standings import Board, BoardKind
from tests.community.regulars import board, duel, ranked, solo, sql
from tests.players import play_tokken, start_table

pytestmark = pytest.mark.usefixtures("blank_pictures")


async def crowd(server, people):
    """Puts them on the board by rating, the best first."""
    overall = Board(server.guild.id, "codebreaker", BoardKind.OVERALL)
    async with server.env.bot.database.transaction() as transaction:
        await standings.save_names(transaction, server.guild.id, people)
        await transaction.run_many(
            "INSERT INTO standings VALUES (?, ?, ?, ?, ?, ?6, 9, 4, 0, 5, 0, 2, '{}', 9, ?6, 50)",
            [(each.id, *overall, 20_000 - place) for place, each in enumerate(people)],
        )


def strangers(count):
    return [Person(number, f"Player {number}") for number in range(1, count + 1)]


@pytest.mark.parametrize("game", ["codebreaker", "tokken", "daily"])
async def test_an_empty_leaderboard_says_so_in_public(server, game):
    message = await board(server.person("Ada"), game)
    assert not message.is_private
    assert "Nobody has" in message.text
    assert "Next" not in message.labels


async def test_a_win_and_a_draw_count_in_this_server_alone(server, world):
    ada, bob, cas = server.people("Ada", "Bob", "Cas")
    await duel({ada: 1, bob: 2})
    await duel({ada: 1, bob: 1})
    message = await board(bob)
    first, second = ranked(message)
    assert re.fullmatch(r"1\. Ada · 10\d\d\? · 1/2 won", first)
    assert re.fullmatch(r"👉 2\. Bob · 9\d\d\? · 0/2 won", second)
    assert "? means fewer than 5 rated matches" in message.text
    await bob.pick(message, "month")
    assert ranked(message.fresh()) == ["1. Ada · 1/2 won", "👉 2. Bob · 0/2 won"]
    assert ranked(await board(cas))[-1] == "👉 Cas · not on this board yet"

    elsewhere = world.server()
    visitor = type(ada)(elsewhere, elsewhere.guild.add_member(ada.actor.user))
    assert ranked(await board(visitor)) == []
    assert (await visitor.command("stats")).text.count("No finished matches") == 2


async def test_with_only_solo_games_it_opens_on_those(server):
    ada, bob = server.people("Ada", "Bob")
    for person, rows in (ada, 2), (ada, 3), (bob, 1):
        await solo(person, rows)
    await solo(ada, 1, mode="expert", colours=8)
    message = await board(ada)
    assert ranked(message) == [
        "1. Bob · 1.00 rows? · 1/1 broken",
        "👉 2. Ada · 2.50 rows? · 2/2 broken",
    ]
    await ada.pick(message, "Solo: Expert, 8 colours")
    assert ranked(message.fresh()) == ["👉 1. Ada · 1.00 rows? · 1/1 broken"]


async def test_among_ten_thousand_players_the_own_line_is_on_every_page(server):
    ada, people = server.person("Ada"), strangers(9999)
    await crowd(server, [*people[:7654], Person(ada.id, "Old name"), *people[7654:]])
    own = "👉 7655. Ada · 12346 · 4/9 won"
    message = await board(ada)
    assert ranked(message)[::10] == ["1. Player 1 · 20000 · 4/9 won", own]
    assert "10,000 players · page 1 of 1,000" in message.text
    await ada.tap(message, "Next")
    assert ranked(message.fresh())[::10] == ["11. Player 11 · 19990 · 4/9 won", own]
    await ada.tap(message, "Find me")
    assert (len(lines := ranked(message.fresh())), lines[4]) == (10, own)
    await ada.tap_late(message, f"sk:board-page:codebreaker:overall:{2**63 - 1}")
    assert ranked(message.fresh())[0] == own
    assert "page 1,000 of 1,000" in message.fresh().text


async def test_someone_else_turns_the_pages_of_a_private_copy(server):
    ada, bob = server.people("Ada", "Bob")
    await crowd(server, [Person(bob.id, "Bob"), *strangers(30)])
    message = await board(ada)
    copy = (await bob.tap(message, "Next")).message
    assert copy.is_private
    assert ranked(copy)[0].startswith("👉 1. Bob")
    await bob.tap(copy, "Next")
    assert "page 3 of 4" in copy.fresh().text
    assert message.fresh().text == message.text


async def test_names_stay_text_and_the_longest_fit(server, world):
    names = ["@everyone", "<@123> **x**", "\u202e[a](https://b.example/)", *["*" * 32] * 9]
    await crowd(server, [Person(number, name) for number, name in enumerate(names, 1)])
    message = await board(server.person("Ada"))
    for markup in "@everyone", "<@123>", "**x**", "\u202e", "https://":
        assert markup not in message.text
    assert world.pings() == []


@pytest.mark.parametrize("forged", ["board-page:chess:overall:1", "board-own:daily:daily"])
async def test_a_forged_button_is_refused(server, forged):
    ada = server.person("Ada")
    answer = await ada.tap_late(await board(ada), f"sk:{forged}")
    assert "doesn't work here" in answer.refusal


async def test_in_teams_of_three_a_win_needs_two_thirds_of_the_turns(server, world):
    """On each team one person plays, and one lets the clock run."""
    people = server.people("Ada", "Bob", "Cas", "Dee")
    options = {"teams": "threes", "short": True, "level": "easy"}
    await start_table(people[0], "tokken play", *people[1:], **options)
    rng = Random(1)
    while not (outcomes := dict(sql(world, "SELECT outcome, user_id FROM scores"))):
        await play_tokken(people[:2], rng)
        await world.wait(61)
    (seat,) = [seat for seat, each in enumerate(people) if each.id == outcomes["won"]]
    winner, carried = people[seat], people[seat + 2]
    assert outcomes["carried"] == carried.id
    lines = ranked(await board(winner, "tokken"))
    tallies = {line.split()[-6]: line.split()[-2] for line in lines}
    assert tallies == {each.name: "1/1" if each is winner else "0/1" for each in people}
    assert "1 more was won by others" in (await carried.command("stats")).text
    own = (await winner.command("stats")).text
    assert f"Best partner: **{carried.name}**, 1/1 won" in own
    assert re.search(r"Captures: \d+ made, \d+ suffered", own)
