from itertools import combinations
from math import dist

import numpy as np
import pytest

from bot.devtools.bench.frames import NAMES, tokken_views
from bot.engine.tokken.board import NEST, PAWNS, board_for
from bot.engine.tokken.cards import Card, Rank, read_cards
from bot.engine.tokken.effects import Backward, Enter, Forward, Swap
from bot.engine.tokken.events import Played
from bot.engine.tokken.moves import Capture, Leg
from bot.engine.tokken.notation import read_position
from bot.engine.tokken.rules import Rules
from bot.engine.tokken.view import View
from bot.i18n import Text
from bot.render import tokken
from bot.render.palette import nearest
from bot.render.tokken.geometry import PITCH, SIDE
from bot.render.tokken.layout import Layout
from bot.render.tokken.marks import labels
from bot.render.tokken.overview_picture import SEAT, sample_position
from bot.render.tokken.pieces import PAWN, numbered_square

LAYOUTS = [Layout(board_for(seats), bottom) for seats in (4, 6) for bottom in range(seats)]


def name_of(layout):
    return f"seat {layout.bottom} of {layout.seats}"


def opening(seats=4, **changes):
    return View(Rules(seats), (NEST,) * seats * PAWNS, (4,) * seats)._replace(**changes)


def draw(view, marks=()):
    return tokken.board(view, NAMES, Text(), marks)


def marks_for(view, rank):
    moves = view.referee.moves(view.position, view.seat, rank)
    legs = (leg for move in moves for leg in move.legs)
    return tuple(dict.fromkeys(legs))


def every_spot(layout):
    pawns = range(layout.seats * PAWNS)
    squares = range(layout.board.track + len(pawns))
    return [*map(layout.square, squares), *map(layout.nest, pawns)]


@pytest.mark.parametrize("layout", LAYOUTS, ids=name_of)
def test_no_two_squares_overlap_and_all_are_in_the_picture(layout):
    spots = every_spot(layout)
    assert min(dist(*pair) for pair in combinations(spots, 2)) >= PAWN
    assert all(PAWN / 2 <= along <= SIDE - PAWN / 2 for spot in spots for along in spot)


@pytest.mark.parametrize("layout", LAYOUTS, ids=name_of)
def test_each_step_leads_to_the_neighbouring_square(layout):
    steps = {
        dist(layout.square(place), layout.square(ahead[0]))
        for pawn in range(layout.seats * PAWNS)
        for place in layout.board.places(pawn // PAWNS)
        if (ahead := layout.board.path_ahead(pawn, place, 1))
    }
    assert steps == {PITCH}


@pytest.mark.parametrize("layout", LAYOUTS, ids=name_of)
def test_the_viewers_gate_is_at_the_bottom_and_play_goes_clockwise(layout):
    gate = layout.board.gate(layout.bottom)
    (x, y), (next_x, _) = layout.square(gate), layout.square(gate + 1)
    assert next_x < x == layout.card[0]
    assert y == max(layout.square(place)[1] for place in range(layout.board.track))


@pytest.mark.parametrize("seats", [4, 6])
def test_the_card_in_the_middle_keeps_clear_of_every_pawn(seats):
    layout = Layout(board_for(seats), 0)
    clearance = (np.array(layout.geometry.card_size) + PAWN) / 2 + 20
    assert (abs(np.array(every_spot(layout)) - layout.card) >= clearance).any(axis=1).all()


@pytest.mark.parametrize("seats", [4, 6])
def test_every_place_of_a_pawn_draws_differently(seats):
    empty = opening(seats)
    places = [NEST, *board_for(seats).places(0)]
    pictures = {draw(empty._replace(position=(place, *empty.position[1:]))) for place in places}
    assert len(pictures) == len(places) == 1 + 16 * seats + PAWNS


def test_every_pawn_looks_different_on_the_same_square(pixels):
    empty = opening(6)
    x, y = map(int, Layout(board_for(6), 0).square(5))
    faces = set()
    for pawn in range(24):
        position = tuple(5 if other == pawn else NEST for other in range(24))
        picture = pixels(draw(empty._replace(position=position)))
        faces.add(picture[y - 20 : y + 20, x - 20 : x + 20].tobytes())
    assert len(faces) == 24


@pytest.mark.parametrize("seats", [4, 6])
def test_turn_dealer_exchange_and_hand_sizes_all_show(seats):
    changes = [{}, {"turn": 1}, {"turn": 2}, {"dealer": 1}, {"choosing": (1,)}, {"winning_team": 1}]
    changes.append({"hand_sizes": (0, *[4] * (seats - 1))})
    assert len({draw(opening(seats, **change)) for change in changes}) == len(changes)


def test_a_seats_secret_cards_change_no_byte_of_the_board():
    cards = read_cards("A♠ 7♥")
    holding = opening(seat=0, hand=cards, gave=cards[0], got=cards[1], discarded=cards)
    assert draw(holding) == draw(opening())


@pytest.mark.parametrize("seats", [4, 6])
def test_boards_in_mid_game_keep_to_the_byte_limit_even_with_every_move_marked(seats):
    for view in tokken_views(seats, 12, seed=3):
        assert len(draw(view)) <= 120_000
        assert len(draw(view, marks_for(view, Rank.JOKER))) <= 120_000


@pytest.mark.parametrize("seats", [4, 6])
@pytest.mark.parametrize("pawn", [0, 7])
def test_a_pawn_that_comes_out_marks_its_plate_only_where_it_stood(pixels, seats, pawn):
    layout, seat = Layout(board_for(seats), 0), pawn // PAWNS
    start = layout.board.start(seat)
    out = opening(seats, position=tuple(start if p == pawn else NEST for p in range(seats * PAWNS)))
    played = Played(seat, Card(Rank.ACE, "♠"), Rank.ACE, (Leg(Enter(), pawn, NEST, (start,)),))
    changed = np.argwhere(pixels(draw(out)) != pixels(draw(out._replace(events=(played,)))))
    # A dot on the table may touch the plate's rim.
    on_plate = (
        abs(changed[:, ::-1] - layout.plate(seat)) < np.array(layout.geometry.plate_size) / 2 - 8
    )
    marked = changed[on_plate.all(axis=1), ::-1]
    assert 0 < max(dist(point, layout.nest(pawn)) for point in marked) < PAWN / 2


@pytest.mark.parametrize(
    ("red", "rank", "said"),
    [
        ("n,n,1,20", Rank.FIVE, {6: ["R3"], 25: ["R4"]}),
        ("n,n,n,20", Rank.KING, {0: ["R1"], 33: ["R4"]}),
        ("n,n,n,20", Rank.JACK, {20: ["⇄"], 46: ["⇄"]}),
        ("n,n,1,20", Rank.SEVEN, {}),
    ],
)
def test_a_target_names_its_pawn_unless_that_would_bury_the_board(red, rank, said):
    view = opening(seat=0, position=read_position(f"{red}/n,n,n,30/n,n,n,n/n,n,n,n"))
    marks = marks_for(view, rank)
    assert labels(board_for(4), marks) == said
    assert draw(view, marks) != draw(view)


def test_the_targets_of_one_pawn_count_its_steps():
    marks = (
        Leg(Forward(1), 0, 58, (59,)),
        Leg(Forward(3), 0, 58, (59, 60, 64)),
        Leg(Backward(4), 0, 58, (57, 56, 55, 54)),
    )
    assert labels(board_for(4), marks) == {59: ["+1"], 64: ["+3"], 54: ["−4"]}


@pytest.mark.parametrize("layout", LAYOUTS, ids=name_of)
def test_a_square_shows_its_number_in_the_viewers_own_count(pixels, layout):
    board, picture = layout.board, pixels(draw(opening(layout.seats, seat=layout.bottom)))
    for count in range(board.track):
        place = board.square(layout.bottom, count)
        if place not in [
            at(seat) for seat in range(board.seats) for at in (board.start, board.gate)
        ]:
            x, y = map(int, layout.square(place))
            number = nearest(np.asarray(numbered_square(count)))
            middle = len(number) // 2
            shown = picture[y - 12 : y + 12, x - 16 : x + 16]
            assert (shown == number[middle - 12 : middle + 12, middle - 16 : middle + 16]).all()


def test_the_guides_overview_has_no_pawn_on_a_square_that_it_names():
    board = board_for(4)
    named = {board.start(SEAT), board.gate(SEAT), *board.home(SEAT)}
    assert named.isdisjoint(sample_position(board))


def test_the_moves_of_several_cards_count_their_steps_and_share_a_square():
    marks = (
        Leg(Enter(), 0, NEST, (0,)),
        Leg(Forward(1), 1, 5, (6,)),
        Leg(Forward(2), 1, 5, (6, 7), (Capture(4, 7),)),
        Leg(Swap(), 1, 5, (7,)),
    )
    assert labels(board_for(4), marks) == {0: ["R1"], 6: ["+1"], 7: ["+2", "⇄"]}


def test_a_hand_shows_what_is_playable_and_what_is_selected():
    cards = read_cards("Q♠ 7♥")
    pictures = [
        tokken.hand(Rules(), cards, Text(), (True, True)),
        tokken.hand(Rules(), cards, Text(), (True, False)),
        tokken.hand(Rules(), cards, Text(), (False, True)),
        tokken.hand(Rules(), cards, Text(), (True, True), selected=0),
        tokken.hand(Rules(queen_enters=True), cards, Text(), (True, True)),
        tokken.hand(Rules(), (), Text(), ()),
    ]
    assert len(set(pictures)) == len(pictures)
