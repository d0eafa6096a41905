import sys
from contextlib import closing

import pytest

from bot.devtools.arena.engine import Engine, EngineError


def test_every_request_after_a_crash_reports_the_crash_and_not_a_hang():
    with closing(Engine([sys.executable, "-c", "raise SystemExit(3)"], timeout=20)) as engine:
        for _ in range(4):
            with pytest.raises(EngineError, match="crashed with exit status 3"):
                engine.ask({}, dict)
