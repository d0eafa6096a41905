"""Get an interaction's first answer to Discord within its three seconds.

discord.py waits as long as a request stalls, and sleeps 1 s and then 3 s after a server error.
So further tries are made beside the first, at set times. Discord takes only one of them.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from http import HTTPStatus
from typing import Generic, TypeVar

import aiohttp
import discord

from bot.tasks import cancel_and_wait
from cogs.ui.transport.failures import ALREADY_ANSWERED
from cogs.ui.transport.internals import bypass_token_lock

T = TypeVar("T")

FURTHER_TRIES = 4
SECONDS_BETWEEN_TRIES = 0.4
OVERLAP_SECONDS = 2
"""This long after the further tries began, Discord takes none, and only the newest is awaited."""


async def first_answer(
    request: Callable[[], Awaitable[T]], further: Callable[[], Awaitable[T]], further_at: float
) -> T | None:
    """Return Discord's confirmation, or `None` if it took a try whose confirmation was lost.

    Until a try is taken or refused, `further` is tried from `further_at` on, by the event loop's
    clock. One that is slow is left running, as it may still get there first.
    """
    now, tries = asyncio.get_running_loop().time, _Tries[T]()
    try:
        tries.start(request)
        for count in range(FURTHER_TRIES):
            at = further_at + count * SECONDS_BETWEEN_TRIES
            if at > now() and not await tries.wait(at):
                await asyncio.sleep(at - now())
                tries.start(further)
        if not await tries.wait(further_at + OVERLAP_SECONDS):
            await cancel_and_wait(tries.running[:-1])
            await tries.wait(None)
        if tries.running and not tries.confirmations:
            # A try may have been refused only because another is being carried out.
            await asyncio.wait(tries.running, timeout=SECONDS_BETWEEN_TRIES)
        return tries.outcome()
    finally:
        await cancel_and_wait(tries.running)


class _Tries(Generic[T]):
    """Run the tries at one answer side by side, and note how each ends."""

    def __init__(self) -> None:
        self.confirmations: list[T] = []
        self._refusals: list[Exception] = []
        self._mishaps: list[Exception] = []
        self._tasks: list[asyncio.Task[None]] = []

    @property
    def running(self) -> list[asyncio.Task[None]]:
        return [task for task in self._tasks if not task.done()]

    def start(self, request: Callable[[], Awaitable[T]]) -> None:
        self._tasks.append(asyncio.create_task(self._run(request)))

    async def wait(self, until: float | None) -> bool:
        """Return whether Discord has taken or refused a try, by then or once none is running."""
        with suppress(TimeoutError):
            async with asyncio.timeout_at(until):
                while self.running and not (self.confirmations or self._refusals):
                    await asyncio.wait(self.running, return_when=asyncio.FIRST_COMPLETED)
        return bool(self.confirmations or self._refusals)

    def outcome(self) -> T | None:
        if self.confirmations:
            return self.confirmations[0]
        if any(getattr(error, "code", 0) == ALREADY_ANSWERED for error in self._refusals):
            return None
        raise (self._refusals or self._mishaps)[0]

    async def _run(self, request: Callable[[], Awaitable[T]]) -> None:
        bypass_token_lock()
        try:
            try:
                self.confirmations.append(await request())
            except aiohttp.ClientConnectionError:
                # Most likely it was closed while idle, so a new one will do.
                self.confirmations.append(await request())
        except Exception as error:
            (self._mishaps if _is_worth_a_try(error) else self._refusals).append(error)


def _is_worth_a_try(error: Exception) -> bool:
    if isinstance(error, discord.HTTPException):
        # discord.py raises a server error only after its own retries, when it is far too late.
        return error.status == HTTPStatus.TOO_MANY_REQUESTS
    return isinstance(error, aiohttp.ClientError | OSError)
