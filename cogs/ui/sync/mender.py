"""Rewrite the messages that a stop or an outage left behind, and let people who play go first."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable

from bot.faults import log_fault
from bot.store import messages
from bot.store.errors import StoreError
from bot.store.messages import StaleMatch
from bot.tasks import cancel_and_wait
from cogs.ui.sync.tools import SyncTools

MATCHES_PER_ROUND = 4
MATCHES_PER_CHANNEL = 2
CHANNEL_ROUNDS = 5
"""A channel takes about five requests in five seconds, and a table that is reposted needs two."""
SHORT_BACKLOG = 3 * MATCHES_PER_ROUND
"""A backlog of up to this many matches is soon done, so it doesn't give way to live play."""

log = logging.getLogger(__name__)


class Mender:
    """Work through the stale matches in rounds a second apart.

    A round ends only when its requests have, so nothing queues. In a long backlog it is skipped
    while the bot is busy, and leaves alone a channel that has just been mended or played in.
    """

    def __init__(self, tools: SyncTools, rewrite: Callable[[int], Awaitable[None]]) -> None:
        self._tools = tools
        self._rewrite = rewrite
        self._task: asyncio.Task[None] | None = None
        self._is_stopped = False
        self._round = 0
        self._free_from: dict[int, int] = {}
        """The round from which each channel may be used again."""

    def begin(self) -> None:
        """Start afresh on the matches that are stale now."""
        if self._task is not None:
            self._task.cancel()
        if not self._is_stopped:
            self._task = asyncio.create_task(self._run())

    async def stop(self) -> None:
        self._is_stopped = True
        await cancel_and_wait([self._task])

    def give_way(self, channel_id: int) -> None:
        """Leave a channel's rate limit to others for a while."""
        if self._task is not None and not self._task.done():
            self._free_from[channel_id] = self._round + CHANNEL_ROUNDS

    async def _run(self) -> None:
        self._free_from.clear()
        try:
            backlog = await messages.stale_matches(self._tools.app.database.reader)
        except StoreError as error:
            log.warning("Stale messages have to wait for their next move: %s", error)
            return
        is_short = len(backlog) <= SHORT_BACKLOG
        while backlog:
            chosen = backlog[:MATCHES_PER_ROUND] if is_short else self._choose(backlog)
            await asyncio.gather(*(self._mend(each.match_id) for each in chosen))
            for each in chosen:
                self.give_way(each.channel_id)
            if backlog := [each for each in backlog if each not in chosen]:
                await asyncio.sleep(1)
                self._round += 1

    def _choose(self, backlog: list[StaleMatch]) -> list[StaleMatch]:
        chosen: list[StaleMatch] = []
        taken: Counter[int] = Counter()
        for stale in () if self._tools.sender.is_busy else backlog:
            is_free = self._free_from.get(stale.channel_id, 0) <= self._round
            if is_free and taken[stale.channel_id] < MATCHES_PER_CHANNEL:
                chosen.append(stale)
                taken[stale.channel_id] += 1
                if len(chosen) == MATCHES_PER_ROUND:
                    break
        return chosen

    async def _mend(self, match_id: int) -> None:
        try:
            await self._rewrite(match_id)
        except Exception as error:
            log_fault(error, "mending the messages", match_id)
