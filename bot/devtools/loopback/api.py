"""Take each HTTP request through the steps that all routes share."""

import asyncio
import json
import time
from pathlib import Path

from aiohttp import web

from bot.devtools.loopback.call import Call, Route, read_call
from bot.devtools.loopback.errors import (
    EMPTY_MESSAGE,
    INVALID_BODY,
    ApiError,
    DoubtfulError,
    RateLimitError,
    refusal,
)
from bot.devtools.loopback.faults import Fault, FaultInjector
from bot.devtools.loopback.limits import RateLimits
from bot.devtools.loopback.record import LoggedRequest, RequestLog
from bot.devtools.loopback.world import World


class RequestPipeline:
    """Check a request's token, body and rate limits, apply any fault, serve it and log it."""

    def __init__(
        self, world: World, routes: list[Route], token: str, limits: RateLimits, spec: Path | None
    ) -> None:
        self.record = RequestLog()
        self.faults = FaultInjector({route.name for route in routes})
        self._world = world
        self._authorization = f"Bot {token}"
        self._limits = limits
        self._spec = None
        if spec:
            # jsonschema is installed only with the tests.
            from bot.devtools.loopback.spec import SpecChecker

            self._spec = SpecChecker(spec)

    async def serve(self, route: Route, request: web.Request) -> web.Response:
        entry = LoggedRequest(time.monotonic(), route.name)
        # discord.py retries a 429 only if it has this header.
        headers = {"Via": "1.1 google"}
        try:
            body = await self._carry_out(route, request, entry, headers)
            entry.status = 204 if body is None else 200
        except ApiError as error:
            body, entry.status, entry.code = error.body, error.status, error.code
            headers |= error.headers
            if isinstance(error, RateLimitError):
                entry.rate_limit_scope = error.scope
            is_blameless = entry.injected or isinstance(error, DoubtfulError)
            if error.code in (INVALID_BODY, EMPTY_MESSAGE) and not is_blameless:
                self.record.violations.append(f"{route.name}: {error}")
        except ConnectionError:
            body = None
            if request.transport:
                request.transport.abort()
        self.record.add(entry)
        return _response(entry.status or 500, body, headers)

    async def serve_unknown(self, request: web.Request) -> web.Response:
        self.record.violations.append(f"{request.method} {request.path} is not served here")
        return _response(404, {"message": "404: Not Found", "code": 0}, {})

    async def _carry_out(
        self, route: Route, request: web.Request, entry: LoggedRequest, headers: dict[str, str]
    ) -> object:
        call = await read_call(request, self._world.new_id)
        if call.path.get("channel_id", "").isdecimal():
            entry.channel_id = int(call.path["channel_id"])
        authorized = request.headers.get("Authorization") == self._authorization
        if not (authorized or route.through_interaction):
            raise ApiError(401, "401: Unauthorized")
        self._check_against_spec(route, call)
        entry.uploaded_bytes = sum(each.size for each in call.uploads.values())
        if call.uploads and self._world.upload_seconds:
            await asyncio.sleep(self._world.upload_seconds)
            _require_connection(request)
        self._limits.admit(route, call, headers)
        fault = self.faults.draw(route, call)
        if fault and not fault.after_effect:
            await _apply_fault(fault, entry)
            _require_connection(request)
        body = _handle(route, call)
        if fault and fault.after_effect:
            await _apply_fault(fault, entry)
        return body

    def _check_against_spec(self, route: Route, call: Call) -> None:
        if self._spec:
            self.record.checked_against_spec += 1
            if violation := self._spec.violation(route, call.body):
                self.record.violations.append(f"{route.name}: {violation}")


def _require_connection(request: web.Request) -> None:
    """Let a request that was held up on its way die with its connection."""
    if request.transport is None:
        raise ConnectionResetError


def _handle(route: Route, call: Call) -> object:
    try:
        return route.handler(call)
    except (AttributeError, KeyError, TypeError, ValueError) as error:
        raise refusal(INVALID_BODY, f"a field is missing or malformed ({error!r})") from error


async def _apply_fault(fault: Fault, entry: LoggedRequest) -> None:
    entry.injected = True
    await asyncio.sleep(fault.hang)
    if fault.disconnect:
        raise ConnectionResetError
    if error := fault.error():
        raise error


def _response(status: int, body: object, headers: dict[str, str]) -> web.Response:
    if body is None:
        return web.Response(status=status, headers=headers)
    # discord.py takes a body for JSON only if its type names no charset.
    data = json.dumps(body).encode()
    return web.Response(status=status, body=data, headers=headers, content_type="application/json")
