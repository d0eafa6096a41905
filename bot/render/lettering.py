"""Words, fitted to the room that they have."""

from functools import lru_cache
from math import ceil
from threading import Lock

from PIL import Image, ImageDraw, ImageFont

from bot.render.canvas import Sprite
from bot.render.palette import Colour
from bot.render.shapes import paint
from bot.resources import asset

BOLD = asset("fonts", "DejaVuSans-Bold.ttf")
REGULAR = asset("fonts", "DejaVuSans.ttf")

SMALLEST_SHARE = 0.78
"""How far a line shrinks before it is cut short."""
CAP_HEIGHT = 0.73
LEADING = 1.2

# A FreeType face serves one thread at a time.
_faces = Lock()


@lru_cache(maxsize=768)
def words(line: str, size: int, colour: Colour, room: int, bold: bool = True) -> Sprite:
    """One line, no wider than `room`."""
    return Sprite(paint(fitted(line, size, room, bold), colour))


def fitted(line: str, size: int, room: int, bold: bool = True) -> Image.Image:
    """The line shrinks a little to fit, and is then cut short with an ellipsis."""
    length = _length(line, size, bold)
    if length > room:
        size = max(int(size * room / length), round(size * SMALLEST_SHARE))
        line = _cut(line, size, room, bold)
    return letters(line, size, bold)


def paragraph(sentence: str, size: int, room: int, most_lines: int = 2) -> Image.Image:
    """A mask of lines set from the left, as large as will fit."""
    for smaller in range(size, round(size * SMALLEST_SHARE) - 1, -1):
        lines = _wrap(sentence, smaller, room)
        if len(lines) <= most_lines:
            break
    lines[most_lines - 1 :] = [" ".join(lines[most_lines - 1 :])]
    masks = [fitted(line, smaller, room, bold=False) for line in lines if line]
    step = round(smaller * LEADING)
    block = Image.new("L", (room, step * (len(masks) - 1) + 2 * _half_height(smaller)))
    for row, mask in enumerate(masks):
        block.paste(255, (0, row * step + _half_height(smaller) - mask.height // 2), mask)
    return block


def squeezed(line: str, size: int, room: int) -> Image.Image:
    """Narrowed to fit, so that a short label keeps its height."""
    mask = letters(line, size)
    return mask.resize((min(mask.width, room), mask.height), Image.Resampling.LANCZOS)


def letters(line: str, size: int, bold: bool = True) -> Image.Image:
    """A mask whose middle is the middle of a capital letter."""
    half = _half_height(size)
    mask = Image.new("L", (ceil(_length(line, size, bold)) + 2, 2 * half))
    with _faces:
        baseline = (1, half + round(size * CAP_HEIGHT / 2))
        ImageDraw.Draw(mask).text(baseline, line, 255, _font(size, bold), anchor="ls")
    return mask


def _half_height(size: int) -> int:
    return ceil(size * 0.66)


def _cut(line: str, size: int, room: int, bold: bool) -> str:
    length = _length(line, size, bold)
    if length <= room:
        return line
    kept = min(int(len(line) * room / length) + 1, len(line) - 1)
    while kept and _length(f"{line[:kept].rstrip()}…", size, bold) > room:
        kept -= 1
    return f"{line[:kept].rstrip()}…"


def _wrap(sentence: str, size: int, room: int) -> list[str]:
    first, *others = sentence.split(" ")
    lines = [first]
    for word in others:
        if _length(f"{lines[-1]} {word}", size, bold=False) <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _length(line: str, size: int, bold: bool) -> float:
    with _faces:
        return _font(size, bold).getlength(line)


@lru_cache(maxsize=48)
def _font(size: int, bold: bool) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(BOLD if bold else REGULAR, size)
