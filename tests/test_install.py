"""The package plays from anywhere, with nothing of the checkout beside it."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
OFFLINE = ["--no-deps", "--no-index", "--no-build-isolation"]
PLAY = """
import asyncio, sys, simcord, bot
from bot.client import create_bot
from bot.i18n import Text

async def main():
    async with simcord.run(create_bot(), settle_timeout=14) as env:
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
