"""Jobs that go wrong, in a module that a worker process can import."""

import os
import signal
import sys
import threading
import time

from bot.engine.errors import IllegalError


class TwoPartError(Exception):
    """Pickles, but can't be loaded again."""

    def __init__(self, first, second):
        super().__init__(f"{first} {second}")


def look_up(card):
    return {}[card]


def fail_with_cause(card):
    try:
        look_up(card)
    except KeyError as error:
        raise IndexError(card) from error


def fail_while_handling(card):
    try:
        look_up(card)
    except KeyError:
        raise IndexError(card)  # noqa: B904


def fail_by_own_cause(card):
    error = IndexError(card)
    raise error from error


def fail_unpicklably(card):
    raise ValueError(card, threading.Lock())


def fail_unloadably(card):
    raise TwoPartError(card, card)


def leave(card):
    sys.exit(card)


def refuse():
    raise IllegalError("out-of-range", name="colours", most=8)


def spin():
    while True:
        pass


def stop_the_first_time(marker):
    if not marker.exists():
        marker.write_text(str(os.getpid()))
        os.kill(os.getpid(), signal.SIGSTOP)


def wait_for_file(path):
    while not path.exists():
        time.sleep(0.005)


def imported():
    return set(sys.modules)
