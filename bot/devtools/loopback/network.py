"""Put a network between the bot and the loopback Discord: a round trip, and one shared uplink."""

import asyncio
import math
import time

from aiohttp import web
from aiohttp.typedefs import Handler

ROUND_TRIP_SECONDS = 0.1
BITS_PER_SECOND = 100_000_000
BURST_BYTES = 16_384
"""How much of one upload goes through before another has its turn."""


class Uplink:
    """Hold each request for as long as it would take to travel, and count the bytes of its body.

    The whole round trip passes before a request takes effect, and the gateway has no delay. A tap
    and its answer therefore take one round trip together, as they do on a real network.
    """

    def __init__(
        self, round_trip: float = ROUND_TRIP_SECONDS, bits_per_second: float = BITS_PER_SECOND
    ) -> None:
        self.round_trip = round_trip
        self.bits_per_second = bits_per_second
        self.uploaded_bytes = 0
        self._free_at = 0.0

    @web.middleware
    async def carry(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        await self.travel(request.content_length or 0)
        return await handler(request)

    async def travel(self, size: int) -> None:
        """Wait until a body of this size has arrived, taking turns with the other uploads."""
        self.uploaded_bytes += size
        if not self.round_trip and self.bits_per_second == math.inf:
            return
        sent_at = time.monotonic()
        for offset in range(0, size, BURST_BYTES):
            await asyncio.sleep(sent_at - time.monotonic())
            seconds = 8 * min(BURST_BYTES, size - offset) / self.bits_per_second
            # Not from the present time, or a late wake would count as a slower line.
            sent_at = self._free_at = max(sent_at, self._free_at) + seconds
        await asyncio.sleep(sent_at + self.round_trip - time.monotonic())
