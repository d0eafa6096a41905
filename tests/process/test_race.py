import asyncio

from bot.devtools.simulated_players import Behaviour, SimulatedPlayers
from bot.devtools.simulated_players.audit import Audit

BEHAVIOUR = Behaviour(think=0.5, patience=2)
MOVES_BEFORE_THE_KILL = 60


async def test_a_race_of_twelve_keeps_to_discords_limits_across_a_kill(loopback):
    async with (
        loopback(loses_clicks=True) as (discord, bot),
        SimulatedPlayers(discord, seed=1, behaviour=BEHAVIOUR) as simulated,
    ):
        party = simulated.party(discord.add_channel(discord.add_guild()), 12, "codebreaker race")
        party.people[-1].dms_open = False
        is_under_way = asyncio.Event()
        simulated.on_message = lambda _: (
            len(simulated.play_log.begun) > MOVES_BEFORE_THE_KILL and is_under_way.set()
        )
        await bot.start()
        playing = asyncio.create_task(simulated.play(party))
        await is_under_way.wait()
        await bot.kill()
        await bot.start()
        await playing

        audit = Audit(discord, simulated.play_log, bot.database)
        await audit.check_moves()
        assert len(audit.made) > 2 * MOVES_BEFORE_THE_KILL
        assert audit.lost == audit.doubled == set()
        assert await audit.endings() == {1: True}
        assert discord.record.rate_limited["global"] == 0
        assert await bot.terminate() == 0
