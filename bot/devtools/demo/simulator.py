"""Hold every use that the demo makes of simcord's internals, which is why simcord is pinned.

`tests/devtools/demo/test_simulator.py` fails when one of them changes.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from unittest.mock import patch

import simcord
from simcord._settlement import _next_virtual_timer

IDLE_SECONDS = 0.001


@contextmanager
def stopped_clock() -> Iterator[None]:
    """Let time pass only through `advance_time`, so that no click waits for a timer."""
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
    """Return whether simcord is handling an action, during which time can't be advanced."""
    return env._operation_task is not None


def wakes_within(env: simcord.Env, seconds: float) -> bool:
    """Return whether one of the bot's timers falls due within that many seconds."""
    due = _next_virtual_timer(env._settlement_state())
    return due is not None and due <= env.backend.clock.elapsed + seconds


async def close_bot(env: simcord.Env) -> None:
    """Close the bot, which simcord itself never does."""
    with env._bot_scope():
        await env.bot.close()
