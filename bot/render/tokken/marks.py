"""Mark on the board the moves that a panel's buttons offer."""

from collections import defaultdict
from functools import cache, lru_cache
from math import hypot

from bot.engine.tokken.board import NEST, PAWNS, Place, Position, colour_of, label
from bot.engine.tokken.effects import Backward, Enter, Swap
from bot.engine.tokken.moves import Leg
from bot.render.canvas import Canvas, Point, Sprite
from bot.render.lettering import squeezed
from bot.render.palette import INK, WHITE, Colour
from bot.render.shapes import arrowhead, disc, lay, paint, pile, rounded, with_shadow
from bot.render.tokken.layout import Layout, heading, shifted
from bot.render.tokken.pieces import PAWN, SEAT_COLOURS

SWAP = "⇄"
LINE = 28
MOST_LABELS = 13


def draw_rings(canvas: Canvas, layout: Layout, position: Position, marks: tuple[Leg, ...]) -> None:
    """Ring the pawns that can move, and the squares where they land. Call it before the pawns."""
    for place, pawn in {mark.target: mark.pawn for mark in marks if mark.target != NEST}.items():
        colour = SEAT_COLOURS[colour_of(pawn)]
        canvas.stamp(_ring(colour) if place in position else _spot(colour), layout.square(place))
    for at in dict.fromkeys(layout.spot(mark.pawn, mark.origin) for mark in marks):
        canvas.stamp(_ring(WHITE), at)


def draw_labels(canvas: Canvas, layout: Layout, position: Position, marks: tuple[Leg, ...]) -> None:
    """Label each target in its square, or on a tag if that is taken. Call it after the pawns."""
    tagged = {}
    colours = {mark.target: SEAT_COLOURS[colour_of(mark.pawn)] for mark in marks}
    for place, (first, *others) in labels(marks).items():
        if place in position:
            tagged[place] = _tag((first, *others))
            continue
        canvas.stamp(_target(first, colours[place]), layout.square(place))
        if others:
            tagged[place] = _tag(tuple(others))
    for place, tag in tagged.items():
        at, (x, y) = layout.square(place), _aside(layout, place)
        length = hypot(x, y)
        reach = PAWN / 2 / length
        corner = shifted(at, (x, y), reach - 4)
        canvas.stamp(tag, shifted(corner, (x * tag.width / 2, y * tag.height / 2)))
        canvas.stamp(_pointer((-x / length, -y / length)), shifted(at, (x, y), reach + 4))


def labels(marks: tuple[Leg, ...]) -> dict[Place, list[str]]:
    """Return what each target says: the pawn, or the steps if a pawn has several targets.

    When several pawns have very many between them, words would hide the board.
    """
    legs = dict.fromkeys(mark for mark in marks if mark.path)
    swaps = {leg.target: [SWAP] for leg in legs if isinstance(leg.effect, Swap)}
    walks = [leg for leg in legs if not isinstance(leg.effect, Swap)]
    walkers = {leg.pawn for leg in walks}
    has_choice = len(walks) > len(walkers)
    if len(walks) > MOST_LABELS and len(walkers) > 1:
        return swaps
    lines: dict[Place, list[str]] = defaultdict(list)
    for leg in walks:
        # The sign tells steps from the squares' own numbers.
        sign = "−" if isinstance(leg.effect, Backward) else "+"
        counts_steps = has_choice and not isinstance(leg.effect, Enter)
        said = f"{sign}{len(leg.path)}" if counts_steps else label(leg.pawn)
        if said not in lines[leg.target]:
            lines[leg.target].append(said)
    return {place: [*lines[place], *swaps.get(place, ())] for place in (*lines, *swaps)}


def _aside(layout: Layout, place: Place) -> Point:
    """Return the direction from a square to bare wood, where a tag hides no pawn."""
    board = layout.board
    if board.is_home(place):
        x, y = layout.inward((place - board.track) // PAWNS)
        return y, -x
    before, after = (layout.square((place + step) % board.track) for step in (-1, 1))
    x, y = heading(before, after)
    if not (x and y):
        x, y = x / 2, y / 2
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


@cache
def _pointer(way: Point) -> Sprite:
    return Sprite(paint(arrowhead(20, way), INK))
