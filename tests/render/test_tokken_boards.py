"""What holds for each of the four boards at every number of seats."""

from itertools import combinations, islice
from math import dist
from random import Random

import numpy as np
import pytest

from bot.devtools.bench.frames import NAMES
from bot.engine.tokken.baselines import choose_greedy
from bot.engine.tokken.board import NEST, PAWNS
from bot.engine.tokken.cards import Rank
from bot.engine.tokken.game import TOKKEN
from bot.engine.tokken.presets import PRESETS
from bot.engine.tokken.rules import SEAT_COUNTS, read_rules
from bot.engine.tokken.view import View
from bot.i18n import Text
from bot.render import tokken
from bot.render.palette import CLOTH, COLOURS
from bot.render.tokken import empty_board
from bot.render.tokken.board_picture import CARD
from bot.render.tokken.geometry import PITCH
from bot.render.tokken.layout import Layout
from bot.render.tokken.overview_picture import SEAT, sample_position
from bot.render.tokken.pawns import BADGE
from bot.render.tokken.pieces import PAWN

TABLES = [read_rules({"preset": name, "seats": seats}) for name in PRESETS for seats in SEAT_COUNTS]
ROUNDING = 0.05


@pytest.fixture(params=TABLES, ids=lambda rules: f"{rules.board} for {rules.seats}")
def rules(request):
    return request.param


@pytest.fixture
def layouts(rules):
    return [Layout(rules.variant.board, bottom) for bottom in range(rules.seats)]


def squares_of(layout):
    return np.array([*map(layout.square, range(layout.board.track + layout.seats * PAWNS))])


def nests_of(layout):
    return np.array([*map(layout.nest, range(layout.seats * PAWNS))])


def is_inside(points, margin, size):
    return ((points >= margin) & (points <= np.array(size) - margin)).all()


def is_clear(points, middle, reach):
    return (abs(points - np.array(middle)) >= reach).any(axis=-1).all()


def test_no_two_squares_overlap_and_all_are_in_the_picture(layouts):
    for layout in layouts:
        spots = np.concatenate([squares_of(layout), nests_of(layout)])
        gaps = np.linalg.norm(spots[:, None] - spots, axis=2)[np.triu_indices(len(spots), 1)]
        assert gaps.min() >= PAWN - ROUNDING
        assert is_inside(spots, PAWN / 2, layout.geometry.size)
        signs = [
            layout.outer_corner(at, way) for at in range(layout.board.track) for way in (-1, 1)
        ]
        assert is_inside(np.array(signs), BADGE / 2, layout.geometry.size)


def test_the_plates_hold_their_nests_and_overlap_nothing(layouts):
    for layout in layouts:
        size = np.array(layout.geometry.plate_size)
        plates = np.array([*map(layout.plate, range(layout.seats))])
        assert is_inside(plates, size / 2, layout.geometry.size)
        assert all(is_clear(one, other, size) for one, other in combinations(plates, 2))
        assert all(is_clear(squares_of(layout), plate, size / 2 + PAWN / 2) for plate in plates)
        assert (abs(nests_of(layout) - plates.repeat(PAWNS, 0)) <= size / 2 - PAWN / 2).all()


def test_the_last_card_keeps_clear_of_every_pawn(layouts):
    for layout in layouts:
        reach = (np.array(CARD) + PAWN) / 2 + 20
        assert is_clear(squares_of(layout), layout.card, reach)


def test_each_step_leads_to_the_neighbouring_square(layouts):
    for layout in layouts:
        board = layout.board
        steps = [
            dist(layout.square(place), layout.square(ahead))
            for seat in range(layout.seats)
            for place in board.places(seat)
            for ahead in (*board.path_ahead(seat * PAWNS, place, 1), *board.path_round(place, 1))
        ]
        assert np.allclose(steps, PITCH, atol=ROUNDING)


def test_the_viewer_is_at_the_bottom_and_play_goes_clockwise(layouts):
    for layout in layouts:
        gate = layout.board.gate(layout.bottom)
        assert layout.square(gate) == (layout.geometry.size[0] / 2, squares_of(layout)[:, 1].max())
        assert (layout.onward(gate), layout.inward(layout.bottom)) == ((-1, 0), (0, -1))
        assert layout.plate(layout.bottom)[1] == max(y for _, y in layout.geometry.plates)


def test_two_seats_sit_opposite():
    for layout in (Layout(rules.variant.board, 0) for rules in TABLES if rules.seats == 2):
        gates = [layout.square(layout.board.gate(seat)) for seat in (0, 1)]
        for pair in (gates, layout.geometry.plates):
            assert tuple(np.mean(pair, axis=0)) == layout.geometry.middle


def test_the_squares_lie_on_wood_and_every_fifth_has_the_viewers_number(pixels, rules):
    board, seat = rules.variant.board, rules.seats - 1
    view = View(rules, (NEST,) * rules.seats * PAWNS, (4,) * rules.seats, seat)
    picture, layout = pixels(tokken.board(view, NAMES, Text())), Layout(board, seat)
    painted = {board.start(other) for other in range(board.seats)}
    for count in range(board.track):
        x, y = map(int, layout.square(place := board.square(seat, count)))
        assert COLOURS.index(CLOTH) not in picture[y - 24 : y + 25 : 48, x - 24 : x + 25 : 48]
        if place not in painted:
            number = empty_board.number(count).solid
            top, left = (side // 2 for side in number.shape)
            shown = picture[y - 12 : y + 12, x - 16 : x + 16]
            is_numbered = (shown == number[top - 12 : top + 12, left - 16 : left + 16]).all()
            assert is_numbered == (count % 5 == 0 or place == board.gate(seat))


def test_the_square_ahead_of_an_own_pawn_has_its_number(pixels):
    rules = read_rules({"seats": 4})
    layout, number = Layout(rules.variant.board, 0), empty_board.number(22).solid[10:34, 10:34]
    view = View(rules, (21, *(NEST,) * 15), (4,) * 4)
    x, y = map(int, layout.square(22))
    for seat in (0, None):
        picture = pixels(tokken.board(view._replace(seat=seat), NAMES, Text()))
        assert (picture[y - 12 : y + 12, x - 12 : x + 12] == number).all() == (seat == 0)


def views_of(rules):
    state, rng = TOKKEN.start(rules), Random(1)
    while TOKKEN.result(state) is None:
        if (lot := TOKKEN.chance(state, rng)) is not None:
            state = TOKKEN.apply(state, None, lot)
        for seat in TOKKEN.to_move(state):
            yield (view := TOKKEN.view(state, seat))
            state = TOKKEN.apply(state, seat, choose_greedy(view, rng))


def test_a_board_in_mid_game_keeps_to_the_byte_limit_with_every_move_marked(rules):
    views = list(islice(views_of(rules), 10 * rules.seats, 24 * rules.seats, 4 * rules.seats))
    assert views
    for view in views:
        moves = view.referee.moves(view.position, view.seat, Rank.JOKER)
        marks = tuple(dict.fromkeys(leg for move in moves for leg in move.legs))
        assert len(tokken.board(view, NAMES, Text(), marks)) <= 120_000


@pytest.mark.sweep(every=3)
def test_the_guides_overview_has_no_pawn_on_a_square_that_it_names_or_on_another(rules):
    board = rules.variant.board
    out = [place for place in sample_position(board) if place != NEST]
    assert {board.start(SEAT), board.gate(SEAT), *board.home(SEAT)}.isdisjoint(out)
    assert len(set(out)) == len(out)
    assert len(tokken.overview(Text(), rules)) <= 120_000


def test_the_boards_of_every_viewpoint_are_not_all_kept():
    for rules in TABLES[:5]:
        for seat in range(rules.seats):
            empty_board.painted(Layout(rules.variant.board, seat))
    assert empty_board.painted.cache_info().currsize <= 12
