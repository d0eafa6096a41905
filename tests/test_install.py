"""The package plays from anywhere, with nothing of the checkout beside it, and on old libraries."""

import asyncio
import json
import os
import shutil
import sqlite3
import subprocess
import sys
import sysconfig
import venv
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from bot.devtools.fault_run import tournament_party
from bot.devtools.loopback import BotProcess, LoopbackDiscord, process
from bot.devtools.loopback.interaction import DEFERRED_REPLY
from bot.devtools.simulated_players import SimulatedPlayers
from tests.loopback.host import offers
from tests.test_dependencies import PROJECT, REQUIRED

ROOT = Path(__file__).parents[1]
PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
OFFLINE = ["--no-deps", "--no-index", "--no-build-isolation"]
PLAY = """
import asyncio, sys, simcord, bot
from bot.client import create_bot
from bot.i18n import Text

async def main():
    async with simcord.run(create_bot(), settle_timeout=120) as env:
        guild = env.create_guild()
        channel, ada = guild.create_text_channel("games"), guild.add_member(env.create_user("Ada"))
        await ada.slash(channel, "codebreaker solo")
        print((await ada.slash(channel, "codebreaker guess", code="1123")).response.components)
        print(channel.last_message.attachments[0].size > 20_000)
        await env.bot.close()

print(bot.__file__.startswith(sys.prefix), Text("fr")("colour-1"), Text("nl")("colour-1"))
asyncio.run(main())
"""
REQUESTS = [
    {"op": "codebreaker.guess", "rows": [], "rules": {"colours": 7}},
    {"op": "tokken.give", "position": "/".join(["n,n,n,n"] * 4), "seat": 0, "hand": ["K", "2"]},
]


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def wheel(folder):
    run(*PIP, "wheel", *OFFLINE, "--wheel-dir", folder, ROOT)
    return next(folder.glob("spelkast-*.whl"))


def git_url(folder):
    for name in ("bot", "cogs", "assets"):
        shutil.copytree(ROOT / name, folder / name)
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    git = ["git", "-C", folder, "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for command in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Spelkast"]):
        run(*git, *command)
    return f"git+{folder.as_uri()}"


@pytest.mark.slow
@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_copy_plays(source, tmp_path):
    home, built = tmp_path / "venv", tmp_path / "built"
    built.mkdir()
    venv.create(home)
    paths = sysconfig.get_paths(vars={"base": home, "platbase": home})
    # The libraries are borrowed. The .pth file that points to the checkout is not read there.
    Path(paths["purelib"], "libraries.pth").write_text(sysconfig.get_path("purelib"))
    python, spelkast = (Path(paths["scripts"], name) for name in ("python", "spelkast"))
    run(python, *PIP[1:], "install", *OFFLINE, "--ignore-installed", source(built))
    away = {
        "cwd": tmp_path,
        "env": {k: v for k, v in os.environ.items() if not k.startswith(("SPELKAST", "PYTHON"))}
        | {"PYTHONUTF8": "1"},
    }

    words, row, picture = run(python, "-c", PLAY, **away).splitlines()
    assert (words, picture) == ("True rouge rood", "True")
    assert "1123: " in row

    lines = "".join(f"{json.dumps(request)}\n" for request in REQUESTS)
    guess, gift = map(json.loads, run(spelkast, "engine", input=lines, **away).splitlines())
    assert (len(guess["guess"]), gift["card"] in ("K", "2")) == (4, True)


@pytest.mark.slow
def test_the_wheel_has_every_module_but_the_tools_that_remake_the_repositorys_files(tmp_path):
    with zipfile.ZipFile(wheel(tmp_path)) as built:
        packed = {name: built.read(name) for name in built.namelist() if name.endswith(".py")}
    modules = {each.relative_to(ROOT).as_posix() for each in (ROOT / "bot").rglob("*.py")}
    tools = ("training", "codebreaker_books", "demo/pictures", "demo/browser")
    prefixes = tuple(f"bot/devtools/{each}" for each in tools)
    assert modules - packed.keys() == {each for each in modules if each.startswith(prefixes)}
    for prefix in prefixes:
        needing = f"from {prefix.replace('/', '.')}".encode()
        assert [name for name, source in packed.items() if needing in source] == []


def lowest(requirement):
    pins = [f"=={each.version}" for each in requirement.specifier if each.operator == ">="]
    return "".join([requirement.name, *pins])


@pytest.fixture
def on_lowest_versions(tmp_path, monkeypatch):
    """Have each `BotProcess` run in a new environment, with the oldest libraries that we allow."""
    if PROJECT["requires-python"] != f">={sysconfig.get_python_version()}":
        pytest.skip("the oldest libraries have wheels only for the oldest Python")
    home = tmp_path / "venv"
    venv.create(home, with_pip=True)
    scripts = Path(sysconfig.get_path("scripts", vars={"base": home}))
    pins = [lowest(each) for each in REQUIRED if each.marker is None or each.marker.evaluate()]
    run(scripts / "python", *PIP[1:], "install", "--only-binary=:all:", *pins, wheel(tmp_path))
    monkeypatch.delenv("PYTHONPATH", raising=False)
    monkeypatch.setattr(process, "SPELKAST", scripts / "spelkast")


async def duel(channel, guesses):
    """Play two rounds. In each, the breaker makes their `guesses`, of which 6655 is right."""
    host, guest = people = list(guesses)

    async def say(person, command, **options):
        answer = await person.command(channel, command, **options)
        if answer.message and answer.message.loading:
            await answer.shown(within=60)

    def shown(wanted):
        return host.wait_for(wanted, channel, within=60)

    await say(host, "codebreaker duel", rounds=2)
    await guest.press(await shown(lambda each: offers(each, "join")), "Join")
    await host.press(await shown(lambda each: guest.name in each.text), "Start")
    await shown(lambda each: offers(each, "panel"))
    # Whoever is not to move is refused, at no cost.
    for _ in range(2):
        for maker, breaker in (people, reversed(people)):
            await say(maker, "codebreaker secret", code="6655")
            for code in guesses[breaker]:
                await say(breaker, "codebreaker guess", code=code)
    await shown(lambda each: offers(each, "rematch"))


@pytest.mark.slow
@pytest.mark.timeout(900)
@pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX signals")
@pytest.mark.usefixtures("on_lowest_versions")
async def test_the_lowest_versions_that_we_allow_play_and_rate():
    async with (
        LoopbackDiscord(rate_limits=False) as discord,
        BotProcess(discord) as bot,
        SimulatedPlayers(discord, seed=1) as simulated,
    ):
        discord.interactions.answer_seconds = 60
        ada, bob, cyd, dirk = map(discord.add_person, ("Ada", "Bob", "Cyd", "Dirk"))
        first, second, third = (discord.add_channel(discord.add_guild()) for _ in range(3))
        (bot.folder / ".env").write_text("DISCORD_TOKEN=overruled.by.the.environment")
        await bot.start()
        # An upload that outlasts the time for an answer has to be given up for a deferral.
        discord.world.upload_seconds = 10
        slow = await ada.command(third, "codebreaker solo", private=True)
        assert slow.callback_type == DEFERRED_REPLY
        discord.world.upload_seconds = 0
        await duel(first, {ada: ["6655"], bob: ["6655"]})
        await duel(second, {cyd: ["6655"], dirk: ["1111", "6655"]})
        await asyncio.gather(
            simulated.play(simulated.party(third, 1, "tokken play", short=True)),
            simulated.play(tournament_party(discord, simulated, people=4, rounds=1)),
        )
        assert await bot.terminate() == 0
        assert " ERROR " not in bot.log, bot.log
        with closing(sqlite3.connect(bot.database)) as database:
            ratings = dict(database.execute("SELECT user_id, after FROM rating_changes"))
    assert [ratings[each.id] for each in (ada, bob, cyd, dirk)] == [1000, 1000, 1041, 959]
