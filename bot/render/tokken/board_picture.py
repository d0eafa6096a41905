"""Draw the board as one seat sees it."""

from functools import cache, lru_cache

from bot.engine.tokken.cards import Card, Rank
from bot.engine.tokken.events import Played
from bot.engine.tokken.moves import Leg
from bot.engine.tokken.view import View
from bot.i18n import Text
from bot.render.canvas import Size, Sprite
from bot.render.lettering import letters, squeezed
from bot.render.palette import PURPLE, WHITE
from bot.render.shapes import disc, lay, paint, pile, with_shadow
from bot.render.tokken import empty_board
from bot.render.tokken.cards import back, face
from bot.render.tokken.layout import MIDDLE, Layout
from bot.render.tokken.marks import draw_labels, draw_rings
from bot.render.tokken.pieces import pawn_sprite
from bot.render.tokken.plates import draw_plates
from bot.render.tokken.trail import draw_trail


def board(view: View, names: tuple[str, ...], text: Text, marks: tuple[Leg, ...] = ()) -> bytes:
    """Draw the position with the last move's trail, or with the `marks` of moves on offer."""
    layout = Layout(view.variant.board, view.seat or 0)
    canvas = empty_board.painted(layout).copy()
    draw_plates(canvas, layout, view, names, text)
    last = next((event for event in reversed(view.events) if isinstance(event, Played)), None)
    if last and not marks:
        draw_trail(canvas, layout, last)
    draw_rings(canvas, layout, view.position, marks)
    size = layout.card_size
    canvas.stamp(_played(last.card, last.rank, size, text) if last else _stock(size), MIDDLE)
    for pawn, place in enumerate(view.position):
        canvas.stamp(pawn_sprite(pawn), layout.spot(pawn, place))
    draw_labels(canvas, layout, view.position, marks)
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
def _stock(size: Size) -> Sprite:
    return Sprite(with_shadow(pile(back(size), paint(letters("⇄", size[0] * 3 // 5), WHITE)), 4))
