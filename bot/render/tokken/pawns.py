"""Draw the pawns where they stand, and show how each one stands on its start square.

A safe pawn has the shape of a shield. Where the board tells them apart, a pawn that has come back
to its start square wears a round arrow, and one that has just come out, unless safe, a star.
"""

from functools import cache

from PIL import Image

from bot.engine.tokken.board import Pawn, colour_of, label
from bot.engine.tokken.view import View
from bot.render.canvas import Canvas, Sprite
from bot.render.gloss import dome
from bot.render.lettering import letters, squeezed
from bot.render.palette import INK, WHITE, YELLOW, Colour, ink_on
from bot.render.shapes import SmoothMask, bezier, disc, lay, paint, pile, star, stepped, with_shadow
from bot.render.tokken.layout import Layout
from bot.render.tokken.pieces import PAWN, SEAT_COLOURS, pawn_sprite

ROUND_AGAIN = "↻"
BADGE = 36


def draw_pawns(canvas: Canvas, layout: Layout, view: View) -> None:
    board, safe = layout.board, safe_pawns(view)
    for pawn, place in enumerate(view.position):
        sprite = _safe_pawn(pawn) if pawn in safe else pawn_sprite(pawn)
        canvas.stamp(sprite, layout.spot(pawn, place))
    if not board.design.tells_fresh:
        return
    for pawn, place in enumerate(view.position):
        if place == board.start(colour_of(pawn)):
            canvas.stamp(_returned_badge(), layout.outer_corner(place, -1))
        elif place == board.entry(colour_of(pawn)) and pawn not in safe:
            canvas.stamp(_fresh_badge(), layout.outer_corner(place, -1))


def safe_pawns(view: View) -> set[Pawn]:
    walking, position = view.referee.walking, view.position
    return {pawn for pawn in range(len(position)) if walking.is_safe(position, pawn)}


@cache
def shield_ring(colour: Colour) -> Sprite:
    """Return what a safe pawn has in place of a ring around it."""
    return Sprite(pile(paint(_shield(PAWN + 20), INK), paint(_shield(PAWN + 15), colour)))


@cache
def _safe_pawn(pawn: Pawn) -> Sprite:
    colour, field = SEAT_COLOURS[colour_of(pawn)], _shield(PAWN - 6)
    gloss = Image.new("RGBA", field.size)
    lay(gloss, dome(PAWN + 24, colour), (field.width / 2, field.height / 2))
    gloss.putalpha(field)
    image = pile(paint(_shield(PAWN + 4), INK), paint(_shield(PAWN - 2), WHITE), gloss)
    name = paint(stepped(squeezed(label(pawn), 30, 42), 2), ink_on(colour))
    lay(image, name, (image.width / 2, image.height / 2 - 3))
    return Sprite(with_shadow(image, 3))


def _shield(width: int) -> Image.Image:
    """Return the mask of a shield, which is a little higher than wide."""
    size = (width + width % 2, round(width * 0.6) * 2)
    right = [
        *bezier((0, 0), (0.15, 0.08), (0.3, 0.11), (0.5, 0.11)),
        *bezier((0.5, 0.45), (0.5, 0.75), (0.25, 0.9), (0, 1)),
    ]
    outline = [*right, *((-x, y) for x, y in reversed(right))]
    points = [(size[0] / 2 + x * width, y * size[1]) for x, y in outline]
    return SmoothMask(size).polygon(points).mask()


@cache
def _fresh_badge() -> Sprite:
    sign = paint(star(BADGE - 6, 5, 0.45), YELLOW)
    return Sprite(pile(paint(disc(BADGE), WHITE), paint(disc(BADGE - 4), INK), sign))


@cache
def _returned_badge() -> Sprite:
    sign = paint(letters(ROUND_AGAIN, BADGE), INK)
    return Sprite(pile(paint(disc(BADGE), INK), paint(disc(BADGE - 4), WHITE), sign))
