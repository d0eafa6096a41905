"""Describe one run under load: what is asked of the bot, and what was measured."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.devtools.bench.observer import MoveCounts
from bot.devtools.bench.usage import CpuUsage
from bot.settings import Settings


@dataclass(frozen=True, slots=True)
class Load:
    """How many tables are open, how fast people move, and for how long."""

    tables: int
    rate: float
    """Moves by people a second."""
    seconds: float
    limits: bool
    """Whether Discord's rate limits are enforced."""
    seed: int = 0
    warm_up: float = 10
    computer_delay: float = Settings().computer_delay
    between_taps: float = 0.3
    network: bool = False
    """Whether requests travel over the loopback's network."""


@dataclass(frozen=True, slots=True)
class RequestCounts:
    """The requests that fall under Discord's limit for the whole bot."""

    total: int
    in_channels: int
    busiest_second: int
    refused: int
    """How many were refused with a global 429."""


@dataclass(frozen=True, slots=True)
class LoadResult:
    """Everything that was measured in one run."""

    load: Load
    bare_request: float
    """Seconds for a request with no body, before the bot has started."""

    # After the warm-up:
    rate: float
    clicks: Sequence[float]
    """Seconds until each answer: infinite if none came in time."""
    cores: CpuUsage
    megabytes: Sequence[float]
    """The memory in use, sampled each second."""

    # From the first move until the bot has caught up:
    begun: int
    moves: MoveCounts
    lost: int
    """Moves whose last tap was sent, and which the log doesn't hold: the bot dropped them."""
    unfinished: int
    """Moves that were begun, and whose last tap the player never sent."""
    uploaded_bytes: int
    panels: Sequence[float]
    requests: RequestCounts
    open_tables: int
    stale_tables: int
    faults: int
    """Errors in the bot's log, and requests that Discord would find malformed."""
