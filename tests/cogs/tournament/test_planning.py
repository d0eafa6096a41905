"""Tournaments with a date, weekly ones and latecomers, as their players meet them."""

import re
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from bot.clock import DAY, HOUR, MINUTE
from bot.community.tournaments import sign_up as steps
from bot.devtools.demo.simulator import as_bot, close_bot
from bot.store.disk import maintenance, restoring
from tests.cogs.tournament.club_night import (
    NAMES,
    ask_as_partner,
    finish_by_name,
    newest,
    resign,
    running_tables,
    sent_plainly,
    sign_up,
    start,
)
from tests.community.tournaments.evening import field

BRUSSELS = ZoneInfo("Europe/Brussels")
WEEK = 7 * DAY


@pytest.fixture
async def admin(server):
    admin = server.person("Admin", manage_guild=True)
    await admin.command("settings", time_zone="Brussels")
    return admin


def date_on(message):
    return int(re.search(r"<t:(\d+):F>", message.text)[1])


def sign_ups(server):
    return [each for each in server.messages if each.offers("tournament-start")]


def left_until(world, moment):
    return moment - world.env.now().timestamp()


async def weekly(admin):
    options = {"game": "codebreaker", "starts": "tomorrow 20:00", "repeat": True}
    return (await admin.command("tournament create", **options)).message


async def test_a_planned_tournament_reminds_once_and_starts_on_time(world, server, admin):
    people = server.people(*NAMES[:3])
    message = await sign_up(people, starts="tomorrow 8pm")
    tomorrow = datetime.fromtimestamp(world.env.now().timestamp(), BRUSSELS) + timedelta(days=1)
    due = date_on(message)
    assert f"{datetime.fromtimestamp(due, BRUSSELS):%F %R}" == f"{tomorrow:%F} 20:00"
    assert "Start now?" in (await people[0].tap(message, "Start")).refusal

    await world.restart(down_for=3 * HOUR)
    await world.wait(left_until(world, due) - 16 * MINUTE)
    assert (date_on(message.fresh()), world.pings()) == (due, [])
    await world.wait(MINUTE)
    reminder = newest(server, "starts in 15 minutes")
    await world.restart(down_for=2 * MINUTE)
    assert "signed up" in (await (dee := server.person("Dee")).tap(reminder, "Join")).refusal
    await world.wait(left_until(world, due) - 1)
    assert world.pings() == [each.id for each in people]
    assert not running_tables(server, people)
    await world.wait(1)
    assert len(running_tables(server, [*people, dee])) == 2
    assert not reminder.exists


@pytest.mark.slow
async def test_all_of_a_full_field_are_reminded(world, server, admin):
    message = await sign_up([admin], "tokken", starts="tomorrow 20:00")
    for person in field(127):
        with as_bot(world.env):
            await world.app.community.tournaments.act(1, person, steps.join)
    await world.wait(left_until(world, date_on(message)) - 10 * MINUTE)
    assert sorted(world.pings()) == sorted([admin.id, *(each.id for each in field(127))])


@pytest.mark.sweep(every=3)
@pytest.mark.parametrize(
    ("back_after", "put_off_by", "is_silent"),
    [(-MINUTE, 14 * MINUTE, False), (30 * MINUTE, 45 * MINUTE, False), (7 * HOUR, DAY, True)],
)
async def test_a_start_that_the_bot_was_down_for_is_put_off(
    world, server, admin, back_after, put_off_by, is_silent
):
    people = server.people(*NAMES[:3])
    due = date_on(await sign_up(people, starts="tomorrow 20:00"))
    await world.restart(down_for=left_until(world, due) + back_after - 20)
    await world.wait(20)
    notice = newest(server, "I was offline, so")
    assert date_on(notice) == date_on(*sign_ups(server)) == due + put_off_by
    assert bool(notice.flags & 1 << 12) == is_silent
    await world.wait(left_until(world, due + put_off_by) - 1)
    assert not running_tables(server, people)
    assert sum("⏰" in each for each in sent_plainly(world)) == 1 + is_silent
    await world.wait(1)
    assert running_tables(server, people)


async def test_a_bot_that_keeps_going_down_stops_calling_after_an_hour(world, server, admin):
    due = date_on(await sign_up(server.people(*NAMES[:3]), starts="tomorrow 20:00"))
    for back_after, start_after in (20, 35), (50, 65), (80, 24 * 60):
        await world.restart(down_for=left_until(world, due) + back_after * MINUTE - 20)
        await world.wait(20)
        assert date_on(newest(server, "I was offline, so")) == due + start_after * MINUTE


async def test_a_time_in_doubt_opens_nothing_until_it_is_answered_and_then_once(server, admin):
    options = {"game": "tokken", "name": "Club: night", "starts": "tomorrow 8", "repeat": True}
    question = (await admin.command("tournament create", **options)).message
    assert question.is_private
    assert not sign_ups(server)
    evening = next(each for each in question.labels if "20:00" in each)
    answer = await admin.tap(question, evening)
    (message,) = sign_ups(server)
    assert date_on(answer.message) == date_on(message)
    assert datetime.fromtimestamp(date_on(message), BRUSSELS).hour == 20
    assert "night" in message.text
    assert "every week" in message.text
    assert "has been answered" in (await admin.tap_late(question, evening)).refusal


async def test_suggestions_are_in_the_members_language_and_can_be_used(server, admin):
    zoe = server.person("Zoé", "fr")
    (choice,) = await zoe.actor.autocomplete(
        server.channel, "tournament create", "starts", "ven 21h"
    )
    assert re.fullmatch(r"vendredi \w+ \S+, 21:00 \(CES?T\)", choice["name"])
    message = await sign_up([zoe], starts=choice["value"])
    assert f"{datetime.fromtimestamp(date_on(message), BRUSSELS):%a %R}" == "Fri 21:00"


async def test_a_server_without_a_zone_is_told_and_a_new_zone_moves_only_later_weeks(server):
    admin = server.person("Admin", manage_guild=True)
    message = await weekly(admin)
    assert "I read the time as UTC" in admin.sees()[-1].text
    await admin.command("settings", time_zone="UTC-8")
    assert date_on(message.fresh()) == date_on(message)
    await admin.tap((await admin.tap(message, "Cancel")).message, "Cancel this one")
    assert date_on(*sign_ups(server)) == date_on(message) + WEEK + 8 * HOUR


async def test_what_is_planned_blocks_nothing_today(server, admin):
    ada = server.person("Ada")
    for _ in range(2):
        await sign_up([ada], starts="tomorrow 20:00")
    third = await ada.command("tournament create", game="tokken", starts="tomorrow 20:00")
    assert "2 planned tournaments" in third.refusal
    for _ in range(5):
        await weekly(admin)
    assert "5 weekly tournaments" in (await weekly(admin)).text
    assert (await sign_up([ada])).offers("tournament-start")


@pytest.mark.slow
async def test_only_a_manager_makes_it_weekly_and_it_goes_on_until_stopped(world, server, admin):
    ada, *_ = people = server.people(*NAMES[:3])
    assert "Only a member with Manage Server" in (await weekly(ada)).text
    undated = await admin.command("tournament create", game="tokken", repeat=True)
    assert "needs its day and time" in undated.refusal
    first = await weekly(admin)
    assert "Manage Server or Manage Messages" in (await ada.tap(first, "Cancel")).refusal
    with as_bot(world.env):
        await world.app.community.privacy.delete(admin.id)
    for person in people:
        await person.tap(first, "Join")
    await world.wait(left_until(world, date_on(first)))
    await finish_by_name(server, people)
    (second,) = sign_ups(server)
    assert date_on(second) == date_on(first) + WEEK
    assert "Nobody has signed up" in second.text
    offered = (await ada.command("tournament standings")).message.labels
    assert offered == [
        "#2 · Codebreaker tournament",
        "#1 · Final standings · Codebreaker tournament",
    ]

    other = server.person("Other", manage_guild=True)
    question = (await other.command("tournament cancel")).message
    assert "no longer repeats" in (await other.tap(question, "Stop repeating")).text
    assert "no longer repeats" in newest(server, "🗓️").text
    await world.wait(WEEK)
    assert not sign_ups(server)


async def test_it_rests_after_two_empty_weeks_until_a_manager_wakes_it(world, server, admin):
    first = date_on(await weekly(admin))
    await world.wait(left_until(world, first))
    assert date_on(*sign_ups(server)) == first + WEEK
    await world.wait(2 * WEEK + HOUR)
    assert not sign_ups(server)
    resting = newest(server, "twice in a row")
    assert "Manage Server" in (await server.person("Ada").tap(resting, "Resume repeating")).refusal
    await admin.tap(resting, "Resume repeating")
    assert "already" in (await admin.tap_late(resting, "Resume repeating")).refusal
    assert date_on(*sign_ups(server)) == first + 3 * WEEK
    await world.wait(WEEK)
    assert date_on(*sign_ups(server)) == first + 4 * WEEK


async def test_a_sign_up_that_a_restore_undid_joins_no_later_week(world, server, admin, tmp_path):
    ada, first = server.person("Ada"), await weekly(admin)
    await maintenance.backup(world.settings.database, tmp_path / "backup.db")
    lost = await sign_up([admin], "tokken")
    await close_bot(world.env)
    await restoring.restore(world.settings.database, tmp_path / "backup.db", now=0)
    await world.restart(down_for=MINUTE)
    await world.wait(left_until(world, date_on(first)))
    await world.restart()
    second = sign_ups(server)[-1]
    assert all("tournament 2" in each.text for each in (lost, second))
    assert (await ada.tap(lost, "Join")).refusal
    assert "Nobody has signed up" in second.fresh().text
    assert "Ada" in (await ada.tap(second, "Join")).text


async def test_a_weekly_tournament_ends_with_its_channel(world, server, admin):
    await weekly(admin)
    world.env.backend.delete_channel(server.channel.id)
    await world.env.settle()
    assert await world.app.community.tournaments.open_in(server.guild.id) == []


@pytest.mark.slow
async def test_latecomers_enter_until_half_the_rounds_are_played(world, server):
    *early, eve, fay, gus = people = server.people(*NAMES[:7])
    message = await start(early)

    async def play_round():
        for _, thread, players in running_tables(server, people):
            await resign(players[0], thread)

    assert "Joining in round 2: **Fay**" in (await fay.tap(message, "Join")).text
    assert "no longer signed up" in (await fay.command("tournament leave")).refusal
    await eve.tap(message, "Join")
    assert "draw for round 2" in (await eve.tap(message, "My table")).refusal
    await play_round()
    await world.wait(120)
    assert any(eve in players for *_, players in running_tables(server, people))
    assert "**Eve** · 0 (0)" in message.fresh().text
    await eve.tap((await eve.command("tournament leave")).message, "Withdraw")
    assert "can't enter it again" in (await eve.tap(message, "Join")).refusal
    offering = message.fresh()
    await play_round()
    assert "Join" not in message.fresh().labels
    assert "too late to join" in (await gus.tap_late(offering, "Join")).refusal


async def test_latecomers_to_tokken_may_come_as_a_pair(world, server):
    *early, fay, gus, hal = people = server.people(*NAMES)
    message = await start(early, "tokken")
    assert "already in this" in (await ask_as_partner(fay, message, early[0])).refusal
    await ask_as_partner(fay, message, gus)
    await gus.tap(server.messages[-1], "Accept")
    await hal.tap(message, "Join")
    assert "round 2: **Fay** & **Gus**, **Hal**" in message.fresh().text
    ((_, thread, players),) = running_tables(server, people)
    for person in players:
        if running_tables(server, people):
            await resign(person, thread)
    await world.wait(120)
    assert "**Fay & Gus** · 0" in message.fresh().text
    assert re.search(r"\*\*Hal & [^*]+\*\* · 0", message.fresh().text)
