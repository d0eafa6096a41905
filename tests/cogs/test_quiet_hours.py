"""Nothing of a relaxed match makes a sound in a player's quiet hours."""

from datetime import datetime
from random import Random
from zoneinfo import ZoneInfo

import pytest

from bot.clock import DAY, HOUR
from tests.cogs.test_idle_matches import paused, warnings
from tests.cogs.test_people import duel, now, tokken
from tests.cogs.tokken.test_plans import all_out, deal, panel, tap
from tests.cogs.tournament.club_night import NAMES, start
from tests.harness import server_settings
from tests.players import leave, play_tokken, with_turn

pytestmark = pytest.mark.usefixtures("blank_pictures")

SILENT = 1 << 12


async def wait_until(server, hour, minute=0):
    local = datetime.fromtimestamp(now(server), ZoneInfo("Asia/Tokyo"))
    await server.world.wait((local.replace(hour=hour, minute=minute, second=0) - local).seconds)


@pytest.fixture
async def sounds(server):
    """It is 23:30 in the server's zone. Call it for the audible messages since the last call."""
    await server.person("Ann", manage_guild=True).command("settings", time_zone="Tokyo")
    await wait_until(server, 23, 30)
    seen = 0

    def since_last():
        nonlocal seen
        requests = list(server.env.http_requests)
        new, seen = requests[seen:], len(requests)
        posts = [each.json for each in new if each.method == "POST" and "/messages" in each.path]
        return [each.get("content") for each in posts if not each.get("flags", 0) & SILENT]

    return since_last


async def test_a_nights_play_makes_no_sound_and_the_morning_calls_whoever_is_to_move(
    server, sounds
):
    ada, bob, _ = await tokken(server, pace="relaxed")
    for _ in range(6):
        await server.world.wait(60)
        await play_tokken([ada, bob], Random(1), turns=1)
    ((mover, at_night),) = with_turn([ada, bob], "card")
    await server.world.restart()
    await wait_until(server, 7, 59)
    assert sounds() == []
    await server.world.wait(61)
    (call,) = sounds()
    assert call.startswith("Your turn in")
    assert mover.dms[-1].id != at_night.id


async def test_a_mention_in_the_channel_waits_too(server, sounds):
    ada, bob = server.people("Cy", "Dee")
    for person in ada, bob:
        await person.tap((await person.command("settings")).message, "Turn DMs off")
    lobby = (await ada.command("codebreaker duel", opponent=bob, pace="relaxed")).message
    assert lobby.is_silent
    await bob.tap(lobby, lobby.offers("join")[0])
    await ada.tap(lobby, lobby.fresh().offers("start")[0])
    await wait_until(server, 7, 59)
    assert sounds() == []
    await server.world.wait(61)
    assert ["it's your turn" in each for each in sounds()] == [True]


async def test_a_result_at_night_is_posted_without_a_sound(server, sounds):
    maker, _, _ = await duel(server, pace="relaxed")
    await maker.command("codebreaker secret", code="1123")
    await leave(maker)
    assert server.messages[-1].offers("rematch")
    assert sounds() == []


async def test_an_idle_warning_waits_for_the_morning(server, sounds):
    maker, _, _ = await paused(server)
    await server.world.wait(11 * DAY + 8 * HOUR)
    assert sounds() == []
    await server.world.wait(HOUR)
    assert len(sounds()) == 2
    assert "3 days" in warnings(maker.dms)[0].text


async def test_a_relaxed_round_that_opens_at_night_wakes_only_those_without_quiet_hours(
    server, sounds
):
    *_, owl = people = server.people(*NAMES[:5])
    await owl.command("settings", quiet_hours="off")
    await start(people, pace="relaxed")
    heard = " ".join(filter(None, sounds()))
    assert f"<@{owl.id}>" in heard
    loud = [each.json or {} for each in server.env.http_requests if each.method == "POST"]
    loud = [each for each in loud if not each.get("flags", 0) & SILENT]
    pinged = {int(u) for each in loud for u in each.get("allowed_mentions", {}).get("users", ())}
    assert pinged == {owl.id}


async def test_a_member_gives_their_own_zone_and_hours_and_a_waiting_call_follows(server, sounds):
    maker, _, _ = await duel(server, pace="relaxed")
    assert "my_time_zone" in (await maker.command("settings", time_zone="Paris")).refusal
    assert "can't read" in (await maker.command("settings", quiet_hours="late")).refusal
    page = await maker.command("settings", quiet_hours="22h-9h30")
    assert "**Quiet hours: 22:00–09:30** (Asia/Tokyo)" in page.text
    await wait_until(server, 9)
    assert sounds() == []
    page = await maker.command("settings", my_time_zone="sydney")
    assert "(Australia/Sydney)" in page.text
    assert len(sounds()) == 1
    assert "(Asia/Tokyo)" in (await maker.pick(page.message, "server")).text
    offered = await maker.actor.autocomplete(server.channel, "settings", "my_time_zone", "new y")
    assert [each["value"] for each in offered] == ["America/New_York"]


async def test_the_page_says_when_there_is_no_zone_to_follow_and_utc_can_be_chosen(server):
    ann = server.person("Ann", manage_guild=True)
    assert "(once you choose a time zone)" in (await ann.command("settings")).text
    await ann.pick(await server_settings(ann), "UTC")
    assert "**Quiet hours: 23:00–08:00** (UTC)" in (await ann.command("settings")).text
    assert "Quiet hours: off" in (await ann.command_in_dm("settings", quiet_hours="uit")).text


async def test_the_evenings_reminder_does_not_say_that_the_time_is_nearly_up(server, sounds):
    await wait_until(server, 13)
    maker, _, _ = await duel(server, pace="relaxed")
    await wait_until(server, 21, 59)
    sounds()
    await server.world.wait(15 * HOUR)
    (reminder,) = sounds()
    assert reminder.startswith("It's still your turn")
    assert "Your turn" in maker.dms[-1].text


async def test_a_plan_that_breaks_at_night_is_explained_by_the_mornings_call(
    server, sounds, monkeypatch
):
    deal(monkeypatch)
    (ada, bob, _), _ = await all_out(server)
    planned = await tap(bob, "Plan", "4♥")
    await tap(ada, "Q♠")
    await wait_until(server, 7, 59)
    assert sounds() == []
    await server.world.wait(61)
    assert len(sounds()) == 1
    assert panel(bob).id != planned.id
    assert "It would have captured R1." in panel(bob).text


async def test_a_duel_that_goes_on_at_night_wakes_only_whoever_would_time_out(server, sounds):
    maker, _, _ = await duel(server, pace="relaxed")
    await server.world.wait(DAY - 20 * 60)
    await maker.command("table away", days=2)
    sounds()
    await server.world.wait(2 * DAY + 60)
    (call,) = sounds()
    assert "quiet hours are near" not in call
    assert "ran out of time" not in maker.dms[-1].text
