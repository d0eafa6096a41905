from collections import Counter
from random import Random

import pytest

from bot.engine.errors import IllegalError, MalformedError
from bot.engine.game import Result
from bot.engine.tokken.actions import Deal, Give, Play
from bot.engine.tokken.baselines import choose_random, legal_moves
from bot.engine.tokken.cards import Rank, read_card, read_cards, write_cards
from bot.engine.tokken.events import Discarded
from bot.engine.tokken.game import TOKKEN as GAME
from bot.engine.tokken.moves import Part
from bot.engine.tokken.notation import read_position, write_position
from bot.engine.tokken.rules import Rules

HOME = "h1,h2,h3,h4"
ALL_OUT = "n,n,n,1/n,n,n,1/n,n,n,1/n,n,n,1"
PAIRS, THREE_PAIRS, TRIOS = Rules(), Rules(seats=6), Rules(seats=6, teams_of_three=True)


def dealt(rules=PAIRS, dealer=0):
    """Every seat holds an Ace and one spade that names it: the 2 for seat 0, the 3 for seat 1."""
    hands = tuple(read_cards(f"A♥ {seat + 2}♠") for seat in range(rules.seats))
    return GAME.apply(GAME.start(rules), None, Deal(dealer, hands))


def give_spades(state, seats):
    for seat in seats:
        state = GAME.apply(state, seat, Give(read_card(f"{seat + 2}♠")))
    return state


def table(position, hands, rules=PAIRS):
    """In the middle of a hand, with seat 0 to play."""
    return give_spades(dealt(rules), range(rules.seats))._replace(
        position=read_position(position), hands=tuple(map(read_cards, hands.split("/"))), turn=0
    )


def play(state, card, result=None):
    """The seat to move plays the card: its only move, or the one with this result."""
    (action,) = [
        Play.of(held, move)
        for held, move in legal_moves(GAME.view(state, state.turn))
        if str(held) == card and result in (None, write_position(move.position))
    ]
    return GAME.apply(state, state.turn, action)


def states_after_deals(rules, count):
    rng, state, found = Random(1), GAME.start(rules), []
    while len(found) < count:
        if deal := GAME.chance(state, rng):
            state = GAME.apply(state, None, deal)
            found.append(state)
        seat = min(GAME.to_move(state))
        state = GAME.apply(state, seat, choose_random(GAME.view(state, seat), rng))
    return found


@pytest.mark.parametrize(
    ("rules", "teams"),
    [(PAIRS, (0, 1, 0, 1)), (THREE_PAIRS, (0, 1, 2, 0, 1, 2)), (TRIOS, (0, 1, 0, 1, 0, 1))],
)
def test_pairs_sit_opposite_and_teams_of_three_alternate(rules, teams):
    assert GAME.format(rules).teams == teams


@pytest.mark.parametrize("options", [{"seats": 7}, {"teams_of_three": True}, {"long": True}])
def test_a_table_that_the_rules_do_not_know_is_refused(options):
    with pytest.raises(MalformedError):
        GAME.read_rules(options)


def test_every_house_rule_is_off_by_default():
    assert GAME.read_rules({}).house_rules == ()


def test_every_pawn_begins_in_its_nest():
    assert write_position(GAME.start(THREE_PAIRS).position) == "/".join(["n,n,n,n"] * 6)


def test_in_a_short_game_two_pawns_of_each_colour_begin_at_home():
    assert write_position(GAME.start(Rules(short=True)).position) == "/".join(["n,n,h3,h4"] * 4)


def test_the_deck_is_two_standard_decks_with_their_jokers():
    copies = Counter(map(str, PAIRS.variant.deck))
    assert copies.pop("joker") == 4
    assert list(copies.values()) == [2] * 52


def test_no_jokers_leaves_104_cards():
    cards = GAME.start(Rules(no_jokers=True)).stock
    assert len(cards) == 104
    assert Rank.JOKER not in {card.rank for card in cards}


@pytest.mark.parametrize("rules", [PAIRS, TRIOS])
def test_hands_of_five_four_and_four_come_from_one_shuffle(rules):
    states = states_after_deals(rules, 6)
    assert [set(map(len, state.hands)) for state in states] == [{5}, {4}, {4}] * 2
    assert [len(state.stock) for state in states] == [108 - n * rules.seats for n in (5, 9, 13)] * 2


def test_the_played_cards_return_to_the_deck_only_after_the_third_hand():
    *_, third, fourth = states_after_deals(PAIRS, 4)
    assert GAME.view(third, None).played
    assert not GAME.view(fourth, None).played


def test_the_deal_passes_to_the_left_after_the_third_hand():
    dealers = [state.dealer for state in states_after_deals(PAIRS, 13)]
    assert dealers == [(dealers[0] + hand // 3) % 4 for hand in range(13)]


def test_the_first_dealer_is_drawn_by_lot():
    dealers = {GAME.chance(GAME.start(TRIOS), Random(seed)).dealer for seed in range(60)}
    assert dealers == set(range(6))


def test_everyone_chooses_a_card_to_pass_at_the_same_time():
    assert set(GAME.to_move(dealt())) == {0, 1, 2, 3}
    assert set(GAME.to_move(give_spades(dealt(), [2, 1]))) == {0, 3}


def test_nobody_sees_the_card_coming_before_choosing_their_own():
    view = GAME.view(give_spades(dealt(), [1, 2, 3]), 0)
    assert (view.got, write_cards(view.hand)) == (None, "A♥ 2♠")


@pytest.mark.parametrize(
    ("rules", "givers"),
    [(PAIRS, [2, 3, 0, 1]), (THREE_PAIRS, [3, 4, 5, 0, 1, 2]), (TRIOS, [4, 5, 0, 1, 2, 3])],
)
def test_the_passed_card_goes_to_the_next_teammate_clockwise(rules, givers):
    state = give_spades(dealt(rules), range(rules.seats))
    for seat, giver in enumerate(givers):
        view = GAME.view(state, seat)
        assert write_cards(view.hand) == f"A♥ {giver + 2}♠"
        assert (str(view.gave), str(view.got)) == (f"{seat + 2}♠", f"{giver + 2}♠")


def test_a_seat_passes_one_card_and_only_one_that_it_holds():
    with pytest.raises(IllegalError, match="card-not-held"):
        GAME.apply(dealt(), 0, Give(read_card("K♠")))
    with pytest.raises(IllegalError, match="not-your-turn"):
        give_spades(dealt(), [0, 0])


def test_nobody_plays_before_everyone_has_passed():
    with pytest.raises(IllegalError, match="not-now"):
        GAME.apply(dealt(), 0, Play(read_card("A♥"), Rank.ACE, (Part(0, 0),)))


@pytest.mark.parametrize(("dealer", "opener"), [(0, 1), (2, 3), (3, 0)])
def test_the_seat_to_the_dealers_left_opens(dealer, opener):
    assert set(GAME.to_move(give_spades(dealt(dealer=dealer), range(4)))) == {opener}


def test_a_turn_is_one_card_face_up_and_play_goes_clockwise():
    view = GAME.view(play(table(ALL_OUT, "2♠ 3♠/2♥/2♦/2♣"), "3♠"), None)
    assert (write_cards(view.played), view.hand_sizes, view.turn) == ("3♠", (1, 1, 1, 1), 1)


@pytest.mark.parametrize(
    ("card", "square"),
    [("A♠", 2), ("Q♠", 13), ("K♠", 14), ("4♠", 61)]
    + [(f"{steps}♠", 1 + steps) for steps in (2, 3, 5, 6, 7, 8, 9, 10)],
)
def test_each_card_moves_its_number_of_squares(card, square):
    state = play(table("1,h2,h3,h4/n,n,n,n/n,n,n,n/n,n,n,n", f"{card}///"), card)
    assert write_position(state.position).startswith(f"{square},h2")


def test_a_seat_with_no_legal_move_discards_its_whole_hand_unseen():
    state = play(table("n,n,n,1/n,n,n,n/n,n,n,1/n,n,n,1", "2♠ 3♠/5♥ Q♥/2♦/2♣"), "2♠")
    assert (state.turn, state.hands[1], state.events[-1]) == (2, (), Discarded(1))
    assert write_cards(GAME.view(state, 1).discarded) == "5♥ Q♥"
    for seat in (0, 2, 3, None):
        assert "♥" not in repr(GAME.view(state, seat))


def test_a_seat_that_discarded_sits_out_until_the_next_hand():
    state = table("n,n,n,1/n,n,n,n/n,n,n,n/n,n,n,n", "2♠ 3♠/5♥/5♦/5♣")
    state = play(play(state, "2♠"), "3♠")
    state = GAME.apply(state, None, GAME.chance(state, Random(0)))
    assert set(GAME.to_move(state)) == {0, 1, 2, 3}


def test_a_hand_is_judged_at_its_turn_and_not_before():
    # Seat 2's pawn is too near its full home for a 9, until the Jack takes it elsewhere.
    state = table("n,n,n,1/n,n,n,1/60,h2,h3,h4/n,n,n,n", "2♠/J♥/9♦/")
    state = play(play(state, "2♠"), "J♥", "n,n,n,3/n,n,n,12/49,h2,h3,h4/n,n,n,n")
    assert state.turn == 2


def test_a_legal_move_must_be_made_even_if_it_captures_the_partner():
    state = play(table("n,n,n,1/n,n,n,31/n,n,n,n/n,n,n,1", "3♠/2♥//"), "3♠")
    assert set(GAME.to_move(state)) == {1}
    assert write_position(play(state, "2♥").position) == "n,n,n,4/n,n,n,33/n,n,n,n/n,n,n,n"


@pytest.mark.parametrize(
    ("seat", "card", "rank", "parts", "reason"),
    [
        pytest.param(1, "2♥", "2", [(7, 19)], "not-your-turn", id="out of turn"),
        pytest.param(0, "2♥", "2", [(3, 3)], "card-not-held", id="another's card"),
        pytest.param(0, "2♠", "2", [(3, 4)], "illegal-move", id="too far"),
        pytest.param(0, "2♠", "3", [(3, 4)], "illegal-move", id="as another card"),
        pytest.param(0, "2♠", "2", [(11, 35)], "illegal-move", id="the partner's pawn too soon"),
        pytest.param(0, "2♠", "2", [(0, 0)], "illegal-move", id="out of the nest"),
        pytest.param(0, "2♠", "2", [], "illegal-move", id="no move"),
        pytest.param(0, "4♠", "4", [(3, 5)], "illegal-move", id="a 4 forward"),
        pytest.param(0, "7♠", "7", [(3, 7)], "illegal-move", id="six steps of a 7"),
        pytest.param(0, "7♠", "7", [(3, 4), (3, 8)], "illegal-move", id="a pawn twice in a 7"),
        pytest.param(0, "joker", "joker", [(3, 3)], "illegal-move", id="a joker as itself"),
    ],
)
def test_an_illegal_play_is_refused(seat, card, rank, parts, reason):
    action = Play(read_card(card), Rank(rank), tuple(Part(*part) for part in parts))
    with pytest.raises(IllegalError, match=reason):
        GAME.apply(table(ALL_OUT, "2♠ 4♠ 7♠ joker/2♥//"), seat, action)


def test_a_seven_may_be_played_in_either_order_of_its_parts():
    state = table("n,n,1,20/n,n,n,n/n,n,n,n/n,n,n,n", "7♠///")
    for parts in [(Part(2, 4), Part(3, 24)), (Part(3, 24), Part(2, 4))]:
        after = GAME.apply(state, 0, Play(read_card("7♠"), Rank.SEVEN, parts))
        assert write_position(after.position).startswith("n,n,4,24/")


def test_a_finished_seat_plays_on_for_its_partner():
    state = play(table("60,h2,h3,h4/n,n,n,n/n,n,n,5/n,n,n,n", "A♠ 2♠///"), "A♠")
    assert GAME.result(state) is None
    assert write_position(play(state, "2♠").position) == f"{HOME}/n,n,n,n/n,n,n,7/n,n,n,n"


@pytest.mark.parametrize(
    ("rules", "others", "result"),
    [
        (PAIRS, f"n,n,n,1/{HOME}/n,n,n,1", Result(frozenset({0, 2}))),
        (THREE_PAIRS, f"n,n,n,1/n,n,n,1/{HOME}/n,n,n,1/n,n,n,1", Result(frozenset({0, 3}))),
        (TRIOS, f"n,n,n,1/{HOME}/n,n,n,1/{HOME}/n,n,n,1", Result(frozenset({0, 2, 4}))),
        (TRIOS, f"n,n,n,1/{HOME}/n,n,n,1/n,n,n,1/n,n,n,1", None),
    ],
)
def test_the_first_team_with_every_pawn_home_wins_at_once(rules, others, result):
    hands = "/".join(["A♠ 2♠"] * rules.seats)
    gate = 16 * rules.seats - 4
    state = play(table(f"{gate},h2,h3,h4/{others}", hands, rules), "A♠")
    assert write_position(state.position).startswith(HOME)
    assert GAME.result(state) == result
    assert bool(GAME.to_move(state)) == (result is None)


def test_a_pawn_keeps_its_label_when_it_overtakes_another():
    state = table("n,n,1,2/n,n,n,n/n,n,n,n/n,n,n,n", "5♠///")
    assert play(state, "5♠", "n,n,2,6/n,n,n,n/n,n,n,n/n,n,n,n").position[2:4] == (6, 2)


def test_only_the_capture_of_a_rival_counts_in_the_record():
    rival = play(table("n,n,n,15/n,n,n,1/n,n,n,n/n,n,n,n", "2♠///"), "2♠")
    partner = play(table("n,n,n,31/n,n,n,n/n,n,n,1/n,n,n,n", "2♠///"), "2♠")
    assert (GAME.counters(rival, 0)["captures"], GAME.counters(rival, 1)["captured"]) == (1, 1)
    assert write_position(partner.position) == "n,n,n,33/n,n,n,n/n,n,n,n/n,n,n,n"
    assert GAME.counters(partner, 0)["captures"] == 0
