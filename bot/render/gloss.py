"""Draw glossy pegs, pawns and pins, seen from above."""

import numpy as np
from PIL import Image

from bot.render.lettering import squeezed
from bot.render.palette import BLACK, WHITE, Colour, ink_on, mix
from bot.render.shapes import disc, mask_of, paint, pile, stepped, with_shadow

DITHERED_FROM = 80
"""On a dome this wide, the palette's steps would show as bands."""
STEPPED_BELOW = 60
"""On a smaller piece, coarser shading and lettering can't be seen, and save bytes."""
_BAYER = np.array([[-0.375, 0.125], [0.375, -0.125]])


def dome(diameter: int, colour: Colour) -> Image.Image:
    """Return a glossy dome. Its glint keeps to the rim, so as not to look like an accent."""
    x = np.linspace(-1, 1, diameter)
    y = x[:, None]
    shade = (np.hypot(x + 0.14, y + 0.22) - 0.6).clip(0) ** 1.5 * 0.9
    sheen = (1 - np.hypot(x + 0.3, y + 0.5) / 0.75).clip(0) * 0.32
    off_rim, off_light = (np.hypot(x, y) - 0.76) / 0.075, (np.arctan2(x, -y) + 0.45) / 0.42
    glint = np.exp(-(off_rim**2) - off_light**2) * 0.8
    if diameter >= DITHERED_FROM:
        dither = np.tile(_BAYER, (diameter, diameter))[:diameter, :diameter]
        shade, sheen = shade + dither * 0.06, sheen + dither * 0.08
    dark, light = mask_of(shade), mask_of(sheen + glint)
    if diameter < STEPPED_BELOW:
        dark, light = stepped(dark, 8), stepped(light, 8)
    image = pile(
        Image.new("RGBA", (diameter, diameter), colour),
        paint(dark, BLACK),
        paint(light, WHITE),
        paint(disc(diameter, 1.5), mix(colour, BLACK, 0.6), 0.85),
    )
    image.putalpha(disc(diameter))
    return image


def piece(diameter: int, colour: Colour, label: str = "") -> Image.Image:
    """Return a dome with its label and its shadow."""
    image = dome(diameter, colour)
    if label:
        size = round(diameter * (0.62 if len(label) == 1 else 0.56))
        letters = squeezed(label, size, round(diameter * 0.8))
        if diameter < STEPPED_BELOW:
            letters = stepped(letters, 2)
        image = pile(image, paint(letters, ink_on(colour)))
    return with_shadow(image, max(2, diameter // 18))
