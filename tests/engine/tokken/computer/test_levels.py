from itertools import islice
from random import Random

import pytest

from bot.engine.game import Level
from bot.engine.tokken.board import NEST
from bot.engine.tokken.cards import Rank, in_order
from bot.engine.tokken.computer import choose
from bot.engine.tokken.computer.normal import score_move
from bot.engine.tokken.game import TOKKEN
from bot.engine.tokken.notation import write_position
from bot.engine.tokken.rules import HOUSE_RULES, SWITCHES, Rules, read_rules

FORMS = [
    Rules(),
    Rules(seats=6, short=True),
    Rules(seats=6, teams_of_three=True, **dict.fromkeys(HOUSE_RULES, True)),
    read_rules({"preset": "keezen", "seats": 3}),
    read_rules({"preset": "tock", "seats": 2}),
    read_rules({"preset": "dog"}),
    Rules(seats=5, board="tock", deal="countdown", **dict.fromkeys(SWITCHES, True)),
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


@pytest.mark.sweep(every=7)
@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("rules", FORMS)
def test_a_choice_is_legal_and_redrawing_the_hidden_cards_never_changes_it(level, rules, decisions):
    rng, redrawn_hands = Random(1), 0
    for number, (state, seat) in enumerate(islice(decisions(rules, seed=2), 150)):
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


def results(view, level):
    plays = (choose(view, level, Random(seed)) for seed in range(6))
    return {write_position(position_after(view, play), view.rules.board) for play in plays}


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize(
    ("preset", "position", "hand", "result"),
    [
        ("dog", "n,n,n,62/n,n,n,9", "5", "n,n,n,h3/n,n,n,9"),
        ("tock", "n,n,20,68/n,n,n,9", "Q", "n,n,32,68/n,n,n,9"),
        ("dog", "n,n,n,0/n,n,n,9", "4", "n,n,n,60/n,n,n,9"),
        ("tock", "n,n,n,20/n,n,n,69", "5", "n,n,n,20/n,n,n,2"),
        ("dog", "n,n,10,40/n,n,12,15", "7", "n,n,10,47/n,n,n,n"),
    ],
    ids=["turns in", "no needless lap", "back from the start", "pushes past", "sweeps two"],
)
def test_the_plain_best_move_of_another_game_is_found(
    level, preset, position, hand, result, view_of
):
    assert results(view_of(position, hand, preset=preset), level) == {result}


@pytest.mark.parametrize("level", Level)
def test_a_sweep_spares_the_own_pawn_that_is_in_its_way(level, view_of):
    view = view_of("n,n,30,33/n,n,n,9", "7", preset="dog")
    assert all(result.startswith("n,n,3") for result in results(view, level))


@pytest.mark.parametrize("level", CAREFUL)
def test_a_card_that_would_later_force_a_lap_is_not_played_first(level, view_of):
    # The 3 and the Queen go home in either order. After the 9, the Queen can only pass the gate.
    view = view_of("n,n,n,52/n,n,n,9", "3 9 Q", preset="dog")
    assert choose(view, level, Random(0)).rank is not Rank.NINE


def test_a_safe_pawn_stays_while_one_that_has_come_back_to_the_start_square_flees(view_of):
    def moves_off(start):
        view = view_of(f"n,n,{start},20/n,n,n,24", "3", preset="tock", five_moves_any=False)
        return results(view, Level.NORMAL) == {"n,n,3,20/n,n,n,24"}

    assert moves_off(start=72)
    assert not moves_off(start=0)


@pytest.mark.parametrize(
    ("switch", "position"),
    [("king_sweeps", "n,n,5,40/n,n,n,2"), ("five_moves_any", "n,n,20,58/n,n,n,n")],
)
def test_normal_counts_a_sweep_and_a_push_as_dangers(switch, position, view_of):
    views = [view_of(position, "2", **{switch: is_on}) for is_on in (False, True)]
    without, with_it = (score_move(view, view.hand[0], view.position) for view in views)
    assert with_it < without
