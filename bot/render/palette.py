"""Define the 256 colours that every picture is made of, and how any two of them mix."""

from functools import cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Colour: TypeAlias = tuple[int, int, int]
Bytes: TypeAlias = NDArray[np.uint8]

BLACK: Colour = (0, 0, 0)
WHITE: Colour = (255, 255, 255)
INK: Colour = (26, 26, 26)
CLOTH: Colour = (29, 42, 51)
MIST: Colour = (176, 194, 204)
BURNT: Colour = (66, 39, 22)
CREAM: Colour = (253, 244, 224)

RED: Colour = (212, 42, 40)
BLUE: Colour = (26, 104, 208)
YELLOW: Colour = (250, 204, 32)
GREEN: Colour = (14, 136, 78)
PURPLE: Colour = (136, 62, 192)
ORANGE: Colour = (248, 134, 24)
BROWN: Colour = (116, 66, 40)
PINK: Colour = (250, 150, 196)

OPAQUE = 5
"""Opacity runs from 0 to this. More steps make edges no smoother to the eye, only dearer."""


def mix(first: Colour, second: Colour, share: float) -> Colour:
    """Return the colour that lies `share` of the way from the first to the second.

    >>> mix(BLACK, WHITE, 0.2)
    (51, 51, 51)
    """
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue


def ink_on(colour: Colour) -> Colour:
    """Return dark or white, whichever makes lettering stand out more on this colour."""
    red, green, blue = colour
    return INK if 0.3 * red + 0.59 * green + 0.11 * blue > 145 else WHITE


def _ramp(count: int, *stops: Colour) -> list[Colour]:
    spans = len(stops) - 1
    places = (step * spans / (count - 1) for step in range(count))
    return [
        mix(stops[span], stops[span + 1], place - span)
        for place in places
        for span in [min(int(place), spans - 1)]
    ]


def _shades(colour: Colour, darker: int, lighter: int) -> list[Colour]:
    return [
        *_ramp(darker + 1, mix(colour, BLACK, 0.6), colour),
        *_ramp(lighter + 1, colour, mix(colour, WHITE, 0.8))[1:],
    ]


WOOD = _ramp(51, (30, 17, 10), (82, 49, 28), (138, 91, 52), (190, 141, 88), (228, 190, 136), CREAM)
"""From the bottom of a hole to the palest maple."""

PALE = WOOD[44]
"""For lesser words on dark wood."""

COLOURS = (
    *WOOD,
    *_ramp(21, BLACK, WHITE),
    *_ramp(9, (8, 12, 15), CLOTH),
    *_ramp(9, CLOTH, MIST)[1:],
    *(shade for paint in (RED, BLUE, YELLOW, GREEN, PURPLE) for shade in _shades(paint, 11, 10)),
    *(shade for paint in (ORANGE, PINK) for shade in _shades(paint, 9, 6)),
    *_shades(BROWN, 4, 5),
    *(
        mix(paint, WOOD[40], share)
        for paint in (RED, BLUE, YELLOW, GREEN, PURPLE)
        for share in (0.3, 0.55, 0.78)
    ),
)


def nearest(pixels: Bytes) -> Bytes:
    """Return the palette index of each pixel. The array's last axis starts with R, G and B."""
    return _cube().take(_cell(pixels))


@cache
def index_of(colour: Colour) -> int:
    return int(nearest(np.array(colour, np.uint8)))


@cache
def blends() -> Bytes:
    """Return the index that shows when one colour covers another, by `[opacity, over, under]`."""
    colours = np.array(COLOURS, np.uint16)
    table = np.empty((OPAQUE + 1, 256, 256), np.uint8)
    for opacity in range(1, OPAQUE):
        mixed = colours[:, None] * opacity + colours * (OPAQUE - opacity) + OPAQUE // 2
        table[opacity] = nearest((mixed // OPAQUE).astype(np.uint8))
    table[0] = np.arange(256)
    table[OPAQUE] = table[0].T
    return table


@cache
def palette_bytes() -> bytes:
    return b"".join(map(bytes, COLOURS))


def _cell(pixels: Bytes) -> NDArray[np.uint32]:
    red, green, blue = ((pixels[..., band] >> 2).astype(np.uint32) for band in range(3))
    return (red << 12 | green << 6 | blue).astype(np.uint32, copy=False)


@cache
def _cube() -> Bytes:
    """Return the nearest index for each colour of six bits a channel."""
    cells = np.moveaxis(np.indices((64, 64, 64), np.uint8) * np.uint8(4), 0, -1)
    swatch = Image.new("P", (1, 1))
    swatch.putpalette(palette_bytes())
    every_colour = Image.fromarray(cells.reshape(512, 512, 3))
    cube = np.array(every_colour.quantize(palette=swatch, dither=Image.Dither.NONE)).ravel()
    for index, cell in enumerate(_cell(np.array(COLOURS, np.uint8))):
        cube[cell] = index
    return cube
