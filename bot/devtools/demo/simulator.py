"""Hold every use that the demo makes of simcord's internals, which is why simcord is pinned.

`tests/devtools/demo/test_simulator.py` fails when one of them changes. The files in `static` also
rely on the markup of simcord's page, which `test_page.py` beside it tries in a browser.
"""

import asyncio
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any
from unittest.mock import patch
from zlib import crc32

import simcord
from aiohttp import web
from simcord._settlement import _next_virtual_timer
from simcord.preview import _action_plans, _component_projection
from simcord.preview._server import PreviewServer

from bot.devtools.demo.additions import Addition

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


@contextmanager
def controls_known_by_id() -> Iterator[None]:
    """Have the page tell buttons and menus apart by their ids, and not only by their places.

    A late tap would otherwise land on whatever took the place, and a menu inherit another's pick.
    """

    def with_id(key_of: Callable[..., str | None], position: int) -> Callable[..., str | None]:
        def key(*arguments: Any) -> str | None:
            place, custom_id = key_of(*arguments), arguments[position].get("custom_id", "")
            return place and f"{place}-{crc32(custom_id.encode())}"

        return key

    shown, sought = _component_projection._control_key, _action_plans._component_key
    with (
        patch.object(_component_projection, "_control_key", with_id(shown, 1)),
        patch.object(_action_plans, "_component_key", with_id(sought, 0)),
    ):
        yield


def accept_late_actions(preview: simcord.Preview) -> None:
    """Take an action from a page that has not seen the last refresh, as Discord would."""
    act = preview._action

    async def as_if_seen(context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        revision = preview._get_page(context_id).revision
        return await act(context_id, {**body, "published_revision": revision})

    vars(preview)["_action"] = as_if_seen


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


def extend_page(
    preview: simcord.Preview, head: str, additions: Mapping[str, Addition], lock: asyncio.Lock
) -> None:
    """Add to the head of a preview's page, and serve more paths. Call it before entering it.

    The page's actions wait for `lock`, because simcord refuses one while time is being advanced.
    """

    class ExtendedServer(PreviewServer):
        """Answer an added path as simcord's page, with its checks and headers, but another body."""

        _STATIC_FILES = PreviewServer._STATIC_FILES | dict.fromkeys(additions, "index.html")

        async def _static(self, request: web.Request) -> web.Response:
            response: web.Response = await super()._static(request)
            if addition := additions.get(request.path):
                response.content_type, response.text = addition.content_type, addition.read()
            elif request.path == "/" and response.text:
                response.text = response.text.replace("</head>", f"{head}</head>")
            return response

        async def _action(self, request: web.Request) -> web.Response:
            async with lock:
                response: web.Response = await super()._action(request)
            return response

    preview._server = ExtendedServer(preview, preview._server._requested_port)


@contextmanager
def as_bot(env: simcord.Env) -> Iterator[None]:
    """Run a block as the bot's own code, which sees simulated time and is waited for."""
    with env._bot_scope():
        yield


async def close_bot(env: simcord.Env) -> None:
    """Close the bot, which simcord itself never does."""
    with as_bot(env):
        await env.bot.close()
