"""Notice a member who sends commands or taps far faster than anyone plays."""

import asyncio
from collections import Counter
from dataclasses import dataclass, field
from enum import Enum, auto

from cachetools import TTLCache

from bot.clock import Clock
from bot.engine.errors import IllegalError
from bot.recent_counts import TRACKED_USERS, RecentCounts

COMMANDS_PER_MINUTE = 120
REPEATED_TAPS, TAP_SECONDS = 150, 10
"""The time is short, so that a refusal is over long before a turn is."""
MOST_UNDER_WAY = 16
"""A whole row of double taps fits, should the bot or Discord lag."""
REMEMBERED_BUTTONS = 1000


class Lane(Enum):
    """Each is counted by itself, so a member who waits for slow answers can still play a card."""

    COMMANDS = auto()
    TAPS = auto()
    SLOW_TAPS = auto()
    SUGGESTIONS = auto()


@dataclass(slots=True)
class _Taps:
    buttons: set[str] = field(default_factory=set)
    repeats: int = 0


class FloodLimits:
    """Count each member's commands and taps, and refuse those that are past a limit.

    A first tap on a button is not counted. Each decision has buttons of its own, so no speed of
    play is a flood, and a member who is being refused can still play a card.
    """

    def __init__(self, clock: Clock) -> None:
        self._commands = RecentCounts(60, clock)
        self._taps: TTLCache[int, _Taps] = TTLCache(TRACKED_USERS, TAP_SECONDS, clock.steady)
        self._under_way: Counter[tuple[int, Lane]] = Counter()

    def count_under_way(self, user_id: int, lane: Lane) -> None:
        """Count the running task as the member's until it ends, unless they have too many."""
        key, task = (user_id, lane), asyncio.current_task()
        assert task is not None
        if self._under_way[key] >= MOST_UNDER_WAY:
            raise IllegalError("still-busy")
        self._under_way[key] += 1
        task.add_done_callback(lambda _: self._end(key))

    def count_command(self, user_id: int) -> None:
        if self._commands.add(user_id) > COMMANDS_PER_MINUTE:
            raise IllegalError("command-limit", limit=COMMANDS_PER_MINUTE)

    def count_tap(self, user_id: int, button_id: str) -> None:
        taps = self._taps.setdefault(user_id, _Taps())
        if button_id not in taps.buttons and len(taps.buttons) < REMEMBERED_BUTTONS:
            taps.buttons.add(button_id)
            return
        taps.repeats += 1
        if taps.repeats > REPEATED_TAPS:
            raise IllegalError("tap-limit", limit=REPEATED_TAPS, seconds=TAP_SECONDS)

    def _end(self, key: tuple[int, Lane]) -> None:
        self._under_way[key] -= 1
        if not self._under_way[key]:
            del self._under_way[key]
