"""Draw the pawns where they stand, and show how each one stands on its start square.

The viewer's own pawns are large, glossy and ringed, and the others small and flat.
A safe pawn has the shape of a shield. Where the board tells them apart, a pawn that has come back
to its start square wears a round arrow, and one that has just come out, unless safe, a star.
"""

from functools import cache

from PIL import Image

from bot.engine.tokken.board import NEST, Pawn, colour_of, label
from bot.engine.tokken.view import View
from bot.render.canvas import Canvas, Sprite
from bot.render.lettering import letters, squeezed
from bot.render.palette import INK, WHITE, YELLOW, ink_on
from bot.render.shapes import SmoothMask, bezier, disc, paint, pile, star, stepped
from bot.render.tokken.arrows import edge_of
from bot.render.tokken.content import ROUND_AGAIN
from bot.render.tokken.layout import Layout
from bot.render.tokken.pieces import SEAT_COLOURS, SMALL_PAWN, pawn_sprite

BADGE = 30
HALO = 74


def own_pawns(view: View) -> set[Pawn]:
    """Return the viewer's pawns, with those of a partner for whom the viewer now plays."""
    if view.seat is None:
        return set()
    seats = {view.seat, view.referee.plays_for(view.position, view.seat)}
    return {pawn for pawn in range(len(view.position)) if colour_of(pawn) in seats}


def draw_halos(canvas: Canvas, layout: Layout, view: View) -> None:
    """Ring the viewer's pawns that are out. Call it before the pawns, so that it hides no name."""
    for pawn in sorted(own_pawns(view)):
        if (place := view.position[pawn]) != NEST:
            is_safe = view.referee.walking.is_safe(view.position, pawn)
            canvas.stamp(_halo(is_safe), layout.square(place))


def draw_pawns(canvas: Canvas, layout: Layout, view: View) -> None:
    board, position, own = layout.board, view.position, own_pawns(view)
    walking = view.referee.walking
    safe = {pawn for pawn in range(len(position)) if walking.is_safe(position, pawn)}
    for pawn, place in enumerate(position):
        is_large = pawn in own and pawn not in safe
        sprite = pawn_sprite(pawn) if is_large else _flat_pawn(pawn, pawn in safe)
        canvas.stamp(sprite, layout.spot(pawn, place))
    if not board.design.tells_fresh:
        return
    for pawn, place in enumerate(position):
        if place == board.start(colour_of(pawn)):
            canvas.stamp(_returned_badge(), layout.outer_corner(place, -1))
        elif place == board.entry(colour_of(pawn)) and pawn not in safe:
            canvas.stamp(_fresh_badge(), layout.outer_corner(place, -1))


@cache
def _halo(is_safe: bool) -> Sprite:
    shape = _shield if is_safe else disc
    return Sprite(pile(paint(stepped(shape(HALO), 2), INK), paint(shape(HALO - 16), WHITE)))


@cache
def _flat_pawn(pawn: Pawn, is_safe: bool) -> Sprite:
    colour = SEAT_COLOURS[colour_of(pawn)]
    shape, width = (_shield, SMALL_PAWN + 4) if is_safe else (disc, SMALL_PAWN)
    edge, field = (stepped(shape(side), 2) for side in (width, width - 4))
    name = paint(stepped(squeezed(label(pawn), 27, 36), 2), ink_on(colour))
    return Sprite(pile(paint(edge, edge_of(colour)), paint(field, colour), name))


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
