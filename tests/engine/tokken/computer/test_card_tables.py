"""The expert's tables agree with the referee, for a pawn with nothing in its way."""

import pytest

from bot.engine.tokken.board import NEST, PAWNS
from bot.engine.tokken.cards import Rank
from bot.engine.tokken.computer.card_tables import (
    BIT,
    CARD_COST,
    HAND_NUMBER,
    RANK_NUMBER,
    card_tables_for,
)
from bot.engine.tokken.referee import Referee
from bot.engine.tokken.rules import Rules


@pytest.mark.parametrize("rules", [Rules(), Rules(fill_home=True, queen_enters=True)])
def test_the_ranks_that_move_a_pawn_or_take_it_home_are_the_referees(rules):
    tables, referee = card_tables_for(rules.variant), Referee(rules.variant)
    for square in range(tables.track):
        position = (square, *[NEST] * (PAWNS * rules.seats - 1))
        for rank in set(Rank) - {Rank.SEVEN, Rank.JOKER}:
            moves = [move for move in referee.moves(position, 0, rank) if move.parts[0].pawn == 0]
            comes_home = any(referee.board.is_home(move.position[0]) for move in moves)
            assert bool(tables.playable[0, square] & BIT[rank]) == bool(moves)
            assert bool(tables.homing[0, square] & BIT[rank]) == comes_home


def test_a_plan_plays_the_cards_in_their_best_order():
    tables = card_tables_for(Rules().variant)
    hand = HAND_NUMBER[tuple(RANK_NUMBER[Rank(rank)] for rank in ("3", "4", "K"))]
    h3 = tables.track + 2
    assert tables.plan[hand, 0, tables.nest] == tables.worth[h3] - 3 * CARD_COST
