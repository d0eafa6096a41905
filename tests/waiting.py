"""Ways to wait whose outcome doesn't depend on the machine's speed."""

import asyncio
import time
from contextlib import ExitStack, asynccontextmanager, contextmanager
from pathlib import Path
from queue import SimpleQueue
from tempfile import TemporaryDirectory
from unittest.mock import patch

import aiohttp
from aiohttp import web
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.devtools.loopback import LoopbackDiscord
from bot.devtools.loopback.interactions import ANSWER_SECONDS
from cogs.ui.transport.internals import redirect_to

PATIENCE = 120
"""Only so that a test that hangs fails, at the line where it waits."""
SMALLEST_JUMP = 1e-6
"""Less would be lost in the rounding of `time.time`."""


async def until(condition):
    """Return the condition's value once it is true. For what gives no signal, such as a log."""
    async with asyncio.timeout(PATIENCE):
        while not (result := condition()):  # noqa: ASYNC110
            await asyncio.sleep(0.005)
    return result


@contextmanager
def simulated_time():
    """Stop the clocks while anything is at work, and jump to the next timer once nothing is.

    So work takes no time, waiting costs none, and any `asyncio.sleep` returns only after all that
    could happen before it has. Work in threads and in SQLite is seen. Work in another process and
    bytes on their way over TCP are not, so those can't be waited for in here.
    """
    loop = asyncio.get_running_loop()
    select, run_in_executor = loop._selector.select, loop.run_in_executor
    steady, wall, passed = time.monotonic(), time.time(), 0
    in_threads = set()

    def follow(future):
        if future is not None and future.get_loop() is loop:
            in_threads.add(future)
            future.add_done_callback(in_threads.discard)
        return future

    class FollowedQueue(SimpleQueue):
        def put_nowait(self, job):
            follow(job[0])
            super().put_nowait(job)

    def select_or_jump(timeout):
        nonlocal passed
        if (events := select(0)) or timeout == 0:
            return events
        if in_threads or timeout is None:
            return select(None)
        passed += max(timeout, SMALLEST_JUMP)
        return []

    with (
        patch.object(loop._selector, "select", select_or_jump),
        patch.object(loop, "run_in_executor", lambda *job: follow(run_in_executor(*job))),
        patch("aiosqlite.core.SimpleQueue", FollowedQueue),
        patch("time.monotonic", lambda: steady + passed),
        patch("time.time", lambda: wall + passed),
    ):
        yield


@asynccontextmanager
async def loopback_in_simulated_time(**options):
    """Yield a loopback Discord that every client in this process reaches through a Unix socket.

    Unlike TCP, that has delivered its bytes when the sending returns.
    """
    with ExitStack() as stack:
        path = str(Path(stack.enter_context(TemporaryDirectory()), "discord"))
        stack.enter_context(simulated_time())
        for name in ("aiohttp.TCPConnector", "aiohttp.client.TCPConnector"):
            stack.enter_context(patch(name, lambda **_: aiohttp.UnixConnector(path, limit=0)))
        # Set to what they are, so that they are put back afterwards. This fails if either is gone.
        for owner, name in ((Route, "BASE"), (DiscordWebSocket, "DEFAULT_GATEWAY")):
            stack.enter_context(patch.object(owner, name, getattr(owner, name)))
        async with LoopbackDiscord(**options) as discord:
            await web.UnixSite(discord.runner, path, backlog=4096).start()
            discord.interactions.answer_seconds = ANSWER_SECONDS
            redirect_to(discord.address)
            yield discord
