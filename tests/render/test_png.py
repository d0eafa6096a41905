from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from bot.render import png
from bot.render.palette import COLOURS


@pytest.mark.parametrize("may_use_isal", [True, False])
@pytest.mark.parametrize("most_bytes", [10**6, 0], ids=["quickly", "thoroughly"])
def test_pillow_reads_back_every_pixel(monkeypatch, most_bytes, may_use_isal):
    monkeypatch.setattr(png, "HAS_ISAL", png.HAS_ISAL and may_use_isal)
    monkeypatch.setattr(png, "MOST_BYTES", most_bytes)
    pixels = np.random.default_rng(1).integers(256, size=(31, 57), dtype=np.uint8)
    file = png.encode(pixels)
    Image.open(BytesIO(file)).verify()
    shown = np.asarray(Image.open(BytesIO(file)).convert("RGB"))
    assert (shown == np.array(COLOURS)[pixels]).all()
