"""Draw the frame and the headline that every result picture has."""

from functools import cache

from bot.render.canvas import Canvas, Sprite
from bot.render.gloss import dome
from bot.render.lettering import shortened, words
from bot.render.palette import BURNT, CREAM, PALE, WHITE, YELLOW, mix
from bot.render.shapes import disc, paint, pile, rounded, star, with_shadow
from bot.render.wood import WALNUT, maple_board, slab

WIDTH = 960
HEIGHT = 200
LEFT_TO_RIGHT = "\u200e"
"""Keeps a sentence that opens with an Arabic or Hebrew name from turning round."""


def frame(height: int) -> Canvas:
    """Return an empty result picture: a maple board under a walnut banner."""
    canvas = maple_board((WIDTH, height), 31)
    sign = with_shadow(slab(rounded((WIDTH - 72, 152), 18), WALNUT, 32), 3)
    canvas.stamp(sign, (WIDTH / 2, 112))
    return canvas


def announce(canvas: Canvas, headline: str, detail: str, is_won: bool) -> None:
    """Write a headline and a line of detail on the banner, between medals if someone won."""
    room = 676 if is_won else 840
    canvas.stamp(words(LEFT_TO_RIGHT + headline, 54, CREAM, room), (WIDTH / 2, 88))
    canvas.stamp(words(LEFT_TO_RIGHT + detail, 31, PALE, room, False), (WIDTH / 2, 148))
    if is_won:
        for x in (90, WIDTH - 90):
            canvas.stamp(medal(88), (x, 112))


def mention(name: str, among: int = 1) -> str:
    """Shorten a name to leave room for the sentence around it, and for the other names."""
    return shortened(name, 26, 240 if among < 3 else 200)


@cache
def medal(diameter: int) -> Sprite:
    face = diameter * 38 // 100 * 2
    layers = [
        paint(star(diameter, 16, 0.84), mix(YELLOW, BURNT, 0.2)),
        dome(face, YELLOW),
        paint(disc(face - 6, 1), WHITE, 0.6),
        paint(star(face - 14, 5, 0.45), BURNT),
    ]
    return Sprite(with_shadow(pile(*layers), 3))
