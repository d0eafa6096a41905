"""The referee's quick answers agree with listing every move in every order."""

from random import Random

import pytest

from bot.engine.tokken.board import NEST, PAWNS
from bot.engine.tokken.cards import PLAIN_RANKS, Rank
from bot.engine.tokken.moves import Move, Part, position_after
from bot.engine.tokken.referee import Referee
from bot.engine.tokken.rules import Rules, read_rules

FORMS = [
    Rules(),
    Rules(safe_start=True, jack_needs_own=True),
    Rules(fill_home=True),
    Rules(seats=6, teams_of_three=True),
    read_rules({"preset": "keezen"}),
    read_rules({"preset": "tock", "seats": 3, "fill_home": True}),
    read_rules({"preset": "dog", "seven_two_pawns": True}),
    read_rules({"preset": "dog", "safe_start": False}),
]


def crowded_positions(referee, rng, count):
    """Pawns bunch round seat 0's gate and at home, where the order of a 7 matters."""
    board = referee.board
    for _ in range(count):
        position = []
        for colour in range(board.seats):
            places = [*range(board.track - 18, board.track), 0, 1, *[*board.home(colour)] * 6]
            places += [board.entry(colour)] * 2
            for _ in range(PAWNS):
                place = rng.choice(places)
                while place != NEST and board.pawn_on(position, board.square_of(place)) is not None:
                    place = NEST if rng.random() < 0.2 else rng.choice(places)
                position.append(place)
        yield tuple(position)


def every_split(referee, position):
    splits = referee.splits(position, 0, *referee.variant.effects[Rank.SEVEN])
    return [Move(Rank.SEVEN, legs, position_after(position, legs)) for legs in splits]


@pytest.mark.sweep(every=3)
@pytest.mark.parametrize("rules", FORMS)
def test_a_seven_lists_the_result_of_every_order(rules):
    referee = Referee(rules.variant)
    for position in crowded_positions(referee, Random(1), 100):
        every_order = {move.position for move in every_split(referee, position)}
        assert {move.position for move in referee.moves(position, 0, Rank.SEVEN)} == every_order


@pytest.mark.sweep(every=3)
@pytest.mark.parametrize("rules", FORMS)
def test_a_move_is_found_only_if_it_is_listed(rules):
    referee, rng = Referee(rules.variant), Random(2)
    for position in crowded_positions(referee, rng, 8):
        listed = {
            (move.rank, move.parts): move
            for move in [*referee.moves(position, 0, Rank.JOKER), *every_split(referee, position)]
        }
        for (rank, parts), move in listed.items():
            assert referee.find_move(position, 0, rank, parts) == move
            *first, (pawn, target) = parts
            for near in [
                (rng.choice(PLAIN_RANKS), parts),
                (rank, parts[::-1]),
                (rank, parts[:-1]),
                (rank, parts + parts[-1:]),
                (rank, (*first, Part(pawn, target + rng.choice([-1, 1, 999])))),
                (rank, (*first, Part(pawn + rng.choice([-16, -1, 1, 999]), target))),
            ]:
                assert referee.find_move(position, 0, *near) == listed.get(near)
