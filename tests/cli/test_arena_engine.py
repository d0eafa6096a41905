"""The arena with real programs as its rival."""

import shlex
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.devtools.arena import engine

ROOT = Path(__file__).parents[2]
ARENA = ["arena", "tokken", "normal", "easy", "--rule", "short"]
HANG = "sleep 600 & echo $! >> {pids}; wait"

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform == "win32", reason="The rivals are shell scripts."),
]


class Rivals:
    """Writes commands whose processes leave their ids in a file."""

    def __init__(self, pids):
        self.pids = pids
        pids.touch()

    def options(self, script):
        noted = f"echo $$ >> {{pids}}; {script}".format(pids=shlex.quote(str(self.pids)))
        return ["--engine", shlex.join(["sh", "-c", noted])]

    @property
    def started(self):
        return list(map(int, self.pids.read_text().split()))

    def wait_until_gone(self):
        for pid in self.started:
            with suppress(psutil.NoSuchProcess):
                while psutil.Process(pid).status() != psutil.STATUS_ZOMBIE:
                    time.sleep(0.01)


@pytest.fixture
def rivals(tmp_path):
    return Rivals(tmp_path / "pids")


@pytest.mark.parametrize("jobs", [1, 2])
def test_each_job_keeps_one_engine_for_all_its_games(rivals, jobs):
    own = f"cd {shlex.quote(str(ROOT))}; exec {shlex.quote(sys.executable)} -m bot engine"
    options = ["--games", "9", "--rule", "seats=2", "--jobs", str(jobs), "--timeout", "600"]
    options += rivals.options(own)
    report = CliRunner().invoke(main, [*ARENA, *options]).stdout
    assert report.startswith("normal against the engine's easy: ")
    assert "ms of wall-clock time a move" in report
    assert 1 <= len(rivals.started) <= jobs
    rivals.wait_until_gone()


@pytest.mark.parametrize(
    ("script", "options", "fault"),
    [
        ("read line; exit 3", "--jobs 2", "crashed with exit status 3"),
        ("read line; kill -9 $$", "--jobs 1", "crashed with signal 9"),
        ("exit 0", "--jobs 1", "quit with exit status 0"),
        (HANG, "--jobs 1 --timeout 1", "hung, with no answer for 1 s,"),
    ],
)
def test_a_rival_that_fails_is_reported_and_gives_no_score(rivals, script, options, fault):
    result = CliRunner().invoke(main, [*ARENA, *options.split(), *rivals.options(script)])
    assert (result.exit_code, result.stdout) == (1, "")
    assert f"The engine {fault} in game 1 of seed 0.\n" in result.stderr
    assert 'request: {"op": "tokken.give", "level": "easy"' in result.stderr
    rivals.wait_until_gone()


def test_a_program_that_is_not_there_is_named(tmp_path):
    missing = tmp_path / "my bot"
    result = CliRunner().invoke(main, [*ARENA, "--jobs", "1", "--engine", f"'{missing}'"])
    assert result.exit_code == 1
    assert "could not be started" in result.stderr
    assert str(missing) in result.stderr


@pytest.mark.parametrize(("stop", "jobs"), [(signal.SIGINT, 2), (signal.SIGTERM, 1)])
def test_stopping_the_arena_ends_a_hanging_rival_and_what_it_started(rivals, stop, jobs):
    options = ["--jobs", str(jobs), "--timeout", "600", *rivals.options(HANG)]
    command = [sys.executable, "-m", "bot", *ARENA, *options]
    with subprocess.Popen(command, cwd=ROOT, stderr=subprocess.PIPE, text=True) as arena:
        while len(rivals.started) < 2 * jobs and arena.poll() is None:
            time.sleep(0.01)
        arena.send_signal(stop)
        assert arena.communicate()[1].split()[-1] == "Aborted!"
    rivals.wait_until_gone()


def test_a_stop_signal_while_the_rival_starts_ends_it_too(monkeypatch):
    started = []

    def start_and_signal(*arguments, **options):
        started.append(subprocess.Popen(*arguments, **options))
        signal.pthread_kill(threading.main_thread().ident, signal.SIGTERM)
        return started[0]

    monkeypatch.setattr(engine, "Popen", start_and_signal)
    result = CliRunner().invoke(main, [*ARENA, "--jobs", "1", "--engine", "cat"])
    assert result.stderr.split()[-1] == "Aborted!"
    assert started[0].returncode is not None
