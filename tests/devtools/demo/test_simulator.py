"""Each private part of simcord that the demo uses still does what the demo relies on."""

import asyncio
import inspect

import aiohttp
import discord
import pytest
import simcord
from discord.ext import commands

from bot.devtools.demo import simulator
from bot.devtools.demo.additions import Addition


@pytest.fixture
async def env():
    bot = commands.Bot(commands.when_mentioned, intents=discord.Intents(guilds=True))
    with simulator.stopped_clock():
        env = simcord.Env(bot)
        simulator.name_bot(env, "Spelkast")
        await env.start()
        yield env
        await env.shutdown()


def test_the_idle_wait_that_is_shortened_exists():
    assert inspect.signature(simcord.Env._settle_internal).parameters["idle"].default > 0


async def test_the_bots_timers_fire_only_when_time_is_advanced(env):
    seen = []

    async def on_guild_channel_create(_):
        seen.append(simulator.is_busy(env))
        await asyncio.sleep(0.05)
        seen.append("woke")

    env.bot.add_listener(on_guild_channel_create)
    env.create_guild().create_text_channel("games")
    await env.settle()
    await asyncio.sleep(0.2)
    assert (seen, simulator.is_busy(env)) == ([True], False)
    assert (simulator.wakes_within(env, 0.01), simulator.wakes_within(env, 1)) == (False, True)
    await env.advance_time(1)
    assert seen == [True, "woke"]


async def test_the_clock_moves_and_the_bot_closes(env):
    before = env.now()
    simulator.move_clock(env, 60)
    assert (env.now() - before).total_seconds() == pytest.approx(60, abs=0.01)
    await simulator.close_bot(env)
    assert env.bot.is_closed()


async def test_the_page_is_extended_behind_simcords_own_checks(env):
    guild = env.create_guild()
    channel, ada = guild.create_text_channel("games"), guild.add_member(env.create_user("Ada"))
    preview = env.preview(channel, viewers=[ada])
    added = {"/ours": Addition("text/css", lambda: "é")}
    simulator.extend_page(preview, "<!-- ours -->", added, asyncio.Lock())
    async with preview, aiohttp.ClientSession(preview.url.partition("#")[0]) as session:
        assert [host for host, _ in preview._server.runner.addresses] == ["127.0.0.1"]
        assert "<!-- ours --></head>" in await (await session.get("/")).text()
        ours = await session.get("/ours")
        assert (ours.content_type, await ours.text()) == ("text/css", "é")
        assert "script-src 'self'" in ours.headers["Content-Security-Policy"]
        assert (await session.get("/ours", headers={"Host": "other.invalid"})).status == 403


async def test_the_bot_gets_its_name(env):
    assert env.bot.user.name == "Spelkast"
