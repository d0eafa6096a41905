"""Save an array of palette indices as a PNG, by the quickest way that keeps the file small.

Pillow can always do it. Where ISA-L is installed, that goes first: it takes a seventh of the
time, without which the drawing process falls behind on a busy bot. Pillow can't be handed
another compressor, so for ISA-L the file's four chunks are written here.
"""

import struct
from collections.abc import Iterator
from io import BytesIO

import numpy as np
from PIL import Image

from bot.render.palette import Bytes, palette_bytes

try:
    from isal import isal_zlib
except ImportError:
    HAS_ISAL = False
else:
    HAS_ISAL = True

MOST_BYTES = 120_000
ISAL_LEVEL = 2
PILLOW_LEVELS = (3, 6)
SIGNATURE = b"\x89PNG\r\n\x1a\n"
BITS, INDEXED = 8, 3


def encode(pixels: Bytes) -> bytes:
    """Return the first PNG that is within `MOST_BYTES`, or else the most tightly compressed."""
    for png in _ever_smaller(pixels):
        if len(png) <= MOST_BYTES:
            break
    return png


def _ever_smaller(pixels: Bytes) -> Iterator[bytes]:
    if HAS_ISAL:
        yield _with_isal(pixels)
    for level in PILLOW_LEVELS:
        yield _with_pillow(pixels, level)


def _with_pillow(pixels: Bytes, level: int) -> bytes:
    image, file = Image.fromarray(pixels), BytesIO()
    image.putpalette(palette_bytes())
    image.save(file, "PNG", compress_level=level)
    return file.getvalue()


def _with_isal(pixels: Bytes) -> bytes:
    height, width = pixels.shape
    # Each row begins with the number of its filter, and 0 is none.
    rows = np.empty((height, width + 1), np.uint8)
    rows[:, 0], rows[:, 1:] = 0, pixels
    chunks = {
        b"IHDR": struct.pack(">IIBBxxx", width, height, BITS, INDEXED),
        b"PLTE": palette_bytes(),
        b"IDAT": isal_zlib.compress(rows.data, ISAL_LEVEL),
        b"IEND": b"",
    }
    return SIGNATURE + b"".join(
        len(data).to_bytes(4) + kind + data + isal_zlib.crc32(kind + data).to_bytes(4)
        for kind, data in chunks.items()
    )
