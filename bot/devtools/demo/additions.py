"""List what the demo adds to simcord's page: the files in `static`, and the bot's time."""

from collections.abc import Callable
from functools import partial
from importlib.resources import files
from typing import NamedTuple

import simcord

HEAD = """\
<link rel="stylesheet" href="/spelkast/layout.css">
<script type="module" src="/spelkast/scrolling.js"></script>
<script type="module" src="/spelkast/countdowns.js"></script>
"""
FILES = {
    "layout.css": "text/css",
    "countdowns.js": "text/javascript",
    "pictures.js": "text/javascript",
    "scrolling.js": "text/javascript",
}


class Addition(NamedTuple):
    content_type: str
    read: Callable[[], str]


def additions(env: simcord.Env) -> dict[str, Addition]:
    """Return what the page can ask for beyond simcord's own files, by its path."""
    folder = files("bot.devtools.demo") / "static"
    static = {
        f"/spelkast/{name}": Addition(content_type, partial((folder / name).read_text, "utf-8"))
        for name, content_type in FILES.items()
    }
    now = Addition("application/json", lambda: str(env.now().timestamp()))
    return {**static, "/spelkast/now": now}
