from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from bot.render import canvas
from bot.render.palette import COLOURS


@pytest.mark.parametrize("most_bytes", [10**6, 0], ids=["quickly", "thoroughly"])
def test_pillow_reads_back_every_pixel(monkeypatch, most_bytes):
    monkeypatch.setattr(canvas, "MOST_BYTES", most_bytes)
    pixels = np.random.default_rng(1).integers(256, size=(31, 57), dtype=np.uint8)
    png = canvas.Canvas(pixels).png()
    Image.open(BytesIO(png)).verify()
    shown = np.asarray(Image.open(BytesIO(png)).convert("RGB"))
    assert (shown == np.array(COLOURS)[pixels]).all()
