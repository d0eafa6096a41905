import gc
import os
import signal
from collections import Counter
from pathlib import Path

import pytest

from bot.numpy_threads import use_one_thread

use_one_thread()

SLOW_FOLDERS = {
    Path(__file__).parent / name for name in ("devtools", "loopback", "process", "workers")
}
"""Their tests start processes, or wait in real time."""


def pytest_configure():
    # With the default, the collector keeps walking over all that the imports have made.
    gc.set_threshold(50_000)
    # A shell starts a background job with Ctrl+C ignored, which the tests' children would inherit.
    if signal.getsignal(signal.SIGINT) is signal.SIG_IGN:
        signal.signal(signal.SIGINT, lambda *_: None)


@pytest.fixture(autouse=True)
def patient_discord(monkeypatch):
    """In real time, the machine's speed would decide whether an answer comes in three seconds."""
    monkeypatch.setattr("bot.devtools.loopback.interactions.Interactions.answer_seconds", 120)


@pytest.fixture
def without_settings(tmp_path, monkeypatch):
    """Work in an empty folder, with none of the settings of whoever runs the tests."""
    for name in list(os.environ):
        if name.upper().startswith(("SPELKAST_", "DISCORD_")):
            monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    seen = Counter()
    for item in items:
        if not SLOW_FOLDERS.isdisjoint(item.path.parents):
            item.add_marker("slow")
        if sweep := item.get_closest_marker("sweep"):
            if seen[item.function] % sweep.kwargs["every"]:
                item.add_marker("slow")
            seen[item.function] += 1


@pytest.hookimpl(trylast=True)
def pytest_collection_finish():
    gc.freeze()
