"""Enforce Discord's rate limits: for the whole bot, for threads, for each channel and token."""

import time
from dataclasses import dataclass

from cachetools import LRUCache

from bot.devtools.loopback.call import Call, Route
from bot.devtools.loopback.errors import RateLimitError, whole_milliseconds

TOKENS_KEPT = 10_000


@dataclass(slots=True)
class RateWindow:
    used: int = 0
    resets_at: float = 0

    def count(self, seconds: float) -> float:
        """Count one request, and return the seconds left until the reset."""
        now = time.monotonic()
        if now >= self.resets_at:
            self.used, self.resets_at = 0, now + seconds
        self.used += 1
        return self.resets_at - now


class RateLimits:
    """Count requests, and refuse those over a limit.

    Creating, editing and deleting share a channel's allowance, and all servers share that for
    making threads. Both err on the strict side.
    """

    def __init__(self, *, enforced: bool) -> None:
        self.enforced = enforced
        self.per_second = 50
        self.per_channel = 5
        self.channel_seconds = 5.0
        self.per_token = 5
        self.token_seconds = 2.0
        self.threads = 50
        self.thread_seconds = 300.0
        self._global = RateWindow()
        self._threads = RateWindow()
        self._channels: dict[str, RateWindow] = {}
        self._tokens: LRUCache[str, RateWindow] = LRUCache(TOKENS_KEPT)

    def admit(self, route: Route, call: Call, headers: dict[str, str]) -> None:
        """Count a request and add its bucket's headers, or raise a 429."""
        if route.through_interaction:
            if self.enforced and "webhook_token" in call.path:
                window = self._tokens.setdefault(call.path["webhook_token"], RateWindow())
                _count(window, "token", self.per_token, self.token_seconds, headers)
            return
        if self.enforced:
            left = self._global.count(1)
            if self._global.used > self.per_second:
                raise RateLimitError(left, "global")
        if "channel_id" not in call.path or route.method == "GET":
            return
        if not self.enforced:
            # Told of no bucket, discord.py would send a channel one request at a time.
            headers |= _bucket("messages", limit=10_000, used=1, left=1)
        elif route.name == "create_thread":
            _count(self._threads, "threads", self.threads, self.thread_seconds, headers)
        else:
            window = self._channels.setdefault(call.path["channel_id"], RateWindow())
            _count(window, "messages", self.per_channel, self.channel_seconds, headers)


def _count(
    window: RateWindow, name: str, limit: int, seconds: float, headers: dict[str, str]
) -> None:
    left = window.count(seconds)
    headers |= _bucket(name, limit, window.used, left)
    if window.used > limit:
        raise RateLimitError(left, "user")


def _bucket(name: str, limit: int, used: int, left: float) -> dict[str, str]:
    return {
        "X-RateLimit-Bucket": name,
        "X-RateLimit-Limit": str(limit),
        "X-RateLimit-Remaining": str(max(0, limit - used)),
        "X-RateLimit-Reset": f"{time.time() + left:.3f}",
        "X-RateLimit-Reset-After": str(whole_milliseconds(left)),
    }
