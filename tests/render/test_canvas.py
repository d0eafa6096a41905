"""A stamp blends each pixel as the palette says, wherever on the canvas it lands."""

from itertools import product

import numpy as np
import pytest

from bot.render.canvas import LEFT, Canvas, Sprite
from bot.render.palette import OPAQUE, blends

SIDE, HEIGHT, WIDTH = 12, 6, 8


@pytest.mark.parametrize(("left", "top"), list(product((-20, -3, 2, 9, 20), repeat=2)))
def test_a_sprite_shows_its_part_that_is_on_the_canvas(left, top):
    rng = np.random.default_rng(1)
    pixels = rng.integers(256, size=(SIDE, SIDE), dtype=np.uint8)
    alphas, colours = rng.integers(256, size=(2, HEIGHT, WIDTH), dtype=np.uint8)
    expected = pixels.copy()
    for y, x in product(range(HEIGHT), range(WIDTH)):
        if 0 <= top + y < SIDE and 0 <= left + x < SIDE:
            opacity, at = round(int(alphas[y, x]) * OPAQUE / 255), (top + y, left + x)
            expected[at] = blends()[opacity, colours[y, x], pixels[at]]
    Canvas(pixels).stamp(Sprite((alphas, colours)), (left, top + HEIGHT / 2), LEFT)
    assert (pixels == expected).all()
