"""What `spelkast start` makes of a token that is almost in the right place."""

import os
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from bot.cli import main
from tests.cli.mistakes import LIKE_A_TOKEN as TOKEN

EXAMPLE = (Path(__file__).parents[2] / ".env.example").read_text(encoding="utf-8")
FILLED_IN = EXAMPLE.replace("paste-your-token-here", TOKEN)


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    """A clone that is also the working folder, in which neither the bot nor the demo starts."""
    for name in list(os.environ):
        monkeypatch.delenv(name)
    for name in ("run", "demo"):
        monkeypatch.setattr(f"bot.cli.{name}.{name}.callback", lambda n=name, **_: click.echo(n))
    (tmp_path / "bot").mkdir()
    (tmp_path / "pyproject.toml").touch()
    (tmp_path / ".env.example").write_text(EXAMPLE)
    monkeypatch.setattr("bot.cli.near_misses.PROJECT", tmp_path)
    monkeypatch.chdir(tmp_path)
    return tmp_path


def start():
    return CliRunner().invoke(main, ["start"], catch_exceptions=False)


def complaint():
    result = start()
    assert result.exit_code == 1
    assert not any(part in result.output for part in TOKEN.split("."))
    (line,) = result.output.splitlines()
    return line


@pytest.mark.parametrize(
    "name",
    [
        *(".env.txt", "env", "env.txt", ".env.example", ".env.local", ".env (1)", ".env.rtf"),
        *("spelkast.env", "_env", ".evn", ".env copy.example", "token.txt", "bot/.env"),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_token_in_another_file_is_pointed_out(project, name, encoding):
    (project / name).write_text(FILLED_IN, encoding=encoding)
    assert f"{project / name} seems to hold one, and only {project / '.env'} is read" in complaint()


def test_a_token_in_the_clone_is_pointed_out_from_another_folder(project, monkeypatch):
    (project / ".env").write_text(FILLED_IN)
    monkeypatch.chdir(project / "bot")
    assert f"start Spelkast in {project}," in complaint()


@pytest.mark.parametrize(
    ("line", "cure"),
    [
        (f"TOKEN={TOKEN}", "write DISCORD_TOKEN instead of TOKEN"),
        ("bot_token = 'of.another.shape'", "write DISCORD_TOKEN instead of bot_token"),
        (f"MY_KEY={TOKEN}", "write DISCORD_TOKEN instead of MY_KEY"),
        (f"DISCORD_BOT_TOKEN={TOKEN}", "write DISCORD_TOKEN instead"),
        (f"SPELKAST_TOKEN={TOKEN}", "write DISCORD_TOKEN instead"),
        (f"DISCROD_TOKEN={TOKEN}", "write DISCORD_TOKEN instead"),
        (f"#DISCORD_TOKEN={TOKEN}", "line 2 of .env seems to hold one: take the # away"),
        (f"DISCORD_TOKEN= # {TOKEN}", "DISCORD_TOKEN"),
        (f'$env:DISCORD_TOKEN="{TOKEN}"', "write that line as DISCORD_TOKEN="),
        (TOKEN, "Line 2 of .env can't be read: write it as DISCORD_TOKEN="),
        (f"DISCORD_TOKEN=\n{TOKEN}", "Line 3 of .env can't be read: write it as DISCORD_TOKEN="),
        (f"{TOKEN}=", "write that line as DISCORD_TOKEN="),
    ],
    ids=range(12),
)
def test_a_token_on_a_line_that_is_not_read_is_pointed_out(project, line, cure):
    (project / ".env").write_text(f"# mine\n{line}\n")
    assert cure in complaint()


@pytest.mark.parametrize(
    ("name", "value"),
    [("TOKEN", TOKEN), ("BOT_TOKEN", f"Bot {TOKEN}"), ("DISCORD_BOT_TOKEN", "of.another.shape")],
    ids=range(3),
)
def test_a_token_under_another_name_in_the_environment_is_pointed_out(name, value, monkeypatch):
    monkeypatch.setenv(name, value)
    line = complaint()
    assert f"{name} in the environment seems to hold one: name it DISCORD_TOKEN" in line
    assert "For the demo, run `spelkast demo`" in line


def test_a_placeholder_in_the_environment_that_hides_the_token_is_pointed_out(project, monkeypatch):
    (project / ".env").write_text(FILLED_IN)
    monkeypatch.setenv("DISCORD_TOKEN", "paste-your-token-here")
    assert "take DISCORD_TOKEN out of the environment" in complaint()


def test_a_token_pasted_above_the_examples_own_line_is_read(project):
    (project / ".env").write_text(f"DISCORD_TOKEN={TOKEN}\n{EXAMPLE}")
    assert start().output == "run\n"


def test_a_token_that_is_set_makes_the_others_no_mistake(project, monkeypatch):
    (project / ".env").write_text(f"#DISCORD_TOKEN={TOKEN}\nDISCORD_TOKEN={TOKEN}\n")
    (project / ".env.old").write_text(FILLED_IN)
    monkeypatch.setenv("TOKEN", TOKEN)
    assert start().output == "run\n"


def test_other_programs_tokens_and_files_do_not_block_the_demo(project, monkeypatch):
    (project / ".env").write_text(f"{EXAMPLE}GITHUB_TOKEN=abc123\nTOKEN=\n")
    (project / "env").mkdir()
    (project / "token.bin").write_bytes(bytes(range(256)))
    others = {"TOKEN": "abc", "GITHUB_TOKEN": "ghp_" + "a1" * 18, "BOT_TOKEN": "123:abc"}
    for name, value in (others | {"SPELKAST_SERVICE_HOST": "10.0.0.1"}).items():
        monkeypatch.setenv(name, value)
    assert start().output == "demo\n"
