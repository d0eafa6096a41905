"""Mark on the board the moves that a panel's buttons offer."""

from collections import defaultdict
from collections.abc import Container
from functools import cache, lru_cache
from math import dist, hypot

from bot.engine.tokken.board import NEST, PAWNS, Board, Pawn, Place, Position, colour_of, label
from bot.engine.tokken.effects import Backward, Enter, Forward, Split, Swap
from bot.engine.tokken.moves import Leg, passes_gate
from bot.render.canvas import Canvas, Point, Sprite
from bot.render.lettering import squeezed
from bot.render.palette import INK, RED, WHITE, Colour
from bot.render.shapes import arrowhead, disc, lay, paint, pile, rounded, with_shadow
from bot.render.tokken.geometry import heading, shifted
from bot.render.tokken.layout import Layout
from bot.render.tokken.pawns import ROUND_AGAIN, shield_ring
from bot.render.tokken.pieces import PAWN, SEAT_COLOURS
from bot.render.tokken.trail import cross

SWAP = "⇄"
LINE = 28
DODGE = 22
MOST_LABELS = 13


def draw_rings(
    canvas: Canvas, layout: Layout, position: Position, marks: tuple[Leg, ...], safe: set[Pawn]
) -> None:
    """Ring the pawns that can move, and the squares where they land. Call it before the pawns."""
    for square, colour in _target_colours(layout.board, marks).items():
        standing = layout.board.pawn_on(position, square)
        ring = shield_ring(colour) if standing in safe else _ring(colour)
        canvas.stamp(_spot(colour) if standing is None else ring, layout.square(square))
    for pawn, origin in dict.fromkeys((mark.pawn, mark.origin) for mark in marks):
        canvas.stamp(
            shield_ring(WHITE) if pawn in safe else _ring(WHITE), layout.spot(pawn, origin)
        )


def draw_sweeps(canvas: Canvas, layout: Layout, marks: tuple[Leg, ...]) -> None:
    """Put a red cross on each pawn that a sweep would capture. Call it after the pawns."""
    sweeps = (m for m in marks if isinstance(m.effect, Forward | Split) and m.effect.sweeps)
    for square in dict.fromkeys(capture.square for mark in sweeps for capture in mark.captures):
        canvas.stamp(cross(RED), layout.outer_corner(square, 1))


def draw_labels(canvas: Canvas, layout: Layout, position: Position, marks: tuple[Leg, ...]) -> None:
    """Label each target in its square, or on a tag if that is taken. Call it after the pawns."""
    tagged = {}
    colours = _target_colours(layout.board, marks)
    for place, (first, *others) in labels(layout.board, marks).items():
        if layout.board.pawn_on(position, place) is not None:
            tagged[place] = _tag((first, *others))
            continue
        canvas.stamp(_target(first, colours[place]), layout.square(place))
        if others:
            tagged[place] = _tag(tuple(others))
    _draw_tags(canvas, layout, tagged)


def _draw_tags(canvas: Canvas, layout: Layout, tags: dict[Place, Sprite]) -> None:
    """Draw each tag beside its square, with a pointer to it."""
    for place, tag in tags.items():
        at, (x, y) = layout.square(place), _aside(layout, place)
        # The longer of the two reaches the tag's edge, so a diagonal reaches its corner.
        x, y = (along / max(abs(x), abs(y)) for along in (x, y))
        length = hypot(x, y)
        reach = PAWN / 2 / length
        edge = shifted(shifted(at, (x, y), reach - 4), _dodge(layout, place, tags), DODGE)
        canvas.stamp(tag, shifted(edge, (x * tag.width / 2, y * tag.height / 2)))
        canvas.stamp(_pointer((-x / length, -y / length)), shifted(at, (x, y), reach + 4))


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
    """Return what each target square says: the pawn, or the steps if a pawn has a choice of them.

    When several pawns have very many such choices between them, words would hide the board.
    """
    legs = dict.fromkeys(mark for mark in marks if mark.path)
    swaps = {board.square_of(leg.target): [SWAP] for leg in legs if isinstance(leg.effect, Swap)}
    walks = [leg for leg in legs if not isinstance(leg.effect, Swap)]
    walkers = {leg.pawn for leg in walks}
    # Home or round again is one distance, so among several pawns it is still the name that tells.
    distances = {(leg.pawn, type(leg.effect), len(leg.path)) for leg in walks}
    has_choice = len(distances) > len(walkers) or len(walks) > len(walkers) == 1
    if has_choice and len(walks) > MOST_LABELS and len(walkers) > 1:
        return swaps
    lines: dict[Place, list[str]] = defaultdict(list)
    for leg in walks:
        counts_steps = has_choice and not isinstance(leg.effect, Enter)
        said = _steps(board, leg) if counts_steps else label(leg.pawn)
        if said not in lines[square := board.square_of(leg.target)]:
            lines[square].append(said)
    return {place: [*lines[place], *swaps.get(place, ())] for place in (*lines, *swaps)}


def _steps(board: Board, leg: Leg) -> str:
    """Return a leg's steps, with a sign that tells them from the squares' own numbers."""
    if isinstance(leg.effect, Backward):
        return f"−{len(leg.path)}"
    return f"{ROUND_AGAIN if passes_gate(board, leg) else '+'}{len(leg.path)}"


def _target_colours(board: Board, marks: tuple[Leg, ...]) -> dict[Place, Colour]:
    return {
        board.square_of(mark.target): SEAT_COLOURS[colour_of(mark.pawn)]
        for mark in marks
        if mark.target != NEST
    }


def _aside(layout: Layout, place: Place) -> Point:
    """Return the direction from a square to bare wood, where a tag hides no pawn."""
    board = layout.board
    if board.is_home(place):
        x, y = layout.inward((place - board.track) // PAWNS)
        return y, -x
    before, after = (layout.square((place + step) % board.track) for step in (-1, 1))
    x, y = heading(before, after)
    is_gate = place in map(board.gate, range(board.seats))
    return (x - y, x + y) if is_gate else (-y, x)


@cache
def _ring(colour: Colour) -> Sprite:
    return Sprite(pile(paint(disc(PAWN + 18), INK), paint(disc(PAWN + 12, 5), colour)))


@cache
def _spot(colour: Colour) -> Sprite:
    return Sprite(pile(paint(disc(44), INK), paint(disc(40, 7), colour)))


@lru_cache(maxsize=128)
def _target(line: str, colour: Colour) -> Sprite:
    """Return a labelled target, dark and flat so that nobody takes it for a pawn."""
    lettering = squeezed(line, 29, 44)
    rim = paint(disc(PAWN + 4, 5), colour)
    return Sprite(pile(paint(disc(PAWN + 8), INK), rim, paint(lettering, WHITE)))


@lru_cache(maxsize=64)
def _tag(lines: tuple[str, ...]) -> Sprite:
    masks = [squeezed(line, 36 if line == SWAP else 29, 40) for line in lines]
    width = max(mask.width for mask in masks) // 2 * 2 + 10
    tag = paint(rounded((width, LINE * len(lines) + 10), 9), INK)
    for row, mask in enumerate(masks):
        lay(tag, paint(mask, WHITE), (width / 2, 5 + LINE * (row + 0.5)))
    return Sprite(with_shadow(tag, 2))


@lru_cache(maxsize=64)
def _pointer(way: Point) -> Sprite:
    return Sprite(paint(arrowhead(20, way), INK))
