"""Palette indices as a PNG, by the quickest compression that keeps the file small enough.

Pillow can't be handed another compressor than zlib, so the four chunks are written here.
"""

import struct

import deflate
import numpy as np
from isal import isal_zlib

from bot.render.palette import Bytes, palette_bytes

MOST_BYTES = 120_000
COMPRESSORS = ((isal_zlib.compress, 2), (deflate.zlib_compress, 2), (deflate.zlib_compress, 7))
"""With their levels. Each is slower than the one before, and only a crowded picture needs it."""
SIGNATURE = b"\x89PNG\r\n\x1a\n"
BITS, INDEXED = 8, 3
_PALETTE = palette_bytes()


def encode(pixels: Bytes) -> bytes:
    height, width = pixels.shape
    header = _chunk(b"IHDR", struct.pack(">IIBBxxx", width, height, BITS, INDEXED))
    head, tail = SIGNATURE + header + _chunk(b"PLTE", _PALETTE), _chunk(b"IEND", b"")
    # Each row begins with its filter, and 0 is none.
    rows = np.zeros((height, 1 + width), np.uint8)
    rows[:, 1:] = pixels
    for compress, level in COMPRESSORS:
        png = head + _chunk(b"IDAT", compress(rows.data, level)) + tail
        if len(png) <= MOST_BYTES:
            break
    return png


def _chunk(kind: bytes, data: bytes | bytearray) -> bytes:
    body = kind + data
    return struct.pack(">I", len(data)) + body + struct.pack(">I", isal_zlib.crc32(body))
