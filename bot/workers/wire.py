"""Turn jobs and their answers into the bytes that pass between the bot and a worker process."""

import pickle
from contextlib import suppress
from typing import Any

from bot.faults import RedactedError, redacted_traceback

LENGTH_BYTES = 4


def frame(value: object) -> bytes:
    """Pickle a value behind its length, so that one bad message can't spoil the next."""
    data = pickle.dumps(value)
    return len(data).to_bytes(LENGTH_BYTES) + data


def answer_to(job: bytes) -> bytes:
    """Run a pickled job, and return a frame with its result, or its error and traceback."""
    try:
        return frame((pickle.dumps(pickle.loads(job)()), None))
    except BaseException as error:
        return frame((_pickled(error), redacted_traceback(error)))


def result_of(answer: bytes) -> Any:
    """Return the result in an answer, or raise its error with the worker's traceback as cause."""
    pickled, traceback = pickle.loads(answer)
    if traceback is None:
        return pickle.loads(pickled)
    raise pickle.loads(pickled) from RedactedError(f"in a worker process\n{traceback}")


def _pickled(error: BaseException) -> bytes:
    """Pickle the error, or a `ChildProcessError` if it can't be raised again in the bot."""
    with suppress(Exception):
        pickled = pickle.dumps(error)
        # Some errors pickle but don't load, and a SystemExit would stop the bot.
        if isinstance(pickle.loads(pickled), Exception):
            return pickled
    return pickle.dumps(ChildProcessError(f"the job raised {type(error).__qualname__}"))
