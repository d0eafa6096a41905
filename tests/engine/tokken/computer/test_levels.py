from itertools import islice
from random import Random

import pytest

from bot.engine.game import Level
from bot.engine.tokken.board import NEST
from bot.engine.tokken.cards import Rank, in_order
from bot.engine.tokken.computer import choose
from bot.engine.tokken.game import TOKKEN
from bot.engine.tokken.rules import HOUSE_RULES, Rules

FORMS = [
    Rules(),
    Rules(seats=6, short=True),
    Rules(seats=6, teams_of_three=True, **dict.fromkeys(HOUSE_RULES, True)),
]
CAREFUL = [Level.NORMAL, Level.EXPERT]


def redraw(state, seat, rng):
    """Deals again all that the seat can't see."""
    others = [other for other in range(state.rules.seats) if other != seat]
    unseen = [*state.stock, *(card for other in others for card in state.hands[other])]
    rng.shuffle(unseen)
    hands, gifts = list(state.hands), list(state.gifts)
    for other in others:
        hands[other] = in_order([unseen.pop() for _ in hands[other]])
        if state.choosing and gifts[other]:
            gifts[other] = rng.choice(hands[other])
    return state._replace(stock=tuple(unseen), hands=tuple(hands), gifts=tuple(gifts))


def position_after(view, play):
    return view.referee.find_move(view.position, view.seat, play.rank, play.parts).position


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("rules", FORMS)
def test_a_choice_is_legal_and_redrawing_the_hidden_cards_never_changes_it(level, rules, decisions):
    rng, redrawn_hands = Random(1), 0
    for number, (state, seat) in enumerate(islice(decisions(rules, seed=2), 250)):
        redrawn = redraw(state, seat, rng)
        redrawn_hands += redrawn.hands != state.hands
        choice = TOKKEN.choose(TOKKEN.view(state, seat), level, Random(number))
        assert TOKKEN.choose(TOKKEN.view(redrawn, seat), level, Random(number)) == choice
        assert TOKKEN.apply(state, seat, choice) != state
    assert redrawn_hands > 50


@pytest.mark.parametrize("level", CAREFUL)
def test_a_win_is_taken(level, view_of):
    view = view_of("58,h2,h3,h4/n,n,n,43/h1,h2,h3,h4/n,n,n,5", "A 3 J")
    assert choose(view, level, Random(0)).rank is Rank.THREE


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("seed", range(8))
def test_the_partner_is_not_captured_when_another_card_will_do(level, seed, view_of):
    view = view_of("n,n,n,20/n,n,n,n/n,n,n,58/n,n,n,n", "2 6")
    assert position_after(view, choose(view, level, Random(seed))).count(NEST) == 14


@pytest.mark.parametrize("level", CAREFUL)
@pytest.mark.parametrize(
    ("position", "hand", "needed"),
    [
        ("n,n,10,25/n,n,n,20/n,n,n,n/n,n,n,20", "A K 5 6 9", {"A", "K"}),
        ("20,h2,h3,h4/n,n,n,20/n,n,n,n/n,n,n,20", "K 5 6 9", {"K"}),
        ("n,n,n,20/n,n,n,20/n,n,n,55/n,n,n,20", "2 3 9 Q", {"9"}),
        ("n,n,n,20/n,n,n,20/n,n,n,0/n,n,n,20", "4 6 9 Q", {"4"}),
        ("n,n,n,20/n,n,n,20/n,n,n,87/n,n,n,20/n,n,n,20/n,n,n,n", "2 3 9 Q", {"9"}),
    ],
    ids=["a way out", "a way out that it can't use", "a way home", "the shortcut", "in a three"],
)
def test_the_partner_gets_the_card_that_it_needs(level, position, hand, needed, view_of):
    view = view_of(position, hand, exchange=True, teams_of_three=position.count("/") == 5)
    assert choose(view, level, Random(0)).card.rank in needed


@pytest.mark.parametrize("level", Level)
def test_its_only_way_out_is_not_passed_to_a_partner_who_is_running(level, view_of):
    view = view_of("n,n,n,n/n,n,n,20/n,n,10,25/n,n,n,20", "K 5 6 9", exchange=True)
    assert Rank.KING not in {choose(view, level, Random(seed)).card.rank for seed in range(12)}


@pytest.mark.parametrize("level", CAREFUL)
def test_a_pawn_comes_out_for_the_shortcut_that_the_hand_holds(level, view_of):
    view = view_of("n,n,n,20/n,n,n,n/n,n,n,10/n,n,n,n", "K 4 6")
    assert 0 in position_after(view, choose(view, level, Random(0)))


@pytest.mark.parametrize("level", CAREFUL)
def test_a_joker_is_not_spent_on_what_a_plain_card_can_do(level, view_of):
    view = view_of("n,n,n,55/n,n,n,20/n,n,n,10/n,n,n,20", "9 joker")
    assert choose(view, level, Random(0)).card.rank is Rank.NINE
