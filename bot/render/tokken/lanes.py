"""Route the trails of walking pawns beside the track, where they hide no square's number.

A lane is a line at a fixed distance from the track, on its inner side. Trails that share a
square get different lanes.
"""

from collections.abc import Sequence
from itertools import pairwise
from math import dist

from bot.engine.tokken.board import Board, Place
from bot.engine.tokken.effects import Backward
from bot.engine.tokken.moves import Leg
from bot.render.canvas import Point
from bot.render.tokken.geometry import PITCH, heading, shifted
from bot.render.tokken.layout import Layout

OFFSETS = (38, 53, 66, 78)
"""Each lane's distance from the middle of the squares, in pixels."""
HOME_LANES = 2
"""How many lanes fit beside a home."""
CORNER_CLEARANCE = 40
SHORTEST = 8


def assign_lanes(board: Board, legs: Sequence[Leg]) -> list[int]:
    """Return for each leg the nearest free lane, or else the one that it overlaps least.

    Legs that end at home choose first, as they have the least room, and then the rest in order.
    """
    taken: list[set[Place]] = [set() for _ in OFFSETS]
    lanes = [0] * len(legs)
    for index, leg in sorted(enumerate(legs), key=lambda each: not board.is_home(each[1].target)):
        squares = {board.square_of(leg.origin), *leg.path}
        choices = taken[:HOME_LANES] if board.is_home(leg.target) else taken
        shared = [len(squares & lane) for lane in choices]
        lanes[index] = shared.index(min(shared))
        taken[lanes[index]] |= squares
    return lanes


def route(layout: Layout, leg: Leg, lane: int) -> list[Point]:
    """Return the corners of a line that runs in a lane from the leg's origin to its target."""
    squares = [layout.square(place) for place in (leg.origin, *leg.path)]
    ways = [heading(*step) for step in pairwise(squares)]
    side = -1 if isinstance(leg.effect, Backward) else 1
    asides = [(-y * side, x * side) for x, y in ways]
    offset = OFFSETS[lane]

    def beside(square: Point, aside: Point, along: Point) -> Point:
        # Inside a corner, straight aside lies another square of the track.
        neighbour = shifted(square, aside, PITCH)
        is_cornered = layout.is_on_track(neighbour)
        return shifted(shifted(square, aside, offset), along, CORNER_CLEARANCE * is_cornered)

    onward, back = ways[0], (-ways[-1][0], -ways[-1][1])
    start, end = beside(squares[0], asides[0], onward), beside(squares[-1], asides[-1], back)
    corners = [
        _mitre(at, before, after, offset)
        for at, (before, after) in zip(squares[1:], pairwise(asides), strict=False)
        if dist(before, after) > 0.1
    ]
    if not corners:
        return [start, end]
    return [_short_of(corners[0], start, onward), *corners, _short_of(corners[-1], end, back)]


def _mitre(square: Point, before: Point, after: Point, offset: int) -> Point:
    """Return where two lines meet that run at an offset on these two sides of a square."""
    reach = offset / (1 + before[0] * after[0] + before[1] * after[1])
    return shifted(shifted(square, before, reach), after, reach)


def _short_of(corner: Point, end: Point, way: Point) -> Point:
    """Return the end of a line, moved back if a far lane turns its corner before that end."""
    length = (corner[0] - end[0]) * way[0] + (corner[1] - end[1]) * way[1]
    return shifted(corner, way, -max(length, SHORTEST))
