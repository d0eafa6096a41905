from datetime import UTC, datetime

import discord
import pytest

from bot.clock import DAY, HOUR, MINUTE
from bot.devtools.demo.simulator import close_bot
from bot.engine.codebreaker.code import read_code
from bot.store.disk import maintenance, restoring
from cogs.codebreaker.pegs import coloured
from tests.community.regulars import board, code_for, daily, give_up, ranked, solve, wrong_guesses
from tests.players import break_code, tap_code

pytestmark = pytest.mark.usefixtures("blank_pictures")


async def attempt(person):
    return (await person.command("codebreaker daily")).message


async def tries(person, code):
    """Returns whether that guess broke their code."""
    await attempt(person)
    return "broke the code" in (await person.command("codebreaker guess", code=code)).text


async def test_five_members_who_are_told_the_first_ones_code_win_nothing_by_it(server):
    ada, *told = server.people("Ada", "Bob", "Cas", "Dee", "Eve", "Fay")
    assert (await daily(ada, 4)).is_private
    assert [await tries(each, code_for(ada)) for each in told] == [False] * 5
    assert server.messages == []
    assert ranked(await board(ada, "daily"))[0] == "👉 1. Ada · 4 rows"


@pytest.mark.sweep(every=2)
@pytest.mark.parametrize("is_in_backup", [False, True])
async def test_a_code_that_was_seen_before_a_restore_wins_nothing_after_it(
    server, world, tmp_path, is_in_backup
):
    ada, bob = server.people("Ada", "Bob")
    await daily(bob, 2)
    if is_in_backup:
        await attempt(ada)
    await maintenance.backup(world.settings.database, tmp_path / "backup.db")
    await daily(ada, 5)
    seen = code_for(ada)
    await close_bot(world.env)
    await restoring.restore(world.settings.database, tmp_path / "backup.db", now=0)
    await world.restart()
    assert not await tries(ada, seen)
    rows = 1 + await break_code(ada, await attempt(ada))
    assert f"broke the code in {rows} rows" in (await attempt(ada)).text
    assert not (await attempt(bob)).offers("peg")


async def test_nor_does_it_in_a_solo_that_was_open_in_the_backup(server, world, tmp_path):
    ada = server.person("Ada")
    await ada.command("codebreaker solo", mode="expert", colours=8)
    await maintenance.backup(world.settings.database, tmp_path / "backup.db")
    seen = code_for(ada)
    await close_bot(world.env)
    await restoring.restore(world.settings.database, tmp_path / "backup.db", now=0)
    await world.restart()
    await ada.command("codebreaker guess", code=seen)
    assert "broke the code" not in server.messages[-1].text
    await solve(ada)
    assert "broke the code in 2 rows" in server.messages[-1].text


async def test_a_restored_attempt_in_the_dm_plays_on_from_its_panel(server, world, tmp_path):
    ada = server.person("Ada")
    panel = (await ada.command_in_dm("codebreaker daily")).message
    first = wrong_guesses(code_for(ada))[0]
    await tap_code(ada, panel, first)
    await maintenance.backup(world.settings.database, tmp_path / "backup.db")
    seen = code_for(ada)
    await tap_code(ada, panel.fresh(), seen)
    await close_bot(world.env)
    await restoring.restore(world.settings.database, tmp_path / "backup.db", now=0)
    await world.restart(down_for=MINUTE)
    await world.wait(MINUTE)
    assert f"Rows so far: {first}" in panel.fresh().alts[0]
    await tap_code(ada, panel.fresh(), seen)
    assert await break_code(ada, panel) > 0
    assert [each.id for each in ada.dms] == [panel.id]


async def test_an_attempt_is_resumed_after_a_restart_and_never_given_twice(server, world):
    ada = server.person("Ada")
    await attempt(ada)
    guess = wrong_guesses(code_for(ada))[0]
    await ada.command("codebreaker guess", code=guess)
    await world.restart()
    resumed = await attempt(ada)
    assert f"Rows so far: {guess}" in resumed.alts[0]
    assert resumed.offers("peg")
    await solve(ada)
    again = await attempt(ada)
    assert "broke the code in 2 rows" in again.text
    assert not again.offers("peg")


async def test_share_shows_the_whole_board_and_review_opens_at_once(server):
    ada, bob = server.people("Ada", "Bob")
    result = await daily(ada, 2)
    shared = (await ada.tap(result, "Share")).message
    assert "**Ada** broke the code in 2 rows" in shared.text
    assert shared.text.endswith("Streak: 1 day")
    code, (alt,) = code_for(ada), shared.alts
    assert f"Rows so far: {wrong_guesses(code)[0]}: " in alt
    assert f"{code}: 4 black, 0 white" in alt
    assert "which breaks ties: 0." in (await ada.tap(result, "Review")).text
    await give_up(bob, (await bob.tap(shared, "Play today's code")).message)
    assert ranked(await board(bob, "daily")) == [
        "1. Ada · 2 rows",
        "👉 2. Bob · unbroken",
        "1. Ada · 1 day · 1/1 broken",
        "👉 2. Bob · 0 days · 0/1 broken",
    ]
    assert len(server.messages) == 2


async def test_nobody_else_can_share_or_review_an_attempt(server):
    ada, bob = server.people("Ada", "Bob")
    result = await daily(ada)
    shared = (await ada.tap(result, "Share")).message
    for button in result.buttons:
        answer = await bob.tap_late(shared, button["custom_id"])
        assert coloured(read_code(code_for(ada))) not in answer.refusal
        assert answer.message.pictures == []
    assert len(server.messages) == 1


@pytest.mark.slow
async def test_a_missed_day_breaks_the_streak_and_the_longest_stays(server, world):
    ada = server.person("Ada")
    for days, streak in (0, "1 day"), (1, "2 days"), (2, "1 day"):
        await world.wait(days * DAY)
        assert (await ada.tap(await daily(ada), "Share")).text.endswith(f"Streak: {streak}")
    assert ranked(await board(ada, "daily"))[-1] == "👉 1. Ada · 2 days · 3/3 broken"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("midnight", "hours"),
    [(datetime(2040, 3, 24, 23, tzinfo=UTC), 23), (datetime(2040, 10, 27, 22, tzinfo=UTC), 25)],
)
async def test_the_day_turns_at_midnight_on_a_daylight_saving_night(server, world, midnight, hours):
    ada = server.person("Ada", manage_guild=True)
    await ada.command("settings", time_zone="Brussels")
    await world.restart(
        down_for=midnight.timestamp() - world.env.backend.clock.now().timestamp() + 1
    )
    await daily(ada)
    assert f"<t:{int(midnight.timestamp() + hours * HOUR)}:R>" in (await board(ada, "daily")).text
    await world.restart(down_for=hours * HOUR - 2)
    assert not (await attempt(ada)).offers("peg")
    await world.wait(2)
    assert "No results for this day" in (await board(ada, "daily")).text
    assert (await attempt(ada)).offers("peg")


async def test_the_daily_code_is_not_lost_to_table_leave(server):
    ada = server.person("Ada")
    await ada.command("codebreaker daily")
    assert "can't be left" in (await ada.command("table leave")).refusal
    assert (await ada.command("codebreaker daily")).message.offers("peg")


async def at_five_to_midnight(world):
    """Returns the midnight that ends 1 June 2040."""
    midnight = datetime(2040, 6, 2, tzinfo=UTC).timestamp()
    await world.restart(down_for=midnight - world.env.backend.clock.now().timestamp() - 5 * MINUTE)
    return int(midnight)


async def replay_of(person):
    listing = (await person.command("replay")).message
    return (await person.pick(listing, listing.menus[0]["options"][0]["value"])).message


@pytest.mark.slow
async def test_an_attempt_shows_its_date_and_deadline_and_is_finished_in_its_grace(server, world):
    ada, midnight = server.person("Ada"), await at_five_to_midnight(world)
    dated = f"June 1, 2040 · ⏳ Deadline: <t:{midnight + 10 * MINUTE}:R>"
    assert dated in (await attempt(ada)).text
    await world.wait(14 * MINUTE)
    panel = await attempt(ada)
    assert dated in panel.text
    await break_code(ada, panel)
    assert "June 1, 2040" in panel.fresh().text
    assert "Deadline" not in panel.fresh().text
    assert (await ada.tap(panel, "Share")).text.endswith("Streak: 1 day")
    assert "June 2, 2040" in (await attempt(ada)).text


@pytest.mark.slow
async def test_after_the_grace_a_panel_says_that_the_attempt_has_closed(server, world):
    ada, bob = server.people("Ada", "Bob")
    await at_five_to_midnight(world)
    abandoned = await attempt(bob)
    await world.restart()
    await world.wait(4 * MINUTE)
    watched = await attempt(ada)
    await world.wait(11 * MINUTE + 1)
    assert "This attempt has closed" not in abandoned.fresh().text
    await bob.tap(abandoned, abandoned.offers("peg")[0])
    for panel in watched.fresh(), abandoned.fresh():
        assert "June 1, 2040\nThis attempt has closed" in panel.text
        assert panel.text.count("doesn't count") == 1
        assert not panel.offers("peg") + panel.offers("share")
    assert ada.dms == bob.dms == []
    assert "No finished matches" in (await ada.command("stats")).text


async def test_share_posts_once_for_double_taps_two_panels_and_a_restart(server, world):
    ada = server.person("Ada")
    result = await daily(ada)
    ada.send_tap(result, "Share")
    await ada.tap_late(result, "Share")
    assert len(server.messages) == 1
    await world.restart()
    assert "already been shared" in (await ada.tap(await attempt(ada), "Share")).refusal
    assert len(server.messages) == 1


async def test_a_share_that_discord_refused_can_be_tried_again(server, world):
    ada = server.person("Ada")
    result = await daily(ada)
    world.env.inject_error("POST", "/interactions/*", status=400, code=200000, times=1)
    assert (await ada.tap(result, "Share")).refusal
    assert server.messages == []
    await ada.tap(result, "Share")
    assert len(server.messages) == 1


async def test_a_share_gives_the_streak_of_its_own_day(server, world):
    ada = server.person("Ada")
    first = await daily(ada)
    await world.restart(down_for=DAY)
    await daily(ada)
    assert (await ada.tap(first, "Share")).text.endswith("Streak: 1 day")


async def test_someone_who_may_not_send_messages_cannot_share_their_board(server):
    ada = server.person("Ada")
    await daily(ada)
    silenced = {ada.actor: discord.PermissionOverwrite(send_messages=False)}
    news = server.guild.create_text_channel("news", overwrites=silenced)
    await server.env.settle()
    result = (await ada.command("codebreaker daily", news)).message
    assert "can't send messages" in (await ada.tap(result, "Share")).refusal


async def test_a_position_of_a_replay_is_shared_once(server, world):
    ada = server.person("Ada")
    await daily(ada, 2)
    page = await replay_of(ada)
    ada.send_tap(page, "Share")
    await ada.tap_late(page, "Share")
    await world.restart()
    assert "already been shared" in (await ada.tap(await replay_of(ada), "Share")).refusal
    assert len(server.messages) == 1
    await ada.tap((await ada.tap(page, "Last")).message, "Share")
    assert len(server.messages) == 2


@pytest.mark.slow
async def test_an_attempt_whose_panel_is_out_of_reach_is_closed_with_one_silent_dm(server):
    ada = server.person("Ada")
    await ada.command("codebreaker daily")
    await ada.command("codebreaker guess", code="1111")
    await server.world.wait(86400 + 600)
    await server.world.restart()
    (notice,) = ada.dms
    assert "This attempt has closed" in notice.text
    assert notice.is_silent


@pytest.mark.slow
async def test_an_outage_over_midnight_moves_the_deadline_and_costs_no_streak(server, world):
    ada, midnight = server.person("Ada"), await at_five_to_midnight(world)
    await attempt(ada)
    await world.restart(down_for=25 * MINUTE)
    panel = await attempt(ada)
    assert f"June 1, 2040 · ⏳ Deadline: <t:{midnight + 35 * MINUTE}:R>" in panel.text
    await break_code(ada, panel)
    await world.restart(down_for=25 * HOUR)
    assert (await ada.tap(await daily(ada), "Share")).text.endswith("Streak: 2 days")
