"""The admin's commands, which here reach nothing but a loopback Discord."""

import asyncio
import re
import shutil
import socket
import sqlite3
from contextlib import closing
from pathlib import Path

import click
import pytest
from click.testing import CliRunner
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.cli import checks, main
from bot.cli.connection import prepare_login
from bot.cli.doctor import doctor
from bot.client import create_bot
from bot.devtools.loopback import Fault, LoopbackDiscord, payloads
from bot.resources import asset
from bot.settings import load_settings
from bot.store.database import Database
from tests.cli.mistakes import LIKE_A_TOKEN, behind_a_self_signed_certificate
from tests.store.harm import cut_in_half, zero_a_table

pytestmark = pytest.mark.slow

DATABASE = Path("data/spelkast.db")
WITH_TOKEN = ["run", "start", "doctor", "invite"]


@pytest.fixture(autouse=True)
async def discord(tmp_path, monkeypatch, without_settings):
    # Set to what they are, so that they are put back afterwards.
    monkeypatch.setattr(Route, "BASE", Route.BASE)
    monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", DiscordWebSocket.DEFAULT_GATEWAY)
    # These need a process of their own, which test_run.py gives them.
    monkeypatch.setattr("bot.cli.run.start_logging", lambda *_: None)
    monkeypatch.setattr("bot.cli.run.on_stop_signal", lambda _: None)
    # Or the token of whoever runs the tests would be found in their clone.
    monkeypatch.setattr("bot.cli.near_misses.PROJECT", tmp_path / "project")
    async with LoopbackDiscord() as server:
        monkeypatch.setenv("SPELKAST_LOOPBACK", server.address)
        monkeypatch.setenv("DISCORD_TOKEN", server.token)
        monkeypatch.setenv("SPELKAST_CONTACT", "host@example.org")
        monkeypatch.setenv("SPELKAST_PRIVACY_URL", "https://example.org/privacy")
        server.install_settings = {
            "scopes": ["applications.commands", "bot"],
            "permissions": "309237697536",
        }
        yield server


async def spelkast(*arguments):
    return await asyncio.to_thread(CliRunner().invoke, main, arguments, catch_exceptions=False)


async def complaint(*arguments):
    """The one line in which a command says what is wrong."""
    result = await spelkast(*arguments)
    assert result.exit_code == 1
    harmless = ("ok ", "WARN  Bot: The bot is not running")
    (line,) = [each for each in result.output.splitlines() if not each.startswith(harmless)]
    return line


@pytest.mark.parametrize("command", ["run", "doctor", "invite"])
async def test_each_mistake_in_setting_up_gets_one_sentence(command, discord, monkeypatch):
    discord.faults.inject("login", Fault(status=503))
    assert "try again in a few minutes" in await complaint(command)

    monkeypatch.setenv("DISCORD_TOKEN", "wrong.token")
    assert "Discord does not accept DISCORD_TOKEN" in await complaint(command)

    with socket.socket() as never_listening:
        never_listening.bind(("127.0.0.1", 0))
        monkeypatch.setenv("SPELKAST_LOOPBACK", f"127.0.0.1:{never_listening.getsockname()[1]}")
        assert "check this machine's network" in await complaint(command)

    monkeypatch.delenv("DISCORD_TOKEN")
    assert "DISCORD_TOKEN is not set" in await complaint(command)

    monkeypatch.setenv("SPELKAST_SHARDS", "0")
    assert "SPELKAST_SHARDS" in await complaint(command)


async def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "data").write_text("a file in the folder's place")
    assert "SPELKAST_DATABASE" in await complaint("run")
    assert f"FAULT Database: {tmp_path / 'data'} is not" in (await spelkast("doctor")).output


async def test_doctor_changes_nothing_and_is_content_beside_a_running_bot(discord, tmp_path):
    assert "FAULT Commands" in await complaint("doctor")
    assert (discord.commands.registered, list(tmp_path.iterdir())) == ({}, [])
    settings = load_settings()
    async with create_bot(settings) as bot:
        await bot.login(prepare_login(settings))
        result = await spelkast("doctor")
    assert (result.exit_code, result.output.count("ok   ")) == (0, 8)
    assert "0 matches" in result.output

    (tmp_path / DATABASE).write_text("not a database at all" * 100)
    assert "FAULT Database" in await complaint("doctor")


@pytest.mark.parametrize(
    ("scopes", "permissions", "cure"),
    [
        (["applications.commands"], 0, "add the scope bot, and the permissions View Channel, "),
        (["applications.commands", "bot"], 309237697536 - 32768, "the permission Attach Files "),
        (["applications.commands"], 274877959168, "bot, and the permission Create Public Threads "),
    ],
)
async def test_doctor_names_what_the_portals_install_settings_lack(
    discord, scopes, permissions, cure
):
    discord.install_settings = {"scopes": scopes, "permissions": str(permissions)}
    async with create_bot(settings := load_settings()) as bot:
        await bot.login(prepare_login(settings))
    result = await spelkast("doctor")
    (fault,) = [line for line in result.output.splitlines() if line.startswith("FAULT")]
    assert result.exit_code == 1
    assert cure in fault
    assert "Default Install Settings" in fault


async def test_doctor_only_warns_of_install_settings_that_lack_threads(discord):
    discord.install_settings["permissions"] = "274877959168"
    async with create_bot(settings := load_settings()) as bot:
        await bot.login(prepare_login(settings))
    result = await spelkast("doctor")
    (line,) = [each for each in result.output.splitlines() if "Installation:" in each]
    assert (result.exit_code, line.split()[0]) == (0, "WARN")
    assert "add the permission Create Public Threads under Default Install Settings" in line


@pytest.mark.parametrize(
    ("fields", "finding"),
    [
        ({"install_params": None, "integration_types_config": {"0": {}}}, "ok    Installation"),
        ({"custom_install_url": "https://example.invalid"}, "ok    Installation"),
        ({"integration_types_config": {"1": {}}}, "tick Guild Install"),
        ({"bot_require_code_grant": True}, "turn off Requires OAuth2 Code Grant"),
    ],
)
async def test_doctor_reads_the_other_ways_to_install(discord, monkeypatch, fields, finding):
    usual = payloads.application(discord.world.bot, {"scopes": [], "permissions": "0"})
    monkeypatch.setattr(payloads, "application", lambda *_: usual | fields)
    assert finding in (await spelkast("doctor")).output


@pytest.mark.parametrize(
    "name", ["fonts/DejaVuSans.ttf", "locales/en/words.ftl", "weights/tokken.npz"]
)
def test_a_damaged_asset_is_named(name, tmp_path, monkeypatch):
    copy = shutil.copytree(asset(), tmp_path / "assets")
    monkeypatch.setattr(checks, "asset", copy.joinpath)
    monkeypatch.setattr(checks, "REGULAR", copy / "fonts/DejaVuSans.ttf")
    monkeypatch.setattr(checks, "WEIGHTS", copy / "weights/tokken.npz")
    (copy / name).write_text("{ damaged")
    with pytest.raises(click.ClickException, match=f"{Path(name).name} is missing or damaged"):
        checks.assets()


@pytest.mark.parametrize(
    "form",
    [
        "{}",
        " {}\r\n",
        "<#{}>",
        "\\<#{}>",
        "#{}",
        "“{}”",
        "https://discord.com/channels/7/{}",
        "<https://ptb.discord.com/channels/7/{}/>",
        "discordapp.com/channels/7/{}/123456789",
    ],
)
def test_doctor_takes_a_channel_as_it_is_pasted(form):
    context = doctor.make_context("doctor", ["--channel", form.format(1234567890123456789)])
    assert context.params == {"channel": 1234567890123456789}


@pytest.mark.parametrize(
    "typed", ["#games", "", "<@123>", "1.2E+18", "9" * 19, "https://discord.com/channels/7"]
)
async def test_doctor_refuses_what_is_no_channel_before_any_request(typed, discord):
    result = await spelkast("doctor", "--channel", typed)
    assert (result.exit_code, discord.record.routes) == (2, {})
    assert "give the channel's id or link" in result.output


async def test_the_invite_asks_for_exactly_the_permissions_needed(discord, monkeypatch):
    link = (await spelkast("invite")).stdout
    assert f"client_id={discord.world.bot.id}" in link
    assert "permissions=309237697536" in link
    monkeypatch.delenv("DISCORD_TOKEN")
    assert (await spelkast("invite", "--application-id", str(discord.world.bot.id))).stdout == link


async def test_start_runs_the_bot_with_a_token_and_the_demo_without(monkeypatch):
    for name in ("run", "demo"):
        monkeypatch.setattr(f"bot.cli.{name}.{name}.callback", lambda n=name, **_: click.echo(n))
    assert (await spelkast("start")).output == "run\n"
    monkeypatch.setenv("DISCORD_TOKEN", "paste-your-token-here")
    assert (await spelkast("start")).output == "demo\n"


async def test_a_backup_of_a_live_database_holds_its_newest_rows():
    assert "There is no database" in await complaint("backup", "copy.db")
    database = Database(DATABASE)
    await database.open()
    async with database.transaction() as transaction:
        await transaction.run("CREATE TABLE newest AS SELECT 7")
    result = await spelkast("backup", "backups/copy.db")
    await database.close()
    assert result.exit_code == 0
    assert "already exists" in await complaint("backup", "backups/copy.db")
    with closing(sqlite3.connect("backups/copy.db")) as copy:
        assert copy.execute("SELECT * FROM newest").fetchall() == [(7,)]


@pytest.mark.parametrize("command", [*WITH_TOKEN[:3], "demo", "backup copy.db", "restore copy.db"])
async def test_an_old_sqlite_is_refused_with_the_version_needed(command, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.26.0")
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 26, 0))
    result = await spelkast(*command.split())
    assert result.exit_code == 1
    assert "needs SQLite 3.27 or newer" in result.output
    assert "this Python has 3.26.0" in result.output
    assert not DATABASE.parent.exists()


@pytest.mark.parametrize("command", [*WITH_TOKEN[:3], "backup copy.db"])
@pytest.mark.parametrize("harm", [cut_in_half, zero_a_table])
async def test_a_damaged_database_is_called_so_and_left_alone(command, harm, tmp_path):
    database = Database(DATABASE)
    await database.open()
    await database.close()
    damaged = harm(tmp_path / DATABASE)
    result = await spelkast(*command.split())
    assert result.exit_code == 1
    assert re.search(r"spelkast.db is damaged \(.*\): restore a backup", result.output)
    assert (tmp_path / DATABASE).read_bytes() == damaged
    assert not (tmp_path / "copy.db").exists()


async def test_doctor_warns_of_a_database_without_bytes_and_backup_refuses_it(tmp_path):
    DATABASE.parent.mkdir()
    (tmp_path / DATABASE).touch()
    assert re.search(r"WARN  Database: .* is an empty file", (await spelkast("doctor")).output)
    assert "is an empty file" in await complaint("backup", "copy.db")
    assert (tmp_path / DATABASE).read_bytes() == b""


@pytest.mark.parametrize("name", ["SPELKAST_CONTACT", "SPELKAST_PRIVACY_URL"])
async def test_doctor_warns_of_a_missing_contact_or_policy(name, monkeypatch):
    monkeypatch.delenv(name)
    assert re.search(rf"WARN  Privacy: .*: set {name}\.\n", (await spelkast("doctor")).output)


@pytest.mark.parametrize("command", WITH_TOKEN)
async def test_a_misplaced_token_is_pointed_out_and_not_shown(command, tmp_path, monkeypatch):
    monkeypatch.setattr("bot.cli.demo.demo.callback", lambda **_: click.echo("demo"))
    monkeypatch.delenv("DISCORD_TOKEN")
    (tmp_path / ".env.txt").write_text(f"DISCORD_TOKEN={LIKE_A_TOKEN}\n")
    line = await complaint(command)
    assert ".env.txt seems to hold one" in line
    assert LIKE_A_TOKEN not in line


@pytest.mark.parametrize("command", [*WITH_TOKEN, "backup copy.db"])
async def test_a_misspelt_setting_in_the_environment_is_pointed_out(command, monkeypatch):
    monkeypatch.setattr("bot.cli.demo.demo.callback", lambda **_: click.echo("demo"))
    monkeypatch.delenv("DISCORD_TOKEN")
    monkeypatch.setenv("SPELKAST_DATABSE", "other.db")
    output = (await spelkast(*command.split())).output
    assert output.count("SPELKAST_DATABSE in the environment is not a setting") == 1
    assert "write SPELKAST_DATABASE instead" in output


@pytest.mark.parametrize("command", WITH_TOKEN)
async def test_a_certificate_failure_is_not_called_a_network_fault(command, tmp_path, monkeypatch):
    async with behind_a_self_signed_certificate(tmp_path) as address:
        monkeypatch.setenv("SPELKAST_LOOPBACK", address)
        line = await complaint(command)
    assert "The certificate of 127.0.0.1 is not trusted (self" in line
    assert "SSL_CERT_FILE" in line
    assert "check this machine's network" not in line
