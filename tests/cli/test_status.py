"""`spelkast status` where no bot reports. `tests/process` asks it beside a real one."""

import json
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.cli.host.report import Report, State, is_running, marked_as_running, write_report
from bot.store.disk import files

DATABASE = Path("spelkast.db")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch, without_settings):
    monkeypatch.setenv("SPELKAST_DATABASE", str(DATABASE))
    monkeypatch.setattr("bot.cli.host.verdict.FROZEN_SECONDS", 0)
    return tmp_path


def complaint():
    text, data = (CliRunner().invoke(main, ["status", *each]) for each in ([], ["--json"]))
    said = json.loads(data.stdout)
    assert (text.exit_code, data.exit_code, said["ok"]) == (1, 1, False)
    assert text.stdout.splitlines()[0] == said["cause"]
    return f"{said['state']}: {said['cause']}"


def test_it_needs_no_token_or_database_and_makes_no_file(folder):
    assert complaint().startswith("stopped: The bot is not running. There is no database at ")
    assert list(folder.iterdir()) == []


def test_a_wrong_setting_and_a_file_that_cannot_be_read_are_named(folder, monkeypatch):
    (folder / "spelkast.db.status").mkdir()
    assert complaint().startswith("unknown: The bot's files at spelkast.db can't be read")
    monkeypatch.setenv("SPELKAST_SHARDS", "many")
    assert complaint().startswith("unknown: SPELKAST_SHARDS has a value")


@pytest.mark.parametrize("content", [b"", b'{"state": "o', b"\xff\0", b"[]"])
def test_a_garbled_report_is_no_report(folder, content):
    (folder / "spelkast.db.status").write_bytes(content)
    assert complaint().startswith("stopped: ")


def test_an_old_report_of_health_proves_nothing():
    write_report(DATABASE, Report(state=State.OK, written_at=1.8e9))
    with marked_as_running(DATABASE):
        assert complaint().startswith("frozen: ")
    assert complaint().startswith("killed: ")


def test_a_bot_that_cannot_report_on_a_full_disk_is_not_called_frozen(folder, monkeypatch):
    (folder / DATABASE).touch()
    monkeypatch.setattr("bot.cli.host.verdict.free_bytes", lambda _: 0)
    with marked_as_running(DATABASE):
        assert complaint().startswith(f"cannot-save: The disk of {folder / DATABASE} is full")


def test_a_report_never_needs_more_room_than_the_first(folder):
    sizes = []
    for cause in (None, "A cause. " * 100):
        write_report(DATABASE, Report(cause=cause))
        sizes.append((folder / "spelkast.db.status").stat().st_size)
    assert sizes[0] == sizes[1]


def test_asking_keeps_no_bot_from_starting():
    done = threading.Event()

    def keep_asking():
        while not done.wait(0.002):
            is_running(DATABASE)

    (asking := threading.Thread(target=keep_asking)).start()
    try:
        for _ in range(200):
            with marked_as_running(DATABASE), files.sole_use(DATABASE):
                assert not done.wait(0.001)
    finally:
        done.set()
        asking.join()


@pytest.mark.slow
def test_it_loads_neither_discord_nor_sqlite_nor_the_games():
    program = "import sys, bot.cli.status; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "bot.cli.status" in loaded
    assert {"discord", "sqlite3", "numpy", "PIL", "fluent"}.isdisjoint(loaded)
