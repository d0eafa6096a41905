"""How background work is brought to an end."""

import asyncio
from collections.abc import Iterable
from typing import Any


async def cancel_and_wait(tasks: Iterable[asyncio.Task[Any] | None], seconds: float = 0) -> None:
    """Gives them that long to finish, cancels the rest, and returns when all have ended."""
    running = [task for task in tasks if task is not None]
    if running and seconds:
        await asyncio.wait(running, timeout=seconds)
    for task in running:
        task.cancel()
    await asyncio.gather(*running, return_exceptions=True)
