import time

from bot.clock import DAY, HOUR, MINUTE
from bot.devtools.loopback.faults import Fault


async def test_a_post_whose_confirmation_is_lost_is_sent_again_and_comes_once(host):
    await host.skip(DAY - time.time() % DAY + 12 * HOUR)
    await host.bot.app.community.daily_posts.choose_channel(host.guild.id, host.channel.id)
    await host.settle()
    host.discord.faults.inject("create_message", Fault(status=503, after_effect=True))
    await host.skip(13 * HOUR)
    await host.skip(MINUTE)
    assert len(host.requests("create_message")) == 2
    (post,) = host.created
    assert "is ready" in post.text
