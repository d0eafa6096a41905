"""Record what the bot asked of Discord, and when."""

from collections import Counter, deque
from dataclasses import dataclass

REQUESTS_KEPT = 200_000


@dataclass(slots=True)
class LoggedRequest:
    at: float
    """When it arrived, by `time.monotonic`."""
    route: str
    channel_id: int | None = None
    status: int = 0
    """The HTTP status, or 0 if the connection was cut."""
    code: int = 0
    rate_limit_scope: str | None = None
    injected: bool = False
    uploaded_bytes: int = 0


class RequestLog:
    """Keep the latest requests, and count all by route, status and code."""

    def __init__(self) -> None:
        self.requests: deque[LoggedRequest] = deque(maxlen=REQUESTS_KEPT)
        self.routes: Counter[str] = Counter()
        self.statuses: Counter[int] = Counter()
        self.codes: Counter[int] = Counter()
        self.rate_limited: Counter[str] = Counter()
        """The 429s that the bot earned, by scope: `global`, or `user` for a channel's."""
        self.injected = 0
        self.checked_against_spec = 0
        """How many bodies were compared with Discord's OpenAPI description."""
        self.violations: list[str] = []
        """Requests that no bot should send: malformed, over a limit or against the spec."""

    def add(self, request: LoggedRequest) -> None:
        self.requests.append(request)
        self.routes[request.route] += 1
        self.statuses[request.status] += 1
        self.injected += request.injected
        if request.code:
            self.codes[request.code] += 1
        if request.rate_limit_scope and not request.injected:
            self.rate_limited[request.rate_limit_scope] += 1
