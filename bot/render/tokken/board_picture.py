"""Draw the board as one seat sees it."""

from functools import lru_cache

from bot.engine.tokken.board import Place
from bot.engine.tokken.cards import Card, Rank
from bot.engine.tokken.moves import Leg
from bot.engine.tokken.view import View
from bot.i18n import Text
from bot.render.canvas import Sprite
from bot.render.lettering import squeezed
from bot.render.palette import PURPLE, WHITE
from bot.render.shapes import disc, lay, paint, pile
from bot.render.tokken import empty_board, trail
from bot.render.tokken.cards import face
from bot.render.tokken.content import last_round
from bot.render.tokken.layout import Layout
from bot.render.tokken.marks import draw_paths, draw_tags, draw_tiles
from bot.render.tokken.pawns import draw_halos, draw_pawns, own_pawns
from bot.render.tokken.plates import draw_plates

CARD = (80, 104)


def board(view: View, names: tuple[str, ...], text: Text, marks: tuple[Leg, ...] = ()) -> bytes:
    """Draw the position, the trails of the last round, and the `marks` of moves on offer."""
    layout = Layout(view.variant.board, view.seat or 0)
    canvas = empty_board.painted(layout).copy()
    draw_plates(canvas, layout, view, names, text)
    played, own = last_round(view), own_pawns(view)
    # A card that is still being played has moved nothing yet.
    moves = [move.legs for move in played if move.legs]
    draw_paths(canvas, layout, marks)
    trail.draw_trails(canvas, layout, moves, own, _landmarks(layout, view))
    if played:
        canvas.stamp(_played(played[0].card, played[0].rank, text), layout.card)
    draw_halos(canvas, layout, view)
    draw_tiles(canvas, layout, view, marks)
    draw_pawns(canvas, layout, view)
    trail.draw_captures(canvas, layout, moves)
    draw_tags(canvas, layout, view.position, marks)
    return canvas.png()


def _landmarks(layout: Layout, view: View) -> list[Place]:
    """Return the squares that the viewer counts from: their gate, and the next for each pawn."""
    board = layout.board
    places = (view.position[pawn] for pawn in own_pawns(view))
    ahead = ((board.square_of(at) + 1) % board.track for at in places if board.is_on_track(at))
    return [board.gate(layout.bottom), *ahead]


@lru_cache(maxsize=192)
def _played(card: Card, rank: Rank, text: Text) -> Sprite:
    """Return the last card played. A joker also shows the card that it stood for."""
    image = face(card, CARD, text)
    if rank is not card.rank:
        letter = squeezed(text("card-letter", rank=rank.value), 32, 36)
        badge = pile(paint(disc(46), WHITE), paint(disc(42), PURPLE), paint(letter, WHITE))
        lay(image, badge, (CARD[0] - 24, CARD[1] - 24))
    return Sprite(image)
