"""Hold one party's tournament, from its creation to its podium."""

import asyncio
from collections import Counter

from bot.devtools.loopback import Message
from bot.devtools.simulated_players.records import Behaviour, Party

COMMAND = "tournament create"


class TournamentDriver:
    """Create a tournament, sign everyone up and start it. Match drivers play its tables.

    Each step is repeated until the channel shows that it has been taken.
    """

    def __init__(self, party: Party, behaviour: Behaviour, may_click: asyncio.Event) -> None:
        self._party = party
        self._behaviour = behaviour
        self._may_click = may_click
        self._organiser = party.people[0]

    async def play(self) -> None:
        party = self._party
        while not (sign_ups := self._sign_ups()):
            await self._organiser.command(party.channel, party.command, **party.options)
            await self._pause()
        tournament_id = min(sign_ups)
        while message := self._sign_ups().get(tournament_id):
            await self._sign_up_or_start(message)
            await self._pause()
        while tournament_id not in (each.podium_of for each in party.channel.messages.values()):
            await self._pause()

    async def _sign_up_or_start(self, message: Message) -> None:
        # The organiser is also named once as the one who taps Start.
        listed = Counter(message.names) - Counter([self._organiser.name])
        if missing := [each for each in self._party.people if each.name not in listed]:
            await asyncio.gather(*(each.press(message, "Join") for each in missing))
        else:
            await self._organiser.press(message, "Start")

    def _sign_ups(self) -> dict[int, Message]:
        """Return the newest message of each tournament that shows no sign of having started."""
        messages = self._party.channel.messages.values()
        return {found: each for each in messages if (found := each.subject("tournament-join"))}

    async def _pause(self) -> None:
        await asyncio.sleep(self._behaviour.patience)
        await self._may_click.wait()
