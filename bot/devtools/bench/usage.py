"""Measure the CPU time and memory of the bot's processes.

Without psutil, which is an extra, those figures are NaN.
"""

import math
import time
from typing import NamedTuple

try:
    import psutil
except ImportError:
    HAS_PSUTIL = False
else:
    HAS_PSUTIL = True


class CpuUsage(NamedTuple):
    """The CPU seconds used so far, or after `per_second_since` a number of cores."""

    at: float
    event_loop: float
    threads: float
    """The other threads, mostly the database's."""
    workers: float
    """The processes that draw and think."""
    generator: float

    @classmethod
    def of(cls, pid: int) -> "CpuUsage":
        if not HAS_PSUTIL:
            return cls(time.monotonic(), math.nan, math.nan, math.nan, time.process_time())
        bot = psutil.Process(pid)
        # Where the main thread doesn't bear the process's id, it is listed first.
        main = min(bot.threads(), key=lambda thread: thread.id != pid)
        event_loop = main.user_time + main.system_time
        workers = sum(map(_seconds, bot.children()))
        threads = _seconds(bot) - event_loop
        return cls(time.monotonic(), event_loop, threads, workers, time.process_time())

    def per_second_since(self, earlier: "CpuUsage") -> "CpuUsage":
        seconds = self.at - earlier.at
        return CpuUsage(*((now - then) / seconds for now, then in zip(self, earlier, strict=True)))

    @property
    def bot(self) -> float:
        return self.event_loop + self.threads + self.workers


def megabytes(pid: int) -> float:
    """Return the resident memory of the bot and its children together."""
    if not HAS_PSUTIL:
        return math.nan
    bot = psutil.Process(pid)
    return sum(each.memory_info().rss for each in (bot, *bot.children())) / 1e6


def _seconds(process: "psutil.Process") -> float:
    times = process.cpu_times()
    return times.user + times.system
