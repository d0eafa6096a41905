import asyncio
import io
import time

import discord
import pytest

from bot.devtools.loopback.network import BURST_BYTES, Uplink
from tests.waiting import simulated_time


async def test_uploads_share_one_line_and_a_small_one_overtakes():
    network, arrived = Uplink(round_trip=0.01, bits_per_second=8 * BURST_BYTES * 200), []

    async def upload(bursts):
        await network.travel(bursts * BURST_BYTES)
        arrived.append(bursts)

    with simulated_time():
        began = time.monotonic()
        await asyncio.gather(upload(10), upload(9), upload(1))
        assert time.monotonic() - began == pytest.approx(20 / 200 + 0.01, abs=0.001)
    assert arrived[0] == 1


@pytest.mark.parametrize("server_options", [{"network": Uplink(round_trip=0.001)}])
async def test_the_bytes_of_an_upload_are_counted(world):
    before = world.server.network.uploaded_bytes
    await world.target.send(file=discord.File(io.BytesIO(bytes(300_000)), "board.png"))
    assert 300_000 < world.server.network.uploaded_bytes - before < 301_000
