"""Lets simulated time follow the real clock, so that turns run out in the demo too."""

import asyncio
import time

from bot.devtools.demo.simulator import is_busy, move_clock, wakes_within
from bot.devtools.demo.stage import Stage

TICK_SECONDS = 0.5


async def keep_time(stage: Stage) -> None:
    """Until cancelled."""
    caught_up_at = time.monotonic()
    while True:
        await asyncio.sleep(TICK_SECONDS)
        if not is_busy(stage.env):
            now = time.monotonic()
            await let_pass(stage, now - caught_up_at)
            caught_up_at = now


async def let_pass(stage: Stage, seconds: float) -> None:
    """A refresh voids a click that is on its way, so there is one only if the bot did something."""
    env = stage.env
    if not wakes_within(env, seconds):
        move_clock(env, seconds)
        return
    requests = len(env.http_requests)
    await env.advance_time(seconds)
    if len(env.http_requests) > requests:
        await stage.preview.refresh()
