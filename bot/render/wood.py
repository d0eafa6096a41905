"""Draw sawn, bevelled and drilled wood.

A tone is a place on the palette's wood ramp, from 0 (darkest) to 1. The grain runs in level
streaks of few tones, which is what keeps a PNG small.
"""

from math import copysign
from random import Random
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from bot.render.canvas import Canvas, Size
from bot.render.palette import BLACK, CREAM, WOOD, Colour
from bot.render.shapes import disc, paint, pile, rounded, with_shadow

Field: TypeAlias = NDArray[np.float32]

MAPLE = 0.82
BEECH = 0.7
OAK = 0.54
WALNUT = 0.22

_RAMP = b"".join(map(bytes, WOOD))


def slab(mask: Image.Image, tone: float, seed: int, bevel: float = 3) -> Image.Image:
    """Return wood cut to a mask. A negative bevel sinks it into what surrounds it."""
    tones = tone + _grain(mask.size, Random(seed)) + _light(mask, abs(bevel)) * copysign(1, bevel)
    image = Image.fromarray((tones.clip(0, 1) * (len(WOOD) - 1) + 0.5).astype(np.uint8))
    image.putpalette(_RAMP)
    image = image.convert("RGBA")
    image.putalpha(mask)
    return image


def plank(size: Size, tone: float, seed: int, radius: int = 18) -> Image.Image:
    """Return a rounded board with its shadow."""
    return with_shadow(slab(rounded(size, radius), tone, seed), 5)


def maple_board(size: Size, seed: int) -> Canvas:
    """Return an empty picture: a maple board that leaves a rim of tablecloth."""
    (width, height), canvas = size, Canvas.cloth(size)
    canvas.stamp(plank((width - 28, height - 32), MAPLE, seed, 28), (width / 2, height / 2 - 2))
    return canvas


def tray(size: Size, tone: float, seed: int, radius: int = 14) -> Image.Image:
    """Return a shallow recess."""
    return slab(rounded(size, radius), tone, seed, bevel=-2)


def shade(tone: float) -> Colour:
    return WOOD[round(tone * (len(WOOD) - 1))]


def hole(diameter: int, floor: Colour) -> Image.Image:
    """Return a drilled hole, with a shadow on its floor and light on its far lip."""
    bore = disc(diameter)
    lit = Image.new("L", bore.size)
    lit.paste(bore, (round(diameter * 0.07), round(diameter * 0.17)))
    lit = lit.filter(ImageFilter.GaussianBlur(diameter * 0.06))
    inside = Image.new("RGBA", bore.size, floor)
    inside.alpha_composite(paint(lit.point(lambda light: (255 - light) // 64 * 48), BLACK))
    inside.putalpha(bore)
    lip = Image.new("L", (diameter + 4, diameter + 4))
    lip.paste(bore, (2, 4))
    return pile(paint(lip, CREAM, 0.5), inside)


def _grain(size: Size, rng: Random) -> Field:
    """Return growth rings, as changes of tone in whole steps of the ramp."""
    rings = np.arange(size[1], dtype=np.float32)[:, None] / 24 + 1.6 * _noise(size, 900, 110, rng)
    season = rings - np.floor(rings)
    steps = -(season > 0.6).astype(np.float32)
    return (steps / (len(WOOD) - 1)).astype(np.float32, copy=False)


def _noise(size: Size, length: float, breadth: float, rng: Random) -> Field:
    """Return smooth blotches of about that length and breadth, between -0.5 and 0.5."""
    across, down = int(size[0] / length) + 2, int(size[1] / breadth) + 2
    knots = np.frombuffer(rng.randbytes(across * down), np.uint8).reshape(down, across)
    coarse = Image.fromarray((knots / 255 - 0.5).astype(np.float32))
    box = (0, 0, size[0] / length, size[1] / breadth)
    return np.asarray(coarse.resize(size, Image.Resampling.BICUBIC, box))


def _light(mask: Image.Image, bevel: float) -> Field:
    """Return how much a rounded edge brightens or darkens each pixel, lit from the top left."""
    margin = int(3 * bevel) + 1
    padded = mask.crop((-margin, -margin, mask.width + margin, mask.height + margin))
    height = np.asarray(padded.filter(ImageFilter.GaussianBlur(bevel)), np.float32) / 255
    slope = (height - np.roll(height, 1, 0)) + 0.6 * (height - np.roll(height, 1, 1))
    light = slope * bevel * 0.62 - (1 - height) * 0.12
    step = 3 / (len(WOOD) - 1)
    stepped = np.round(light[margin:-margin, margin:-margin] / step) * step
    return np.asarray(stepped, np.float32)
