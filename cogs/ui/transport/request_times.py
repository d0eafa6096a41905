"""Follow how long Discord takes over a request."""

import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

TIMED_REQUESTS = 20


class RequestTimes:
    def __init__(self) -> None:
        self.latency = 0.0
        """The seconds of the quickest request so far, which is taken for the network's delay."""
        self._recent: deque[float] = deque([0.0] * TIMED_REQUESTS, maxlen=TIMED_REQUESTS)

    @property
    def slow(self) -> float:
        """The seconds that the slowest quarter of the recent requests took at least."""
        return sorted(self._recent)[-TIMED_REQUESTS // 4]

    @contextmanager
    def timing(self) -> Iterator[None]:
        began = time.monotonic()
        yield
        self.note(time.monotonic() - began)

    def note(self, seconds: float) -> None:
        self.latency = min(seconds, self.latency or seconds)
        self._recent.append(seconds)
