"""Refer to the function that draws a picture, without importing it."""

from dataclasses import dataclass
from pkgutil import resolve_name


@dataclass(frozen=True)
class Drawing:
    """A `module:function`, imported when called, so that only a process that draws loads Pillow."""

    name: str

    def __call__(self, *arguments: object, **options: object) -> bytes:
        png: bytes = resolve_name(self.name)(*arguments, **options)
        return png
