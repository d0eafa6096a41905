import asyncio
import io
import time

import discord
import pytest

from bot.devtools.loopback.network import BURST_BYTES, Network


async def test_uploads_share_one_line_and_a_small_one_overtakes():
    network, arrived = Network(round_trip=0.01, bits_per_second=8 * BURST_BYTES * 200), []

    async def upload(bursts):
        await network.travel(bursts * BURST_BYTES)
        arrived.append(bursts)

    began = time.monotonic()
    await asyncio.gather(upload(10), upload(9), upload(1))
    assert arrived[0] == 1
    # Only a lower bound, which no slow machine can break.
    assert time.monotonic() - began > 20 / 200


@pytest.mark.parametrize("server_options", [{"network": Network(round_trip=0.001)}])
async def test_the_bytes_of_an_upload_are_counted(world):
    before = world.server.network.uploaded_bytes
    await world.target.send(file=discord.File(io.BytesIO(bytes(300_000)), "board.png"))
    assert 300_000 < world.server.network.uploaded_bytes - before < 301_000
