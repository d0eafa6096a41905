"""Hold one party's tournament, from its creation to its podium."""

import asyncio
from collections import Counter

from bot.devtools.loopback import Message
from bot.devtools.simulated_players.records import Behaviour, Party

COMMAND = "tournament create"


class TournamentDriver:
    """Create a tournament, sign everyone up and start it. Match drivers play its tables.

    Each step is repeated until the channel shows that it has been taken. A weekly tournament is
    created once, and each of its sign-ups is started early.
    """

    def __init__(self, party: Party, behaviour: Behaviour, may_click: asyncio.Event) -> None:
        self._party = party
        self._behaviour = behaviour
        self._may_click = may_click
        self._organiser = party.people[0]

    async def play(self) -> None:
        party = self._party
        comes_by_itself = "repeat" in party.options and self._podiums()
        while not (sign_ups := self._sign_ups()):
            if not comes_by_itself:
                await self._organiser.command(party.channel, party.command, **party.options)
            await self._pause()
        tournament_id = min(sign_ups)
        while message := self._sign_ups().get(tournament_id):
            await self._sign_up_or_start(message)
            await self._pause()
        while tournament_id not in self._podiums():
            await self._pause()

    async def _sign_up_or_start(self, message: Message) -> None:
        # Without a date, the organiser is also named once as the one who taps Start.
        is_planned = "starts" in self._party.options
        listed = Counter(message.names) - Counter([] if is_planned else [self._organiser.name])
        asking = (each for each in self._party.channel.messages.values() if each.is_private)
        number = message.subject("tournament-start")
        if missing := [each for each in self._party.people if each.name not in listed]:
            await asyncio.gather(*(each.press(message, "Join") for each in missing))
        elif asked := [each for each in asking if each.subject("tournament-start-now") == number]:
            await self._organiser.press(asked[-1], "Start anyway")
        else:
            await self._organiser.press(message, "Start")

    def _podiums(self) -> set[int]:
        return {each.podium_of for each in self._party.channel.messages.values() if each.podium_of}

    def _sign_ups(self) -> dict[int, Message]:
        """Return the newest message of each tournament that shows no sign of having started."""
        messages = self._party.channel.messages.values()
        return {found: each for each in messages if (found := each.subject("tournament-start"))}

    async def _pause(self) -> None:
        await asyncio.sleep(self._behaviour.patience)
        await self._may_click.wait()
