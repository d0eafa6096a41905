"""What presets, deals and the switches that no position shows do to a whole match."""

from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from bot.engine.errors import IllegalError, MalformedError
from bot.engine.game import Result
from bot.engine.tokken.actions import Deal, Give
from bot.engine.tokken.baselines import choose_random, legal_moves, worth
from bot.engine.tokken.board import board_for
from bot.engine.tokken.cards import PLAIN_RANKS, Rank, read_card, read_cards
from bot.engine.tokken.events import Discarded
from bot.engine.tokken.game import TOKKEN
from bot.engine.tokken.notation import read_position
from bot.engine.tokken.presets import PRESETS
from bot.engine.tokken.rules import Rules, read_rules
from tests.engine.tokken.test_match import play


def deals(count, **options):
    """Each deal of a match in random play, with whether a shuffle came before it."""
    rng, state, found = Random(1), TOKKEN.start(read_rules(options)), []
    while len(found) < count:
        if deal := TOKKEN.chance(state, rng):
            after = TOKKEN.apply(state, None, deal)
            dealt = sum(map(len, deal.hands))
            found.append((deal, len(after.stock) + dealt == len(state.variant.deck)))
            state = after
        else:
            seat = min(TOKKEN.to_move(state))
            state = TOKKEN.apply(state, seat, choose_random(TOKKEN.view(state, seat), rng))
    return found


def dealt(hands, position=None, **options):
    """A match whose last seat has dealt these hands."""
    hands = tuple(map(read_cards, hands.split("/")))
    rules = read_rules({"seats": len(hands), **options})
    state = TOKKEN.start(rules)
    if position:
        state = state._replace(position=read_position(position, rules.board))
    return TOKKEN.apply(state, None, Deal(len(hands) - 1, hands))


def test_no_options_and_the_tokken_preset_are_the_sheet():
    assert read_rules({}) == read_rules({"preset": "tokken"}) == Rules()


def test_an_option_beside_a_preset_wins_even_if_it_is_false():
    rules = read_rules({"preset": "dog", "laps": False, "deal": "two_decks", "short": True})
    assert (rules.board, rules.deal) == ("dog", "two_decks")
    assert set(rules.house_rules) == set(PRESETS["dog"].switches_on) - {"laps"} | {"short"}


def test_stored_rules_outlive_a_change_to_their_preset(monkeypatch):
    rules = read_rules({"preset": "keezen"})
    monkeypatch.setitem(PRESETS, "keezen", PRESETS["dog"])
    assert read_rules(TOKKEN.write_rules(rules)) == rules


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"seats": 1}, "seat-count"),
        ({"seats": 6, "alone": True, "teams_of_three": True}, "teams-of-three-alone"),
        ({"seats": 3, "teams_of_three": True}, "teams-of-three-need-six"),
        ({"preset": "ludo"}, "rule-unknown-choice"),
        ({"board": "Dog"}, "rule-unknown-choice"),
        ({"deal": ""}, "rule-unknown-choice"),
        ({"preset": ["dog"]}, "rule-not-name"),
        ({"laps": "yes"}, "rule-not-switch"),
    ],
)
def test_impossible_rules_are_refused_with_their_cause(options, reason):
    with pytest.raises(MalformedError, match=reason):
        read_rules(options)


@pytest.mark.parametrize(
    ("board", "position", "reason"),
    [
        ("keezen", "n,n,n,64/n,n,n,n", "off-the-board"),
        ("dog", "n,n,n,65/n,n,n,n", "off-the-board"),
        ("dog", "n,n,0,64/n,n,n,n", "square-shared"),
        ("tock", "n,n,n,36/n,n,n,0", "square-shared"),
    ],
)
def test_a_position_that_its_board_cannot_hold_is_refused(board, position, reason):
    with pytest.raises(MalformedError, match=reason):
        read_position(position, board)


@pytest.mark.parametrize(
    ("options", "cards", "jokers"),
    [
        ({"deal": "countdown"}, 110, 6),
        ({"deal": "countdown", "no_jokers": True}, 104, 0),
        ({"deal": "suit_each", "seats": 5}, 65, 0),
    ],
)
def test_each_deal_has_its_deck(options, cards, jokers):
    ranks = Counter(card.rank for card in read_rules(options).variant.deck)
    assert (ranks.total(), ranks[Rank.JOKER]) == (cards, jokers)
    assert len({ranks[rank] for rank in PLAIN_RANKS}) == 1


@pytest.mark.parametrize("seats", [2, 5])
def test_a_suit_each_is_dealt_to_the_last_card_in_three_hands(seats):
    hands = (hand for deal, _ in deals(3, deal="suit_each", seats=seats) for hand in deal.hands)
    assert Counter(card.rank for hand in hands for card in hand) == dict.fromkeys(
        PLAIN_RANKS, seats
    )


def test_a_countdown_goes_on_through_shuffles_that_come_when_the_stock_is_too_small():
    found = deals(13, deal="countdown")
    assert [len(deal.hands[0]) for deal, _ in found] == [6, 5, 4, 3, 2] * 2 + [6, 5, 4]
    assert [number for number, (_, shuffled) in enumerate(found, 1) if shuffled] == [1, 7, 13]


@pytest.mark.parametrize(
    ("options", "passes"),
    [
        ({"deal": "countdown"}, [0, 0, 0, 0, 0, 1, 0]),
        ({"deal": "suit_each"}, [0, 0, 1, 0, 0, 1, 0]),
        ({"lead_rotates": True}, [1] * 7),
    ],
)
def test_the_deal_passes_left_at_a_shuffle_or_after_every_hand(options, passes):
    dealers = [deal.dealer for deal, _ in deals(8, **options)]
    assert [(after - before) % 4 for before, after in pairwise(dealers)] == passes


@pytest.mark.parametrize("options", [{"no_exchange": True}, {"alone": True}])
def test_without_an_exchange_the_first_seat_that_can_move_opens(options):
    state = dealt("2♠/A♠/A♥/3♠", **options)
    assert list(TOKKEN.to_move(state)) == [1]
    assert TOKKEN.view(state, 1).ages == [0, 0]
    with pytest.raises(IllegalError, match="not-now"):
        TOKKEN.apply(state, 1, Give(read_card("A♠")))


def test_a_hand_that_nobody_can_play_is_followed_by_a_deal():
    state = dealt("2♠/3♠/5♠")
    assert not TOKKEN.to_move(state)
    assert TOKKEN.chance(state, Random(1))


@pytest.mark.parametrize("is_open", [True, False])
def test_a_discard_is_shown_and_counted_only_if_discards_are_open(is_open):
    view = TOKKEN.view(dealt("2♠ 3♥/A♠", open_discards=is_open), None)
    shown = read_cards("2♠ 3♥") if is_open else ()
    assert (view.events[-1], view.played) == (Discarded(0, shown), shown)


def test_alone_the_first_colour_home_wins():
    state = dealt("A♠/A♥/A♦/A♣", "60,h2,h3,h4" + "/n,n,n,n" * 3, alone=True)
    assert TOKKEN.format(state.rules).teams == (0, 1, 2, 3)
    assert TOKKEN.result(play(state, "A♠")) == Result(frozenset({0}))


def test_a_sweep_counts_each_rival_that_it_captures():
    state = play(dealt("7♠/A♥/A♦", "n,n,n,15/n,n,1,3/n,n,n,36", preset="dog"), "7♠")
    assert (state.captures, state.captured) == ((3, 0, 0), (0, 2, 1))


def test_a_hand_with_a_joker_lists_the_jokers_own_moves():
    view = TOKKEN.view(dealt("7♠ joker/A♥", "n,n,5,60/n,n,1,3", preset="dog"), 0)
    listed = [move for card, move in legal_moves(view) if card.rank is Rank.JOKER]
    assert listed == view.referee.moves(view.position, 0, Rank.JOKER)


@pytest.mark.parametrize(("name", "come_back"), [("dog", 16 + 64), ("tock", 16)])
def test_greedy_counts_a_pawn_that_came_back_as_on_its_gate_only_in_dog(name, come_back):
    board = board_for(4, name)
    assert (worth(board, 1, board.entry(1)), worth(board, 1, board.start(1))) == (16, come_back)
