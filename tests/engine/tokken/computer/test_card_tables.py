"""The expert's tables agree with the referee, for a pawn with nothing in its way."""

import weakref
from itertools import islice, permutations, product

import numpy as np
import pytest

from bot.engine.tokken.board import DESIGNS, NEST, PAWNS
from bot.engine.tokken.cards import Rank
from bot.engine.tokken.computer.card_tables import (
    CACHED_TABLES,
    CARD_COST,
    CARD_DUTY,
    card_tables_for,
)
from bot.engine.tokken.computer.expert import choose_expert
from bot.engine.tokken.computer.hands import BIT, HAND_NUMBER, RANK_NUMBER
from bot.engine.tokken.computer.plans import shared_plan
from bot.engine.tokken.referee import Referee
from bot.engine.tokken.rules import Rules, read_rules

FORMS = [
    {},
    {"fill_home": True, "queen_enters": True},
    {"preset": "keezen", "seats": 3},
    {"preset": "tock", "seats": 2, "king_sweeps": True},
    {"preset": "dog", "seats": 5, "safe_start": False, "five_moves_any": True},
]


def with_pawns(variant, places):
    return tuple(places.get(pawn, NEST) for pawn in range(PAWNS * variant.seats))


def track_places(board, colour):
    return [place for place in board.places(colour) if board.is_on_track(place)]


@pytest.mark.parametrize("options", FORMS)
def test_the_ranks_that_move_a_pawn_or_take_it_home_are_the_referees(options):
    variant = read_rules(options).variant
    tables, referee = card_tables_for(variant), Referee(variant)
    for place in track_places(variant.board, 1):
        position, spot = with_pawns(variant, {4: place}), tables.spot[1, place]
        for rank in set(Rank) - {Rank.SEVEN, Rank.JOKER}:
            moves = [move for move in referee.moves(position, 1, rank) if move.parts[0].pawn == 4]
            comes_home = any(referee.board.is_home(move.position[4]) for move in moves)
            assert bool(tables.playable[spot] & BIT[rank]) == bool(moves)
            assert bool(tables.homing[spot] & BIT[rank]) == comes_home


@pytest.mark.parametrize("options", FORMS)
def test_the_ranks_that_capture_a_pawn_are_the_referees(options):
    variant = read_rules(options).variant
    tables, referee, board = card_tables_for(variant), Referee(variant), variant.board
    victims = {board.entry(0), *map(board.start, range(2)), board.gate(1), board.start(1) + 2}
    for place, victim in product([NEST, *track_places(board, 1)], victims):
        if board.square_of(place) == board.square_of(victim):
            continue
        position = with_pawns(variant, {0: victim, 4: place})
        mask = tables.hits[1, tables.spot[1, place], 0, tables.spot[0, victim]]
        for rank in set(Rank) - {Rank.SEVEN, Rank.JOKER}:
            legs = [move.legs[0] for move in referee.moves(position, 1, rank)]
            assert bool(mask & BIT[rank]) == any(leg.pawn == 4 and leg.captures for leg in legs)


def test_a_push_harms_the_pawn_five_ahead_and_one_that_it_takes_past_its_gate():
    variant = read_rules({"preset": "tock"}).variant
    pushes = card_tables_for(variant).pushes & BIT[Rank.FIVE]
    assert np.flatnonzero(pushes[0, :, 0].diagonal()).tolist() == [66, 67, 68, 69, 70]
    assert np.flatnonzero(pushes[0, 20, 1]).tolist() == [7]
    assert not pushes[0, 0].any()
    assert card_tables_for(Rules().variant).pushes is None


def test_variants_share_their_tables_unless_they_differ_in_what_is_tabulated():
    tables = card_tables_for(Rules().variant)
    alike = Rules(short=True, no_exchange=True, open_discards=True, lead_rotates=True)
    assert card_tables_for(alike.variant) is tables
    for switch in ("laps", "alone", "no_jokers", "jack_needs_own"):
        assert card_tables_for(Rules(**{switch: True}).variant) is not tables


@pytest.mark.slow
def test_tables_that_have_long_been_unused_are_freed(view_of):
    view = view_of("n,n,3,20/n,n,n,n/n,n,n,n", "2 3", ace_eleven=True)
    choose_expert(view)
    tables = weakref.ref(card_tables_for(view.variant))
    for seats, board, laps in islice(product((2, 3), DESIGNS, (False, True)), CACHED_TABLES):
        card_tables_for(Rules(seats=seats, board=board, laps=laps).variant)
    assert tables() is None


def hand_of(ranks):
    return HAND_NUMBER[tuple(sorted(RANK_NUMBER[Rank(rank)] for rank in ranks.split()))]


def shared(plan, ranks, spots):
    return shared_plan(plan, np.array([hand_of(ranks)]), np.array(spots)[:, None]).item()


def test_a_plan_plays_the_cards_in_their_best_order():
    tables = card_tables_for(Rules().variant)
    h3 = tables.home + 2
    assert tables.plan[hand_of("3 4 K"), tables.nest] == tables.worth[h3] - 3 * CARD_COST


def test_a_pawn_at_home_closes_the_squares_behind_it():
    tables = card_tables_for(Rules().variant)
    with_h3_taken = tables.state[0b0100, 58]
    assert tables.homing[58] & BIT[Rank.FIVE]
    assert not tables.playable[with_h3_taken] & BIT[Rank.FIVE]
    assert tables.homing[with_h3_taken] & BIT[Rank.THREE]


@pytest.mark.parametrize("spots", sorted(set(permutations((58, 52, -1, -1)))))
def test_a_shared_plan_gives_each_card_to_one_pawn(spots):
    tables = card_tables_for(Rules().variant)
    spots, worth = np.array(spots) % tables.spots, tables.worth
    assert shared(tables.plan, "3 9", spots) == 2 * (worth[tables.home] - CARD_COST)
    assert shared(tables.plan, "9", spots) == worth[58] + worth[tables.home] - CARD_COST


def test_a_card_that_has_to_be_played_can_cost_a_lap():
    tables = card_tables_for(read_rules({"preset": "dog"}).variant)
    spots = [60, *[tables.nest] * 3]
    assert shared(tables.plan, "Q", spots) == tables.worth[60]
    assert shared(tables.duty, "Q", spots) == CARD_DUTY + tables.worth[8]
