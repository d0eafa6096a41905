import os
import signal
import subprocess
import sys
from concurrent.futures.process import BrokenProcessPool

import pytest

from bot.cli.workers import Worker

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX signals")


def test_the_worker_gives_way_and_outlasts_ctrl_c():
    with Worker() as worker:
        pid = worker.submit(os.getpid).result()
        assert pid != os.getpid()
        assert worker.submit(os.nice, 0).result() == min(19, os.nice(0) + 10)
        assert worker.submit(os.getenv, "OPENBLAS_NUM_THREADS").result() == "1"
        os.kill(pid, signal.SIGINT)
        assert worker.submit(os.getpid).result() == pid
    with pytest.raises(ProcessLookupError):
        os.kill(pid, 0)


def test_a_dead_worker_is_replaced_and_only_a_job_that_kills_it_fails():
    with Worker() as worker:
        first = worker.submit(os.getpid).result()
        os.kill(first, signal.SIGKILL)
        assert worker.submit(os.getpid).result() != first
        deadly, next_in_line = worker.submit(os._exit, 1), worker.submit(abs, -3)
        assert isinstance(deadly.exception(), BrokenProcessPool)
        assert next_in_line.result() == 3


def test_a_busy_worker_ends_when_its_parent_is_killed():
    script = (
        "import time; from bot.cli.workers import Worker; worker = Worker();"
        "worker.submit(print, 'working', flush=True); worker.submit(time.sleep, 90).result()"
    )
    command = [sys.executable, "-c", script]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as parent:
        assert parent.stdout.readline() == b"working\n"
        parent.kill()
        # The worker shares the pipe, which therefore closes only once it has ended too.
        assert parent.communicate(timeout=30)[0] == b""
