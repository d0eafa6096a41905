"""Compose a picture in palette indices, and save it as a PNG.

Parts are drawn in full colour, turned into sprites once, and cached. Stamping a sprite is one
table look-up for each of its pixels, so a frame costs little more than its compression.
"""

from typing import Self, TypeAlias

import numpy as np
from PIL import Image

from bot.render.palette import CLOTH, COLOURS, OPAQUE, Bytes, blends, nearest
from bot.render.png import encode

Point: TypeAlias = tuple[float, float]
Size: TypeAlias = tuple[int, int]

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0


class Sprite:
    """A sprite is an RGBA image made ready to stamp: an opacity and a palette index a pixel."""

    def __init__(self, image: Image.Image) -> None:
        pixels = np.asarray(image)
        opacity = (pixels[..., 3].astype(np.uint16) * OPAQUE + 127) // 255
        self.inks = opacity << 8 | nearest(pixels)
        self.width, self.height = image.size


class Canvas:
    """A canvas is a picture in the making, as an array of palette indices."""

    def __init__(self, pixels: Bytes) -> None:
        self._pixels = pixels

    @classmethod
    def cloth(cls, size: Size) -> Self:
        """Return a canvas that shows only the tablecloth."""
        return cls(np.full(size[::-1], COLOURS.index(CLOTH), np.uint8))

    @property
    def size(self) -> Size:
        height, width = self._pixels.shape
        return width, height

    def copy(self) -> "Canvas":
        """Return a copy to draw on. A cached canvas is shared, and must never be drawn on."""
        return Canvas(self._pixels.copy())

    def extended(self, height: int) -> "Canvas":
        """Return a copy with a strip of tablecloth, this high, added at the foot."""
        cloth = COLOURS.index(CLOTH)
        return Canvas(np.pad(self._pixels, ((0, height), (0, 0)), constant_values=cloth))

    def stamp(self, art: Sprite | Image.Image, at: Point, align: float = CENTRE) -> None:
        """Draw `art` with its middle, or the middle of one side, on a point."""
        sprite = art if isinstance(art, Sprite) else Sprite(art)
        left, top = int(at[0] - sprite.width * align), int(at[1] - sprite.height / 2)
        under = self._pixels[
            max(top, 0) : max(top + sprite.height, 0), max(left, 0) : max(left + sprite.width, 0)
        ]
        inks = sprite.inks[max(-top, 0) :, max(-left, 0) :][: under.shape[0], : under.shape[1]]
        cells = inks.astype(np.intp)
        cells <<= 8
        cells |= under
        under[...] = blends().take(cells)

    def png(self) -> bytes:
        return encode(self._pixels)
