"""A clock stands still while the bot is kept from a table, and runs again afterwards."""

import time

import pytest
from discord import ChannelType

from bot.client import DiscordClock
from bot.clock import DAY, MINUTE
from bot.tables.timing import turn_deadline

TROUBLES = {
    "kicked": lambda discord, thread, on: (discord.remove_bot if on else discord.add_bot)(
        thread.guild
    ),
    "server down": lambda discord, thread, on: (discord.take_down if on else discord.add_bot)(
        thread.guild
    ),
    "no view": lambda discord, thread, on: discord.permit(thread.parent, view_channel=not on),
    "no files": lambda discord, thread, on: discord.permit(thread.parent, attach_files=not on),
    "locked": lambda discord, thread, on: discord.change_thread(thread, is_locked=on),
    "closed": lambda discord, thread, on: discord.change_thread(
        thread, is_locked=on, is_archived=on
    ),
}


@pytest.fixture
async def host(unstarted, monkeypatch):
    """Time passes only by `skip`, so that the test's own seconds don't come off a turn."""
    began = time.time()
    for reading in ("now", "steady"):
        monkeypatch.setattr(DiscordClock, reading, lambda _: began + unstarted.skipped)
    await unstarted.start()
    return unstarted


async def duel_in_thread(host):
    kind = ChannelType.public_thread
    thread = host.discord.add_channel(host.guild, "duel", kind=kind, parent=host.channel)
    _, maker, _ = await host.duel(thread)
    await host.skip(4 * MINUTE)
    return thread, maker


async def misses(host):
    return sum(player.misses for player in (await host.table(1)).match.players)


async def time_left(host):
    table = await host.table(1)
    return round(turn_deadline(table, *table.to_move) - host.bot.app.clock.now(), -1)


@pytest.mark.parametrize("trouble", TROUBLES)
async def test_nobody_is_timed_out_and_the_clock_starts_again_with_no_tap(host, trouble):
    thread, maker = await duel_in_thread(host)
    TROUBLES[trouble](host.discord, thread, True)
    await host.settle()
    assert "clocks stand still" in host.told(maker, thread)
    await host.skip(11 * MINUTE)
    assert await misses(host) == 0

    TROUBLES[trouble](host.discord, thread, False)
    await host.settle()
    assert await time_left(host) == 60
    assert "Time is up" in host.with_button(maker, "pause", thread).text
    await host.skip(5 * MINUTE)
    assert await misses(host) == 1


async def test_a_blocked_table_is_not_tried_or_told_again_for_nothing(host):
    thread, maker = await duel_in_thread(host)
    other = host.discord.add_channel(host.guild, kind=thread.kind, parent=host.channel)
    TROUBLES["closed"](host.discord, thread, True)
    await host.settle()
    before = len(host.discord.record.requests)
    for is_archived in (True, False):
        host.discord.change_thread(other, is_archived=is_archived)
        await host.settle()
    assert len(host.discord.record.requests) == before

    await host.skip(15 * MINUTE)
    told = host.told(maker, thread)
    await host.restart()
    assert host.told(maker, thread).count("can't show the") == told.count("can't show the") == 1


@pytest.mark.parametrize("trouble", sorted(TROUBLES.keys() - {"server down"}))
async def test_trouble_that_comes_and_goes_while_the_bot_is_down_is_followed(host, trouble):
    thread, _ = await duel_in_thread(host)
    await host.stop()
    TROUBLES[trouble](host.discord, thread, True)
    await host.restart()
    await host.skip(2 * MINUTE)
    await host.skip(DAY)
    assert await misses(host) == 0

    await host.stop()
    TROUBLES[trouble](host.discord, thread, False)
    await host.restart()
    assert await time_left(host) == DAY
