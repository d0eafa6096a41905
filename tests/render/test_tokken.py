from io import BytesIO
from itertools import combinations

import numpy as np
import pytest
from PIL import Image

from bot.devtools.bench.frames import NAMES, tokken_views
from bot.engine.tokken.board import NEST, PAWNS, board_for, label
from bot.engine.tokken.cards import Card, Rank, read_cards
from bot.engine.tokken.effects import Backward, Enter, Forward, Swap
from bot.engine.tokken.events import Played
from bot.engine.tokken.moves import Capture, Leg
from bot.engine.tokken.notation import count_seats, read_position
from bot.engine.tokken.rules import SEAT_COUNTS, Rules, read_rules
from bot.engine.tokken.view import View
from bot.i18n import Text
from bot.render import tokken
from bot.render.palette import COLOURS, WHITE
from bot.render.tokken import plates, result_picture
from bot.render.tokken.content import as_drawn
from bot.render.tokken.layout import Layout
from bot.render.tokken.marks import labels
from bot.render.tokken.pieces import PAWN


def opening(seats=4, **changes):
    return View(Rules(seats), (NEST,) * seats * PAWNS, (4,) * seats)._replace(**changes)


def draw(view, marks=()):
    return tokken.board(view, NAMES, Text(), marks)


def marks_for(view, rank):
    moves = view.referee.moves(view.position, view.seat, rank)
    legs = (leg for move in moves for leg in move.legs)
    return tuple(dict.fromkeys(legs))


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
    assert draw(holding) == draw(opening(seat=0))


@pytest.mark.parametrize("seats", [4, 6])
def test_what_is_left_out_of_a_view_changes_no_byte_of_the_board(seats):
    views = [*tokken_views(seats, 8, seed=3), opening(seats, choosing=(1,), winning_team=0)]
    for view in (*views, *(each._replace(seat=None) for each in views)):
        assert draw(as_drawn(view)) == draw(view)


@pytest.mark.parametrize("seats", [4, 6])
def test_boards_in_mid_game_keep_to_the_byte_limit_even_with_every_move_marked(seats):
    for view in tokken_views(seats, 12, seed=3):
        assert len(draw(view)) <= 120_000
        assert len(draw(view, marks_for(view, Rank.JOKER))) <= 120_000


@pytest.mark.parametrize("seats", [4, 6])
@pytest.mark.parametrize("pawn", [0, 7])
def test_a_pawn_that_comes_out_leaves_its_plate_clear(pixels, seats, pawn):
    layout, seat = Layout(board_for(seats), 0), pawn // PAWNS
    start = layout.board.start(seat)
    out = opening(seats, position=tuple(start if p == pawn else NEST for p in range(seats * PAWNS)))
    played = Played(seat, Card(Rank.ACE, "♠"), Rank.ACE, (Leg(Enter(), pawn, NEST, (start,)),))
    changed = np.argwhere(pixels(draw(out)) != pixels(draw(out._replace(events=(played,)))))
    on_plate = abs(changed[:, ::-1] - layout.plate(seat)) < np.array(layout.geometry.plate_size) / 2
    assert len(changed)
    assert not on_plate.all(axis=1).any()


@pytest.mark.parametrize("seats", SEAT_COUNTS)
def test_neither_the_dealers_mark_nor_the_cards_touch_a_nest(pixels, seats):
    layout, plain = Layout(board_for(seats), 0), opening(seats, seat=0, dealer=1)
    for changes in ({"dealer": 0}, {"hand_sizes": (6,) * seats}):
        changed = np.argwhere(pixels(draw(plain._replace(**changes))) != pixels(draw(plain)))
        nests = np.array([*map(layout.nest, range(seats * PAWNS))])
        assert np.linalg.norm(changed[:, None, ::-1] - nests, axis=2).min() > PAWN / 2


def ringed(view):
    """Return the pawns that have a dark ring in a picture without colours."""
    grey = np.asarray(Image.open(BytesIO(draw(view))).convert("L"))
    layout = Layout(view.variant.board, view.seat or 0)
    spots = {pawn: layout.square(at) for pawn, at in enumerate(view.position) if at != NEST}
    return {
        label(pawn)
        for pawn, (x, y) in spots.items()
        if all(grey[int(y + down), int(x + across)] < 35 for across, down in ((23, 23), (-23, -23)))
    }


@pytest.mark.parametrize(
    ("seat", "red", "own"),
    [
        (0, "n,n,3,7", {"R3", "R4"}),
        (1, "n,n,3,7", {"B4"}),
        (None, "n,n,3,7", set()),
        (0, "h1,h2,h3,h4", {"R1", "R2", "R3", "R4", "Y4"}),
    ],
    ids=["red", "blue", "the shared table", "playing for a partner"],
)
def test_only_the_pawns_that_the_viewer_plays_are_ringed(seat, red, own):
    position = read_position(f"{red}/n,n,n,5/n,n,n,5/n,n,n,5")
    assert ringed(opening(seat=seat, position=position)) == own


def test_a_target_is_white_and_square_and_a_lit_path_leads_to_it(pixels):
    view = opening(seat=0, position=read_position("n,n,n,5" + "/n,n,n,n" * 3))
    layout, picture = Layout(board_for(4), 0), pixels(draw(view, marks_for(view, Rank.THREE)))
    (x, y), (between, _) = map(int, layout.square(8)), layout.square(7)
    corners = picture[y - 23 : y + 24 : 46, x - 23 : x + 24 : 46]
    assert {COLOURS[index] for index in (*corners.flat, picture[y, int(between) + 20])} == {WHITE}


@pytest.mark.parametrize(
    ("red", "rank", "said"),
    [
        ("n,n,1,20", Rank.FIVE, {6: ["+5"], 25: ["+5"]}),
        ("n,n,n,20", Rank.KING, {0: ["★"], 33: ["+13"]}),
        ("n,n,n,20", Rank.JACK, {20: ["⇄"], 46: ["⇄"]}),
        ("n,n,1,20", Rank.SEVEN, {at + by: [f"+{by}"] for at in (1, 20) for by in range(1, 8)}),
    ],
)
def test_a_target_says_what_the_move_does(red, rank, said):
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


def test_the_moves_of_several_cards_count_their_steps_and_share_a_square():
    marks = (
        Leg(Enter(), 0, NEST, (0,)),
        Leg(Forward(1), 1, 5, (6,)),
        Leg(Forward(2), 1, 5, (6, 7), (Capture(4, 7),)),
        Leg(Swap(), 1, 5, (7,)),
    )
    assert labels(board_for(4), marks) == {0: ["★"], 6: ["+1"], 7: ["+2", "⇄"]}


def labels_at(preset, position, rank):
    rules = read_rules({"preset": preset, "seats": count_seats(position)})
    view = View(rules, read_position(position, rules.board), (4,) * rules.seats, seat=0)
    return labels(rules.variant.board, marks_for(view, rank))


@pytest.mark.parametrize(
    ("preset", "position", "rank", "said"),
    [
        ("dog", "n,n,n,20/n,n,n,n", Rank.ACE, {0: ["★"], 21: ["+1"], 31: ["+11"]}),
        ("dog", "n,n,n,0/n,n,n,n", Rank.FOUR, {60: ["−4"], 4: ["+4"]}),
        ("dog", "n,n,n,63/n,n,n,n", Rank.THREE, {65: ["+3"], 2: ["↻3"]}),
        ("dog", "n,n,9,63/n,n,n,n", Rank.THREE, {12: ["+3"], 65: ["+3"], 2: ["↻3"]}),
        ("tock", "n,n,n,0/n,n,n,3", Rank.JACK, {0: ["⇄"], 39: ["⇄"]}),
    ],
    ids=["1 or 11", "back or forward", "home or round", "home or round among others", "fresh"],
)
def test_the_targets_tell_a_cards_choices_apart(preset, position, rank, said):
    assert labels_at(preset, position, rank) == said


def test_a_five_for_any_pawn_has_a_target_for_every_pawn_of_a_full_board():
    said = labels_at("tock", "/".join(["1,2,3,4"] * 6), Rank.FIVE)
    assert list(said.values()) == [["+5"]] * 24


def test_a_mark_with_no_path_points_out_a_fresh_pawn_and_labels_nothing():
    rules = read_rules({"preset": "tock", "seats": 2})
    view = View(rules, read_position("n,n,n,n/n,n,n,0", "tock"), (4, 4), seat=0)
    marks = (Leg(Forward(5), 7, view.position[7]),)
    assert labels(rules.variant.board, marks) == {}
    assert draw(view, marks) != draw(view)


def test_an_offered_sweep_crosses_out_each_pawn_that_it_would_capture_and_no_other(pixels):
    layout, position = Layout(board_for(4), 0), read_position("n,n,20,22/n,n,8,12" + "/n,n,n,n" * 2)
    sweeping, plain = (
        View(Rules(king_sweeps=sweeps), position, (4,) * 4, seat=0) for sweeps in (True, False)
    )
    with_sweep, without = (
        pixels(draw(view, tuple(m for m in marks_for(view, Rank.KING) if m.origin == 20)))
        for view in (sweeping, plain)
    )
    swept = [layout.square(square) for square in (22, 24, 28)]
    changed = np.argwhere(with_sweep != without)[:, ::-1]
    is_near = np.linalg.norm(changed[:, None] - np.array(swept), axis=2) < 1.75 * PAWN
    said = labels(layout.board, marks_for(sweeping, Rank.KING))
    assert {place for place, lines in said.items() if "✕" in lines} == {22, 24, 28}
    assert is_near.any(axis=0).all()
    assert is_near.any(axis=1).all()


@pytest.mark.parametrize("board", ["tock", "dog"])
@pytest.mark.parametrize("seats", [3, 4])
def test_safe_fresh_and_returned_pawns_differ_without_their_colours(board, seats):
    def shade_of(number, safe_start):
        position = read_position(f"n,n,n,{number}" + "/n,n,n,n" * (seats - 1), board)
        view = View(Rules(seats, board=board, safe_start=safe_start), position, (4,) * seats)
        return np.asarray(Image.open(BytesIO(draw(view))).convert("L"), int)

    lap = board_for(seats, board).track
    safe, fresh, returned = shade_of(0, True), shade_of(0, False), shade_of(lap, False)
    assert (shade_of(lap, True) == returned).all()
    assert all((abs(a - b) > 80).sum() > 200 for a, b in combinations((safe, fresh, returned), 2))


@pytest.mark.parametrize(("red", "is_safe"), [(0, True), (1, False), (16, False)])
def test_only_a_pawn_on_its_own_start_square_looks_safe(red, is_safe):
    view = opening(position=read_position(f"n,n,n,{red}" + "/n,n,n,n" * 3))
    assert (draw(view._replace(rules=Rules(safe_start=True))) != draw(view)) == is_safe


@pytest.mark.parametrize("seats", [4, 6])
def test_no_team_is_named_when_everyone_plays_alone(monkeypatch, seats):
    named = []
    for module in (plates, result_picture):
        monkeypatch.setattr(module, "team_name", lambda team, _: named.append(team) or "Team")
    view = opening(seats, winning_team=1, captures=(0,) * seats)
    for picture in (tokken.board, tokken.result):
        picture(view._replace(rules=Rules(seats, alone=True)), NAMES, Text())
        assert not named
    draw(view)
    assert len(named) == seats


@pytest.mark.parametrize("seats", SEAT_COUNTS)
def test_the_result_shows_who_won_alone(seats):
    view = opening(seats, rules=Rules(seats, alone=True), captures=(0,) * seats)
    winners = (None, *range(seats))
    pictures = {tokken.result(view._replace(winning_team=w), NAMES, Text()) for w in winners}
    assert len(pictures) == len(winners)
