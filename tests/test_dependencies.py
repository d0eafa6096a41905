"""What the source imports is declared and bounded, and what is optional can be missing."""

import ast
import os
import shutil
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions, requires, version
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

from bot.devtools.loopback import BotProcess, LoopbackDiscord

ROOT = Path(__file__).parents[1]
OWN = {"bot", "cogs", "assets"}
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
REQUIRED = list(map(Requirement, PROJECT["dependencies"]))
EXTRAS = [
    Requirement(each) for extra in PROJECT["optional-dependencies"].values() for each in extra
]
OPTIONAL = ("isal", "uvloop", "psutil", "simcord", "playwright", "jsonschema", "fontTools")
DISCORD_MODULES = {"discord", "discord.abc", "discord.app_commands", "discord.ext", "discord.utils"}


def third_party_imports():
    for path in (path for package in OWN for path in (ROOT / package).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            modules = [each.name for each in node.names] if isinstance(node, ast.Import) else []
            modules += [node.module] if isinstance(node, ast.ImportFrom) and not node.level else []
            for module in modules:
                if module.partition(".")[0] not in OWN | sys.stdlib_module_names:
                    yield path.relative_to(ROOT).as_posix(), module


@pytest.mark.slow
def test_every_import_is_declared_and_only_the_tools_import_an_extra():
    providers, undeclared = packages_distributions(), set()
    for path, module in third_party_imports():
        allowed = REQUIRED + EXTRAS if path.startswith("bot/devtools/") else REQUIRED
        top = module.partition(".")[0]
        # fluent.runtime and fluent.syntax share a namespace.
        names = [".".join(module.split(".")[:2])] if top == "fluent" else providers.get(top, [top])
        if {canonicalize_name(each.name) for each in allowed}.isdisjoint(
            map(canonicalize_name, names)
        ):
            undeclared.add((path, module))
    assert undeclared == set()


def test_every_dependency_has_an_upper_bound():
    unbounded = {
        each.name
        for each in REQUIRED + EXTRAS
        if not any(clause.operator in ("<", "==") for clause in each.specifier)
    }
    assert unbounded == {"tzdata", "spelkast"}


def test_no_bound_lets_in_a_breaking_version_after_the_installed_one():
    for each in REQUIRED:
        if each.specifier and (each.marker is None or each.marker.evaluate()):
            installed = Version(version(each.name))
            breaking = f"{installed.major + 1}" if installed.major else f"0.{installed.minor + 1}"
            assert installed in each.specifier, each
            assert breaking not in each.specifier, each


@pytest.mark.parametrize(
    ("system", "machine", "python", "is_wanted"),
    [
        ("linux", "x86_64", "3.11", True),
        ("linux", "aarch64", "3.15", True),
        ("darwin", "arm64", "3.13", True),
        ("linux", "armv7l", "3.11", False),
        ("linux", "x86_64", "3.16", False),
        ("freebsd14", "amd64", "3.11", False),
        ("win32", "AMD64", "3.11", False),
    ],
)
def test_uvloop_is_installed_only_where_it_has_a_wheel(system, machine, python, is_wanted):
    (uvloop,) = (each for each in REQUIRED if each.name == "uvloop")
    where = {"sys_platform": system, "platform_machine": machine, "python_version": python}
    where["platform_release"] = "6.8.0"
    assert uvloop.marker.evaluate(where | {"implementation_name": "cpython"}) == is_wanted


@pytest.mark.parametrize(
    ("system", "machine", "is_wanted"),
    [
        ("linux", "x86_64", True),
        ("win32", "AMD64", True),
        ("linux", "armv7l", False),
        ("win32", "ARM64", False),
    ],
)
def test_isal_is_installed_only_where_it_has_a_wheel(system, machine, is_wanted):
    (isal,) = (each for each in REQUIRED if each.name == "isal")
    where = {"sys_platform": system, "platform_machine": machine, "python_version": "3.11"}
    assert isal.marker.evaluate(where | {"implementation_name": "cpython"}) == is_wanted


@pytest.mark.parametrize(("kernel", "is_wanted"), [("6.6.51+rpt-rpi-v8", False), ("6.8.0-1", True)])
def test_no_speed_up_is_asked_of_a_raspberry_pi_whose_system_may_be_32_bit(kernel, is_wanted):
    where = {"sys_platform": "linux", "platform_machine": "aarch64", "platform_release": kernel}
    where |= {"python_version": "3.11", "implementation_name": "cpython"}
    wanted = {each.name for each in REQUIRED if each.marker and each.marker.evaluate(where)}
    assert wanted == ({"isal", "uvloop"} if is_wanted else set())


def test_the_demo_asks_for_all_that_simcords_preview_does_but_pyav():
    (simcord,) = (each for each in EXTRAS if each.name == "simcord")
    preview = {
        each.name
        for each in map(Requirement, requires("simcord"))
        if each.marker and each.marker.evaluate({"extra": "preview"})
    }
    assert simcord.extras == set()
    assert preview - {each.name for each in REQUIRED + EXTRAS} == {"av"}


@pytest.mark.skipif(not shutil.which("make"), reason="needs make")
def test_make_run_starts_where_the_extras_cannot_be_installed(tmp_path):
    for name in ("Makefile", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    scripts = tmp_path / ".venv" / "bin"
    scripts.mkdir(parents=True)
    for name, body in {"pip": 'case "$*" in *demo*) exit 1;; esac', "spelkast": "echo $1"}.items():
        (scripts / name).write_text(f"#!/bin/sh\n{body}\n")
        (scripts / name).chmod(0o700)
    make = ["make", "--silent", "--no-print-directory", "run"]
    done = subprocess.run(make, cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "start\n")


def test_the_list_for_hosting_panels_has_exactly_the_dependencies():
    lines = (ROOT / "bot" / "requirements.txt").read_text(encoding="utf-8").splitlines()
    assert [each for each in lines if not each.startswith("#")] == PROJECT["dependencies"]


@pytest.mark.slow
def test_a_librarys_undocumented_modules_are_imported_in_one_place():
    def is_undocumented(module):
        is_discords = module.startswith("discord.") and module not in DISCORD_MODULES
        return is_discords or "._" in module or module.startswith("dotenv.")

    found = {
        (module.partition(".")[0], path)
        for path, module in third_party_imports()
        if is_undocumented(module)
    }
    assert found == {
        ("discord", "cogs/ui/transport/internals.py"),
        ("simcord", "bot/devtools/demo/simulator.py"),
    }


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX signals")
async def test_the_bot_plays_without_any_optional_library(tmp_path):
    for name in OPTIONAL:
        (tmp_path / f"{name}.py").write_text("raise ModuleNotFoundError(__name__)")
    async with LoopbackDiscord() as discord, BotProcess(discord) as bot:
        bot.environment["PYTHONPATH"] = os.pathsep.join([str(tmp_path), str(ROOT)])
        channel, ada = discord.add_channel(discord.add_guild()), discord.add_person("Ada")
        await bot.start()
        await ada.command(channel, "codebreaker solo")
        await ada.wait_for(lambda each: each.attachments, channel, within=60)
        assert await bot.terminate() == 0
        assert "Traceback" not in bot.log
