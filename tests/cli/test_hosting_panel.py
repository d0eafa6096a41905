"""`python -m bot`, and that module's file as a hosting panel runs it, with nothing installed."""

import asyncio
import os
import shutil
import signal
import subprocess
import sys
import sysconfig
import tomllib
import venv
from pathlib import Path

import pytest

from bot.devtools.loopback import LoopbackDiscord

ROOT = Path(__file__).parents[2]
PLAIN = {k: v for k, v in os.environ.items() if not k.startswith(("SPELKAST", "DISCORD", "PYTHON"))}

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform == "win32", reason="uses links and POSIX signals"),
]


@pytest.fixture(scope="module")
def upload(tmp_path_factory):
    folder = tmp_path_factory.mktemp("upload") / "my bot"
    for name in ("bot", "cogs", "assets"):
        shutil.copytree(ROOT / name, folder / name)
    shutil.copy(ROOT / "pyproject.toml", folder)
    return folder


@pytest.fixture
def python(tmp_path):
    """A Python that has the libraries, and no trace of Spelkast."""
    home, libraries = tmp_path / "venv", tmp_path / "libraries"
    venv.create(home)
    libraries.mkdir()
    for each in Path(sysconfig.get_path("purelib")).iterdir():
        if "spelkast" not in each.name:
            (libraries / each.name).symlink_to(each)
    paths = sysconfig.get_paths(vars={"base": home, "platbase": home})
    Path(paths["purelib"], "libraries.pth").write_text(str(libraries))
    return Path(paths["scripts"], "python")


def run(*command, folder):
    return subprocess.run(command, cwd=folder, env=PLAIN, capture_output=True, text=True)


async def test_the_file_plays_from_another_folder_with_no_arguments(python, upload, tmp_path):
    assert "No module named 'bot'" in run(python, "-c", "import bot", folder=tmp_path).stderr
    async with LoopbackDiscord() as discord, asyncio.timeout(120):
        channel, ada = discord.add_channel(discord.add_guild()), discord.add_person("Ada")
        settings = f"DISCORD_TOKEN={discord.token}\nSPELKAST_LOOPBACK={discord.address}\n"
        (upload / ".env").write_text(settings)
        bot = await asyncio.create_subprocess_exec(
            python, upload / "bot/__main__.py", cwd=tmp_path, env=PLAIN, stderr=subprocess.PIPE
        )
        try:
            await discord.gateway.connected()
            await ada.command(channel, "codebreaker solo")
            # Only a worker process can have drawn it.
            await ada.wait_for(lambda each: each.attachments, channel, within=60)
        finally:
            bot.send_signal(signal.SIGINT)
            _, log = await bot.communicate()
    assert bot.returncode == 0
    assert b"WARNING" not in log
    assert (upload / "data" / "spelkast.db").exists()


def test_the_module_and_the_file_take_the_commands_arguments(python, upload, tmp_path):
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    as_module = run(python, "-m", "bot", "--version", folder=upload)
    as_file = run(python, upload / "bot/__main__.py", "--version", folder=tmp_path)
    assert as_module.stdout == as_file.stdout == f"spelkast, version {version}\n"
    assert "Usage: python -m bot [OPTIONS]" in run(python, "-m", "bot", folder=upload).stderr


def test_missing_packages_are_named_with_the_list_to_install(upload, tmp_path):
    done = run(sys.executable, "-S", upload / "bot/__main__.py", folder=tmp_path)
    (line,) = done.stderr.splitlines()
    assert "No module named 'click'" in line
    assert "requirements.txt" in line


def test_an_old_python_is_told_the_version_needed(upload):
    program = (
        "import runpy, sys; sys.version_info = (3, 10); runpy.run_module('bot', None, '__main__')"
    )
    done = run(sys.executable, "-c", program, folder=upload)
    assert done.returncode == 1
    assert "needs Python 3.11 or newer" in done.stderr
