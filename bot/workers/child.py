"""Run inside a worker process: take jobs from standard input, and answer on standard output."""

import os
import pickle
import sys
import threading
from contextlib import suppress
from queue import SimpleQueue
from typing import BinaryIO

from bot.workers.wire import LENGTH_BYTES, answer_to


def serve() -> None:
    """Answer each job in turn, until the bot closes standard input or is killed."""
    requests, answers = _take_standard_streams()
    jobs: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_receive, args=(requests, jobs), daemon=True).start()
    niceness, warm_up = pickle.loads(jobs.get())
    if sys.platform != "win32":
        os.nice(niceness)
    if warm_up is not None:
        # A job that needs what failed here will fail too, and report it.
        with suppress(Exception):
            warm_up()
    with suppress(OSError), answers:
        while True:
            answers.write(answer_to(jobs.get()))
            answers.flush()


def _take_standard_streams() -> tuple[BinaryIO, BinaryIO]:
    """Move the pipes to the bot out of reach, so that a job's `print` goes to the log."""
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return requests, answers


def _receive(requests: BinaryIO, jobs: SimpleQueue[bytes]) -> None:
    """Queue the jobs as they arrive, and end the process, even in mid-job, once the bot is gone."""
    with suppress(OSError):
        while length := int.from_bytes(requests.read(LENGTH_BYTES)):
            jobs.put(requests.read(length))
    os._exit(0)
