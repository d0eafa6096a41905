"""Whatever a seat may not know is drawn anew, and all that it is sent must stay the same."""

import re

import pytest

from bot.clock import DAY
from bot.engine.codebreaker.code import read_code
from bot.engine.tokken.actions import Arrange, Deal, Give, write_action
from bot.engine.tokken.cards import read_cards
from bot.engine.tokken.notation import read_position
from bot.engine.tokken.problems import Problem
from bot.i18n import Text
from bot.store.play import matches
from bot.tables.seat_context import context_of
from tests.cogs.test_conceding import concede
from tests.cogs.tokken.test_plans import all_out, deal, tap
from tests.harness import give_threads, own_threads
from tests.players import confirm, leave, react, start_table, tap_code, with_turn

ADAS_HAND = "A♥ 3♠ 5♦ 9♣ K♠"
OTHER_HANDS = (
    ("A♠ 2♥ 6♥ 8♥ 10♥", "2♠ 3♥ 6♦ 8♦ 10♦", "2♦ 3♦ 6♣ 8♣ 10♣"),
    ("A♠ 4♠ 7♠ Q♠ joker", "2♠ 4♦ 7♥ 9♥ Q♥", "4♣ 5♠ 5♥ 7♦ 9♦"),
)


def without_message_ids(text):
    """A table and a panel are sent at the same time, so either may get the lower id."""
    return re.sub(r"(/channels/[^/]+/\d+)/\d+", r"\1", text)


def sent_to(person):
    in_threads = [each for at in own_threads(person.server) for each in person.sees(at)]
    return [
        (
            without_message_ids(each.text),
            [(b["custom_id"], b["label"], b["style"], b.get("disabled")) for b in each.buttons],
            each.alts,
            [file["filename"] for file in each.payload["attachments"]],
            each.pictures,
        )
        for each in (*person.sees(), *person.dms, *in_threads)
    ]


async def table_in(venue, host, command, *others):
    if venue == "channel":
        return await start_table(host, command, *others)
    await give_threads(host.server)
    await start_table(host, command, *others)
    (thread,) = own_threads(host.server)
    return host.sees(thread)[0]


@pytest.mark.parametrize("venue", ["channel", "thread"])
async def test_other_hands_change_nothing_that_a_tokken_player_or_a_spectator_is_sent(
    make_world, monkeypatch, venue
):
    async def watch(number):
        hands = tuple(map(read_cards, (ADAS_HAND, *OTHER_HANDS[number])))
        monkeypatch.setattr("bot.engine.tokken.game.draw_deal", lambda *_: Deal(0, hands))
        async with make_world(str(number)).running() as world:
            ada, bob, cy, dee, fan = world.server().people("Ada", "Bob", "Cy", "Dee", "Fan")
            table = await table_in(venue, ada, "tokken play", bob, cy, dee)
            seen = [(sent_to(ada), sent_to(fan), sent_to(bob))]
            for person, card in [(bob, 2), (cy, 0), (dee, 1), (ada, 1), (bob, 0)]:
                await person.tap(person.dms[-1], person.dms[-1].offers("card")[card])
                await ada.tap(table, "My hand")
                seen.append((sent_to(ada), sent_to(fan), sent_to(bob)))
            for person in (ada, bob, fan):
                await react(person, table)
                seen.append((sent_to(ada), sent_to(fan), sent_to(bob)))
            assert table.fresh().text.count("Well played!") == 3
            assert "**Dee** has no move" in table.fresh().text
            return seen

    one, other = await watch(0), await watch(1)
    assert [seen[:2] for seen in one] == [seen[:2] for seen in other]
    assert one[-1][2] != other[-1][2]


@pytest.mark.usefixtures("blank_pictures")
@pytest.mark.parametrize("preset", ["tokken", "keezen"])
async def test_a_hand_thrown_in_shows_only_where_discards_are_open(make_world, monkeypatch, preset):
    async def watch(name, thrown_in, held):
        hands = tuple(map(read_cards, (thrown_in, ADAS_HAND, held)))
        monkeypatch.setattr("bot.engine.tokken.game.draw_deal", lambda *_: Deal(2, hands))
        async with make_world(name).running() as world:
            bob, ada, cy, fan = world.server().people("Bob", "Ada", "Cy", "Fan")
            table = await start_table(bob, "tokken play", ada, cy, preset=preset, seats=3)
            assert "**Bob** has no move" in table.fresh().text
            for person in (ada, fan):
                await person.tap(table, "Cards played")
            return sent_to(ada), sent_to(fan)

    seen = await watch("first", "2♥ 3♥ 6♥ 8♥ 10♥", "A♠ 2♦ 3♦ 6♦ 8♦")
    assert await watch("held", "2♥ 3♥ 6♥ 8♥ 10♥", "K♦ 4♠ 7♠ 9♦ Q♦") == seen
    other = await watch("thrown", "2♠ 5♥ 7♥ 9♥ Q♥", "A♠ 2♦ 3♦ 6♦ 8♦")
    assert (other != seen) == (preset == "keezen")


@pytest.mark.parametrize("cards", [("2♠", "8♥"), ("Q♠", "4♥")], ids=["holds", "breaks"])
async def test_a_plan_changes_nothing_that_others_are_sent(make_world, monkeypatch, cards):
    deal(monkeypatch)

    async def watch(name, is_planned):
        async with make_world(name).running() as world:
            server = world.server()
            fan = server.person("Fan")
            (ada, bob, cy), table = await all_out(server)
            requests = len(world.counted_requests())
            if is_planned:
                await tap(bob, "Plan", "9♥", "Drop plan", "Plan", "6♥", "Change plan", cards[1])
            assert len(world.counted_requests()) == requests
            seen = [(sent_to(ada), sent_to(cy), sent_to(fan))]
            own = bob.dms[-1].text
            await tap(ada, cards[0])
            if with_turn([bob], "card"):
                await tap(bob, cards[1])
            panels = [await tap(each, "My hand", on=table) for each in (ada, cy)]
            seen += [(each.text, each.labels, each.pictures) for each in (*panels, table.fresh())]
            return seen, await matches.load_log(world.app.database.reader, 1), own

    planned, by_hand = await watch("planned", True), await watch("by-hand", False)
    assert planned[:2] == by_hand[:2]
    assert planned[2] != by_hand[2]


async def test_other_hands_change_nothing_that_a_planner_is_sent(make_world, monkeypatch):
    async def watch(name, held):
        deal(monkeypatch, (f"{held} K♠", "4♥ 6♥ 8♥ 9♥ K♥", "A♦ 3♦ 5♦ 6♦ 8♦"))
        async with make_world(name).running() as world:
            (ada, bob, _), _ = await all_out(world.server())
            seen = []
            for label in ("Plan", "4♥"):
                await tap(bob, label)
                seen.append(sent_to(bob))
            return seen, sent_to(ada)

    one, other = await watch("one", "2♠ 5♠ 6♠ Q♠"), await watch("other", "3♠ 8♠ 9♠ 10♠")
    assert one[0] == other[0]
    assert one[1] != other[1]


@pytest.mark.parametrize("venue", ["channel", "thread"])
async def test_the_code_changes_nothing_that_the_breaker_or_a_spectator_is_sent(make_world, venue):
    async def watch(code):
        async with make_world(code).running() as world:
            *people, fan = world.server().people("Ada", "Bob", "Fan")
            table = await table_in(venue, people[0], "codebreaker duel", people[1])
            ((maker, panel),) = with_turn(people, "peg")
            breaker = people[people[0] is maker]
            await breaker.tap(table, "Set code")
            await maker.tap(panel, code[0])
            for person in (maker, fan):
                await react(person, table)
            assert table.fresh().text.count("Well played!") == 2
            await breaker.command("table show")
            seen = [(sent_to(breaker), sent_to(fan), sent_to(maker))]
            await tap_code(maker, panel, code[1:])
            await world.wait(20)
            await breaker.command("codebreaker guess", code="1122")
            return [*seen, (sent_to(breaker), sent_to(fan), sent_to(maker))]

    for first, second in zip(await watch("3451"), await watch("6316"), strict=True):
        assert first[:2] == second[:2]
        assert first[2] != second[2]


@pytest.mark.parametrize("venue", ["channel", pytest.param("thread", marks=pytest.mark.slow)])
async def test_a_racers_code_and_guesses_reach_nobody_else(make_world, monkeypatch, venue):
    async def watch(code, guess):
        monkeypatch.setattr("bot.engine.codebreaker.game.secrets", lambda _: [read_code(code)])
        async with make_world(code + guess).running() as world:
            ada, bob, fan = world.server().people("Ada", "Bob", "Fan")
            table = await table_in(venue, ada, "codebreaker race", bob)
            await tap_code(ada, ada.dms[-1], guess)
            await ada.tap(ada.dms[-1], guess[0])
            for person in (ada, bob, fan):
                for button in ("panel:1", "review:1", "review-round:1:1:0", "replay:1"):
                    await person.tap_late(table, f"sk:{button}")
            assert "1 black, 0 white" in table.fresh().alts[0]
            return sent_to(bob), sent_to(fan), sent_to(ada)

    seen = await watch("1345", "1122")
    assert await watch("6326", "1122") == seen
    other = await watch("6326", "6555")
    assert other[:2] == seen[:2]
    assert other[2] != seen[2]


@pytest.mark.parametrize("venue", ["dm", "private"])
async def test_the_hidden_code_changes_nothing_that_someone_alone_is_sent(
    make_world, monkeypatch, venue
):
    async def watch(code):
        monkeypatch.setattr("bot.engine.codebreaker.game.secrets", lambda _: [code])
        async with make_world(str(code[0])).running() as world:
            ada, fan = world.server().people("Ada", "Fan")
            command = ada.command_in_dm if venue == "dm" else ada.command
            panel = (await command("codebreaker solo", private=True)).message
            await tap_code(ada, panel, "1122")
            seen = sent_to(ada), sent_to(fan)
            await confirm(ada, await ada.tap(panel, "Give up"))
            return seen, sent_to(ada)

    (one, shown), (other, also_shown) = await watch((3, 4, 5, 1)), await watch((6, 3, 1, 6))
    assert one == other
    assert one[1] == []
    assert shown != also_shown


async def test_the_computers_hands_change_nothing_that_is_sent_by_dm(make_world, monkeypatch):
    async def watch(number):
        hands = tuple(map(read_cards, (ADAS_HAND, *OTHER_HANDS[number])))
        monkeypatch.setattr("bot.engine.tokken.game.draw_deal", lambda *_: Deal(3, hands))
        # Ada's partner passes the same card from either hand.
        monkeypatch.setattr(
            "bot.engine.tokken.computer.choose", lambda view, *_: Give(hands[view.seat][0])
        )
        async with make_world(str(number)).running() as world:
            ada, fan = world.server().people("Ada", "Fan")
            panel = (await ada.command_in_dm("tokken play")).message
            seen = [sent_to(ada)]
            await ada.tap(panel, panel.offers("card")[1])
            await ada.tap(panel, "Cards played")
            assert "and got 2♠" in panel.fresh().text
            return [*seen, sent_to(ada), sent_to(fan)], (await world.app.tables.get(1)).view(1)

    (one, hand), (other, other_hand) = await watch(0), await watch(1)
    assert one == other
    assert hand != other_hand


async def test_a_swap_shows_nothing_of_the_other_hands_or_of_the_deals_to_come(make_world):
    """The log of the first match is given other cards for Bob's new seat, and for a second hand."""

    async def watch(number):
        own, others = read_cards(ADAS_HAND), [*map(read_cards, OTHER_HANDS[number])]
        deals = (
            Deal(0, (others[0], own, *others[1:])),
            Deal(0, tuple(h[:4] for h in others * 2)[:4]),
        )
        async with make_world(str(number)).running() as world:
            ada, bob, cy, dee, fan = world.server().people("Ada", "Bob", "Cy", "Dee", "Fan")
            table = await start_table(ada, "tokken play", bob, cy, dee)
            await concede(bob, table)
            await confirm(dee, await dee.tap(dee.dms[-1], "Concede too"))
            result = ada.sees()[-1]
            async with world.app.database.transaction() as transaction:
                for at, each in enumerate(deals):
                    row = {"match_id": 1, "number": at, "action": write_action(each)}
                    await transaction.replace("moves", row)
            for person in (ada, bob, cy, dee):
                await person.tap(result, "Swap cards")
            table = ada.sees()[-1].fresh()
            for person, label in (ada, "My hand"), (ada, "Rules"), (fan, "Cards played"):
                await person.tap(table, label)
            view = (await world.app.tables.get(2)).view(1)
            assert (view.hand, view.deals) == (own, 1)
            return (sent_to(ada), sent_to(fan), view), sent_to(bob)

    one, other = await watch(0), await watch(1)
    assert one[0] == other[0]
    assert one[1] != other[1]


@pytest.mark.usefixtures("blank_pictures")
async def test_someone_who_left_is_a_spectator(server):
    ada, bob = server.people("Ada", "Bob")
    await start_table(ada, "tokken play", bob)
    await leave(bob)
    table = await server.world.app.tables.get(1)
    assert context_of(table, Text(), table.player(bob.id)).view == table.view(None)


@pytest.mark.usefixtures("blank_pictures")
async def test_an_altered_button_shows_no_secret(server):
    ada, bob = server.people("Ada", "Bob")
    table = await start_table(ada, "tokken play")
    card = ada.dms[-1].offers("card")[0]["custom_id"]
    panel = (await ada.command("codebreaker solo", private=True)).message
    peg = panel.offers("peg")[0]["custom_id"]

    assert "doesn't work here" in (await ada.tap_late(table, peg)).refusal
    for forged in (card, peg, "sk:panel:1", "sk:panel:2", "sk:show:2", "sk:review:2", "sk:rules:2"):
        answer = await bob.tap_late(table, forged)
        assert answer.refusal
        assert (answer.message.alts, answer.message.labels) == ([], [])
    assert table.fresh().payload == table.payload


@pytest.mark.usefixtures("blank_pictures")
@pytest.mark.parametrize("command", ["tokken play", "codebreaker duel"])
async def test_the_length_of_a_holiday_changes_nothing_that_others_are_sent(make_world, command):
    async def watch(days):
        async with make_world(str(days)).running() as world:
            ada, bob, fan = world.server().people("Ada", "Bob", "Fan")
            table = await start_table(ada, command, bob, pace="relaxed")
            await ada.command("table away", days=days)
            assert "**Ada** is away" in table.fresh().text
            for _ in range(2):
                await world.wait(DAY)
                await bob.command("table list")
                await fan.tap(table, "Rules")
            return sent_to(bob), sent_to(fan), sent_to(ada)

    short, long = await watch(3), await watch(40)
    assert short[:2] == long[:2]
    assert short[2] != long[2]


async def test_a_stand_in_shows_others_no_more_of_a_hand_than_its_player_would(
    make_world, monkeypatch
):
    async def watch(number):
        hands = tuple(map(read_cards, (ADAS_HAND, *OTHER_HANDS[number])))
        monkeypatch.setattr("bot.engine.tokken.game.draw_deal", lambda *_: Deal(0, hands))
        monkeypatch.setattr(
            "bot.engine.tokken.computer.choose", lambda view, *_: Give(hands[view.seat][0])
        )
        async with make_world(str(number)).running() as world:
            ada, bob, cy, dee, fan = world.server().people("Ada", "Bob", "Cy", "Dee", "Fan")
            table = await start_table(ada, "tokken play", bob, cy, dee, pace="relaxed")
            await dee.command("table away", days=3)
            await ada.tap(table, "My hand")
            return sent_to(ada), sent_to(fan), sent_to(dee)

    one, other = await watch(0), await watch(1)
    assert one[:2] == other[:2]
    assert one[2] != other[2]


async def test_the_hidden_cards_of_a_daily_deal_change_nothing_that_anyone_is_sent(
    make_world, monkeypatch
):
    async def watch(number):
        deals = [
            Deal(3, tuple(map(read_cards, (ADAS_HAND, *OTHER_HANDS[each]))))
            for each in (number, 1 - number)
        ]
        position = read_position("n,n,3,20/n,n,n,9/n,n,5,h4/n,n,n,30")
        problem = Problem(Arrange(position, tuple(deals)), seat=0, choices=12)
        monkeypatch.setattr("bot.engine.tokken.problems.draw", lambda *_: problem)
        monkeypatch.setattr(
            "bot.engine.tokken.computer.choose", lambda view, *_: Give(view.hand[0])
        )
        async with make_world(str(number)).running() as world:
            ada, fan = world.server().people("Ada", "Fan")
            panel = (await ada.command("tokken daily")).message
            await ada.tap(panel, "Cards played")
            await ada.command("replay")
            return sent_to(ada), sent_to(fan), (await world.app.tables.get(1)).view(1)

    one, other = await watch(0), await watch(1)
    assert one[:2] == other[:2]
    assert one[1] == []
    assert one[2] != other[2]
