"""Make requests fail on demand: chosen ones, or a seeded random share."""

from collections.abc import Collection
from dataclasses import dataclass
from random import Random

from bot.devtools.loopback.call import Call, Route
from bot.devtools.loopback.errors import ApiError, RateLimitError, refusal
from bot.devtools.loopback.world import Channel

PLAY_ROUTES = (
    "answer",
    "follow_up",
    "edit_answer",
    "delete_answer",
    "open_dm",
    "create_message",
    "edit_message",
    "delete_message",
)


@dataclass(frozen=True, slots=True)
class Fault:
    """Delay a request by `hang` seconds, and then make it fail.

    It fails with one of Discord's codes, a bare status or a cut connection. With none of those
    three, the request is merely slow.
    """

    code: int = 0
    status: int = 0
    disconnect: bool = False
    hang: float = 0
    after_effect: bool = False
    """Whether the request is carried out before it fails, which the bot can't tell."""
    retry_after: float = 0.25

    def error(self) -> ApiError | None:
        status = refusal(self.code).status if self.code else self.status
        if status == 429:
            return RateLimitError(self.retry_after, "shared", self.code)
        if self.code:
            return refusal(self.code)
        return ApiError(status, f"{status}: injected") if status else None


@dataclass(slots=True)
class InjectedFault:
    route: str
    fault: Fault
    times: int
    channel_id: str | None


class FaultInjector:
    """Decide which requests meet a fault: the injected ones first, and then random ones."""

    def __init__(self, route_names: Collection[str]) -> None:
        assert set(PLAY_ROUTES) <= set(route_names)
        self._route_names = route_names
        self._injected: list[InjectedFault] = []
        self.randomise(0, seed=0)

    @property
    def pending(self) -> int:
        """Count the injected faults that no request has met yet."""
        return sum(each.times for each in self._injected)

    def inject(
        self, route: str, fault: Fault, *, times: int = 1, channel: Channel | None = None
    ) -> None:
        """Fail the next requests to a route; `channel` narrows a route under /channels."""
        if route not in self._route_names:
            raise ValueError(f"{route} is not one of the routes {sorted(self._route_names)}")
        self._injected.append(
            InjectedFault(route, fault, times, str(channel.id) if channel else None)
        )

    def randomise(self, rate: float, *, seed: int, hang: float = 4) -> None:
        """Fail this share of play's requests with a 429, a 5xx, a hang or a cut connection."""
        self._rate, self._random, self._hang = rate, Random(seed), hang

    def clear(self) -> None:
        self._injected.clear()
        self._rate = 0

    def draw(self, route: Route, call: Call) -> Fault | None:
        for each in self._injected:
            if each.route == route.name and each.channel_id in (None, call.path.get("channel_id")):
                each.times -= 1
                if each.times <= 0:
                    self._injected.remove(each)
                return each.fault
        if route.name in PLAY_ROUTES and self._random.random() < self._rate:
            return self._random_fault()
        return None

    def _random_fault(self) -> Fault:
        random = self._random
        after = random.random() < 0.5
        return random.choice(
            (
                Fault(status=429, retry_after=random.uniform(0.05, 1)),
                Fault(status=random.choice((500, 502, 503, 504)), after_effect=after),
                Fault(hang=random.uniform(0, self._hang), after_effect=after),
                Fault(disconnect=True, after_effect=after),
            )
        )
