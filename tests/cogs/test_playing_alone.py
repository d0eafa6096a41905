"""Tables at which everyone plays alone, and hands with no exchange."""

from random import Random

import pytest

from bot.engine.tokken.actions import Deal
from bot.engine.tokken.cards import read_cards
from bot.engine.tokken.state import draw_deal
from tests.cogs.test_hosting import change, invite, open_lobby, stored
from tests.players import confirm, leave, play_tokken, play_with_substitute, start_table, with_turn

pytestmark = pytest.mark.usefixtures("blank_pictures")

STUCK = "2♠ 3♠ 5♠ 6♠ 8♠", "2♥ 3♥ 5♥ 6♥ 8♥", "2♦ 3♦ 5♦ 6♦ 8♦"
"""No pawn comes out with these. Two decks hold them twice."""


@pytest.fixture
def deal(monkeypatch):
    """`deal(*hands_of_each_deal)` fixes the first deals, and has the last seat deal them."""

    def fix(*deals):
        def draw(state, rng):
            if state.deals >= len(deals):
                return draw_deal(state, rng)
            hands = tuple(map(read_cards, deals[state.deals]))
            return Deal(len(hands) - 1, hands)

        monkeypatch.setattr("bot.engine.tokken.game.draw_deal", draw)

    return fix


@pytest.mark.parametrize(("seats", "people"), [(4, 3), (6, 3), (6, 5)])
async def test_three_or_five_start_on_a_board_of_their_own_with_one_tap(server, seats, people):
    ada, *others = server.people("Ada", "Bob", "Cy", "Dee", "Eve")[:people]
    lobby = await open_lobby(ada, "tokken play", *others[:-1], seats=seats, preset="keezen")
    assert lobby.offers("start-as") == []
    await others[-1].pick(lobby, str(seats - 1))
    label = f"Play as {people}, each alone"
    assert "Computers (normal) take the free seats" in lobby.fresh().text
    assert "Only the host" in (await others[0].tap(lobby, label)).refusal

    assert "Keezen" in (await ada.tap(lobby, label)).text
    await server.world.restart()
    table = await stored(server)
    assert (table.is_running, table.format.teams) == (True, tuple(range(people)))
    assert [each.name for each in table.joined_players] == [each.name for each in (ada, *others)]
    assert all(each.dms for each in (ada, *others))


async def test_the_offer_holds_only_for_the_company_that_it_was_made_to(server):
    ada, bob, cy, dee, eve = server.people("Ada", "Bob", "Cy", "Dee", "Eve")
    offered = await open_lobby(ada, "tokken play", bob, cy, seats=6)

    async def is_refused():
        return "has changed" in (await ada.tap_late(offered, "Play as 3, each alone")).refusal

    await change(ada, offered, "Dog")
    assert await is_refused()
    for person in (bob, cy):
        await person.tap(offered, "Join")
    await invite(ada, offered, dee)
    assert await is_refused()
    for person in (dee, eve):
        await person.tap(offered, "Join")
    assert await is_refused()
    await ada.tap(offered, "Start")
    assert (await stored(server)).computer_seats == [5]


@pytest.mark.slow
async def test_one_of_three_wins_and_the_records_replay_and_rematch_follow(server):
    people = ada, bob, cy = server.people("Ada", "Bob", "Cy")
    await start_table(ada, "tokken play", bob, cy, preset="keezen", seats=3, short=True)
    await play_tokken(people, Random(1))
    result = server.messages[-1]
    (seat,) = (await stored(server)).result.winners
    winner, loser = people[seat], people[seat - 1]
    assert f"**{winner.name}** wins\n" in result.text
    assert (result.text.count("(+"), result.text.count("(−")) == (1, 2)
    assert "team" not in " ".join([result.text, *result.alts]).lower()

    stats = (await loser.command("stats", player=winner)).text
    assert "1 match: 1 won" in stats
    assert f"You against **{winner.name}**: 0 won, 0 drawn, 1 lost" in stats
    assert "partner" not in stats
    board = (await ada.command("leaderboard", game="tokken")).message
    ranked = " ".join([board.text, *board.alts])
    assert ranked.index(winner.name) < ranked.index(loser.name)

    replay = (await ada.tap(result, "Replay")).message
    assert f"**{winner.name}** wins" in (await ada.tap(replay, "Last")).text

    again = (await ada.tap(result, "Rematch")).message
    assert f"{winner.name} **1**" in again.text
    assert again.text.count(" **0**") == 2
    await change(ada, again, "pairs-4")
    assert "Series" not in again.fresh().text


@pytest.mark.slow
async def test_someone_leaves_a_table_for_two_and_a_newcomer_takes_their_colour(server):
    ada, bob, cy = server.people("Ada", "Bob", "Cy")
    table = await start_table(ada, "tokken play", bob, seats=2, short=True)
    await play_tokken([ada, bob], Random(1), turns=4)
    assert "counts as a loss" in (await leave(bob)).text
    await cy.tap(table, "Play as Blue")
    await play_with_substitute([ada], cy, Random(1))
    result = server.messages[-1].text
    assert "** wins\n" in result
    assert "**Cy** joined as a substitute" in result
    assert "1 lost" in (await bob.command("stats")).text


async def test_conceding_alone_speaks_of_no_team_and_the_others_play_on(server):
    ada, bob = server.people("Ada", "Bob")
    table = await start_table(ada, "tokken play", bob, seats=5)
    question = await bob.tap(table, "Concede")
    assert "You lose and leave the table. A computer takes your seat" in question.text
    assert (await confirm(bob, question)).text == "You have conceded. The others play on."
    question = await ada.tap(table, "Concede")
    assert "It ends at once, and you lose." in question.text
    assert "You have conceded, and the match is over" in (await confirm(ada, question)).text
    assert server.messages[-1].text.startswith("### **Ada** conceded\n")


async def test_a_lone_substitute_is_refused_a_concession_without_a_word_of_sides(server):
    ada, bob, cy = server.people("Ada", "Bob", "Cy")
    table = await start_table(ada, "tokken play", bob, seats=2)
    await leave(bob)
    await cy.tap(table, "Play as Blue")
    assert (await cy.tap(table, "Concede")).refusal.startswith("A substitute can't concede.")


@pytest.mark.slow
async def test_someone_who_was_away_is_told_what_hit_their_pawns_and_not_their_side(server):
    ada, bob = server.people("Ada", "Bob")
    await start_table(ada, "tokken play", bob, preset="dog", seats=2)
    rng = Random(1)
    while (await stored(server)).is_running:
        if with_turn([ada], "card"):
            await play_tokken([ada], rng, turns=1)
        else:
            await server.world.wait(121)
    assert "of those moves hit your pawns." in bob.dms[-1].text


async def test_a_concession_between_two_is_the_others_win(server):
    ada, bob = server.people("Ada", "Bob")
    table = await start_table(ada, "tokken play", bob, seats=2)
    await confirm(bob, await bob.tap(table, "Concede"))
    assert "**Ada** wins, as **Bob** conceded" in server.messages[-1].text


async def test_with_no_exchange_a_first_panel_is_a_turn_a_wait_or_a_hand_thrown_in(server, deal):
    deal([STUCK[0], "A♠ 2♥ 3♥ 5♥ 6♥", "K♠ 2♦ 3♦ 5♦ 6♦"])
    people = ada, bob, cy = server.people("Ada", "Bob", "Cy")
    table = await start_table(ada, "tokken play", bob, cy, seats=3)
    assert [person for person, _ in with_turn(people, "card")] == [bob]
    sent = [each.json for each in server.env.http_requests if each.method == "POST" and each.json]
    alerts = sorted(each["content"].partition(" (")[0] for each in sent if each.get("content"))
    assert alerts == [
        *["Here is your private panel for Tokken: have a look"] * 2,
        "Your turn in Tokken: play a card",
    ]
    assert "**Ada** has no move" in table.fresh().text
    assert "8♠" in ada.dms[-1].text + " ".join(ada.dms[-1].alts)

    await server.world.wait(121)
    assert "**Bob** ran out of time last turn" in table.fresh().text
    assert [person for person, _ in with_turn(people, "card")] == [cy]


async def test_hands_in_which_nobody_can_move_are_dealt_on_and_can_be_replayed(server, deal):
    deal(STUCK, [hand[:-3] for hand in STUCK], ["A♠ 9♠ 9♥ 9♦", "10♠ 10♥ 10♦ 10♣", "Q♠ Q♥ Q♦ Q♣"])
    ada = server.person("Ada")
    panel = (await ada.command_in_dm("tokken play", seats=3)).message
    assert "Your turn" in panel.text
    assert (await stored(server)).view(None).deals == 3
    await confirm(ada, await ada.tap(panel, "Concede"))
    replay = (await ada.tap(panel, "Replay")).message
    assert "Hand 1 · step 1 of 3" in replay.text
    assert "Hand 3 · step 3 of 3" in (await ada.tap(replay, "Last")).text


@pytest.mark.parametrize(("hands", "cost"), [(2, "cost you nothing"), (3, "counts as a loss")])
async def test_leaving_with_no_move_made_is_free_only_in_the_first_three_hands(
    server, deal, hands, cost
):
    stuck = [STUCK[:2], [hand[:-3] for hand in STUCK[:2]], ["9♠ 9♥ 9♦ 9♣", "Q♠ Q♥ Q♦ Q♣"]]
    playable = {2: ["A♠ A♥ A♦ A♣", "K♠ K♥ K♦ K♣"], 3: ["A♠ A♥ A♦ A♣ 10♠", "K♠ K♥ K♦ K♣ 10♥"]}
    deal(*stuck[:hands], playable[hands])
    ada, bob = server.people("Ada", "Bob")
    await start_table(ada, "tokken play", bob, seats=2)
    assert cost in (await leave(bob)).text
