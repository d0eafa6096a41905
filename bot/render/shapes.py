"""Make smooth masks, and colour and combine them into RGBA images."""

from collections.abc import Iterator, Sequence
from math import cos, pi, sin

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter

from bot.render.canvas import Point, Size
from bot.render.palette import BLACK, Colour

SUPERSAMPLING = 4


class SmoothMask:
    """Draws large and then reduces, which softens the edges."""

    def __init__(self, size: Size, scale: int = SUPERSAMPLING) -> None:
        self._scale = scale
        self._image = Image.new("L", (size[0] * scale, size[1] * scale))
        self._draw = ImageDraw.Draw(self._image)

    def polygon(self, points: Sequence[Point]) -> "SmoothMask":
        self._draw.polygon(self._scaled(points), fill=255)
        return self

    def line(self, points: Sequence[Point], width: float, erase: bool = False) -> "SmoothMask":
        """Draw a line with round ends and corners."""
        scaled, thickness = self._scaled(points), round(width * self._scale)
        fill = 0 if erase else 255
        self._draw.line(scaled, fill=fill, width=thickness)
        for point in scaled:
            self._draw.circle(point, (thickness - 1) / 2, fill=fill)
        return self

    def mask(self) -> Image.Image:
        return self._image.reduce(self._scale)

    def _scaled(self, points: Sequence[Point]) -> list[Point]:
        return [(x * self._scale, y * self._scale) for x, y in points]


def mask_of(cover: NDArray[np.floating]) -> Image.Image:
    return Image.fromarray((cover.clip(0, 1) * 255 + 0.5).astype(np.uint8))


def stepped(mask: Image.Image, steps: int) -> Image.Image:
    """Return a mask with only that many steps of opacity, so that it compresses better."""
    return mask.point(lambda cover: round(cover * steps / 255) * 255 // steps)


def rounded(size: Size, radius: float, outline: float | None = None) -> Image.Image:
    """Return the mask of a box with round corners: filled, or only a band inside its edge."""
    x, y = (np.abs(np.arange(side, dtype=np.float32) - (side - 1) / 2) - side / 2 for side in size)
    across, down = x + radius, y[:, None] + radius
    outside = np.hypot(across.clip(0), down.clip(0)) + np.maximum(across, down).clip(None, 0)
    depth = radius - outside + 0.5
    return mask_of(depth if outline is None else np.minimum(depth, outline + 1 - depth))


def disc(diameter: int, outline: float | None = None) -> Image.Image:
    return rounded((diameter, diameter), diameter / 2, outline)


def star(diameter: int, points: int, waist: float) -> Image.Image:
    middle = diameter / 2
    corners = [
        (middle + reach * sin(step * pi / points), middle - reach * cos(step * pi / points))
        for step, reach in enumerate((middle, middle * waist) * points)
    ]
    return SmoothMask((diameter, diameter)).polygon(corners).mask()


def arrowhead(side: int, heading: Point) -> Image.Image:
    """Return the mask of an arrowhead that points along a unit vector."""
    x, y = heading
    corners = [
        (side * (0.5 + ahead * x - aside * y), side * (0.5 + ahead * y + aside * x))
        for ahead, aside in ((0.48, 0.0), (-0.38, 0.46), (-0.18, 0.0), (-0.38, -0.46))
    ]
    return SmoothMask((side, side)).polygon(corners).mask()


def bezier(start: Point, pull: Point, push: Point, end: Point, steps: int = 12) -> Iterator[Point]:
    for step in range(steps + 1):
        t = step / steps
        a, b, c, d = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
        yield (
            a * start[0] + b * pull[0] + c * push[0] + d * end[0],
            a * start[1] + b * pull[1] + c * push[1] + d * end[1],
        )


def paint(mask: Image.Image, colour: Colour, opacity: float = 1) -> Image.Image:
    """Return an image of one colour in the shape of a mask."""
    image = Image.new("RGBA", mask.size, colour)
    image.putalpha(mask if opacity == 1 else mask.point(lambda cover: round(cover * opacity)))
    return image


def lay(under: Image.Image, over: Image.Image, at: Point) -> None:
    """Draw `over` into `under`, centred on a point."""
    under.alpha_composite(over, (round(at[0] - over.width / 2), round(at[1] - over.height / 2)))


def pile(*layers: Image.Image) -> Image.Image:
    """Return the layers centred on each other, with the first at the bottom."""
    width, height = max(layer.width for layer in layers), max(layer.height for layer in layers)
    image = Image.new("RGBA", (width, height))
    for layer in layers:
        lay(image, layer, (width / 2, height / 2))
    return image


def with_shadow(image: Image.Image, height: int, opacity: float = 0.55) -> Image.Image:
    """Add the shadow of something that high, lit from the top left. The centre stays in place."""
    margin = 3 * height
    cast = Image.new("L", (image.width + 2 * margin, image.height + 2 * margin))
    cast.paste(image.getchannel("A"), (margin + height // 2, margin + height))
    shadowed = paint(cast.filter(ImageFilter.GaussianBlur(height * 0.8)), BLACK, opacity)
    shadowed.alpha_composite(image, (margin, margin))
    return shadowed
