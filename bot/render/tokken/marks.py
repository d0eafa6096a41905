"""Mark on the board the moves that a panel's buttons offer.

All that is on offer is white and square, and so like no pawn: a lit path, and a tile at its end.
"""

from collections import defaultdict
from collections.abc import Container
from functools import cache, lru_cache
from itertools import pairwise
from math import dist, hypot

from PIL import Image

from bot.engine.tokken.board import Board, Place, Position
from bot.engine.tokken.effects import Backward, Enter, Swap
from bot.engine.tokken.moves import Leg, passes_gate
from bot.engine.tokken.view import View
from bot.render.canvas import Canvas, Point, Size, Sprite
from bot.render.lettering import squeezed
from bot.render.palette import INK, WHITE
from bot.render.shapes import lay, paint, pile, rounded, stepped
from bot.render.tokken.arrows import draw_line
from bot.render.tokken.content import ROUND_AGAIN
from bot.render.tokken.empty_board import draw_squares
from bot.render.tokken.geometry import PITCH, heading, shifted
from bot.render.tokken.layout import Layout
from bot.render.tokken.pawns import HALO, own_pawns
from bot.render.tokken.trail import is_walk

SWAP, OUT, SWEPT = "⇄", "★", "✕"
PATH_WIDTH = 28
MAT = 62
LINE = 28
DODGE = 22


def draw_paths(canvas: Canvas, layout: Layout, marks: tuple[Leg, ...]) -> None:
    """Light the way from each pawn to where it can walk. Call it before the trails."""
    walks = [(leg.origin, *leg.path) for leg in marks if is_walk(leg)]
    for step in dict.fromkeys(step for walk in walks for step in pairwise(walk)):
        draw_line(canvas, [*map(layout.square, step)], PATH_WIDTH, WHITE)
    draw_squares(canvas, layout, dict.fromkeys(place for walk in walks for place in walk))


def draw_tiles(canvas: Canvas, layout: Layout, view: View, marks: tuple[Leg, ...]) -> None:
    """Put a tile on each target, and under each pawn to pick. Call it before the pawns."""
    board, own, said = layout.board, own_pawns(view), labels(layout.board, marks)
    picks = (board.square_of(leg.origin) for leg in marks if not leg.path)
    standing = {place: board.pawn_on(view.position, place) for place in (*picks, *said)}
    for place, pawn in standing.items():
        if pawn is not None:
            canvas.stamp(_mat(pawn in own), layout.square(place))
    for place, (first, *_) in said.items():
        if standing[place] is None:
            canvas.stamp(_tile(first), layout.square(place))


def draw_tags(canvas: Canvas, layout: Layout, position: Position, marks: tuple[Leg, ...]) -> None:
    """Write beside a tile what it has no room for, as it holds a pawn or has several labels."""
    tags = {}
    for place, lines in labels(layout.board, marks).items():
        is_free = layout.board.pawn_on(position, place) is None
        if rest := lines[is_free:]:
            tags[place] = _tag(tuple(rest))
    for place, tag in tags.items():
        at, (x, y) = layout.square(place), layout.aside(place)
        # The longer of the two reaches the tag's edge, so a diagonal reaches its corner.
        x, y = (along / max(abs(x), abs(y)) for along in (x, y))
        edge = shifted(at, (x, y), PITCH / 2 / hypot(x, y))
        edge = shifted(edge, _dodge(layout, place, tags), DODGE)
        canvas.stamp(tag, shifted(edge, (x * tag.width / 2, y * tag.height / 2)))


def _dodge(layout: Layout, place: Place, tagged: Container[Place]) -> Point:
    """Return the direction that takes a tag clear of the tag of an arm's corner next to it."""
    board = layout.board
    for step in () if board.is_home(place) else (-1, 1):
        neighbour = (place + step) % board.track
        (x, y), after = layout.onward((neighbour - 1) % board.track), layout.onward(neighbour)
        if neighbour in tagged and dist((-y, x), after) < 0.1:
            return heading(layout.square(neighbour), layout.square(place))
    return 0, 0


def labels(board: Board, marks: tuple[Leg, ...]) -> dict[Place, list[str]]:
    """Return what each target says, and a cross for each pawn that would be captured in passing."""
    lines: dict[Place, dict[str, None]] = defaultdict(dict)
    for leg in (mark for mark in marks if mark.path):
        target = board.square_of(leg.target)
        lines[target][_sign(board, leg)] = None
        for square in (board.square_of(capture.square) for capture in leg.captures):
            if square != target:
                lines[square][SWEPT] = None
    return {place: list(said) for place, said in lines.items()}


def _sign(board: Board, leg: Leg) -> str:
    """Return what a leg does. Steps have a sign that tells them from the squares' own numbers."""
    if isinstance(leg.effect, Enter | Swap):
        return OUT if isinstance(leg.effect, Enter) else SWAP
    if isinstance(leg.effect, Backward):
        return f"−{len(leg.path)}"
    return f"{ROUND_AGAIN if passes_gate(board, leg) else '+'}{len(leg.path)}"


def _box(size: Size, border: int = 2) -> Image.Image:
    return pile(paint(rounded(size, 0), WHITE), paint(rounded(size, 0, border), INK))


@cache
def _mat(is_own: bool) -> Sprite:
    """Return the tile under a pawn. Under the viewer's own, it is as bold as the ring it covers."""
    return Sprite(_box((HALO, HALO), 6) if is_own else _box((MAT, MAT)))


@lru_cache(maxsize=64)
def _tile(line: str) -> Sprite:
    lettering = stepped(squeezed(line, 44 if line == OUT else 32, PITCH - 8), 2)
    return Sprite(pile(_box((PITCH, PITCH)), paint(lettering, INK)))


@lru_cache(maxsize=64)
def _tag(lines: tuple[str, ...]) -> Sprite:
    masks = [stepped(squeezed(line, 36 if len(line) == 1 else 29, 42), 2) for line in lines]
    width = max(mask.width for mask in masks) // 2 * 2 + 10
    tag = _box((width, LINE * len(lines) + 12))
    for row, mask in enumerate(masks):
        lay(tag, paint(mask, INK), (width / 2, 6 + LINE * (row + 0.5)))
    return Sprite(tag)
