"""Provide the jobs of the drawing process, which imports nothing above this package."""

import pkgutil
from collections.abc import Callable, Iterable
from importlib import import_module

from bot import render


def draw_all(jobs: Iterable[Callable[[], bytes]]) -> list[bytes]:
    return [job() for job in jobs]


def import_game_pictures() -> None:
    """Import all the pictures' modules, so that the first player doesn't wait for it."""
    for module in pkgutil.walk_packages(render.__path__, f"{render.__name__}."):
        import_module(module.name)
