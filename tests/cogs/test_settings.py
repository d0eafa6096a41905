import re
from datetime import UTC, datetime, time, timedelta, timezone
from random import Random
from zoneinfo import ZoneInfo

import pytest

from bot.i18n import LANGUAGES, Text
from cogs.ui.interactions.floods import COMMANDS_PER_MINUTE
from tests.community.regulars import board, ranked, solo, sql
from tests.harness import Answer, server_settings
from tests.players import play_tokken, start_table

pytestmark = pytest.mark.usefixtures("blank_pictures")

SERVER_PRESSES = {
    "server-settings": None,
    "set-server-language": ["fr"],
    "set-zone": ["Europe/Paris"],
    "set-channels": None,
    "clear-channels": None,
    "server-house-rules": None,
    "set-pace": ["relaxed"],
    "set-server-rule:pawns": ["short"],
    "post-settings": None,
    "post-channel": [],
    "post-role": [],
    "post-hour": ["18"],
    "post-off": None,
    "post-no-role": None,
    "ask-season": None,
    "season-close:1:Mine": None,
    "ask-reset": None,
    "reset": None,
}


@pytest.fixture
def admin(server):
    return server.person("Ann", manage_guild=True)


async def settings(person):
    return (await person.command("settings")).message


async def choose(person, message, verb, *values):
    (menu,) = (each for each in message.fresh().controls if each.verb == verb)
    actor, target = person._reach(message)
    return Answer(person.env, await actor.select(target, values, custom_id=menu.custom_id))


def selected(message):
    options = (option for menu in message.fresh().menus for option in menu["options"])
    return [option["value"] for option in options if option.get("default")]


async def test_a_language_is_chosen_in_a_dm_and_can_follow_discord_again(server):
    ada = server.person("Ada", locale="fr")
    page = (await ada.command_in_dm("settings")).message
    assert (page.is_private, len(page.menus), selected(page)) == (True, 2, ["discord", "server"])
    for choice, language in ("nl", "nl"), ("discord", "fr"):
        await ada.pick(page, choice)
        assert selected(page) == [choice, "server"]
        assert Text(language)("settings-yours") in page.fresh().text
        assert (await server.world.app.preferences.user(ada.id)).text == Text(language)


async def test_the_servers_language_is_that_of_the_leaderboard(server, admin, world):
    page = await server_settings(admin)
    await choose(admin, page, "set-server-language", "nl")
    assert (await world.app.preferences.guild(server.guild.id)).text == Text("nl")
    assert Text("nl")("board-empty-overall") in (await board(admin)).text
    assert "Server settings" in page.fresh().text


async def test_with_dms_turned_off_none_is_sent(server):
    ada, bob = server.people("Ada", "Bob")
    page = await settings(ada)
    assert "Turns by DM: off" in (await ada.tap(page, "Turn DMs off")).text
    await start_table(ada, "tokken play", bob)
    assert (len(ada.dms), len(bob.dms)) == (0, 1)


async def test_closed_dms_are_shown_and_can_be_tried_again(server, world):
    ada = server.person("Ada")
    path = f"/channels/{ada.actor.user.dm_channel.id}/messages"
    world.env.inject_error("POST", path, status=403, code=50007, times=1)
    await start_table(ada, "tokken play")
    page = await settings(ada)
    assert "Your DMs were closed" in page.text
    assert "Your DMs were closed" not in (await ada.tap(page, "Try DMs again")).text
    assert ada.dms == []
    await start_table(ada, "tokken play")
    assert ada.dms


@pytest.mark.sweep(every=2)
@pytest.mark.parametrize("is_on", [True, False])
async def test_auto_play_leaves_only_the_turns_with_a_choice(server, world, is_on):
    ada, rng, forced = server.person("Ada"), Random(1), 0
    if is_on:
        assert "Auto-play: on" in (await ada.tap(await settings(ada), "Turn auto-play on")).text
    await start_table(ada, "tokken play", level="easy")
    for _ in range(12):
        table = await world.app.tables.get(1)
        forced += table.game.only_move(table.view(0)) is not None
        await play_tokken([ada], rng, turns=1)
    assert (forced == 0) == is_on


async def test_tables_open_only_in_the_game_channels(server, admin):
    arena, page = server.guild.create_text_channel("arena"), await server_settings(admin)
    await choose(admin, page, "set-channels", arena)
    assert f"played in <#{arena.id}>" in (await admin.command("codebreaker solo")).refusal
    assert (await admin.command("codebreaker solo", arena)).message.offers("peg")
    await admin.tap(page, "Allow every channel")
    assert (await admin.command("codebreaker solo")).message.offers("peg")
    await choose(admin, page, "set-channels", arena)
    assert "in every channel" in (await choose(admin, page, "set-channels", arena)).text


async def test_a_pick_adds_or_removes_one_game_channel_and_leaves_the_others(server, admin):
    one, two = (server.guild.create_text_channel(name) for name in ("one", "two"))
    page, older = await server_settings(admin), await server_settings(admin)
    await choose(admin, page, "set-channels", one)
    assert (
        f"in <#{one.id}> and <#{two.id}>." in (await choose(admin, older, "set-channels", two)).text
    )
    for tap, values in ("set-channels", [str(one.id)]), ("set-channels:1", []):
        assert (await admin.tap_late(page, f"sk:{tap}", values)).refusal
    assert f"only in <#{two.id}>." in (await choose(admin, page, "set-channels", one)).text


async def test_new_tables_take_the_default_pace_and_house_rules(server, admin):
    page = await server_settings(admin)
    await admin.pick(page, "relaxed")
    assert selected(page)[-1] == "relaxed"
    await admin.tap(page, "Change Tokken's rules")
    await admin.pick(page, "short")
    await admin.tap(page, "House rules")
    await admin.pick(page, "no_jokers")
    lobby = (await admin.command("tokken play")).text
    assert all(words in lobby for words in ("relaxed", "Short game", "No jokers"))
    lobby = (await admin.command("tokken play", pace="live", short=False)).text
    assert [words in lobby for words in ("relaxed", "Short game", "No jokers")] == [0, 0, 1]
    await admin.pick(page, "Turn off: No jokers")
    assert "No jokers" not in (await admin.command("tokken play")).text


async def test_a_time_zone_is_picked_or_typed(server, admin):
    page = await server_settings(admin)
    await admin.pick(page, "Europe/Brussels")
    assert "Europe/Brussels" in selected(page)
    page = (await admin.command("settings", time_zone="réunion")).message
    assert "Indian/Reunion" in selected(page)
    for unknown in "Atlantis", "../../etc/passwd", "Europe", " ":
        assert "don't know the time" in (await admin.command("settings", time_zone=unknown)).refusal
    assert "Indian/Reunion" in selected(await server_settings(admin))


@pytest.mark.parametrize(
    ("typed", "shown", "zone"),
    [
        ("GMT+2", "UTC+2", timezone(timedelta(hours=2))),
        ("Etc/GMT+2", "UTC−2", timezone(timedelta(hours=-2))),
        ("UTC+5:30", "UTC+5:30", timezone(timedelta(hours=5.5))),
        ("GMT", "UTC", UTC),
        ("EST", "America/New York", ZoneInfo("America/New_York")),
    ],
)
async def test_the_answer_gives_the_time_in_the_new_zone(server, world, admin, typed, shown, zone):
    answer = await admin.command("settings", time_zone=typed)
    local = world.env.backend.clock.now().astimezone(zone)
    assert f"**{shown}**, where it is now **{local:%A %H:%M}**" in answer.refusal
    assert ("no summer time" in answer.text) == shown.startswith("UTC")
    ends_at = (await world.app.community.daily.today(server.guild.id)).ends_at
    assert datetime.fromtimestamp(ends_at, zone).time() == time.min


@pytest.mark.parametrize(
    ("stored", "shown"), [("Etc/GMT+2", "UTC−2"), ("EST", "EST"), ("UTC+05:30", "UTC+5:30")]
)
async def test_a_stored_zone_keeps_its_meaning_in_the_menu(server, world, admin, stored, shown):
    await world.app.preferences.change_guild(server.guild.id, time_zone=stored)
    page = await server_settings(admin)
    assert stored in selected(page)
    assert f"set to **{shown}**" in (await admin.pick(page, shown)).text
    assert (await world.app.preferences.guild(server.guild.id)).time_zone == stored


async def test_invitations_can_be_turned_off_and_on_in_a_dm(server, world):
    ada = server.person("Ada")
    page = (await ada.command_in_dm("settings")).message
    assert "Invitations: on" in page.text
    for state in "off", "on":
        assert f"Invitations: {state}" in (await ada.tap(page, f"Turn invitations {state}")).text
        assert (await world.app.preferences.user(ada.id)).takes_invitations == (state == "on")


@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_managers_fullest_page_is_within_discords_limits(server, world, language):
    admin = server.person("Ann", language, manage_guild=True)
    channels = [server.guild.create_text_channel(f"c{each}").id for each in range(25)]
    await world.app.preferences.change_guild(server.guild.id, channel_ids=tuple(channels))
    await world.app.preferences.change_user(admin.id, language=language, dm_closed=True)
    own = (await admin.command("settings", my_time_zone="UTC-9:30")).message
    for key in "settings-dms-closed", "settings-zone-is-offset", "settings-invitations-on":
        assert Text(language)(key) in own.text
    for page in own, (await admin.command("settings", time_zone="UTC-9:30")).message:
        assert len(page.parts) <= 40
        assert len(page.text) <= 4000


async def test_a_manager_has_two_short_pages_that_lead_to_each_other(admin):
    own = await settings(admin)
    servers = (await admin.tap(own, "Server settings")).message
    assert ("Auto-play" in own.text, "Game channels" in own.text) == (True, False)
    assert ("Auto-play" in servers.text, "Game channels" in servers.text) == (False, True)
    for page in own, servers:
        assert len(re.findall(r"\w\S*", " ".join([page.text, *page.labels]))) <= 90
    assert (await admin.tap(servers, "Your settings")).text == own.text


async def test_typing_a_zone_gets_suggestions_and_counts_as_no_command(server, admin):
    async def suggested(typed):
        choices = await admin.actor.autocomplete(server.channel, "settings", "time_zone", typed)
        return [choice["value"] for choice in choices]

    assert len(await suggested("")) == 25
    assert await suggested("GMT+2") == ["Etc/GMT-2"]
    for _ in range(COMMANDS_PER_MINUTE):
        assert await suggested("new y") == ["America/New_York"]
    assert "Your settings" in (await settings(admin)).text


async def test_a_reset_asks_first(server, admin):
    await solo(admin)
    page, old = await server_settings(admin), await board(admin)
    await admin.tap(page, "Reset leaderboards")
    await admin.tap(page, "Keep them")
    await admin.tap(page, "Reset leaderboards")
    assert len(ranked(await board(admin))) == 1
    assert "have been reset" in (await admin.tap(page, "Reset leaderboards")).text
    assert ranked(await board(admin)) == []
    assert "Nobody has" in (await admin.pick(old, "classic-6")).text


@pytest.mark.slow
async def test_every_server_setting_needs_manage_server_at_the_press(server, world):
    ada = server.person("Ada")
    page, in_dm = await settings(ada), (await ada.command_in_dm("settings")).message
    assert not page.offers("server-settings")
    for verb, values in SERVER_PRESSES.items():
        assert "Manage Server" in (await ada.tap_late(page, f"sk:{verb}", values)).refusal
        assert "server's channel" in (await ada.tap_late(in_dm, f"sk:{verb}", values)).refusal
    assert "Manage Server" in (await ada.command("settings", time_zone="Paris")).refusal
    assert sql(world, "SELECT * FROM guilds") == []


@pytest.mark.slow
async def test_values_that_were_never_offered_change_nothing(server, admin, world):
    page, foreign = await board(admin), str(world.server().channel.id)
    for verb in (
        "language",
        "server-language",
        "zone",
        "own-zone",
        "channels",
        "pace",
        "house-rules",
    ):
        for values in ["x"], [foreign]:
            answer = await admin.tap_late(page, f"sk:set-{verb}", values)
            assert "## " not in answer.refusal
    assert "doesn't work" in (await admin.tap_late(page, "sk:set-dms:maybe")).refusal
    assert sql(world, "SELECT id FROM guilds UNION SELECT id FROM users") == []


async def test_a_menu_that_may_be_emptied_is_not_marked_as_required(admin):
    """Discord allows `min_values` 0 only then."""
    parts = (await server_settings(admin)).parts
    assert [part["required"] for part in parts if part.get("min_values") == 0] == [False]
