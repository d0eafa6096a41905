"""Run slow work, such as drawing and thinking, off the event loop.

Each worker process imports this module, so it imports no asyncio, which takes 8 MB.
"""

from collections.abc import Callable
from typing import Any, Protocol, TypeVar

T = TypeVar("T")


class Worker(Protocol):
    """Run a function off the event loop. `asyncio.to_thread` is the simplest of these."""

    async def __call__(self, function: Callable[..., T], /, *arguments: Any) -> T:
        """Return `function(*arguments)`, or raise its error."""
