from itertools import pairwise
from math import dist

import numpy as np
import pytest

from bot.devtools.bench.frames import NAMES
from bot.engine.tokken.board import NEST, board_for
from bot.engine.tokken.cards import Card, Rank
from bot.engine.tokken.effects import Backward, Forward
from bot.engine.tokken.events import Dealt, Discarded, Played
from bot.engine.tokken.moves import Capture, Leg
from bot.engine.tokken.rules import Rules
from bot.engine.tokken.view import View
from bot.i18n import Text
from bot.render import tokken
from bot.render.palette import COLOURS, RED
from bot.render.tokken.geometry import PITCH, heading
from bot.render.tokken.lanes import HOME_LANES, OFFSETS, assign_lanes, route
from bot.render.tokken.layout import Layout
from bot.render.tokken.pieces import SQUARE
from bot.render.tokken.trail import last_round

BOARD = board_for(4)
LAYOUT = Layout(BOARD, 0)


def walk(pawn, origin, steps, captured=None):
    path = BOARD.path_ahead(pawn, origin, steps)
    captures = () if captured is None else (Capture(captured, path[-1]),)
    return Leg(Forward(steps), pawn, origin, path, captures)


def played(seat, *legs):
    return Played(seat, Card(Rank.TWO, "♠"), Rank.TWO, legs)


def view_of(*events, seat=None, position=(NEST,) * 16):
    return View(Rules(), position, (4,) * 4, seat, events=events)


@pytest.fixture
def draw(pixels):
    return lambda view, marks=(): pixels(tokken.board(view, NAMES, Text(), marks))


def around(picture, point, reach):
    x, y = map(int, point)
    return picture[y - reach : y + reach, x - reach : x + reach]


@pytest.mark.parametrize(
    ("viewer", "drawn"),
    [(None, [6, 5, 3, 1]), (2, [6, 5, 3, 1]), (0, [6, 5, 4, 3, 2, 1])],
    ids=["a spectator", "the last to move", "one who sat out"],
)
def test_the_last_round_is_each_seats_latest_move_and_all_since_the_viewers(viewer, drawn):
    moves = [played(seat, walk(0, at, 1)) for at, seat in enumerate((3, 0, 2, 3, 1, 1, 2))]
    view = view_of(Dealt(0, 5), *moves[:4], Discarded(0), *moves[4:], seat=viewer)
    assert last_round(view) == [moves[index] for index in drawn]


@pytest.mark.parametrize("marks", [(), (walk(0, 50, 2),)], ids=["plain", "marked"])
def test_every_move_of_the_round_leaves_a_trail(draw, marks):
    moves = [played(seat, walk(4 * seat, 5 + seat, 3)) for seat in range(4)]
    pictures = {draw(view_of(*moves[first:]), marks).tobytes() for first in range(4)}
    assert len(pictures) == 4


def test_the_newest_trail_is_the_boldest(draw):
    move, other = played(0, walk(0, 5, 4)), played(1)
    plain = draw(view_of(other))
    newest, older = draw(view_of(other, move)), draw(view_of(move, other))
    middle = np.mean(route(LAYOUT, move.legs[0], 0), axis=0)
    assert (
        around(newest != plain, middle, 12).sum() > 1.5 * around(older != plain, middle, 12).sum()
    )


def test_a_trail_hides_no_number_of_the_squares_that_it_passes(draw):
    leg = walk(0, 5, 13)
    changed = draw(view_of(played(0, leg))) != draw(view_of())
    assert not any(around(changed, LAYOUT.square(at), 13).any() for at in (5, *leg.path[:-1]))


def test_a_mark_covers_a_trail(draw):
    marks, at = (walk(0, 3, 2),), LAYOUT.square(5)
    trailed = draw(view_of(played(1, walk(4, 5, 3))), marks)
    assert (around(trailed, at, 20) == around(draw(view_of(), marks), at, 20)).all()


@pytest.mark.parametrize("place", [NEST, 16])
def test_a_capture_is_marked_on_its_square_and_on_the_pawn_until_that_leaves_the_nest(draw, place):
    position = tuple(place if pawn == 4 else NEST for pawn in range(16))
    with_capture, without = (
        draw(view_of(played(0, walk(0, 5, 2, captured)), played(2), position=position))
        for captured in (4, None)
    )
    changed = with_capture != without
    assert around(changed, LAYOUT.square(7), 30).any()
    assert around(changed, LAYOUT.nest(4), 30).any() == (place == NEST)


def test_trails_that_share_a_square_get_different_lanes():
    legs = [walk(0, 5, 4), walk(4, 20, 3), walk(8, 9, 2), walk(12, 7, 3), walk(1, 2, 2)]
    assert assign_lanes(BOARD, legs) == [0, 0, 1, 2, 0]


def test_a_trail_into_a_home_gets_the_nearest_lane():
    assert assign_lanes(BOARD, [walk(4, 57, 5), walk(0, 58, 4)]) == [1, 0]


def test_a_trail_with_no_free_lane_shares_the_one_that_it_overlaps_least():
    legs = [walk(0, 5, 9), walk(1, 5, 9), walk(2, 5, 1), walk(3, 5, 9), walk(8, 5, 9)]
    assert assign_lanes(BOARD, legs) == [0, 1, 2, 3, 2]


def every_walk(board):
    for origin in board.places(0):
        for steps in range(1, 14):
            if len(path := board.path_ahead(0, origin, steps)) == steps:
                yield Leg(Forward(steps), 0, origin, path)
        if path := board.path_back(origin, 4):
            yield Leg(Backward(4), 0, origin, path)
        if path := board.path_round(origin, 7):
            yield Leg(Forward(7), 0, origin, path)


@pytest.mark.sweep(every=2)
@pytest.mark.parametrize(
    ("seats", "name", "bottom"),
    [
        *((4, "tokken", 0), (4, "tokken", 1), (6, "tokken", 0), (6, "tokken", 1), (6, "tokken", 2)),
        *((2, "tock", 1), (3, "dog", 0), (3, "tock", 1), (5, "keezen", 2), (5, "tock", 3)),
    ],
)
def test_every_route_runs_from_origin_to_target_along_the_track_and_off_it(seats, name, bottom):
    layout = Layout(board_for(seats, name), bottom)
    squares = np.array(layout.geometry.track)
    for leg in every_walk(layout.board):
        walked = [layout.square(place) for place in (leg.origin, *leg.path)]
        ways = [heading(*step) for step in pairwise(walked)]
        for lane in range(HOME_LANES if layout.board.is_home(leg.target) else len(OFFSETS)):
            corners = route(layout, leg, lane)
            assert dist(corners[0], walked[0]) < OFFSETS[lane] + PITCH / 2
            assert dist(corners[-1], walked[-1]) < OFFSETS[lane] + PITCH / 2
            for x, y in (heading(*line) for line in pairwise(corners)):
                assert any(abs(x * down - y * across) < 0.01 for across, down in ways)
            assert np.linalg.norm(squares - np.array(corners)[:, None], axis=2).min() > SQUARE / 2


def test_a_sweep_marks_each_capture_on_its_own_square(draw):
    leg = walk(0, 4, 5)
    swept = leg._replace(captures=(Capture(4, 5), Capture(8, 8)))
    changed = draw(view_of(played(0, swept))) != draw(view_of(played(0, leg)))
    assert [at for at in (5, 8, 11) if around(changed, LAYOUT.square(at), 30).any()] == [5, 8]


def test_a_slanted_trail_has_no_gap(draw):
    layout = Layout(board_for(3), 0)
    leg = Leg(Forward(5), 0, 5, layout.board.path_ahead(0, 5, 5))
    plain = View(Rules(3), (NEST,) * 12, (4,) * 3)
    picture = draw(plain._replace(events=(played(0, leg),)))
    start, end = route(layout, leg, 0)
    assert {picture[round(y), round(x)] for x, y in np.linspace(start, end)} == {COLOURS.index(RED)}
