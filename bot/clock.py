"""Tell the time through one object, so that a test or a simulator can move it."""

import asyncio
import time

HOUR = 3600
DAY = 24 * HOUR


class Clock:
    """Read the system's time, and sleep by it."""

    def now(self) -> float:
        """Return the seconds since 1970."""
        return time.time()

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)
