from random import Random

import pytest

from bot.engine.tokken.baselines import choose_greedy
from bot.engine.tokken.cards import Card, Rank, in_order
from bot.engine.tokken.game import TOKKEN
from bot.engine.tokken.notation import read_position
from bot.engine.tokken.rules import read_rules
from bot.engine.tokken.view import View


def _view_of(position, hand, *, exchange=False, **options):
    rules = read_rules({"seats": position.count("/") + 1, **options})
    cards = in_order([Card(Rank(rank), "" if rank == "joker" else "♠") for rank in hand.split()])
    return View(
        rules,
        read_position(position, rules.board),
        (len(cards),) * rules.seats,
        seat=0,
        turn=None if exchange else 0,
        choosing=(0,) if exchange else (),
        hand=cards,
    )


def _decisions(rules, seed):
    rng, state = Random(seed), TOKKEN.start(rules)
    while TOKKEN.result(state) is None:
        if deal := TOKKEN.chance(state, rng):
            state = TOKKEN.apply(state, None, deal)
        for seat in TOKKEN.to_move(state):
            yield state, seat
            state = TOKKEN.apply(state, seat, choose_greedy(TOKKEN.view(state, seat), rng))


@pytest.fixture
def view_of():
    """Red's view of a written position and hand."""
    return _view_of


@pytest.fixture
def decisions():
    """Each state of one greedy game, with the seat that is to act."""
    return _decisions
