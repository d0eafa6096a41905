"""All that the demo and the tests take from simcord's insides, which is why it is pinned."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from unittest.mock import patch

import simcord
from simcord._settlement import _next_virtual_timer

IDLE_SECONDS = 0.001


@contextmanager
def stopped_clock() -> Iterator[None]:
    """Time passes only through `advance_time`, so no click waits for a timer that is nearly due."""
    settle: Any = simcord.Env._settle_internal
    with (
        patch.object(simcord.Env, "_schedule_timer", lambda *_: None),
        patch.dict(settle.__kwdefaults__, idle=IDLE_SECONDS),
    ):
        yield


def name_bot(env: simcord.Env, name: str) -> None:
    env.backend.bot_user.name = name


def move_clock(env: simcord.Env, seconds: float) -> None:
    """Move the simulated clock forward without firing the timers that fall due."""
    env.backend.advance_clock(seconds)


def is_busy(env: simcord.Env) -> bool:
    return env._operation_task is not None


def wakes_within(env: simcord.Env, seconds: float) -> bool:
    due = _next_virtual_timer(env._settlement_state())
    return due is not None and due <= env.backend.clock.elapsed + seconds


async def close_bot(env: simcord.Env) -> None:
    """simcord never does."""
    with env._bot_scope():
        await env.bot.close()
