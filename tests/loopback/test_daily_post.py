import asyncio
import math
import time

from bot.clock import DAY, HOUR, MINUTE
from bot.devtools.loopback.faults import Fault
from cogs.ui.transport.failures import REQUEST_SECONDS
from tests.loopback.host import offers
from tests.waiting import PATIENCE, until


async def test_a_post_whose_confirmation_is_lost_is_sent_again_and_comes_once(host):
    await host.skip(DAY - time.time() % DAY + 12 * HOUR)
    await host.bot.app.community.daily_posts.choose_hour(host.guild.id, 0)
    await host.bot.app.community.daily_posts.choose_channel(host.guild.id, host.channel.id)
    await host.bob.command(host.channel, "codebreaker daily")
    code = (await host.bot.app.database.reader.value("SELECT action FROM moves")).split()[1]
    await host.bob.command(host.channel, "codebreaker guess", code=code)
    await host.settle()
    host.discord.faults.inject("create_message", Fault(status=503, after_effect=True))
    await host.skip(13 * HOUR)
    await host.skip(MINUTE)
    assert len(host.requests("create_message")) == 2
    (post,) = [each for each in host.created if each.only_for is None]
    assert "are ready" in post.text
    (board,) = post.attachments
    assert f"{code}: 4 black" in board.description


async def test_posts_that_hang_hold_up_no_table_even_in_their_own_channel(unstarted):
    host, discord = unstarted, unstarted.discord
    channels = [host.channel, *(discord.add_channel(discord.add_guild()) for _ in range(7))]
    await host.start()
    await host.skip(DAY - time.time() % DAY + 12 * HOUR)
    table, maker, _ = await host.duel(pace="relaxed")
    for channel in channels:
        await host.bot.app.community.daily_posts.choose_hour(channel.guild.id, 0)
        await host.bot.app.community.daily_posts.choose_channel(channel.guild.id, channel.id)
    # Without its tokens, the bot has to edit the table through the channel.
    await host.stop()
    await host.start(requests_per_second=len(channels))
    panel = host.with_button(maker, "peg", maker.dm)
    for peg in "1122":
        await host.press(maker, panel, peg)
    before = host.fresh(table).text
    for channel in channels:
        discord.faults.inject("create_message", Fault(hang=10 * PATIENCE), channel=channel)
    host.skipped += 13 * HOUR
    host.bot.app.outages.expect_look_within(math.inf)
    host.bot.app.scheduler.wake()
    await until(lambda: not discord.faults.pending)
    await maker.press(host.fresh(panel), offers(host.fresh(panel), "submit")[0])
    async with asyncio.timeout(REQUEST_SECONDS - 5):
        await until(lambda: host.fresh(table).text != before)
