"""Draw text, fitted to the room that it has."""

import re
from functools import lru_cache
from math import ceil
from threading import Lock

from PIL import Image, ImageDraw, ImageFont

from bot.render.canvas import Sprite
from bot.render.palette import Colour
from bot.resources import asset

BOLD = asset("fonts", "DejaVuSans-Bold.ttf")
REGULAR = asset("fonts", "DejaVuSans.ttf")

SMALLEST_SHARE = 0.78
NARROWEST_SHARE = 0.84
"""How far a line shrinks, and is then narrowed, before it is cut short."""
CAP_HEIGHT = 0.73
LEADING = 1.2

_TAGGED = re.compile(r"(.+)( #\d+)")

# A FreeType face serves one thread at a time.
_faces = Lock()


@lru_cache(maxsize=192)
def words(line: str, size: int, colour: Colour, room: int, bold: bool = True) -> Sprite:
    """Return a sprite of one line, no wider than `room`."""
    return Sprite.of_mask(fitted(line, size, room, bold), colour)


@lru_cache(maxsize=32)  # A name is often drawn next in another colour.
def fitted(line: str, size: int, room: int, bold: bool = True) -> Image.Image:
    """Return a mask of one line, which shrinks and narrows a little to fit and is then cut."""
    return _narrowed(line, _shrunk(size, _length(line, size, bold), room), room, bold)


def _narrowed(line: str, size: int, room: int, bold: bool) -> Image.Image:
    return squeezed(shortened(line, size, int(room / NARROWEST_SHARE), bold), size, room + 2, bold)


def shortened(line: str, size: int, room: int, bold: bool = True) -> str:
    """Return the line, cut short with an ellipsis if it is wider than `room`, but for a tag."""
    length = _length(line, size, bold)
    if length <= room:
        return line
    if tagged := _TAGGED.fullmatch(line):
        name, tag = tagged.groups()
        return shortened(name, size, room - int(_length(tag, size, bold)) - 1, bold) + tag
    kept = min(int(len(line) * room / length) + 1, len(line) - 1)
    while kept and _length(f"{line[:kept].rstrip()}…", size, bold) > room:
        kept -= 1
    return f"{line[:kept].rstrip()}…"


def paragraph(
    sentences: str, size: int, room: int, most_lines: int = 2, bold: bool = False
) -> Image.Image:
    """Return a mask of even lines, set from the left. They shrink a little, then are cut short."""
    smallest = round(size * SMALLEST_SHARE)
    while len(lines := _wrapped(sentences, size, room, bold)) > most_lines and size > smallest:
        size -= 1
    if len(lines) > most_lines:
        lines = _wrapped(sentences, size, int(room / NARROWEST_SHARE), bold)
    if len(lines) > most_lines:
        lines[most_lines - 1 :] = [" ".join(lines[most_lines - 1 :])]
    else:
        lines = _evened(lines, size, bold)
    step, half = round(size * LEADING), _half_height(size)
    block = Image.new("L", (room + 2, step * (len(lines) - 1) + 2 * half))
    for row, line in enumerate(lines):
        block.paste(255, (0, row * step), _narrowed(line, size, room, bold))
    return block


def _wrapped(sentences: str, size: int, room: int, bold: bool) -> list[str]:
    first, *others = sentences.split(" ")
    lines = [first]
    for word in others:
        if _length(f"{lines[-1]} {word}", size, bold) <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _evened(lines: list[str], size: int, bold: bool) -> list[str]:
    """Wrap the same number of lines again, as narrow as they can be."""
    widest = max(_length(line, size, bold) for line in lines)
    narrower = _wrapped(" ".join(lines), size, ceil(widest) - 1, bold)
    if narrower == lines or len(narrower) > len(lines):
        return lines
    return _evened(narrower, size, bold)


def squeezed(line: str, size: int, room: int, bold: bool = True) -> Image.Image:
    """Return a mask of one line that is narrowed to fit, so that a short label keeps its height."""
    mask = letters(line, size, bold)
    return mask.resize((min(mask.width, room), mask.height), Image.Resampling.LANCZOS)


def letters(line: str, size: int, bold: bool = True) -> Image.Image:
    """Return a mask of one line, whose middle is the middle of a capital letter."""
    half = _half_height(size)
    mask = Image.new("L", (ceil(_length(line, size, bold)) + 2, 2 * half))
    with _faces:
        baseline = (1, half + round(size * CAP_HEIGHT / 2))
        ImageDraw.Draw(mask).text(baseline, line, 255, _font(size, bold), anchor="ls")
    return mask


def _half_height(size: int) -> int:
    return ceil(size * 0.66)


def _shrunk(size: int, length: float, room: int) -> int:
    if length <= room:
        return size
    # Hinting can leave a smaller size a little wider than its share.
    return max(int(size * room / length * 0.97), round(size * SMALLEST_SHARE))


@lru_cache(maxsize=256)
def _length(line: str, size: int, bold: bool) -> float:
    with _faces:
        return _font(size, bold).getlength(line)


@lru_cache(maxsize=8)
def _font(size: int, bold: bool) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(BOLD if bold else REGULAR, size)
