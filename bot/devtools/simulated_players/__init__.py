"""Simulated people who play on the loopback Discord, from what their messages show.

async with Crowd(discord, seed=1, habits=Habits(think=5)) as crowd:
    party = crowd.party(channel, 4, "tokken play", short=True)
    await crowd.play(party)
    latencies = [click.latency for click in crowd.diary.clicks]
    waits = crowd.diary.handovers
"""

from bot.devtools.simulated_players.players import SimulatedPlayers
from bot.devtools.simulated_players.records import Behaviour, Click, Party, PlayLog

__all__ = ["Behaviour", "Click", "Party", "PlayLog", "SimulatedPlayers"]
