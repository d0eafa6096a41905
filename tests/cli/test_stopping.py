"""A stop signal ends the real process, at whichever moment of its start it is held."""

import asyncio
import os
import signal
import sys
from contextlib import asynccontextmanager

import psutil
import pytest
from aiohttp import web

from bot.devtools.loopback import BotProcess, Fault, LoopbackDiscord
from bot.devtools.loopback.gateway import Gateway
from tests.waiting import until

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX signals"),
]

HOLD_AN_IMPORT = """
import os, pathlib, sys, time

def hold(event, arguments):
    if event == "import" and arguments[0] == {module!r} and (os.getppid() == {tests}) == {in_bot}:
        pathlib.Path(f"held-{{os.getpid()}}").touch()
        while not pathlib.Path("released").exists():
            time.sleep(0.01)

sys.addaudithook(hold)
"""


def hold_import(bot, module, *, in_bot):
    """Have the bot, or else its workers, wait at an import until the file `released` is there."""
    program = HOLD_AN_IMPORT.format(module=module, tests=os.getpid(), in_bot=in_bot)
    (bot.folder / "sitecustomize.py").write_text(program)
    bot.environment["PYTHONPATH"] = str(bot.folder)


def held(bot):
    return [int(each.name.removeprefix("held-")) for each in bot.folder.glob("held-*")]


@asynccontextmanager
async def running(**settings):
    async with LoopbackDiscord() as discord, BotProcess(discord, **settings) as bot:
        yield discord, bot


@pytest.fixture
def gateway_hangs(monkeypatch):
    """Have the gateway leave its nth connection unanswered. The result tells when that has come."""
    serve, arrived, connections = Gateway.serve, asyncio.Event(), []

    def at(number):
        async def serve_or_hang(gateway, request):
            connections.append(request)
            if len(connections) == number:
                arrived.set()
                await asyncio.Event().wait()
            return await serve(gateway, request)

        monkeypatch.setattr(Gateway, "serve", serve_or_hang)
        return arrived

    return at


async def assert_stops(bot, number=signal.SIGTERM):
    workers = psutil.Process(bot.pid).children()
    os.kill(bot.pid, number)
    assert await bot.exited() == 0, bot.log
    assert not any(worker.is_running() for worker in workers)
    assert "Traceback" not in bot.log


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
async def test_it_stops_while_it_imports(number):
    async with running() as (_, bot):
        hold_import(bot, "aiohttp", in_bot=True)
        await bot.launch()
        await until(lambda: held(bot))
        await assert_stops(bot, number)


async def test_a_terminals_ctrl_c_leaves_workers_that_still_import_to_the_bot():
    async with running() as (_, bot):
        hold_import(bot, "bot.workers.wire", in_bot=False)
        await bot.launch()
        await until(lambda: len(held(bot)) == 2)
        workers = held(bot)
        for pid in workers:
            os.kill(pid, signal.SIGINT)
        await until(lambda: "Logged in" in bot.log)
        assert all(map(psutil.pid_exists, workers))
        await assert_stops(bot, signal.SIGINT)


@pytest.mark.parametrize("route", ["login", "put_commands", "get_gateway"])
async def test_it_stops_while_a_request_of_its_start_hangs(route):
    async with running() as (discord, bot):
        discord.faults.inject(route, Fault(hang=600))
        await bot.launch()
        await until(lambda: not discord.faults.pending)
        await assert_stops(bot)


async def test_it_stops_while_the_gateway_first_connects(gateway_hangs):
    arrived = gateway_hangs(1)
    async with running() as (_, bot):
        await bot.launch()
        await arrived.wait()
        await assert_stops(bot)


async def test_it_stops_between_two_shards():
    async with running(shards=2) as (discord, bot):
        await bot.launch()
        await until(lambda: discord.gateway.identifies)
        await assert_stops(bot)


async def test_it_stops_while_the_gateway_connects_again(gateway_hangs):
    arrived = gateway_hangs(2)
    async with running() as (discord, bot):
        await bot.start()
        await discord.gateway.drop()
        await arrived.wait()
        await assert_stops(bot)


async def test_it_stops_while_it_waits_to_try_the_gateway_again(monkeypatch):
    async def refuse(*_):
        return web.Response(status=503)

    monkeypatch.setattr(Gateway, "serve", refuse)
    async with running() as (_, bot):
        await bot.launch()
        await until(lambda: "Retrying" in bot.log)
        assert await bot.terminate() == 0
        assert bot.log.endswith("Stopped.\n")
