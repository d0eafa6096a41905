import gc
import signal

import pytest

from bot.threads import use_one_thread

use_one_thread()


def pytest_configure():
    # With the default, the collector keeps walking over all that the imports have made.
    gc.set_threshold(50_000)
    # A shell starts a background job with Ctrl+C ignored, which the tests' children would inherit.
    if signal.getsignal(signal.SIGINT) is signal.SIG_IGN:
        signal.signal(signal.SIGINT, lambda *_: None)


@pytest.hookimpl(trylast=True)
def pytest_collection_finish():
    gc.freeze()
