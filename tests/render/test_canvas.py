from io import BytesIO

import numpy as np
from PIL import Image

from bot.render.canvas import Canvas
from bot.render.palette import COLOURS


def test_pillow_reads_back_every_pixel():
    pixels = np.random.default_rng(1).integers(256, size=(31, 57), dtype=np.uint8)
    png = Canvas(pixels).png()
    Image.open(BytesIO(png)).verify()
    shown = np.asarray(Image.open(BytesIO(png)).convert("RGB"))
    assert (shown == np.array(COLOURS)[pixels]).all()
