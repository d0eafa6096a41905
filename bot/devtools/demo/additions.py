"""List what the demo adds to simcord's page: the files in `static`, and the bot's time."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import simcord

STATIC = Path(__file__).with_name("static")
HEAD = """\
<link rel="stylesheet" href="/spelkast/layout.css">
<script type="module" src="/spelkast/scrolling.js"></script>
<script type="module" src="/spelkast/countdowns.js"></script>
<script type="module" src="/spelkast/quick_taps.js"></script>
"""
CONTENT_TYPES = {".css": "text/css", ".js": "text/javascript"}


class Addition(NamedTuple):
    content_type: str
    read: Callable[[], str]


def additions(env: simcord.Env) -> dict[str, Addition]:
    """Return what the page can ask for beyond simcord's own files, by its path."""
    static = {
        f"/spelkast/{file.name}": Addition(content_type, partial(file.read_text, "utf-8"))
        for suffix, content_type in CONTENT_TYPES.items()
        for file in STATIC.glob(f"*{suffix}")
    }
    now = Addition("application/json", lambda: str(env.now().timestamp()))
    return {**static, "/spelkast/now": now}
