import re
from random import Random

import pytest

from bot.clock import DAY
from bot.community.records import counting
from bot.store.play.match import Person
from bot.store.records import standings
from bot.store.records.standings import Board, BoardKind
from tests.community.regulars import (
    board,
    code_for,
    daily,
    duel,
    give_up,
    ranked,
    solo,
    solve,
    sql,
)
from tests.players import play_card, play_tokken, start_table, with_turn

pytestmark = pytest.mark.usefixtures("blank_pictures")


async def crowd(server, people, idle=()):
    """Puts them on the board by rating, the best first."""
    overall = Board(server.guild.id, "codebreaker", BoardKind.OVERALL)
    now = server.env.backend.clock.now().timestamp()
    async with server.env.bot.app.database.transaction() as transaction:
        await standings.save_names(transaction, server.guild.id, people)
        await transaction.run_many(
            """INSERT INTO standings
            VALUES (?, ?, 0, ?, ?, ?, ?, ?7, 0, 9, 4, 0, 5, 0, 2, '{}', 9, ?7, 50, ?8, 1, 0, 9,
                NULL)""",
            [
                (each.id, *overall, 20_000 - place, now - 91 * DAY * (each in idle))
                for place, each in enumerate(people)
            ],
        )


def strangers(count):
    return [Person(number, f"Player {number}") for number in range(1, count + 1)]


@pytest.mark.parametrize(
    ("game", "said"),
    [
        ("codebreaker", "recent rated match"),
        ("tokken", "recent rated match"),
        ("daily", "No results"),
    ],
)
async def test_an_empty_leaderboard_says_so_in_public(server, game, said):
    message = await board(server.person("Ada"), game)
    assert not message.is_private
    assert said in message.text
    assert "Next" not in message.labels


async def test_a_win_and_a_draw_count_in_this_server_alone(server, world):
    ada, bob, cas = server.people("Ada", "Bob", "Cas")
    await duel({ada: 1, bob: 2})
    await duel({ada: 1, bob: 1})
    message = await board(bob)
    first, second = ranked(message)
    assert re.fullmatch(r"Ada · 10\d\d\? · 1/2 won", first)
    assert re.fullmatch(r"👉 Bob · 9\d\d\? · 0/2 won", second)
    assert "? means fewer than 5 rated matches" in message.text
    await bob.pick(message, "month")
    assert ranked(message.fresh()) == ["1. Ada · 1/2 won", "👉 2. Bob · 0/2 won"]
    assert ranked(await board(cas))[-1] == "👉 Cas · listed after a rated match"

    elsewhere = world.server()
    visitor = type(ada)(elsewhere, elsewhere.guild.add_member(ada.actor.user))
    assert ranked(await board(visitor)) == []
    assert (await visitor.command("stats")).text.count("No finished matches") == 2


async def test_provisional_ratings_follow_the_others_from_page_to_page(server):
    ada, bob = server.people("Ada", "Bob")
    await crowd(server, strangers(9))
    sql(server.world, "UPDATE standings SET mu = 900, merit = 900")
    await duel({ada: 1, bob: 2})
    message = await board(bob)
    assert ranked(message)[-3:] == [
        "1. Player 9 · 900 · 4/9 won",
        "Ada · 1041? · 1/1 won",
        "👉 Bob · 959? · 0/1 won",
    ]
    assert "4/9 won\n**Provisional**\nAda" in message.text
    await bob.tap(message, "Find me")
    assert ranked(message.fresh()) == ["👉 Bob · 959? · 0/1 won"]
    assert "11 players · page 2 of 2" in message.fresh().text


@pytest.mark.slow
async def test_the_result_and_the_board_say_what_one_rival_can_give_no_more_of(server, monkeypatch):
    monkeypatch.setattr(counting, "WINS_OVER_ONE", 4)
    ada, bob = server.people("Ada", "Bob")
    for _ in range(5):
        await duel({ada: 1, bob: 2})
    said = "**Ada**: rating 1120 (+0)\n-# Matches with the same person can add 120 points at most."
    assert said in server.messages[-1].text.replace("±", "+")
    month = (await ada.pick(await board(ada), "month")).message
    assert ranked(month) == ["👉 1. Ada · 5/5 won · counted: 4", "2. Bob · 0/5 won"]
    assert "at most over the same opponents. The others only break ties." in month.text


async def test_with_only_solo_games_it_opens_on_those(server):
    ada, bob = server.people("Ada", "Bob")
    for person, rows in (ada, 2), (ada, 3), (bob, 1):
        await solo(person, rows)
    await solo(ada, 1, mode="expert", colours=8)
    message = await board(ada)
    assert ranked(message) == [
        "👉 1. Ada · 2.50? · 2/2 broken",
        "2. Bob · 1.00? · 1/1 broken",
    ]
    assert "Average rows, lowest first. An unbroken code counts as 13." in message.text
    assert "fewer than 5 games, and ranks as if the missing ones were unbroken" in message.text
    await ada.pick(message, "Solo: Expert, 8 colours")
    assert ranked(message.fresh()) == ["👉 1. Ada · 1.00? · 1/1 broken"]
    await ada.pick(message, "By rating")
    assert "It takes a recent rated match" in message.fresh().text
    await ada.pick(message, "month")
    assert "No duel results for this month" in message.fresh().text


async def test_giving_up_a_short_board_ranks_below_a_code_broken_on_the_last_row(server):
    ada, bob = server.people("Ada", "Bob")
    await give_up(ada, (await ada.command("codebreaker solo", rows=8)).message)
    await bob.command("codebreaker solo", rows=12)
    guesses = [f"11{third}{fourth}" for third in "12" for fourth in "123456"]
    for guess in [each for each in guesses if each != code_for(bob)][:11]:
        await bob.command("codebreaker guess", code=guess)
    await solve(bob)
    assert ranked(await board(ada)) == [
        "1. Bob · 12.00? · 1/1 broken",
        "👉 2. Ada · 13.00? · 0/1 broken",
    ]


async def test_someone_idle_for_ninety_days_is_hidden_and_told_why_until_they_play(server, world):
    ada, bob, cas = server.people("Ada", "Bob", "Cas")
    await duel({ada: 1, bob: 2})
    await world.restart(down_for=90 * DAY - 60)
    assert len(ranked(await board(ada))) == 2
    await world.wait(120)
    hidden = "👉 Ada · hidden after 90 days without a match, until the next one"
    assert ranked(await board(ada)) == [hidden]
    await duel({cas: 2, bob: 1})
    assert [line.split(" · ")[0] for line in ranked(await board(ada))] == [
        "Bob",
        "Cas",
        "👉 Ada",
    ]
    await duel({ada: 1, cas: 2})
    assert re.fullmatch(r"👉 Ada · 10\d\d\? · 2/2 won", ranked(await board(ada))[0])


async def test_ranks_pages_and_find_me_leave_out_those_who_are_hidden(server):
    (ada, bob), people = server.people("Ada", "Bob"), strangers(40)
    idle = [*people[:15], Person(bob.id, "Bob")]
    await crowd(server, [*people[:30], idle[-1], Person(ada.id, "Ada"), *people[30:]], idle)
    message = await board(ada)
    assert ranked(message)[0].startswith("1. Player 16 ·")
    await ada.tap(message, "Find me")
    assert "26 players · page 2 of 3" in message.fresh().text
    assert ranked(message.fresh())[5].startswith("👉 16. Ada ·")
    copy = (await bob.tap(message, "Find me")).message
    assert "page 1 of 3" in copy.text
    assert ranked(copy)[-1].startswith("👉 Bob · hidden after 90 days")


async def test_namesakes_are_told_apart_on_a_board_and_on_the_own_line(server):
    sams = server.people("Sam", "sam", "SAM")
    await daily(sams[0], 1)
    await daily(sams[1], 2)
    first, second, own = (f"{each.name} #{str(each.id)[-2:]}" for each in sams)
    names = [
        line.split(" · ")[0].replace("\\", "") for line in ranked(await board(sams[2], "daily"))
    ]
    assert names == [
        f"1. {first}",
        f"2. {second}",
        f"👉 {own}",
        f"1. {first}",
        f"1. {second}",
        f"👉 {own}",
    ]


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


@pytest.mark.slow
async def test_in_teams_of_three_a_win_needs_two_thirds_of_the_turns(server, world):
    """On each team one person plays, and one lets the clock run after ten moves."""
    people = server.people("Ada", "Bob", "Cas", "Dee")
    options = {"teams": "threes", "short": True, "level": "easy"}
    await start_table(people[0], "tokken play", *people[1:], **options)
    rng = Random(1)
    while min(sql(world, "SELECT moves FROM players")) < (10,):
        await play_card(*with_turn(people, "card")[0], rng)
    while not (outcomes := dict(sql(world, "SELECT outcome, user_id FROM scores"))):
        await play_tokken(people[:2], rng)
        await world.wait(61)
    (seat,) = [seat for seat, each in enumerate(people) if each.id == outcomes["won"]]
    winner, carried = people[seat], people[seat + 2]
    assert outcomes["carried"] == carried.id
    lines = ranked(await board(winner, "tokken"))
    tallies = {line.split()[-6]: line.split()[-2] for line in lines}
    rated = [each for each in people if each is not carried]
    assert tallies == {each.name: "1/1" if each is winner else "0/1" for each in rated}
    said = (await carried.command("stats")).text
    assert "1 match: 0 won, 0 drawn, 0 lost, 1 carried\n-# Carried: the match was won" in said
    said = (await carried.command("stats", player=people[1 - seat])).text
    assert "0 won, 0 drawn, 0 lost, 1 won by neither" in said
    own = (await winner.command("stats")).text
    assert f"Best partner: **{carried.name}**, 1/1 won" in own
    assert re.search(r"Captures: \d+ made, \d+ suffered", own)
