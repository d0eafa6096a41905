"""Stop a command cleanly on Ctrl+C or SIGTERM."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from types import FrameType

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


def exit_on_stop_signal() -> AbstractContextManager[None]:
    """End the process at once on a stop signal, until `on_stop_signal` takes over.

    This covers the imports, when there is nothing to close yet. An exception would not do, as
    the import that it interrupts may swallow it.
    """
    return _handling(STOP_SIGNALS, lambda *_: os._exit(0))


def interrupt_on_stop_signal() -> AbstractContextManager[None]:
    """Raise `KeyboardInterrupt` on SIGTERM and a hang-up too, so that the command tidies up."""
    numbers = [signal.SIGTERM]
    # Under nohup a hang-up stays ignored.
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) is not signal.SIG_IGN:
        numbers.append(signal.SIGHUP)
    return _handling(numbers, signal.default_int_handler)


@contextmanager
def _handling(
    signals: Sequence[int], handle: Callable[[int, FrameType | None], object]
) -> Iterator[None]:
    # Only the main thread may set a handler.
    numbers = signals if threading.current_thread() is threading.main_thread() else ()
    earlier = {number: signal.signal(number, handle) for number in numbers}
    try:
        yield
    finally:
        for number, handler in earlier.items():
            signal.signal(number, handler)


def on_stop_signal(stop: Callable[[], object]) -> None:
    """Have the running event loop call `stop` on each stop signal."""
    # Imported late, so that `exit_on_stop_signal` is in force sooner.
    import asyncio

    loop = asyncio.get_running_loop()
    for number in STOP_SIGNALS:
        try:
            loop.add_signal_handler(number, stop)
        except NotImplementedError:  # Windows
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop))
