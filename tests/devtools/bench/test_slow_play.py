from bot.devtools.bench.seeding import offline_bot
from bot.devtools.bench.slow_play import MOST_OF_THE_TIME, Help, mean_days


async def test_plans_and_auto_play_shorten_a_relaxed_match():
    options = {"preset": "keezen", "short": True}
    async with offline_bot() as bot:
        neither, plans = [
            await mean_days(bot.app, options, each, matches=8, seed=0)
            for each in (Help.NEITHER, Help.PLANS)
        ]
    assert 1 < plans <= MOST_OF_THE_TIME * neither
