import gc
import signal
from collections import Counter

import pytest

from bot.threads import use_one_thread

use_one_thread()


def pytest_configure():
    # With the default, the collector keeps walking over all that the imports have made.
    gc.set_threshold(50_000)
    # A shell starts a background job with Ctrl+C ignored, which the tests' children would inherit.
    if signal.getsignal(signal.SIGINT) is signal.SIG_IGN:
        signal.signal(signal.SIGINT, lambda *_: None)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    seen = Counter()
    for item in items:
        if sweep := item.get_closest_marker("sweep"):
            if seen[item.function] % sweep.kwargs["every"]:
                item.add_marker("slow")
            seen[item.function] += 1


@pytest.hookimpl(trylast=True)
def pytest_collection_finish():
    gc.freeze()
