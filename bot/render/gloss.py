"""Lacquered pegs, pawns and pins, seen from above."""

import numpy as np
from PIL import Image

from bot.render.lettering import squeezed
from bot.render.palette import BLACK, WHITE, Colour, ink_on, mix
from bot.render.shapes import disc, mask_of, paint, pile, with_shadow


def dome(diameter: int, colour: Colour) -> Image.Image:
    """Its middle stays plain, so that a label on it is easy to read."""
    x = np.linspace(-1, 1, diameter)
    y = x[:, None]
    outline = disc(diameter)
    shade = (np.hypot(x + 0.14, y + 0.22) - 0.55).clip(0) ** 1.6 * 0.85
    sheen = (1 - np.hypot(x + 0.3, y + 0.5) / 0.75).clip(0) * 0.4
    along, across = 0.88 * (x + 0.34) - 0.47 * (y + 0.66), 0.47 * (x + 0.34) + 0.88 * (y + 0.66)
    glint = np.exp(-((along / 0.26) ** 2) - ((across + 0.1 * -(along**2)) / 0.1) ** 2) * 0.85
    image = pile(
        Image.new("RGBA", outline.size, colour),
        paint(mask_of(shade), BLACK),
        paint(mask_of(sheen + glint), WHITE),
        paint(disc(diameter, 1.5), mix(colour, BLACK, 0.6), 0.85),
    )
    image.putalpha(outline)
    return image


def piece(diameter: int, colour: Colour, label: str = "") -> Image.Image:
    """A dome with its label and its shadow."""
    image = dome(diameter, colour)
    if label:
        size = round(diameter * (0.62 if len(label) == 1 else 0.56))
        image = pile(image, paint(squeezed(label, size, round(diameter * 0.8)), ink_on(colour)))
    return with_shadow(image, max(2, diameter // 18))
