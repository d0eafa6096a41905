"""What only discord.py's real HTTP client shows."""

import asyncio

import pytest
from discord import Client, Intents
from discord.http import Route

from bot.clock import Clock
from bot.devtools.loopback import LoopbackDiscord
from bot.devtools.loopback.errors import RateLimitError
from cogs.ui.pages.page import Page
from cogs.ui.transport.availability import Availability
from cogs.ui.transport.kept_pictures import KeptPictures
from cogs.ui.transport.limiter import Priority
from cogs.ui.transport.renderer import PictureRenderer
from cogs.ui.transport.sender import DiscordSender


async def test_giving_up_inside_a_global_rate_limit_does_not_block_later_requests(monkeypatch):
    def limit(*_):
        raise RateLimitError(600, "global")

    async with LoopbackDiscord() as discord, Client(intents=Intents.none()) as client:
        monkeypatch.setattr(Route, "BASE", f"{discord.address}/api/v10")
        await client.login(discord.token)
        channel = discord.add_channel(discord.add_guild())
        renderer, availability = PictureRenderer(asyncio.to_thread), Availability(Clock(), print)
        sender = DiscordSender(client, renderer, KeptPictures(), availability, 50)

        def send():
            return sender.send(channel.id, Page(["Hello"]), Priority.TABLE, "1", silent=False)

        with monkeypatch.context() as patch:
            patch.setattr(discord.limits, "admit", limit)
            limited = asyncio.create_task(send())
            while client.http._global_over.is_set():  # noqa: ASYNC110
                await asyncio.sleep(0.01)
        limited.cancel()
        with pytest.raises(asyncio.CancelledError):
            await limited
        assert await asyncio.wait_for(send(), 20) in channel.messages
