"""Players hear of it before a match closes as idle, can keep it, and hear when it has closed."""

import sqlite3
from contextlib import closing
from random import Random

import pytest

from bot.clock import DAY, HOUR
from tests.cogs.test_people import duel, now, tokken
from tests.players import confirm, play_tokken, start_table

pytestmark = pytest.mark.usefixtures("blank_pictures")

KEEP = "Keep match"


async def paused(server):
    maker, breaker, table = await duel(server, pace="relaxed")
    await maker.command("codebreaker secret", code="6655")
    await breaker.tap(table, "Pause")
    return maker, breaker, table


def warnings(messages):
    return [each for each in messages if each.offers("keep")]


def farewells(messages):
    return [each for each in messages if "has closed, as nobody played" in each.text]


def notifies(message):
    return bool(message.payload["content"]) and not message.is_silent


async def test_a_paused_match_is_announced_three_days_ahead_and_again_when_it_closes(server, world):
    *people, table = await paused(server)
    await world.wait(11 * DAY - 1)
    assert [warnings(each.dms) for each in people] == [[], []]
    await world.wait(1)
    told = [warnings(each.dms) for each in people]
    for (warning,) in told:
        assert notifies(warning)
        assert "Codebreaker closes in 3 days" in warning.text
        assert "table 1" in warning.text
        assert "loss" not in warning.text
        assert warning.pictures == []
    await world.restart()
    await world.wait(3 * DAY - 1)
    assert [[each.id for each in warnings(person.dms)] for person in people] == [
        [warning.id] for (warning,) in told
    ]
    assert "Paused" in table.fresh().text
    await world.wait(1)
    await world.restart()
    for person in people:
        (farewell,) = farewells(person.dms)
        assert notifies(farewell)
        assert warnings(person.dms) == []


async def test_the_button_keeps_a_match_paused_for_two_more_weeks(server, world):
    maker, breaker, table = await paused(server)
    await world.wait(13 * DAY)
    (warning,) = warnings(maker.dms)
    taps = [maker.send_tap(warning, KEEP) for _ in range(2)]
    await world.env.settle()
    assert all(each.acknowledged for each in taps)
    kept = [each.text for each in maker.dms if "is kept" in each.text]
    assert [f"<t:{now(server) + 14 * DAY}:R>" in each for each in kept] == [True, True]
    assert warnings(maker.dms + breaker.dms) == []
    await world.wait(14 * DAY - 1)
    assert "Paused" in table.fresh().text
    assert len(warnings(maker.dms + breaker.dms)) == 2
    for _ in range(3):
        await maker.tap(server.messages[-1], "Resume")
        await maker.tap(server.messages[-1], "Pause")
    assert "Paused" in server.messages[-1].text


async def test_closed_dms_get_a_mention_in_the_players_language_that_only_players_can_use(
    server, world
):
    ada, stranger = server.person("Ada", "nl"), server.person("Cy")
    ada.close_dms()
    await ada.command("codebreaker solo", private=True)
    await world.wait(11 * DAY)
    (warning,) = warnings(server.messages)
    assert notifies(warning)
    assert warning.text.startswith(f"<@{ada.id}>")
    assert "sluit over 3 dagen" in warning.text
    assert world.pings() == [ada.id]
    assert "Only its players" in (await stranger.tap(warning, warning.labels[0])).refusal
    await world.wait(3 * DAY)
    assert world.pings() == [ada.id] * 2
    assert "is gesloten" in server.messages[-1].text
    late = await ada.tap_late(server.messages[-1], warning.buttons[0]["custom_id"])
    assert "is afgelopen" in late.refusal


@pytest.mark.sweep(every=5)
@pytest.mark.parametrize("how", ["solo", "private", "by DM", "computers", "practice"])
async def test_someone_alone_is_told_whether_it_will_be_a_loss(server, world, how):
    ada = server.person("Ada")
    if how == "by DM":
        await ada.command_in_dm("codebreaker solo")
    elif how == "computers":
        await start_table(ada, "tokken play")
    else:
        await ada.command("codebreaker solo", private=how == "private", practice=how == "practice")
    await world.wait(11 * DAY)
    (warning,) = warnings(ada.dms)
    assert "is kept" in (await ada.tap(warning, KEEP)).refusal
    await world.wait(14 * DAY)
    (farewell,) = farewells(ada.dms)
    assert ["loss" in each.text for each in (warning, farewell)] == [how != "practice"] * 2


async def test_a_move_withdraws_the_warning_and_a_match_that_is_given_up_needs_no_farewell(
    server, world
):
    ada = server.person("Ada")
    table = (await ada.command("codebreaker solo")).message
    await world.wait(12 * DAY)
    assert warnings(ada.dms)
    await ada.command("codebreaker guess", code="1111")
    assert ada.dms == []
    await world.wait(12 * DAY)
    assert warnings(ada.dms)
    await ada.tap((await ada.tap(server.messages[-1], "Give up")).message, "Give up")
    assert (ada.dms, table.offers("keep")) == ([], [])


async def test_a_blocked_table_is_announced_by_dm_and_is_no_loss(server, world):
    ada = server.person("Ada")
    await ada.command("codebreaker solo")
    await ada.command("codebreaker guess", code="1111")
    await world.wait(HOUR)
    for method in ("POST", "PATCH"):
        path = f"/channels/{server.channel.id}/*"
        world.env.inject_error(method, path, status=403, code=50013, times=None)
    await ada.command_in_dm("codebreaker guess", code="2222")
    await world.wait(11 * DAY)
    (warning,) = warnings(ada.dms)
    await world.wait(3 * DAY)
    (farewell,) = farewells(ada.dms)
    assert "loss" not in warning.text + farewell.text


async def test_an_outage_takes_nothing_from_the_days_after_a_warning(server, world):
    maker, _, _ = await paused(server)
    await world.wait(12 * DAY)
    (warning,) = warnings(maker.dms)
    await world.restart(down_for=20 * DAY)
    await world.wait(2 * DAY - 1)
    assert [each.id for each in warnings(maker.dms)] == [warning.id]
    await world.wait(1)
    assert farewells(maker.dms)


async def test_a_match_that_is_found_overdue_still_gets_its_three_days(server, world):
    maker, _, _ = await paused(server)
    with closing(sqlite3.connect(world.settings.database, isolation_level=None)) as other:
        other.execute("UPDATE matches SET touched_at = touched_at - ?", (20 * DAY,))
        other.execute("UPDATE jobs SET due = 0")
    await world.restart()
    await world.wait(3 * DAY - 1)
    assert warnings(maker.dms)
    await world.wait(1)
    assert farewells(maker.dms)


async def test_a_warning_that_discord_failed_to_take_comes_later_and_once(server, world):
    ada = server.person("Ada")
    await ada.command("codebreaker solo", private=True)
    world.env.inject_error("POST", "/channels/*/messages", status=503, times=None)
    await world.wait(11 * DAY + 60)
    assert ada.dms == []
    world.env.backend.faults.clear()
    await world.restart()
    await world.wait(HOUR)
    assert len(warnings(ada.dms)) == len(ada.dms) == 1


@pytest.mark.slow
async def test_a_warning_that_discord_held_up_for_days_still_has_its_own(server, world):
    ada = server.person("Ada")
    await ada.command("codebreaker solo", private=True)
    world.env.inject_error("POST", "/channels/*/messages", status=503, times=None)
    await world.wait(14 * DAY + HOUR)
    world.env.backend.faults.clear()
    await world.wait(3 * DAY - HOUR)
    assert len(warnings(ada.dms)) == 1
    await world.wait(2 * HOUR)
    assert farewells(ada.dms)


async def test_a_bar_that_leaves_one_player_alone_earns_them_a_new_warning(server, world):
    ada, bob, _ = await tokken(server, pace="relaxed")
    await play_tokken([ada, bob], Random(1), turns=6)
    await ada.tap(server.messages[-1], "Pause")
    await world.wait(14 * DAY - HOUR)
    assert ["your loss" in each.text for each in warnings(ada.dms)] == [False]
    moderator = server.person("Mod", manage_messages=True)
    await confirm(moderator, await moderator.command("moderate bar", member=bob))
    await world.wait(12 * DAY)
    assert farewells(ada.dms) == []
    assert ["your loss" in each.text for each in warnings(ada.dms)] == [True]
