import asyncio
import os
import signal
import subprocess
import sys
import threading
import time
from contextlib import asynccontextmanager
from functools import partial
from types import SimpleNamespace

import pytest

from bot.cli.loop import new_event_loop
from bot.client import create_bot
from bot.engine.errors import IllegalError
from bot.faults import log_fault
from bot.render.jobs import import_game_pictures
from bot.settings import Settings
from bot.workers import process
from bot.workers.process import HANG_SECONDS, IDLE_SHARE, WorkerProcess
from tests.waiting import PATIENCE, until
from tests.workers import jobs

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX signals")

IDLE_SECONDS = HANG_SECONDS * IDLE_SHARE
LARGE = 3_000_000
"""More than a pipe holds."""
SECRET = "7♠ K♥"


@pytest.fixture(params=[asyncio.new_event_loop, new_event_loop], ids=["asyncio", "fastest"])
def run(request):
    """The two kinds of event loop start and kill processes each in their own way."""
    with asyncio.Runner(loop_factory=request.param) as runner:
        yield runner.run


class TimeLimits:
    """Stands in for `asyncio.timeout`, on a clock that only the test moves."""

    def __init__(self):
        self._seconds_left = {}

    @asynccontextmanager
    async def __call__(self, seconds):
        async with asyncio.timeout(None) as limit:
            self._seconds_left[limit] = seconds
            try:
                yield
            finally:
                del self._seconds_left[limit]

    async def use_up(self, seconds, but=0):
        """Wait until the worker sets a new limit of that many seconds, and let them pass."""
        (limit,) = await until(lambda: [k for k, v in self._seconds_left.items() if v == seconds])
        self._seconds_left[limit] = but
        if not but:
            limit.reschedule(0)


@pytest.fixture(autouse=True)
def limits(monkeypatch):
    limits = TimeLimits()
    monkeypatch.setattr(process, "asyncio", SimpleNamespace(**vars(asyncio) | {"timeout": limits}))
    return limits


def assert_gone(pid):
    with pytest.raises(ProcessLookupError):
        os.kill(pid, 0)


async def outcomes(*calls):
    return await asyncio.gather(*calls, return_exceptions=True)


async def test_each_job_gets_its_own_answer_also_beside_a_failed_and_a_cancelled_one():
    async with WorkerProcess("test") as worker:
        pid = await worker(os.getpid)
        dropped = asyncio.create_task(worker(time.sleep, 0.05))
        await asyncio.sleep(0)
        dropped.cancel()
        calls = worker(bytes, LARGE), worker(int, "x"), worker(print, "noise"), worker(abs, -3)
        large, failed, _, last = await outcomes(*calls)
    assert (len(large), type(failed), last) == (LARGE, ValueError, 3)
    assert_gone(pid)


async def test_the_worker_gives_way_and_outlasts_ctrl_c(monkeypatch):
    monkeypatch.delenv("OPENBLAS_NUM_THREADS")
    async with WorkerProcess("test", niceness=10) as worker:
        pid = await worker(os.getpid)
        assert pid != os.getpid()
        assert await worker(os.nice, 0) == min(19, os.nice(0) + 10)
        assert await worker(os.getenv, "OPENBLAS_NUM_THREADS") == "1"
        os.kill(pid, signal.SIGINT)
        assert await worker(os.getpid) == pid
    assert_gone(pid)


async def test_the_drawing_process_imports_each_games_pictures_and_no_discord():
    async with WorkerProcess("test", warm_up=import_game_pictures) as worker:
        modules = await worker(jobs.imported)
    assert {"bot.render.codebreaker", "bot.render.tokken"} <= modules
    assert "discord" not in modules


async def test_a_failed_warm_up_stops_no_job():
    async with WorkerProcess("test", warm_up=jobs.refuse) as worker:
        assert await worker(abs, -3) == 3


def test_a_dead_process_is_replaced_and_only_a_job_that_kills_it_fails(run, caplog):
    async def check():
        async with WorkerProcess("test") as worker:
            first = await worker(os.getpid)
            os.kill(first, signal.SIGKILL)
            (second,) = set(await asyncio.gather(worker(os.getpid), worker(os.getpid)))
            assert second != first
            before, deadly, other, after = await outcomes(
                worker(abs, -3), worker(os._exit, 1), worker(os._exit, 1), worker(len, bytes(LARGE))
            )
            assert (before, after) == (3, LARGE)
            assert type(deadly) is type(other) is ChildProcessError
            assert await worker(abs, -3) == 3

    run(check())
    assert caplog.messages.count("The test process has died; starting another.") == 5


def test_a_stopped_process_with_a_full_pipe_is_replaced_and_its_jobs_get_done(run, limits, caplog):
    async def check():
        async with WorkerProcess("test") as worker:
            stopped = await worker(os.getpid)
            os.kill(stopped, signal.SIGSTOP)
            waiting = asyncio.gather(*(worker(len, bytes(LARGE)) for _ in range(3)))
            await limits.use_up(HANG_SECONDS)
            assert await waiting == [LARGE] * 3
            assert_gone(stopped)

    run(check())
    assert "The test process has not answered for 15 seconds; starting another." in caplog.messages


async def test_a_process_that_is_stopped_while_idle_is_replaced_before_a_job_needs_it(
    limits, caplog
):
    async with WorkerProcess("test") as worker:
        stopped = await worker(os.getpid)
        os.kill(stopped, signal.SIGSTOP)
        await limits.use_up(IDLE_SECONDS)
        await limits.use_up(HANG_SECONDS)
        await until(lambda: "has not answered" in caplog.text)
        assert await worker(os.getpid) != stopped
        assert_gone(stopped)


async def test_a_process_that_hangs_while_starting_is_replaced(limits, tmp_path):
    warm_up = partial(jobs.stop_the_first_time, marker := tmp_path / "pid")
    async with WorkerProcess("test", warm_up=warm_up) as worker:
        waiting = asyncio.create_task(worker(abs, -3))
        stopped = int(await until(lambda: marker.exists() and marker.read_text()))
        await limits.use_up(HANG_SECONDS)
        assert await waiting == 3
        assert_gone(stopped)


async def test_an_endless_job_fails_alone_and_the_others_do_not_wait_for_its_second_try(limits):
    async with WorkerProcess("test") as worker:
        endless = asyncio.create_task(worker(jobs.spin))
        others = asyncio.gather(worker(abs, -3), worker(abs, -4))
        await limits.use_up(HANG_SECONDS)
        assert await others == [3, 4]
        assert not endless.done()
        await limits.use_up(HANG_SECONDS)
        with pytest.raises(ChildProcessError):
            await endless
        assert await worker(abs, -5) == 5


async def test_neither_a_long_queue_nor_a_long_rest_is_taken_for_a_hang(limits, caplog, tmp_path):
    async with WorkerProcess("test") as worker:
        pid = await worker(os.getpid)
        caplog.clear()
        signs = [tmp_path / str(number) for number in range(3)]
        queue = [asyncio.create_task(worker(jobs.wait_for_file, each)) for each in signs]
        for sign, job in zip(signs, queue, strict=True):
            await limits.use_up(HANG_SECONDS, but=1)
            sign.touch()
            await job
        for _ in range(2 * round(HANG_SECONDS / IDLE_SECONDS)):
            await limits.use_up(IDLE_SECONDS)
        assert await worker(os.getpid) == pid
    assert caplog.messages == []


def test_a_process_that_cannot_start_fails_its_job_and_is_tried_again(run, monkeypatch, tmp_path):
    async def check():
        executable, missing = sys.executable, str(tmp_path / "missing")
        monkeypatch.setattr(process, "RESTART_SECONDS", 0)
        monkeypatch.setattr(sys, "executable", missing)
        async with WorkerProcess("test") as worker:
            with pytest.raises(ChildProcessError):
                await worker(abs, -3)
            monkeypatch.setattr(sys, "executable", executable)
            assert await worker(abs, -3) == 3

    run(check())


def test_shutdown_kills_a_stopped_process_and_leaves_no_caller_waiting(run):
    async def check():
        async with WorkerProcess("test") as worker:
            stopped = await worker(os.getpid)
            os.kill(stopped, signal.SIGSTOP)
            waiting = asyncio.create_task(worker(len, bytes(LARGE)))
            await asyncio.sleep(0)
        assert_gone(stopped)
        assert list(map(type, await outcomes(waiting, worker(abs, -3)))) == [ChildProcessError] * 2

    run(check())


@pytest.mark.parametrize("work", ["asyncio.sleep(600)", "worker(time.sleep, 600)"])
def test_an_idle_or_busy_process_ends_when_its_parent_is_killed(work):
    script = f"""
import asyncio, functools, time
from bot.workers.process import WorkerProcess

async def main():
    async with WorkerProcess("test") as worker:
        await asyncio.gather(worker(functools.partial(print, flush=True), "working"), {work})

asyncio.run(main())
"""
    with subprocess.Popen([sys.executable, "-c", script], stderr=subprocess.PIPE) as parent:
        assert parent.stderr.readline() == b"working\n"
        parent.kill()
        # The worker shares the pipe, which therefore closes only once it has ended too.
        assert parent.communicate(timeout=PATIENCE)[1] == b""


@pytest.mark.parametrize(
    ("job", "raised", "logged"),
    [
        (jobs.fail_with_cause, IndexError, ["in look_up", "builtins.KeyError"]),
        (jobs.fail_while_handling, IndexError, ["in look_up", "builtins.KeyError"]),
        (jobs.fail_by_own_cause, IndexError, []),
        (jobs.fail_unpicklably, ChildProcessError, ["builtins.ValueError"]),
        (jobs.fail_unloadably, ChildProcessError, ["jobs.TwoPartError"]),
        (jobs.leave, ChildProcessError, ["builtins.SystemExit"]),
    ],
)
async def test_an_error_is_logged_with_its_place_and_without_its_words(
    job, raised, logged, caplog, capfd
):
    async with WorkerProcess("test") as worker:
        pid = await worker(os.getpid)
        with pytest.raises(raised) as caught:
            await worker(job, SECRET)
        assert await worker(os.getpid) == pid
    log_fault(caught.value, "testing")
    last_line = max(line for *_, line in job.__code__.co_lines() if line)
    for expected in (f'"{jobs.__file__}", line {last_line}, in {job.__name__}', *logged):
        assert expected in caplog.text
    assert SECRET not in caplog.text + capfd.readouterr().err


async def test_a_refusal_arrives_whole():
    async with WorkerProcess("test") as worker:
        with pytest.raises(IllegalError) as caught:
            await worker(jobs.refuse)
    assert caught.value.reason == "out-of-range"
    assert caught.value.details == {"name": "colours", "most": 8}


async def test_what_cannot_make_the_trip_fails_only_its_own_job():
    async with WorkerProcess("test") as worker:
        pid = await worker(os.getpid)
        failures = await outcomes(
            worker(id, threading.Lock()),
            worker(id, jobs.TwoPartError(1, 2)),
            worker(threading.Lock),
            worker(jobs.TwoPartError, 1, 2),
        )
        assert list(map(type, failures)) == [TypeError] * 4
        assert isinstance(await worker(ValueError), ValueError)
        assert await worker(os.getpid) == pid


async def test_the_bot_thinks_in_the_worker_that_it_is_given(tmp_path):
    settings = Settings(database=tmp_path / "spelkast.db")
    async with WorkerProcess("test") as worker:
        think = create_bot(settings, workers=worker).app.think
        assert await think(os.getpid) == await worker(os.getpid)


@pytest.mark.parametrize("job", ["bot.render.jobs", "bot.engine.tokken.game"])
async def test_a_worker_loads_no_large_library_that_its_job_does_not_need(job):
    warm_up = import_game_pictures if "render" in job else None
    async with WorkerProcess("light", warm_up=warm_up) as worker:
        loaded = await worker(eval, f"__import__({job!r}) and list(__import__('sys').modules)")
    heavy = {"asyncio", "sqlite3", "hashlib", "discord", "bot.engine.tokken.computer.expert"}
    assert job in loaded
    assert heavy.isdisjoint(loaded)
