"""Compose a picture in palette indices, and save it as a PNG.

Parts are drawn in full colour, turned into sprites once, and cached. Stamping a sprite is little
more than a copy, so a frame costs not much more than its compression.
"""

from typing import Self, TypeAlias

import numpy as np
from PIL import Image

from bot.render.palette import CLOTH, COLOURS, OPAQUE, Bytes, Colour, blends, index_of, nearest
from bot.render.png import encode

Point: TypeAlias = tuple[float, float]
Size: TypeAlias = tuple[int, int]

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0

_OPACITIES = ((np.arange(256) * OPAQUE + 127) // 255).astype(np.uint8)
"""For each alpha."""


class Sprite:
    """An RGBA image made ready to stamp. Of its pixels, only the soft few have to be blended."""

    def __init__(self, art: Image.Image | tuple[Bytes, Bytes]) -> None:
        """Take an image, or the alphas of one and their palette indices."""
        if isinstance(art, Image.Image):
            pixels = np.asarray(art)
            art = pixels[..., 3], nearest(pixels)
        opacities, colours = _OPACITIES.take(art[0]), art[1]
        self.height, self.width = opacities.shape
        is_solid = opacities == OPAQUE
        self.solid = colours * is_solid
        self._kept = ~is_solid * np.uint8(255)
        self._soft = soft = np.flatnonzero((opacities > 0) & ~is_solid)
        # Where each soft pixel's row of `blends` begins.
        self._inks = (opacities.take(soft).astype(np.int32) << 8 | colours.take(soft)) << 8

    @classmethod
    def of_mask(cls, mask: Image.Image, colour: Colour) -> Self:
        """Return a sprite of one colour, which is far quicker than by way of an RGBA image."""
        alphas = np.asarray(mask)
        return cls((alphas, np.full_like(alphas, index_of(colour))))

    def over(self, under: Bytes) -> Bytes:
        """Return what shows when the sprite covers these pixels, which are as many as its own."""
        shown: Bytes = under & self._kept
        shown |= self.solid
        if self._soft.size:
            flat = shown.ravel()
            flat[self._soft] = blends().take(self._inks | flat[self._soft])
        return shown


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
        under = self._pixels[top : top + sprite.height, left : left + sprite.width]
        if top >= 0 and left >= 0 and under.shape == sprite.solid.shape:
            under[...] = sprite.over(under)
        else:
            self._stamp_across_edge(sprite, left, top)

    def png(self) -> bytes:
        return encode(self._pixels)

    def _stamp_across_edge(self, sprite: Sprite, left: int, top: int) -> None:
        under = self._pixels[
            max(top, 0) : max(top + sprite.height, 0), max(left, 0) : max(left + sprite.width, 0)
        ]
        rows, columns = under.shape
        down, right = max(-top, 0), max(-left, 0)
        inside, whole = np.s_[down : down + rows, right : right + columns], sprite.solid.copy()
        whole[inside] = under
        under[...] = sprite.over(whole)[inside]
