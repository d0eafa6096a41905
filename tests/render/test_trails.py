from itertools import pairwise
from math import dist

import numpy as np
import pytest

from bot.devtools.bench.frames import NAMES
from bot.engine.tokken.board import NEST, board_for
from bot.engine.tokken.cards import Card, Rank
from bot.engine.tokken.effects import Backward, Enter, Forward, Swap
from bot.engine.tokken.events import Dealt, Discarded, Played
from bot.engine.tokken.moves import Capture, Leg
from bot.engine.tokken.rules import Rules
from bot.engine.tokken.view import View
from bot.i18n import Text
from bot.render import tokken
from bot.render.canvas import Canvas
from bot.render.palette import COLOURS, RED
from bot.render.tokken import trail
from bot.render.tokken.content import last_round
from bot.render.tokken.geometry import PITCH
from bot.render.tokken.layout import Layout
from bot.render.tokken.pieces import SMALL_PAWN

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


def between(first, second):
    return np.mean([LAYOUT.square(first), LAYOUT.square(second)], axis=0)


def test_the_newest_trail_is_the_boldest(draw):
    move, other = played(0, walk(0, 5, 4)), played(1, walk(4, 30, 2))
    plain = draw(view_of(other))
    newest, older = (
        around(draw(view_of(*events)) != plain, between(6, 7), 12).sum()
        for events in ((other, move), (move, other))
    )
    assert newest > 1.5 * older > 0


def test_the_last_move_stays_bold_while_a_card_is_being_played(draw):
    move = played(1, walk(4, 5, 4))
    assert (draw(view_of(move, played(2))) == draw(view_of(move))).all()


def test_a_trail_hides_none_of_the_squares_that_it_passes(draw):
    leg = walk(0, 5, 13)
    changed = draw(view_of(played(0, leg))) != draw(view_of())
    assert not any(around(changed, LAYOUT.square(at), 6).any() for at in leg.path[:-2])
    assert not any(around(changed, LAYOUT.square(at), 13).any() for at in (5, 10, 15))


@pytest.mark.parametrize("leg", [Leg(Enter(), 0, NEST, (0,)), Leg(Swap(), 0, 30, (5,))])
def test_an_older_move_that_was_no_walk_shows_only_beside_its_pawn(draw, leg):
    newest = played(1, walk(4, 40, 2))
    changed = np.argwhere(draw(view_of(played(0, leg), newest)) != draw(view_of(newest)))
    assert 0 < max(dist(point, LAYOUT.square(leg.target)) for point in changed[:, ::-1]) < 64


def test_a_mark_covers_a_trail(draw):
    marks, at = (walk(0, 3, 2),), LAYOUT.square(5)
    trailed = draw(view_of(played(1, walk(4, 5, 3))), marks)
    assert (around(trailed, at, 20) == around(draw(view_of(), marks), at, 20)).all()


@pytest.mark.parametrize("place", [NEST, 16])
def test_a_capture_is_marked_on_its_square_and_leaves_the_nest_clear(draw, place):
    position = tuple(place if pawn == 4 else NEST for pawn in range(16))
    with_capture, without = (
        draw(view_of(played(0, walk(0, 5, 2, captured)), played(2), position=position))
        for captured in (4, None)
    )
    changed = with_capture != without
    assert around(changed, LAYOUT.square(7), 30).any()
    assert not around(changed, LAYOUT.nest(4), 30).any()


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
def test_every_walks_arrow_joins_its_squares_and_ends_at_the_pawn(monkeypatch, seats, name, bottom):
    layout, lines, tips = Layout(board_for(seats, name), bottom), [], []
    monkeypatch.setattr(trail, "draw_line", lambda _, points, *style: lines.append(points))
    monkeypatch.setattr(trail, "draw_head", lambda _, tail, tip, *style: tips.append(tip))
    canvas = Canvas.cloth((1, 1))
    for leg in every_walk(layout.board):
        *passed, target = (layout.square(place) for place in (leg.origin, *leg.path))
        trail.draw_trails(canvas, layout, [[leg]])
        assert lines[-1][:-1] == passed
        assert dist(tips[-1], target) <= SMALL_PAWN / 2 < dist(tips[-1], passed[-1]) < PITCH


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
    for step in pairwise(map(layout.square, (6, 7, 8))):
        line = np.linspace(*step)[13:-13]
        assert {picture[round(y), round(x)] for x, y in line} == {COLOURS.index(RED)}
