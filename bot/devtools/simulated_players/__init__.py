"""Simulate people who play on the loopback Discord, knowing only what their messages show.

async with SimulatedPlayers(discord, seed=1, behaviour=Behaviour(think=5)) as simulated:
    party = simulated.party(channel, 4, "tokken play", short=True)
    await simulated.play(party)
    latencies = [click.interaction.latency for click in simulated.play_log.clicks]
"""

from bot.devtools.simulated_players.players import SimulatedPlayers
from bot.devtools.simulated_players.records import Behaviour, Click, Party, PlayLog

__all__ = ["Behaviour", "Click", "Party", "PlayLog", "SimulatedPlayers"]
