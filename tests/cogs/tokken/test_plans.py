"""A waiting player chooses their next move, which is played on their turn if it still holds."""

import json
from random import Random

import discord
import pytest
from simcord.backend.models import Overwrite

from bot.clock import DAY, HOUR, MINUTE
from bot.devtools.demo.simulator import close_bot
from bot.engine.tokken.actions import Deal
from bot.engine.tokken.cards import read_cards
from bot.store.disk import maintenance, restoring
from bot.store.play import matches
from bot.store.privacy import export
from cogs.tokken.words import AS_TEXT
from tests.players import end_table, leave, play_card, start_table, with_turn

pytestmark = pytest.mark.usefixtures("blank_pictures")

HANDS = ("2♠ 5♠ 6♠ Q♠ K♠", "4♥ 6♥ 8♥ 9♥ K♥", "A♦ 3♦ 5♦ 6♦ 8♦")


def plain(message):
    return message.text.replace(AS_TEXT, "")


def panel(person):
    return [each for each in person.dms if not each.is_private][-1]


def button(message, start):
    return next(b for b in message.buttons if b["label"].replace(AS_TEXT, "").startswith(start))


async def tap(person, *starts, on=None):
    message = on or panel(person)
    for start in starts:
        message = (await person.tap(message, button(message.fresh(), start))).message
    return message


def deal(monkeypatch, hands=HANDS):
    dealt = Deal(len(hands) - 1, tuple(map(read_cards, hands)))
    monkeypatch.setattr("bot.engine.tokken.game.draw_deal", lambda *_: dealt)


async def all_out(server, pace="relaxed", **options):
    """Three play alone, each with one pawn on their start. Ada is to play."""
    people = server.people("Ada", "Bob", "Cy")
    table = await start_table(people[0], "tokken play", *people[1:], seats=3, pace=pace, **options)
    for person, card in zip(people, ("K♠", "K♥", "A♦"), strict=True):
        if pace == "live":  # A relaxed table plays these forced moves itself.
            await tap(person, card)
    await server.world.wait(MINUTE)
    return people, table


@pytest.fixture
async def three(server, monkeypatch):
    deal(monkeypatch)
    return await all_out(server)


@pytest.mark.sweep(every=2)
@pytest.mark.parametrize("pace", ["live", "relaxed"])
async def test_a_plan_that_holds_is_played_without_a_call(server, monkeypatch, pace):
    deal(monkeypatch)
    (ada, bob, cy), table = await all_out(server, pace)
    assert "Plan" not in panel(ada).labels + table.fresh().labels
    planned = await tap(cy, "Plan", "5♦")
    assert "**Your plan:** 5♦: Y1 forward 5." in plain(planned)
    await server.world.restart()
    await tap(ada, "2♠")
    await tap(bob, "8♥")
    await server.world.wait(30)

    assert "**Cy** played 5♦: Y1 forward 5." in plain(table.fresh())
    assert panel(cy).id == planned.id
    assert "**Your plan was played:** 5♦: Y1 forward 5." in plain(panel(cy))
    for move in ("2♠", "8♥"):
        assert f"played {move}" in plain(panel(cy))
    stored = await server.world.app.tables.get(1)
    assert stored.player(cy.id).moves == stored.match.seats[2].turns == 2
    assert (await matches.load_log(server.world.app.database.reader, 1))[-1].made_by is None


async def test_a_plan_that_broke_calls_its_player_and_says_why(server, three):
    (ada, bob, cy), _ = three
    await tap(bob, "Plan", "4♥")
    planned = panel(bob)
    await tap(ada, "Q♠")
    called = panel(bob)
    assert called.id != planned.id
    said = "**Your plan was not played** (4♥: B1 back 4). It would have captured R1."
    assert said in plain(called)
    posts = [each.json for each in server.env.http_requests if each.method == "POST" and each.json]
    alerts = [each["content"] for each in posts if each.get("content")]
    assert "Your turn" in alerts[-1]
    assert not set("♠♥♦♣") & set("".join(alerts))
    assert "Your plan" not in (await tap(bob, "8♥")).text
    assert with_turn([cy], "card")


@pytest.mark.slow
async def test_a_plan_warns_while_it_is_broken_and_can_be_changed_or_dropped(three):
    (ada, bob, _), _ = three
    await tap(bob, "Plan", "8♥", "Drop plan")
    await tap(ada, "Q♠", "Plan", "2♠")
    assert with_turn([bob], "card")
    assert "Your plan:** 5♠" in plain(await tap(ada, "Change plan", "5♠"))
    assert "Your plan:** 5♠" in plain(await tap(ada, "Change plan", "Back"))
    await tap(bob, "4♥")
    at_risk = await tap(ada, "Refresh")
    assert "it won't be played. R1 was captured." in at_risk.text
    assert "Change plan" not in at_risk.labels
    assert "Your plan" not in (await tap(ada, "Drop plan")).text


async def test_a_plan_goes_with_a_hand_that_is_thrown_in(three):
    (ada, bob, cy), _ = three
    await tap(ada, "Q♠", "Plan", "2♠")
    await tap(bob, "4♥")
    await tap(cy, "3♦")
    assert "**Your plan was not played** (2♠: R1 forward 2). R1 was captured." in plain(panel(ada))
    assert "You had no move" in panel(ada).text
    assert not {"Plan", "Drop plan"} & set(panel(ada).labels)


async def test_a_tap_meant_as_a_plan_never_plays(server, three):
    (ada, bob, _), table = three
    waiting = panel(bob)
    picker = await tap(bob, "Plan")
    private = (await bob.tap(table, "My hand")).message
    await tap(ada, "2♠")
    assert "It is your turn already" in private.fresh().text
    await server.world.restart()
    for late in (button(picker, "8♥"), button(waiting, "Plan")):
        answer = await bob.tap_late(private, late["custom_id"])
        assert "It is your turn already" in answer.text
        assert answer.message.offers("card")
    assert (await server.world.app.tables.get(1)).player(bob.id).moves == 1


async def test_an_altered_button_plans_nothing(server, three):
    (_, bob, cy), _ = three
    picker = await tap(cy, "Plan")
    stored = await server.world.app.tables.get(1)
    verb, match, decision, seal, taps = button(picker, "6♦")["custom_id"].split(":")[1:]
    other = button(picker, "8♦")["custom_id"].split(":")[-1]
    for forged in (f"{decision}:{seal}:{other}", f"{decision}::{taps}", f"{decision}:{seal}:9.9"):
        answer = await cy.tap_late(picker, f"sk:{verb}:{match}:{forged}")
        assert "The board has changed" in answer.text
    await cy.tap_late(picker, f"sk:{verb}:{match}:{int(decision) + 3}:{seal}:{taps}")
    await bob.tap_late(panel(bob), f"sk:{verb}:{match}:{decision}:{seal}:{taps}")
    await cy.tap_late(picker, f"sk:card:{match}:{decision}:{taps}")
    fan = server.person("Fan")
    for forged in (f"{verb}:1:{decision}:{seal}:{taps}", "plan:1", "drop-plan:1", "close-plan:1"):
        assert (await fan.tap_late(server.messages[0], f"sk:{forged}")).refusal
    assert await server.world.app.tables.get(1) == stored


async def test_a_button_whose_move_would_now_capture_asks_again(server, monkeypatch):
    deal(monkeypatch, ("2♠ 5♠ 6♠ 10♠ K♠", *HANDS[1:]))
    (ada, bob, _), _ = await all_out(server)
    picker = await tap(ada, "2♠", "Plan")
    await tap(bob, "4♥")
    answer = await ada.tap_late(picker, button(picker, "10♠")["custom_id"])
    assert "The board has changed" in answer.text
    assert "captures B1" in button(answer.message, "10♠")["label"]
    answer = await ada.tap_late(picker, button(picker, "5♠")["custom_id"])
    assert "Your plan:** 5♠" in plain(answer.message)


async def test_nothing_is_planned_during_the_exchange(server):
    ada, bob = server.people("Ada", "Bob")
    await start_table(ada, "tokken play", bob)
    await play_card(ada, panel(ada), Random(1))
    assert "Plan" not in panel(ada).labels
    assert not (await ada.tap_late(panel(ada), "sk:plan:1")).message.offers("plan-card")


async def test_a_plan_waits_out_a_pause_in_which_it_can_only_be_dropped(make_world, monkeypatch):
    deal(monkeypatch)
    async with make_world(computer_delay=5).running() as world:
        (ada, bob, cy), table = await all_out(world.server(), "live")
        picker = await tap(cy, "Plan")
        await tap(bob, "Plan", "8♥")
        await tap(ada, "2♠")
        assert not panel(bob).offers("card")
        await ada.tap(table, "Pause")
        await world.wait(MINUTE)
        assert "played 8♥" not in plain(table.fresh())
        assert "Drop plan" in panel(bob).labels
        assert "paused" in (await cy.tap_late(picker, button(picker, "5♦")["custom_id"])).refusal
        await ada.tap(table, "Resume")
        await world.wait(5)
        assert "played 8♥" in plain(table.fresh())


async def test_a_plan_is_no_sign_that_its_player_is_still_there(server, three):
    (ada, bob, _), _ = three
    before = await server.world.app.tables.get(1)
    await tap(bob, "Plan", "8♥")
    planned_at = server.env.now().timestamp()
    await server.world.wait(DAY)
    after = await server.world.app.tables.get(1)
    assert (after.player(ada.id).misses, after.player(bob.id).moves) == (1, 2)
    assert after.match.touched_at == before.match.touched_at
    assert after.player(bob.id).moved_at == planned_at


async def test_others_read_of_a_planned_move_that_is_forced_as_auto_play(server, monkeypatch):
    deal(monkeypatch, (HANDS[0], "K♥ Q♥ Q♦ Q♣ Q♠", HANDS[2]))
    (ada, bob, _), table = await all_out(server)
    await tap(bob, "Plan", "Q")
    await tap(ada, "2♠")
    assert "by auto-play: B1 forward 12" in table.fresh().text
    assert "Your plan was played" in panel(bob).text


async def test_a_deletion_leaves_no_plan(server, three):
    (ada, bob, _), _ = three
    await tap(bob, "Plan", "8♥")
    await tap(ada, "2♠")
    await end_table(server.person("Mod", manage_guild=True, manage_messages=True))
    app, sql = server.world.app, "SELECT count(plan) FROM players"
    assert await app.database.reader.value(sql) == 1
    async with app.tables.erasing(bob.id):
        pass
    assert await app.database.reader.value(sql) == 0


async def test_someone_who_is_away_has_no_plan(three):
    (ada, bob, _), table = three
    picker = await tap(bob, "Plan", "8♥", "Change plan")
    await bob.command("table away", days=3)
    away = (await bob.tap_late(picker, button(picker, "9♥")["custom_id"])).message
    assert "(8♥: B1 forward 8). The computer took over" in plain(away)
    assert not away.offers("plan")
    await tap(ada, "2♠")
    assert "The computer played" in table.fresh().text


async def test_a_holiday_leaves_no_panel_that_asks_for_a_move_already_made(server, three):
    (ada, _, _), table = three
    await server.world.wait(HOUR)
    await ada.command("table away", days=3)
    assert "The computer played" in table.fresh().text
    assert not panel(ada).offers("card")
    assert "Refresh" in panel(ada).labels


async def test_a_planned_move_withdraws_a_wish_to_end_like_any_other(three):
    (ada, bob, _), table = three
    await bob.command("table end")
    await tap(bob, "Plan", "8♥")
    assert table.fresh().offers("agree")
    await tap(ada, "2♠")
    assert "played 8♥" in plain(table.fresh())
    assert not table.fresh().offers("agree")


async def test_a_plan_outlasts_an_outage_that_begins_on_its_turn(make_world, monkeypatch):
    deal(monkeypatch)
    async with make_world(computer_delay=5).running() as world:
        (ada, bob, cy), table = await all_out(world.server())
        await tap(bob, "Plan", "8♥")
        await tap(ada, "2♠")
        await world.restart(down_for=2 * DAY)
        await world.wait(MINUTE)
        assert "**Bob** played 8♥" in plain(table.fresh())
        assert "ran out of time" not in table.fresh().text
        assert with_turn([cy], "card")


async def test_a_plan_is_played_at_a_table_that_cannot_be_shown_and_nobody_times_out(server, three):
    (ada, bob, cy), table = three
    await tap(bob, "Plan", "8♥")

    async def deny(**permissions):
        denied = Overwrite(server.guild.id, 0, 0, discord.Permissions(**permissions).value)
        server.env.backend.set_overwrite(server.channel.id, denied)
        await server.env.settle()

    await deny(view_channel=True)
    await tap(ada, "2♠")
    await server.world.wait(3 * DAY)
    assert "Your plan was played" in panel(bob).text
    stored = await server.world.app.tables.get(1)
    assert (stored.is_blocked, stored.player(cy.id).misses) == (True, 0)
    await deny()
    assert "**Bob** played 8♥" in plain(table.fresh())


async def test_a_plan_is_made_in_the_channel_with_closed_dms(server, monkeypatch):
    deal(monkeypatch, (HANDS[0], "K♥ 6♥ 7♥ J♥ joker", HANDS[2]))
    (ada, bob, _), table = await all_out(server, "live")
    bob.close_dms()
    private = (await bob.tap(table, "My hand")).message
    planned = await tap(bob, "Plan", "Joker", "J", "Swap B1", on=private)
    assert planned.is_private
    assert "Your plan:** Joker as J: " in planned.text
    await tap(ada, "2♠")
    await server.world.wait(MINUTE)
    assert "(Joker as J: R1 swaps with B1). R1 was moved." in private.fresh().text
    assert bob.id in server.world.pings()


async def test_a_substitute_inherits_no_plan(server, three):
    (ada, bob, _), table = three
    await tap(bob, "Plan", "8♥")
    await leave(bob)
    dee = server.person("Dee")
    await dee.tap(table, table.fresh().offers("substitute")[0])
    await tap(ada, "2♠")
    own = (await dee.tap(table, "My hand")).message
    assert own.offers("card")
    assert "plan" not in own.text
    assert not any(each.plan for each in (await server.world.app.tables.get(1)).match.players)


async def test_a_plan_is_in_its_own_players_copy_alone(server, three):
    (ada, bob, _), _ = three
    await tap(bob, "Plan", "8♥")
    reader = server.world.app.database.reader
    own, other = ["".join([s async for s in export.as_json(reader, p.id)]) for p in (bob, ada)]
    assert json.loads(own)["plans"][0]["plan"]["move"].startswith("play 8♥")
    assert "8♥" not in other


async def test_a_plan_from_a_restored_backup_is_not_played(server, world, three, tmp_path):
    (ada, bob, _), table = three
    await tap(bob, "Plan", "8♥")
    await maintenance.backup(world.settings.database, tmp_path / "backup.db")
    await tap(bob, "Drop plan")
    await close_bot(world.env)
    await restoring.restore(world.settings.database, tmp_path / "backup.db", now=0)
    await world.restart(down_for=600)
    await world.wait(MINUTE)
    await tap(ada, "2♠", on=(await ada.tap(table, "My hand")).message)
    own = (await bob.tap(table, "My hand")).message
    assert own.offers("card")
    assert "restored from a backup" in own.text


@pytest.mark.slow
@pytest.mark.parametrize(
    ("preset", "locale"), [("tokken", "en-US"), ("dog", "fr"), ("keezen", "nl")]
)
async def test_a_match_is_played_to_its_end_with_random_plans(server, preset, locale):
    people, rng, outcomes = server.people("Ada", "Bob", locale=locale), Random(1), set()
    await start_table(people[0], "tokken play", people[1], preset=preset, short=True)
    while movers := with_turn(people, "card"):
        for person in people:
            if (message := panel(person)).offers("plan") and rng.random() < 0.8:
                message = (await person.tap(message, message.offers("plan")[0])).message
                while message.offers("plan-card") and rng.random() < 0.95:
                    choice = rng.choice(message.offers("plan-card"))
                    message = (await person.tap(message, choice)).message
        await play_card(*movers[0], rng)
        await server.world.wait(1)
        outcomes |= {mark for mark in "✅📌" for each in people if mark in panel(each).text}
    assert (await server.world.app.tables.get(1)).result
    assert "✅" in outcomes
