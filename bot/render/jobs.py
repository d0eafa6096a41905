"""What is sent to the process that draws, which imports nothing above this package."""

from collections.abc import Callable, Iterable
from importlib import import_module


def draw_all(jobs: Iterable[Callable[[], bytes]]) -> list[bytes]:
    return [job() for job in jobs]


def get_ready() -> None:
    """So that the first player doesn't wait for the imports."""
    for game in ("codebreaker", "tokken"):
        import_module(f"bot.render.{game}")
