"""Compose a picture in palette indices, and save it as a PNG.

Parts are drawn in full colour, turned into sprites once, and cached. Stamping a sprite is one
table look-up for each of its pixels, so a frame costs little more than its compression.
"""

from typing import Self, TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from bot.render.palette import CLOTH, COLOURS, OPAQUE, Bytes, Colour, blends, nearest
from bot.render.png import encode

Point: TypeAlias = tuple[float, float]
Size: TypeAlias = tuple[int, int]

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0

_OPACITIES = (np.arange(256, dtype=np.uint16) * OPAQUE + 127) // 255 << 8
"""The upper byte of an ink, for each alpha."""


class Sprite:
    """An RGBA image made ready to stamp: an opacity and a palette index for each pixel."""

    def __init__(self, art: Image.Image | NDArray[np.integer]) -> None:
        """Take an image, or the inks of one: the opacity in the upper byte, the index below."""
        if isinstance(art, Image.Image):
            pixels = np.asarray(art)
            art = _OPACITIES.take(pixels[..., 3]) | nearest(pixels)
        self.inks = art
        self.height, self.width = art.shape

    @classmethod
    def of_mask(cls, mask: Image.Image, colour: Colour) -> Self:
        """Return a sprite of one colour, which is far quicker than by way of an RGBA image."""
        inks = _OPACITIES | nearest(np.array([colour], np.uint8))
        return cls(inks.take(np.asarray(mask)))


class Canvas:
    """A picture in the making, as an array of palette indices."""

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
