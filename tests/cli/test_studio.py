import asyncio
import os
import signal
import subprocess
import sys
import time

import pytest

from bot.cli.studio import Studio

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX signals")


async def test_each_job_gets_its_own_answer_also_beside_a_failed_and_a_cancelled_one():
    async with Studio() as studio:
        pid = await studio(os.getpid)
        dropped = asyncio.create_task(studio(time.sleep, 0.05))
        await asyncio.sleep(0)
        dropped.cancel()
        jobs = studio(bytes, 3_000_000), studio(int, "x"), studio(abs, -3)
        large, failed, last = await asyncio.gather(*jobs, return_exceptions=True)
    assert (len(large), type(failed), last) == (3_000_000, ValueError, 3)
    with pytest.raises(ProcessLookupError):
        os.kill(pid, 0)


async def test_a_dead_process_is_replaced_and_a_job_that_kills_it_fails():
    async with Studio() as studio:
        first = await studio(os.getpid)
        os.kill(first, signal.SIGKILL)
        (second,) = set(await asyncio.gather(studio(os.getpid), studio(os.getpid)))
        assert second != first
        with pytest.raises(ChildProcessError):
            await studio(os._exit, 1)
        assert await studio(abs, -3) == 3


def test_the_process_ends_when_its_parent_is_killed():
    script = """
import asyncio, functools
from bot.cli.studio import Studio

async def main():
    async with Studio() as studio:
        await studio(functools.partial(print, flush=True), "working")
        await asyncio.sleep(90)

asyncio.run(main())
"""
    command = [sys.executable, "-c", script]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as parent:
        assert parent.stdout.readline() == b"working\n"
        parent.kill()
        # It shares the pipe, which therefore closes only once it has ended too.
        assert parent.communicate(timeout=30)[0] == b""
