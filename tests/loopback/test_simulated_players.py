import asyncio

from bot.devtools.loopback.interaction import DEFERRED_UPDATE
from bot.devtools.simulated_players import Behaviour, SimulatedPlayers
from tests.waiting import PATIENCE


async def test_a_player_does_not_take_an_earlier_taps_edit_for_the_answer_to_a_peg(host):
    """One who did would tap each peg twice and undo it twice, for ever."""
    host.discord.network.round_trip = 0.1
    behaviour = Behaviour(double_clicks=1, patience=PATIENCE)
    async with SimulatedPlayers(host.discord, 1, behaviour) as simulated, asyncio.timeout(PATIENCE):
        await simulated.play(simulated.party(host.channel, 1, "codebreaker solo"))
    clicks = simulated.play_log.clicks
    assert DEFERRED_UPDATE in {each.interaction.callback_type for each in clicks}
    assert {each.verb for each in clicks} == {"peg", "submit"}
