"""Everyone together: each message is read once, and handed to the table that it belongs to."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from random import Random
from typing import Self

from bot.devtools.crowd.records import Diary, Habits, Party
from bot.devtools.crowd.sight import Sight, read
from bot.devtools.crowd.sitting import Sitting
from bot.devtools.loopback import Change, Channel, LoopbackDiscord


class Crowd:
    """Plays public tables with Codebreaker's classic rules, or any of Tokken's."""

    def __init__(self, discord: LoopbackDiscord, seed: int = 0, habits: Habits | None = None):
        self.diary = Diary()
        self.may_click = asyncio.Event()
        """Clear it to have everyone hold still."""
        self.may_click.set()
        self.on_sight: Callable[[Sight], None] = lambda sight: None
        self._discord = discord
        self._habits = habits or Habits()
        self._rng = Random(seed)
        self._numbers = count(1)
        self._parties: dict[str, Party] = {}
        """By the name of each of its people."""
        self._by_match: dict[int, Sitting] = {}
        self._by_message: dict[int, Sitting] = {}
        self._opened: defaultdict[Party, asyncio.Queue[asyncio.Task[None]]]
        self._opened = defaultdict(asyncio.Queue)
        self._playing: list[asyncio.Task[None]] = []

    async def __aenter__(self) -> Self:
        self._stop_watching = self._discord.watch(self._notice)
        return self

    async def __aexit__(self, *_: object) -> None:
        self._stop_watching()
        for task in self._playing:
            task.cancel()
        await asyncio.gather(*self._playing, return_exceptions=True)

    def party(self, channel: Channel, size: int, command: str, /, **options: object) -> Party:
        """New people, who will open their tables with that command."""
        people = [self._discord.add_person(f"Player{next(self._numbers)}") for _ in range(size)]
        party = Party(channel, people, command, options)
        self._parties |= {person.name: party for person in people}
        return party

    async def play(self, party: Party) -> None:
        """One match, to its result. The host asks again until a table appears."""
        opened = self._opened[party]
        playing = None
        while playing is None:
            await self.may_click.wait()
            if opened.empty():
                await party.people[0].command(party.channel, party.command, **party.options)
            with suppress(TimeoutError):
                async with asyncio.timeout(self._habits.patience):
                    playing = await opened.get()
        await playing

    async def finish(self) -> None:
        """Waits for every match, also one that a command opened without answering."""
        while unfinished := [task for task in self._playing if not task.done()]:
            await asyncio.gather(*unfinished)

    def _notice(self, change: Change) -> None:
        message_id = change.message.id
        sight = None if change.kind == "deleted" else read(change.message)
        sitting = self._by_message.pop(message_id, None)
        if sight and (sitting := self._by_match.get(sight.match_id) or self._sit_down(sight)):
            self._by_message[message_id] = sitting
        if sight:
            self.on_sight(sight)
        if sitting:
            sitting.see(message_id, sight)

    def _sit_down(self, sight: Sight) -> Sitting | None:
        party = next(filter(None, map(self._parties.get, sight.names)), None)
        if party is None:
            return None
        rng = Random(self._rng.getrandbits(64))
        sitting = Sitting(party, self._habits, rng, self.diary, self.may_click)
        self._by_match[sight.match_id] = sitting
        self._playing.append(task := asyncio.create_task(sitting.play()))
        self._opened[party].put_nowait(task)
        return sitting
