import asyncio
import sys
import threading
import time

import aiosqlite
import pytest

from tests.waiting import simulated_time

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs an event loop's selector")


async def test_a_days_sleep_moves_both_clocks_by_a_day():
    with simulated_time():
        steady, wall = time.monotonic(), time.time()
        await asyncio.sleep(86_400)
        assert [time.monotonic() - steady, time.time() - wall] == pytest.approx([86_400] * 2)


async def test_no_timer_overtakes_work_in_a_thread_or_in_sqlite():
    def slow():
        return threading.Event().wait(0.01)

    with simulated_time():
        async with asyncio.timeout(0.001), aiosqlite.connect(":memory:") as connection:
            await asyncio.to_thread(slow)
            await connection.create_function("slow", 0, slow)
            assert await connection.execute_fetchall("SELECT slow()") == [(0,)]
