"""Let people move at a steady rate, whether or not the bot keeps up."""

import asyncio
import time
from collections import deque
from itertools import count

from bot.devtools.simulated_players import Party
from bot.store.play.match import Pace


class MovePacer:
    """Release moves to live and relaxed tables in turn, each to whoever has waited longest."""

    def __init__(self) -> None:
        self.paces: dict[Party, Pace] = {}
        self._waiting: dict[bool, deque[asyncio.Future[None]]] = {True: deque(), False: deque()}

    async def wait(self, party: Party) -> None:
        """Wait until it is time for someone of the party to begin their move."""
        turn = asyncio.get_running_loop().create_future()
        self._waiting[self.paces[party].is_live].append(turn)
        await turn

    async def run(self, rate: float) -> None:
        """Release `rate` moves a second until cancelled, skipping any that nobody waits for."""
        began, queues = time.monotonic(), list(self._waiting.values())
        for number in count():
            await asyncio.sleep(began + number / rate - time.monotonic())
            queues.reverse()
            if queue := next(filter(None, queues), None):
                queue.popleft().set_result(None)
