"""Draw the board as one seat sees it."""

from functools import cache, lru_cache

from bot.engine.tokken.cards import Card, Rank
from bot.engine.tokken.moves import Leg
from bot.engine.tokken.view import View
from bot.i18n import Text
from bot.render.canvas import Size, Sprite
from bot.render.lettering import letters, squeezed
from bot.render.palette import PURPLE, WHITE
from bot.render.shapes import disc, lay, paint, pile, with_shadow
from bot.render.tokken import empty_board, trail
from bot.render.tokken.cards import back, face
from bot.render.tokken.layout import Layout
from bot.render.tokken.marks import draw_labels, draw_rings, draw_sweeps
from bot.render.tokken.pawns import draw_pawns, safe_pawns
from bot.render.tokken.plates import draw_dealer, draw_plates


def board(view: View, names: tuple[str, ...], text: Text, marks: tuple[Leg, ...] = ()) -> bytes:
    """Draw the position, the trails of the last round, and the `marks` of moves on offer."""
    layout = Layout(view.variant.board, view.seat or 0)
    canvas = empty_board.painted(layout).copy()
    draw_plates(canvas, layout, view, names, text)
    moves = trail.last_round(view)
    last, safe = moves[0] if moves else None, safe_pawns(view)
    # Among marks, a white ring means a pawn that can move.
    if last and not marks:
        trail.draw_halos(canvas, layout, last, safe)
    trail.draw_bursts(canvas, layout, moves)
    trail.draw_trails(canvas, layout, moves)
    draw_dealer(canvas, layout, view.dealer, text)
    draw_rings(canvas, layout, view.position, marks, safe)
    size = layout.geometry.card_size
    canvas.stamp(_played(last.card, last.rank, size, text) if last else stock(size), layout.card)
    draw_pawns(canvas, layout, view)
    trail.draw_crosses(canvas, layout, view.position, moves)
    draw_labels(canvas, layout, view.position, marks)
    draw_sweeps(canvas, layout, marks)
    return canvas.png()


@lru_cache(maxsize=192)
def _played(card: Card, rank: Rank, size: Size, text: Text) -> Sprite:
    """Return the last card played. A joker also shows the card that it stood for."""
    image = face(card, size, text)
    if rank is not card.rank:
        letter = squeezed(text("card-letter", rank=rank.value), 32, 36)
        badge = pile(paint(disc(52), WHITE), paint(disc(46), PURPLE), paint(letter, WHITE))
        lay(image, badge, (size[0] - 28, size[1] - 28))
    return Sprite(with_shadow(image, 4))


@cache
def stock(size: Size) -> Sprite:
    """Return the card that lies face down until one is played."""
    return Sprite(with_shadow(pile(back(size), paint(letters("⇄", size[0] * 3 // 5), WHITE)), 4))
