"""Moves drawn on the board: the trail of the last one, and the marks of those on offer."""

from collections import Counter, defaultdict
from functools import cache, lru_cache
from itertools import pairwise
from math import dist

from bot.engine.tokken.board import NEST, Board, Pawn, Place, colour_of, label
from bot.engine.tokken.cards import Rank
from bot.engine.tokken.events import Leg, Played
from bot.render.canvas import Canvas, Point, Sprite
from bot.render.lettering import squeezed
from bot.render.palette import INK, RED, WHITE, Colour, ink_on
from bot.render.shapes import arrowhead, disc, paint, pile, rounded, star, with_shadow
from bot.render.tokken.layout import PITCH, Layout, heading, shifted
from bot.render.tokken.pieces import PAWN, SEAT_COLOURS

BACKWARD_STEPS = 4
DOT_PITCH = 20


def draw_trail(canvas: Canvas, layout: Layout, played: Played) -> None:
    """Goes under the pawns."""
    for leg in played.legs:
        colour = SEAT_COLOURS[colour_of(leg.pawn)]
        origin, target = layout.spot(leg.pawn, leg.origin), layout.square(leg.target)
        if played.rank is Rank.JACK or leg.origin == NEST:
            _draw_hop(canvas, origin, target, colour)
        else:
            way = _way(layout.board, leg, is_backward=played.rank is Rank.FOUR)
            _draw_walk(canvas, [origin, *map(layout.square, way)], colour)
        canvas.stamp(_footprint(colour), origin)
    for leg in played.legs:
        canvas.stamp(_halo(), layout.square(leg.target))
        if leg.captured is not None:
            canvas.stamp(_burst(), layout.square(leg.target))
            canvas.stamp(_burst(), layout.nest(leg.captured))


def draw_marks(
    canvas: Canvas, layout: Layout, position: tuple[Place, ...], marks: tuple[Leg, ...]
) -> None:
    """Goes over the pawns."""
    for at in dict.fromkeys(layout.spot(mark.pawn, mark.origin) for mark in marks):
        canvas.stamp(_ring(WHITE), at)
    labels = mark_labels(layout.board, marks)
    colours = {mark.target: SEAT_COLOURS[colour_of(mark.pawn)] for mark in marks}
    for place in labels:
        canvas.stamp(_ring(colours[place]), layout.square(place))
    for place, lines in labels.items():
        at = layout.square(place)
        if place not in position and len(lines) == 1 and " " not in lines[0]:
            canvas.stamp(_target(lines[0]), at)
        else:
            canvas.stamp(_tag(" ".join(lines)), _beside(layout, place))


def mark_labels(board: Board, marks: tuple[Leg, ...]) -> dict[Place, list[str]]:
    """What to write on each target."""
    moves = list(dict.fromkeys(mark[:3] for mark in marks if mark.origin != mark.target))
    journeys = {(origin, target) for _, origin, target in moves}
    choices = Counter(pawn for pawn, _, _ in moves)
    labels: dict[Place, list[str]] = defaultdict(list)
    for pawn, origin, target in moves:
        is_swap = (target, origin) in journeys
        steps = None if is_swap or choices[pawn] == 1 else _steps(board, pawn, origin, target)
        if is_swap:
            line = "⇄"
        elif steps is None:
            line = label(pawn)
        else:
            line = steps if len(choices) == 1 else f"{label(pawn)}:{steps}"
        if line not in labels[target]:
            labels[target].append(line)
    return labels


def _steps(board: Board, pawn: Pawn, origin: Place, target: Place) -> str | None:
    ahead = board.ways[colour_of(pawn)].get(origin, ())
    if target in ahead:
        return str(ahead.index(target) + 1)
    is_back = board.is_on_track(origin) and board.way_back(origin, BACKWARD_STEPS)[-1] == target
    return f"−{BACKWARD_STEPS}" if is_back else None


def _way(board: Board, leg: Leg, is_backward: bool) -> tuple[Place, ...]:
    if is_backward:
        return board.way_back(leg.origin, BACKWARD_STEPS)
    ahead = board.ways[colour_of(leg.pawn)][leg.origin]
    return ahead[: ahead.index(leg.target) + 1]


def _beside(layout: Layout, place: Place) -> Point:
    """Off the track, so that a tag hides no pawn."""
    board, at = layout.board, layout.square(place)
    if board.is_home(place):
        x, y = layout.inward((place - board.track) // 4)
        return shifted(at, (-y, x), PITCH - 6)
    before, after = (layout.square((place + step) % board.track) for step in (-1, 1))
    x, y = heading(before, after)
    if place % 16 == 12:
        return shifted(shifted(at, (-y, x), 22), (x, y), 22)
    return shifted(at, (-y, x), 42 / max(abs(x), abs(y)))


def _draw_walk(canvas: Canvas, path: list[Point], colour: Colour) -> None:
    steps = [(at, heading(at, following)) for at, following in pairwise(path)]
    for width, shade in ((16, INK if colour == WHITE else WHITE), (10, colour)):
        for at, way in steps:
            canvas.stamp(_stroke(bool(way[0]), width, shade), shifted(at, way, PITCH / 2))
    for at, way in steps[1:]:
        canvas.stamp(_step(colour, way), at)


def _draw_hop(canvas: Canvas, origin: Point, target: Point, colour: Colour) -> None:
    """A dotted arc. The two of a swap bow to opposite sides."""
    across, down = target[0] - origin[0], target[1] - origin[1]
    count = max(2, round(dist(origin, target) / DOT_PITCH))
    for step in range(1, count):
        share = step / count
        bow = 0.3 * share * (1 - share)
        at = shifted(shifted(origin, (across, down), share), (-down, across), bow)
        canvas.stamp(_dot(colour), at)


@cache
def _stroke(is_level: bool, width: int, colour: Colour) -> Sprite:
    size = (PITCH + width, width) if is_level else (width, PITCH + width)
    return Sprite(paint(rounded(size, width / 2), colour))


@cache
def _step(colour: Colour, way: Point) -> Sprite:
    ink = ink_on(colour)
    return Sprite(
        pile(paint(disc(32), ink), paint(disc(28), colour), paint(arrowhead(18, way), ink))
    )


@cache
def _dot(colour: Colour) -> Sprite:
    return Sprite(pile(paint(disc(14), ink_on(colour)), paint(disc(10), colour)))


@cache
def _footprint(colour: Colour) -> Sprite:
    return Sprite(pile(paint(disc(42), ink_on(colour)), paint(disc(38, 8), colour)))


@cache
def _halo() -> Sprite:
    return Sprite(pile(paint(disc(PAWN + 14), INK), paint(disc(PAWN + 10), WHITE)))


@cache
def _burst() -> Sprite:
    return Sprite(pile(paint(star(92, 12, 0.7), WHITE), paint(star(82, 12, 0.7), RED)))


@cache
def _ring(colour: Colour) -> Sprite:
    return Sprite(pile(paint(disc(PAWN + 14, 9), INK), paint(disc(PAWN + 10, 5), colour)))


@lru_cache(maxsize=64)
def _target(line: str) -> Sprite:
    size = 36 if len(line) == 1 else 30
    return Sprite(pile(paint(disc(PAWN - 2), INK), paint(squeezed(line, size, 42), WHITE)))


@lru_cache(maxsize=64)
def _tag(line: str) -> Sprite:
    mask = squeezed(line, 28, 20 * len(line) + 10)
    width = mask.width // 2 * 2 + 14
    plate = pile(paint(rounded((width + 4, 40), 12), WHITE), paint(rounded((width, 36), 10), INK))
    return Sprite(with_shadow(pile(plate, paint(mask, WHITE)), 2))
