"""Run all the simulated players together."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from random import Random
from typing import Self

from bot.devtools.loopback import Change, Channel, LoopbackDiscord, Message
from bot.devtools.simulated_players import tournament_driver
from bot.devtools.simulated_players.match_driver import MatchDriver
from bot.devtools.simulated_players.records import Behaviour, Party, PlayLog
from bot.tasks import cancel_and_wait

DAILY_DEAL = "tokken daily"


class SimulatedPlayers:
    """Form parties, and hand each changed message to the driver of its match.

    They play at public tables or by DM, with Codebreaker's classic rules or any of Tokken's.
    """

    def __init__(self, discord: LoopbackDiscord, seed: int = 0, behaviour: Behaviour | None = None):
        self.play_log = PlayLog()
        self.may_click = asyncio.Event()
        """Set while people may click. Clear it to have everyone hold still."""
        self.may_click.set()
        self.on_message: Callable[[Message], None] = lambda message: None
        self._discord = discord
        self._behaviour = behaviour or Behaviour()
        self._rng = Random(seed)
        self._numbers = count(1)
        self._parties: dict[str, Party] = {}
        """Each party, by the name of each of its people."""
        self._in_dms: dict[int, Party] = {}
        self._by_match: dict[int, MatchDriver] = {}
        self._by_message: dict[int, MatchDriver] = {}
        self._opened: defaultdict[Party, asyncio.Queue[asyncio.Task[None]]]
        self._opened = defaultdict(asyncio.Queue)
        self._playing: list[asyncio.Task[None]] = []

    async def __aenter__(self) -> Self:
        self._stop_watching = self._discord.watch(self._on_change)
        return self

    async def __aexit__(self, *_: object) -> None:
        self._stop_watching()
        await cancel_and_wait(self._playing)

    def loner(self, command: str, /, **options: object) -> Party:
        """Make a party of one new person, who will play in their DM with the bot."""
        person = self._discord.add_person(f"Player{next(self._numbers)}")
        party = self._in_dms[person.dm.id] = Party(person.dm, [person], command, options)
        return party

    def party(self, channel: Channel, size: int, command: str, /, **options: object) -> Party:
        """Make a party of new people, who will open their tables with that command."""
        people = [self._discord.add_person(f"Player{next(self._numbers)}") for _ in range(size)]
        party = Party(channel, people, command, options)
        self._parties |= {person.name: party for person in people}
        return party

    async def play(self, party: Party) -> None:
        """Play one match to its result, or one tournament to its podium."""
        if party.command == tournament_driver.COMMAND:
            await tournament_driver.TournamentDriver(party, self._behaviour, self.may_click).play()
        elif party.command == DAILY_DEAL:
            await self._play_match(self.loner(DAILY_DEAL))  # Nobody gets a second attempt.
        else:
            await self._play_match(party)

    async def finish(self) -> None:
        """Wait for every match, also one that a command opened without answering."""
        while unfinished := [task for task in self._playing if not task.done()]:
            await asyncio.gather(*unfinished)

    async def _play_match(self, party: Party) -> None:
        """Have the host repeat the command until a table appears, and wait for its result."""
        opened, behaviour = self._opened[party], self._behaviour
        playing = None
        while playing is None:
            await self.may_click.wait()
            is_on_its_way = not opened.empty() or await self._open_table(party)
            patience = behaviour.table_patience if is_on_its_way else behaviour.patience
            with suppress(TimeoutError):
                async with asyncio.timeout(patience):
                    playing = await opened.get()
        await playing

    async def _open_table(self, party: Party) -> bool:
        """Send the party's command, and return whether the bot has taken it up.

        It turns down an offer to join another table. Of several servers, it takes the first.
        """
        host = party.people[0]
        command = await host.command(party.channel, party.command, **party.options)
        try:
            answer = await command.shown(self._behaviour.table_patience)
        except TimeoutError:
            return False
        if choices := answer.offers("open-own", "daily-of"):
            return (await host.press(answer, choices[0])).answered
        return True

    def _on_change(self, change: Change) -> None:
        message = change.message
        driver = self._by_message.pop(message.id, None)
        is_of_a_match = change.kind != "deleted" and message.match_id
        if is_of_a_match:
            self.on_message(message)
            if driver := self._by_match.get(message.match_id) or self._start_driver(message):
                self._by_message[message.id] = driver
        if driver:
            driver.on_change(message.id, message if is_of_a_match else None)

    def _start_driver(self, message: Message) -> MatchDriver | None:
        party = next(filter(None, map(self._parties.get, message.names)), None)
        party = party or self._in_dms.get(message.channel_id)
        if party is None:
            return None
        rng = Random(self._rng.getrandbits(64))
        driver = MatchDriver(party, self._behaviour, rng, self.play_log, self.may_click)
        self._by_match[message.match_id] = driver
        self._playing.append(task := asyncio.create_task(driver.play()))
        self._opened[party].put_nowait(task)
        return driver
