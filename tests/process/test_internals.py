"""Each undocumented part of discord.py that the bot uses still does what the bot relies on."""

import asyncio
import inspect
import io
import weakref
from functools import partial

import pytest
from discord import (
    AutoShardedClient,
    ChannelType,
    Client,
    File,
    Intents,
    RateLimited,
    VoiceClient,
)
from discord.http import Route
from discord.webhook.async_ import async_context

from bot.client import create_bot
from bot.devtools.loopback.errors import RateLimitError
from bot.settings import Settings
from cogs.ui.transport import internals
from tests.waiting import loopback_in_simulated_time, until


@pytest.fixture
async def discord():
    async with loopback_in_simulated_time() as server:
        # Before any request, so that none can leave this machine.
        assert Route("GET", "/users/@me").url.startswith(server.address)
        yield server


async def test_requests_and_the_gateway_follow_a_redirection(discord):
    assert internals.api_host() == "127.0.0.1"
    # With a number of shards, the client doesn't ask where the gateway is.
    assert "DEFAULT_GATEWAY" in inspect.getsource(AutoShardedClient.launch_shards)
    async with AutoShardedClient(intents=Intents.none(), shard_count=1) as client:
        running = asyncio.create_task(client.start(discord.token))
        await asyncio.wait_for(discord.gateway.connected(), 60)
        running.cancel()
    assert (discord.record.routes["login"], discord.record.routes["get_gateway"]) == (1, 0)


def test_the_voice_warnings_can_be_silenced(monkeypatch, caplog):
    for is_silenced in (False, True):
        caplog.clear()
        for flag in ("warn_nacl", "warn_dave"):
            monkeypatch.setattr(VoiceClient, flag, True)
        if is_silenced:
            internals.silence_voice_warnings()
        Client(intents=Intents.none())
        assert caplog.text.count("voice will NOT") == (0 if is_silenced else 2)


async def test_a_cancelled_request_holds_up_the_others_until_released(discord, monkeypatch, caplog):
    def limit(*_):
        raise RateLimitError(600, "global")

    async with Client(intents=Intents.none()) as client:
        await client.login(discord.token)
        channel = discord.add_channel(discord.add_guild())
        with monkeypatch.context() as patch:
            patch.setattr(discord.limits, "admit", limit)
            limited = asyncio.create_task(client.application_info())
            await until(lambda: "Global rate limit" in caplog.text)
        limited.cancel()
        later = asyncio.create_task(client.fetch_channel(channel.id))
        done, _ = await asyncio.wait([later], timeout=60)
        assert not done, "discord.py now releases the limit itself"
        internals.release_global_rate_limit(client)
        assert (await later).id == channel.id


async def test_a_rate_limit_with_a_long_window_is_used_only_once_allowed(discord):
    place = discord.add_channel(discord.add_guild())
    discord.permit(place, create_public_threads=True)
    async with Client(intents=Intents.none(), max_ratelimit_timeout=30) as client:
        await client.login(discord.token)
        channel = await client.fetch_channel(place.id)
        make = partial(channel.create_thread, name="table", type=ChannelType.public_thread)
        await make(auto_archive_duration=60)
        with pytest.raises(RateLimited):
            await make(auto_archive_duration=60)
        internals.allow_long_rate_limits(client)
        for _ in range(40):
            await make(auto_archive_duration=60)
    assert not discord.record.rate_limited


async def test_a_task_can_have_a_webhook_adapter_of_its_own():
    async def own_adapter():
        internals.bypass_token_lock()
        return async_context.get()

    usual, own = async_context.get(), await asyncio.create_task(own_adapter())
    assert own._locks is not usual._locks
    assert async_context.get() is usual


async def test_commands_are_read_with_their_translations_here_and_from_discord(discord, tmp_path):
    async with create_bot(Settings(database=tmp_path / "spelkast.db")) as bot:
        await bot.login(discord.token)
        ours, theirs = (
            {each["name"]: each["description_localizations"]["fr"] for each in commands}
            for commands in (
                await internals.local_commands(bot.tree),
                await internals.registered_commands(bot),
            )
        )
    assert "tokken" in ours
    assert ours == theirs


async def test_components_are_sent_as_they_are_and_no_view_is_kept(discord):
    channel, components = discord.add_channel(discord.add_guild()), [{"type": 10, "content": "Hi"}]
    async with Client(intents=Intents.none()) as client:
        await client.login(discord.token)
        view = internals.JsonView(components, is_v2=True)
        sent = await client.get_partial_messageable(channel.id).send(view=view)
    assert (sent.flags.components_v2, sent.components[0].content) == (True, "Hi")
    assert not view.is_dispatching()


def test_an_upload_is_freed_without_a_garbage_collection():
    upload = internals.Upload(b"data", "board.png")
    stream = weakref.ref(upload.fp)
    upload.close()
    del upload
    assert stream() is None


async def test_an_edit_keeps_a_file_that_is_listed_by_its_id(discord):
    channel = discord.add_channel(discord.add_guild())
    async with Client(intents=Intents.none()) as client:
        await client.login(discord.token)
        files = [File(io.BytesIO(b"data"), name) for name in ("kept.txt", "dropped.txt")]
        sent = await client.get_partial_messageable(channel.id).send(files=files)
        await sent.edit(attachments=[internals.kept_attachment(sent.attachments[0].id, "kept.txt")])
    assert [each.filename for each in channel.messages[sent.id].attachments] == ["kept.txt"]
