"""Let simulated time follow the real clock, so that turns run out in the demo too."""

import asyncio
import time

from bot.devtools.demo.server import DemoServer
from bot.devtools.demo.simulator import is_busy, move_clock, wakes_within

TICK_SECONDS = 0.5


async def follow_real_time(server: DemoServer) -> None:
    """Advance the simulated time in step with the real clock, until cancelled."""
    caught_up_at = time.monotonic()
    while True:
        await asyncio.sleep(TICK_SECONDS)
        if not is_busy(server.env):
            now = time.monotonic()
            await pass_time(server, now - caught_up_at)
            caught_up_at = now


async def pass_time(server: DemoServer, seconds: float) -> None:
    """Advance the simulated time, and refresh the preview if the bot did something."""
    env = server.env
    if not wakes_within(env, seconds):
        move_clock(env, seconds)
        return
    async with server.lock:
        requests = len(env.http_requests)
        await env.advance_time(seconds)
        if len(env.http_requests) > requests:
            await server.preview.refresh()
