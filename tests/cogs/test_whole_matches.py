"""From the first command to the leaderboard, by commands and taps alone."""

import re
from random import Random

import pytest

from bot.store.play import matches
from tests.players import break_code, play_card, play_duel, start_table, with_turn

PNG = b"\x89PNG"
CARD = re.compile(r"\w+[♠♥♦♣]")


async def leaderboard(person, game):
    return (await person.command("leaderboard", game=game)).text


async def assert_unknown_to_a_second_server(world, game):
    stranger = world.server().person("Zoe")
    assert not re.search("Ada|Bob", await leaderboard(stranger, game))


async def test_a_solo_game_is_played_to_its_own_board(server):
    ada = server.person("Ada")
    table = (await ada.command("codebreaker solo")).message
    assert "code is" not in table.alts[0]

    rows = await break_code(ada, table)

    result = server.messages[-1]
    assert f"**Ada** broke the code in {rows} rows" in result.text
    assert result.pictures[0].startswith(PNG)
    assert re.search(rf"Ada.*{rows}\.0", await leaderboard(ada, "codebreaker"))
    await assert_unknown_to_a_second_server(server.world, "codebreaker")


@pytest.mark.slow
async def test_a_duel_is_played_to_the_leaderboard_and_a_rematch(server):
    ada, bob = people = server.people("Ada", "Bob")
    table = await start_table(ada, "codebreaker duel", bob)

    await play_duel(people, table, codes=("1123", "4556"))

    result = server.messages[-1]
    assert "**Bob** wins, with 3 to 6" in result.text
    assert re.search(r"\*\*Bob\*\*: rating \d+ \(\+\d+\)", result.text)
    assert [[dm.text for dm in each.dms] for each in people] == [[result.text]] * 2
    board = await leaderboard(ada, "codebreaker")
    assert board.index("Bob") < board.index("Ada")
    await assert_unknown_to_a_second_server(server.world, "codebreaker")

    lobby = (await bob.tap(result, "Rematch")).message
    assert f"⏳ <@{ada.id}>" in lobby.text
    assert server.world.pings() == [ada.id]
    assert "rematch has begun" in (await ada.tap(ada.dms[-1], "Rematch")).refusal
    assert "⏳ <@" not in lobby.fresh().text


async def test_one_person_can_duel_the_computer_at_once(server, blank_pictures):
    ada = server.person("Ada")
    table = await start_table(ada, "codebreaker duel", level="expert")
    await play_duel([ada], table, codes=["6543"])
    assert re.search("wins|A draw", server.messages[-1].text)
    assert "Ada" in await leaderboard(ada, "codebreaker")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "team_size"),
    [({}, 2), ({"seats": 6}, 2), ({"teams": "threes"}, 3)],
    ids=["four", "three-pairs", "teams-of-three"],
)
async def test_tokken_is_played_to_the_leaderboard_and_no_hand_gets_out(
    server, request, options, team_size
):
    if options:
        request.getfixturevalue("blank_pictures")
    ada, bob = people = server.people("Ada", "Bob")
    table = await start_table(ada, "tokken play", bob, short=True, **options)
    rng, turns, exchanged = Random(4), 0, {ada: set(), bob: set()}

    while movers := with_turn(people, "card"):
        whole = await server.world.app.tables.get(1)
        face_up = {str(e.card) for e in whole.view(None).events if hasattr(e, "card")}
        assert cards_in(table.fresh()) <= face_up
        log = await matches.load_log(server.world.app.database.reader, 1)
        face_up |= {move.action.split()[1] for move in log if move.action.startswith("play")}
        for seat, person in enumerate(people):
            view = whole.view(seat)
            own = {str(card) for card in (*view.hand, *view.discarded, view.gave, view.got)}
            own |= set(map(str, view.discarded_before))
            exchanged[person] |= {str(view.gave), str(view.got)}
            assert cards_in(person.dms[-1]) <= face_up | own | exchanged[person]
        await play_card(*movers[0], rng)
        turns += 1

    table, result = server.messages
    assert result.text.splitlines()[0].count("**") == 2 * team_size
    for (dm,) in (each.dms for each in people):
        assert set(result.text.splitlines()) - set(dm.text.splitlines()) <= moves_in(result)
        assert len(moves_in(dm)) >= len(moves_in(result)) > 1
    assert turns > 20
    assert len(server.world.counted_requests()) < 10
    assert re.search("(?s)(?=.*Ada)(?=.*Bob)", await leaderboard(ada, "tokken"))
    await assert_unknown_to_a_second_server(server.world, "tokken")


def moves_in(message):
    return {line for line in message.text.splitlines() if re.search("played .+: |no move", line)}


def cards_in(message):
    return set(CARD.findall(" ".join([message.text, *message.labels, *message.alts])))
