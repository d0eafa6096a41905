"""Hasty, late, foreign and forged clicks."""

import asyncio
from random import Random

import pytest

from cogs.ui.interactions import floods
from cogs.ui.interactions.floods import COMMANDS_PER_MINUTE
from cogs.ui.interactions.reply import Reply
from cogs.ui.sync import queue
from cogs.ui.transport.limiter import Priority
from tests.harness import Answer
from tests.players import play_card, start_table, tap_code, with_turn
from tests.waiting import PATIENCE

pytestmark = pytest.mark.usefixtures("blank_pictures")


async def log_of(server):
    sql = "SELECT match_id, number, seat, action FROM moves"
    return [tuple(row) for row in await server.env.bot.app.database.reader.rows(sql)]


async def at_once(server, *taps):
    results = [person.send_tap(message, button) for person, message, button in taps]
    await server.env.settle()
    return [Answer(server.env, result) for result in results]


async def test_a_double_submit_plays_one_row(server):
    ada = server.person("Ada")
    table = (await ada.command("codebreaker solo")).message
    answers = await at_once(server, *((ada, table, key) for key in [*"1122", "Submit", "Submit"]))
    assert table.fresh().alts[0].count("1122: ") == 1
    assert not any(answer.result.ephemeral for answer in answers)


async def test_taps_that_pile_up_on_one_message_hold_up_no_other_table(server, monkeypatch):
    ada, bob = server.people("Ada", "Bob")
    slow, other = [(await each.command("codebreaker solo")).message for each in (ada, bob)]
    update, other_is_answered, queue_has_room = Reply.update, asyncio.Event(), asyncio.Event()

    async def update_other_first(reply, page):
        if reply.person.id == bob.id:
            other_is_answered.set()
        else:
            await queue_has_room.wait()
        return await update(reply, page)

    monkeypatch.setattr(Reply, "update", update_other_first)
    monkeypatch.setattr(queue, "SHORTEST_HOLD", 600)
    monkeypatch.setattr(queue, "LONGEST_HOLD", 600)
    for _ in range(30):
        ada.send_tap(slow, "Undo")
    bob.send_tap(other, "1")
    try:
        async with asyncio.timeout(PATIENCE):
            await other_is_answered.wait()
            async with server.env.bot.services.sync.tools.queue.turn(Priority.REDRAW):
                pass
    finally:
        queue_has_room.set()
    await server.env.settle()
    assert "🔴1" in other.fresh().text


async def test_two_cards_tapped_at_once_pass_only_the_first(server):
    ada, bob = server.people("Ada", "Bob")
    await start_table(ada, "tokken play", bob)
    (panel,), before = ada.dms, await log_of(server)
    first, second = panel.offers("card")[:2]
    answers = await at_once(server, *((ada, panel, each["custom_id"]) for each in (first, second)))
    assert [answer.message.id for answer in answers] == [panel.id] * 2
    assert len(await log_of(server)) == len(before) + 1
    assert first["label"] in panel.fresh().text


async def test_cards_passed_by_everyone_at_once_all_count(server):
    people = server.people("Ada", "Bob", "Cy", "Dee")
    await start_table(people[0], "tokken play", *people[1:])
    taps = [(p, dm, dm.offers("card")[0]["custom_id"]) for p, dm in with_turn(people, "card")]
    await at_once(server, *taps)
    assert sum(action.startswith("give") for *_, action in await log_of(server)) >= 4
    assert not any(id_ in str(dm.fresh().buttons) for _, dm, id_ in taps)


async def test_a_button_that_is_no_longer_on_its_message_shows_the_present_state(server):
    ada = server.person("Ada")
    await start_table(ada, "tokken play")
    (old,) = ada.dms
    await play_card(ada, old, Random(1))
    present, before = old.fresh(), await log_of(server)
    stale = old.offers("card")[0]["custom_id"]
    assert stale not in str(present.buttons)
    answer = await ada.tap_late(old, stale)
    assert (answer.message.id, answer.text) == (present.id, present.text)
    assert await log_of(server) == before


async def test_a_copy_of_the_table_that_was_left_behind_catches_up_when_tapped(server):
    ada = server.person("Ada")
    copy = (await ada.command("codebreaker solo")).message
    server.env.inject_error("DELETE", "*", status=503, times=2)
    table = (await ada.command("table show")).message
    await tap_code(ada, table, "1122")
    assert "1122: " not in copy.fresh().alts[0]
    await ada.tap(copy, "3")
    assert copy.fresh().text == table.fresh().text
    assert "1122: " in copy.fresh().alts[0]


async def test_other_peoples_clicks_are_refused_in_private_and_change_nothing(server):
    ada, bob, cy = server.people("Ada", "Bob", "Cy")
    table = await start_table(ada, "codebreaker duel", bob)
    ((maker, panel),) = with_turn([ada, bob], "peg")
    await tap_code(maker, panel, "1234")
    (breaker,) = {ada, bob} - {maker}
    for digit in "5566":
        await breaker.tap(table.fresh(), digit)
    table, before = table.fresh(), await log_of(server)
    for key in ("1", "Undo", "Submit"):
        assert "your turn" in (await maker.tap(table, key)).refusal
        assert (await cy.tap(table, key)).refusal
    assert (table.fresh().text, await log_of(server)) == (table.text, before)


async def test_two_people_racing_for_the_last_seat_get_one_seat(server):
    ada, bob, cy = server.people("Ada", "Bob", "Cy")
    table = (await ada.command("codebreaker duel")).message
    won, lost = await at_once(server, (bob, table, "Join"), (cy, table, "Join"))
    assert "Bob" in won.text
    assert lost.refusal
    assert "Cy" not in table.fresh().text


async def test_a_double_start_deals_once(server):
    ada = server.person("Ada")
    table = (await ada.command("tokken play")).message
    await at_once(server, (ada, table, "Start"), (ada, table, "Start"))
    assert sum(action.startswith("deal") for *_, action in await log_of(server)) == 1
    assert len(ada.dms) == 1


@pytest.mark.slow
async def test_malformed_ids_are_refused(server):
    ada = server.person("Ada")
    table = (await ada.command("codebreaker solo")).message
    peg = table.offers("peg")[0]["custom_id"].rpartition(":")[0]
    before = await log_of(server)
    for forged in (
        *("", "sk", "sk:", "other:bot", "sk:nothing:1", "sk:peg", peg, f"{peg}:1:1", f"{peg}:9"),
        *(f"{peg}:-1", f"{peg}:²", f"{peg}:{'9' * 19}", "sk:peg:99:0:1", f"sk:rules:{'9' * 30}"),
        *("sk:card:1:0:0", "sk:substitute:1:7", "sk:join:1", "sk:typed:1:0:0"),
    ):
        assert (await ada.tap_late(table, forged)).refusal, forged
    assert (table.fresh().text, await log_of(server)) == (table.text, before)


async def test_commands_past_the_limit_are_refused_for_a_minute(server):
    ada, bob = server.people("Ada", "Bob")
    for _ in range(COMMANDS_PER_MINUTE):
        assert "in a minute" not in (await ada.command("table list")).text
    assert f"{COMMANDS_PER_MINUTE} commands" in (await ada.command("codebreaker solo")).refusal
    assert server.messages == []
    assert (await bob.command("codebreaker solo")).message.offers("peg")
    await server.world.wait(61)
    assert (await ada.command("codebreaker solo")).message.offers("peg")


async def test_a_flood_of_taps_is_refused_in_private_and_costs_no_move(server, monkeypatch):
    monkeypatch.setattr(floods, "REPEATED_TAPS", 3)
    ada = server.person("Ada")
    table = (await ada.command("codebreaker solo")).message
    for key in "1111":
        await ada.tap(table.fresh(), key)
    before = table.fresh().text
    one_too_many = await ada.tap_late(table, table.offers("peg")[0]["custom_id"])
    assert "more than 3 taps" in one_too_many.refusal
    assert table.fresh().text == before
    await ada.tap(table.fresh(), "Submit")
    assert "1111: " in table.fresh().alts[0]
